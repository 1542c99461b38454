// Break the Code: one's rack over the pad, the cards, the answers or the guess.

import { Avatar, Button, Icon, TopLine, classes, html, loadStyle, useEffect, useState } from "../kit.js";
import { Guess } from "./break-the-code/guess.js";
import { Pad } from "./break-the-code/pad.js";
import { Answers, Cards, Offers } from "./break-the-code/table.js";
import { Rack } from "./break-the-code/tiles.js";

/** @import { GameProps } from "../kit.js" */

await loadStyle("/games/break-the-code/style.css");

const TABS = { pad: "pen", cards: "cards", answers: "list" };

/** @param {GameProps<any>} props */
export default function BreakTheCode(props) {
  const { view, me, send } = props;
  const { words, desk, draft } = view;
  const [chosen, choose] = useState("pad");
  const guessing = Boolean(draft);
  useEffect(() => choose(guessing ? "guess" : "pad"), [guessing]);
  const tab = !desk ? "answers" : chosen === "guess" && !draft ? "pad" : chosen;

  function guess() {
    if (draft) choose("guess");
    else send({ do: "start-guess" });
  }

  /** @param {string} name @param {string} icon @param {unknown} due @param {() => void} open */
  const tabButton = (name, icon, due, open) =>
    html`<button
      name=${`tab-${name}`}
      class=${classes(due && tab !== name && "due", name === "guess" && view.whyNotGuess && "spent")}
      aria-current=${tab === name}
      onClick=${open}
    >
      <${Icon} name=${icon} /><span>${words[name]}</span>
    </button>`;

  return html`
    <${TopLine} me=${me} text=${view.prompt} />
    <div class="racks">
      <${Rack} label=${words.mine} tiles=${view.rack} words=${words} />
      ${view.centre.length > 0 &&
      html`<${Rack} label=${words.centre} tiles=${view.centre} words=${words} />`}
      ${desk &&
      tab === "pad" &&
      !view.centre.length &&
      html`<${Button} name="undo" kind="bare" icon="undo" label=${words.undo}
          disabled=${!desk.canUndo} onClick=${() => send({ do: "undo" })} />
        <${Button} name="redo" kind="bare" icon="redo" label=${words.redo}
          disabled=${!desk.canRedo} onClick=${() => send({ do: "redo" })} />`}
    </div>
    <main class=${`code on-${tab}`}>
      ${view.cheer &&
      html`<div class="cheer panel">
        <${Icon} name="star" /><${Avatar} face=${me} /><${Icon} name="star" />
        <h2>${view.cheer}</h2>
      </div>`}
      ${desk && html`<${Pad} ...${props} hidden=${tab !== "pad"} />`}
      ${tab === "cards" && html`<${Cards} ...${props} asked=${() => choose("pad")} />`}
      ${tab === "guess" && html`<${Guess} ...${props} />`}
      ${tab === "rules"
        ? html`<ul class="rules panel">${view.rules.map((/** @type {string} */ rule) => html`<li>${rule}</li>`)}</ul>`
        : html`<${Answers} ...${props} all=${tab === "answers"} />`}
    </main>
    ${(!draft || tab === "guess") &&
    html`<${Offers} offers=${view.offers} send=${send} busy=${props.pending.length > 0} />`}
    ${desk &&
    html`<nav class="tabs">
      ${Object.entries(TABS).map(([name, icon]) =>
        tabButton(name, icon, name === "cards" && !view.whyNotAsk && !draft, () => choose(name)),
      )}
      ${tabButton("guess", "guess", draft || view.guessIsDue, guess)}
      ${tabButton("rules", "help", false, () => choose("rules"))}
    </nav>`}
  `;
}
