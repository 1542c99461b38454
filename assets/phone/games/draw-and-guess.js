// Draw and guess: one's two prompts, and then the paper with its tools.

import { Button, Icon, TopLine, html, loadStyle, useState } from "../kit.js";
import AllAtOnce, { Onward } from "./all-at-once.js";
import { FILL, Paper } from "./draw-and-guess/paper.js";

/** @import { Command, GameProps } from "../kit.js" */

await loadStyle("/games/draw-and-guess/style.css");

const [FIRST_NIB, BUCKET, ERASER] = [1, 3, 4]; // places among the nibs

/** @param {GameProps<any>} props */
export default function DrawAndGuess(props) {
  const { desk, prompt, reopen } = props.view;
  if (reopen) {
    return html`<main class="middle">
      <${Icon} name="clock" /><h1>${prompt}</h1>
      <${Onward} ...${props} /><${Reopen} label=${reopen} send=${props.send} />
    </main>`;
  }
  if (!desk) return html`<${AllAtOnce} ...${props} />`;
  return html`
    <${TopLine} me=${props.me} text=${prompt} />
    ${!desk.picked && desk.reopen && html`<div class="foot"><${Reopen} label=${desk.reopen} send=${props.send} /></div>`}
    <${desk.picked ? Easel : Prompts} ...${props} />
  `;
}

/** @param {{label: string, send: (command: Command) => void}} props */
const Reopen = ({ label, send }) =>
  html`<${Button} name="reopen" kind="quiet" icon="undo" label=${label} onClick=${() => send({ do: "reopen" })} />`;

/** @param {GameProps<any>} props */
function Prompts({ view: { desk }, send, picture }) {
  /** @type {{key: string, name: string}[]} */
  const prompts = desk.prompts;
  return html`<main class="prompts">
    ${prompts.map(
      ({ key, name }, place) =>
        html`<button name=${`prompt-${place}`} class="button" aria-label=${desk.words.prompts[place]}
          onClick=${() => send({ do: "pick", place })}>
          <img src=${picture(key)} alt="" /><span>${name}</span>
        </button>`,
    )}
  </main>`;
}

/** @param {GameProps<any>} props */
function Easel(props) {
  const { send, picture } = props;
  const { words, picked, cameBack, canUndo, isBlank, paper } = props.view.desk;
  /** @type {{pens: [string, string][], nibs: [string, number][]}} */
  const { pens, nibs } = props.view.desk;
  const [colour, setColour] = useState(pens[0][1]);
  const [nib, setNib] = useState(FIRST_NIB);

  /** Whoever held the eraser has a pen again. @param {string} chosen */
  function chooseColour(chosen) {
    setColour(chosen);
    if (nib === ERASER) setNib(FIRST_NIB);
  }

  return html`<main class="easel" style=${{ "--pen": colour }}>
    <${Paper} ...${props} colour=${nib === ERASER ? paper : colour} width=${nibs[nib][1]} />
    <div class="tools">
      <div class="pens">
        ${pens.map(
          ([name, each], at) =>
            html`<button name=${`pen-${at}`} aria-label=${name} style=${{ background: each }}
              aria-pressed=${each === colour && nib !== ERASER} onClick=${() => chooseColour(each)} />`,
        )}
      </div>
      <div class="nibs">
        ${nibs.map(
          ([name, width], at) =>
            html`<button name=${`nib-${at}`} aria-label=${name} aria-pressed=${at === nib}
              class=${width === FILL && "bucket"} onClick=${() => setNib(at)}>
              ${at < BUCKET
                ? html`<svg viewBox="0 0 170 170"><path d="M40 110C85 0 85 170 130 60" stroke-width=${width * 0.8} /></svg>`
                : html`<${Icon} name=${at === BUCKET ? "bucket" : "eraser"} />`}
            </button>`,
        )}
        <${Button} name="undo" kind="bare" icon="undo" label=${words.undo} disabled=${!canUndo}
          onClick=${() => send({ do: "undo" })} />
        <${Button} name="wipe" kind="bare" icon="bin" label=${words.wipe} disabled=${isBlank}
          onClick=${() => send({ do: "wipe" })} />
      </div>
      <div class="hand-in">
        <img src=${picture(picked.key)} alt=${picked.name} />
        <${Button} name="pick-again" kind="quiet" label=${words.again}
          onClick=${() => send({ do: "pick", place: null })} />
        <${Button} name="done" kind=${cameBack ? "quiet" : "main"} icon="tick" label=${words.done}
          disabled=${isBlank} onClick=${() => send({ do: "finish", anyway: cameBack })} />
      </div>
    </div>
  </main>`;
}
