// What every scene and game is drawn with.

import htm from "/lib/htm.js";
import { h } from "/lib/preact.js";

export { useEffect, useRef, useState } from "/lib/hooks.js";
export const html = htm.bind(h);

/**
 * @typedef {{name: string, colour: number, animal: number, is_computer: boolean}} Face
 * @typedef {{do: string} & Record<string, any>} Command
 */

/**
 * What a game's default export is given.
 * @template View
 * @typedef {object} GameProps
 * @property {View} view  what its adapter has made
 * @property {Face} me
 * @property {(command: Command) => void} send  delivers it once, and in order
 * @property {Command[]} pending  what has been sent, and is not in the view yet
 * @property {(key: string) => string} picture  gives the address of the adapter's picture
 */

/** Joins the names of classes, leaving out what is false. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** Fills the `{fields}` of a text. @param {string} text @param {Record<string, string>} fields */
export const fill = (text, fields) => text.replace(/\{(\w+)\}/g, (_, name) => fields[name]);

/** Loads a further style sheet. @param {string} href @returns {Promise<unknown>} */
export function loadStyle(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** One of the app's line icons, in the colour of the text. @param {{name: string}} props */
export function Icon({ name }) {
  return html`<span class="icon" style=${{ "--icon": `url(/icons/${name}.svg)` }} />`;
}

/** @param {string} what  of which the theme has a number */
const count = (what) => Number(getComputedStyle(document.body).getPropertyValue(`--${what}`));

/** A player's animal on their colour. @param {{face: Face, named?: boolean}} props */
export function Avatar({ face, named }) {
  const kind = face.is_computer ? "robot" : "animal";
  const wrap = (/** @type {number} */ n, /** @type {number} */ size) => ((n % size) + size) % size;
  return html`<img
    class="avatar"
    src=${`/faces/${kind}-${wrap(face.animal, count(`${kind}s`))}.svg`}
    alt=${named ? face.name : ""}
    style=${{ background: `var(--player-${wrap(face.colour, count("colours"))})` }}
  />`;
}

/**
 * A button. Its kind is "main" (yellow, one at a time), "quiet" or "bare" (the icon alone).
 * @param {{label: string, icon?: string, kind?: string} & Record<string, any>} props
 */
export function Button({ label, icon, kind, ...rest }) {
  const bare = kind === "bare";
  return html`<button class=${classes("button", kind)} aria-label=${bare ? label : null} ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`}${!bare && html`<span>${label}</span>`}
  </button>`;
}

/** The top line, which says what happens next. @param {{me?: Face | null, text: string}} props */
export function TopLine({ me, text }) {
  return html`<header class="top">
    ${me && html`<${Avatar} face=${me} named />`}
    <h1 aria-live="polite">${text}</h1>
  </header>`;
}
