import js from "@eslint/js";
import globals from "globals";

const markup = "/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/";
const secureOnly = "/^(randomUUID|subtle|wakeLock|serviceWorker|mediaDevices)$/";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        { selector: `Identifier[name=${markup}]`, message: "Names and guesses stay text." },
        { selector: "TemplateElement[value.raw=/innerHTML/i]", message: "Names and guesses stay text." },
        { selector: `Identifier[name=${secureOnly}]`, message: "A page on plain HTTP lacks this." },
      ],
    },
  },
];
