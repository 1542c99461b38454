// All at once: the lid, and under it one's guess. Every button has a picture that says the same.

import { stored } from "../connection.js";
import { Avatar, Button, Icon, TopLine, classes, fill, html, loadStyle, useEffect, useRef, useState } from "../kit.js";

/** @import { Command, GameProps } from "../kit.js" */

await loadStyle("/games/all-at-once/style.css");

const DOUBLE_TAP = 350; // milliseconds
const SETTLING = 700; // for which a new button of the table's takes no tap
const SUSPENSE = 1200; // in which the lid lifts on the computer

/** @param {GameProps<any>} props */
export default function AllAtOnce(props) {
  const { me, pending } = props;
  const view = useSuspense(props.view);
  const [isResting, rest] = useState(false);
  const busy = isResting || pending.length > 0 || view !== props.view;

  /** A second tap must not land on whatever the first one brings up. @param {Command} command */
  function send(command) {
    if (busy) return;
    props.send(command);
    if (command.do === "open") return;
    rest(true);
    setTimeout(rest, DOUBLE_TAP, false);
  }

  const own = { ...props, view, send };
  return html`
    <${TopLine} me=${me} text=${view.prompt} />
    <main class="at-once" aria-busy=${busy}>
      <div class="stage">
        ${view.card
          ? html`<img class="revealed" src=${props.picture(view.card)} alt=${view.name} />`
          : html`<${Lid} ...${own} />`}
      </div>
      <div class="answering">
        <div class="purses">
          <${Crystals} ...${view.score} face=${me} />
          ${view.name && html`<b class="picture-name">${view.name}</b>`}
          ${view.gain
            ? view.gain.count > 0 && html`<${Crystals} ...${view.gain} won />`
            : view.stake &&
              html`<span class="prize"><${Crystals} ...${view.stake} /><small>${view.caption}</small></span>`}
        </div>
        <div class="rivals">
          ${view.rivals.map((/** @type {any} */ each) => html`<${Crystals} ...${each} text=${`${each.face.name}: ${each.text}`} />`)}
        </div>
        ${view.mayAnswer
          ? html`<${view.isAnswering ? InWords : Choices} key=${view.dealt} ...${own} />`
          : html`<${Answered} ...${own} />`}
        <${Onward} ...${own} />
      </div>
    </main>
  `;
}

/** Keeps the card covered until the computer has shown it. @param {any} view */
function useSuspense(view) {
  const covered = useRef(/** @type {any} */ (null));
  const [shown, show] = useState(0);
  if (!view.isRevealed) covered.current = view;
  useEffect(() => {
    const timer = view.isRevealed && setTimeout(show, SUSPENSE, view.dealt);
    return () => clearTimeout(timer);
  }, [view.isRevealed, view.dealt]);
  return shown !== view.dealt && covered.current?.dealt === view.dealt ? covered.current : view;
}

/** The table's buttons. A tap that was meant for those before does nothing. @param {GameProps<any>} props */
export function Onward({ view, send }) {
  /** @type {[string, string, string, Command, string][]} */
  const buttons = view.onward;
  const now = JSON.stringify(buttons);
  const [settled, settle] = useState("");
  useEffect(() => {
    const timer = setTimeout(settle, SETTLING, now);
    return () => clearTimeout(timer);
  }, [now]);
  return html`<div class="onward" aria-busy=${settled !== now}>
    ${buttons.map(
      ([name, label, icon, command, kind]) =>
        html`<${Button} key=${name} ...${{ name, label, icon, kind }} onClick=${() => settled === now && send(command)} />`,
    )}
  </div>`;
}

/** One's own crystals beside one's animal, or else those at stake. @param {any} props */
function Crystals({ count, text, face, won }) {
  return html`<span class=${classes("crystals", !face && "stake", won && "won")} role="img" aria-label=${text}>
    ${face && html`<${Avatar} face=${face} />`}${won && "+"}${count}<${Icon} name="crystal" />
  </span>`;
}

/** @param {GameProps<any>} props */
function Lid({ view, send, picture }) {
  const percent = (/** @type {number} */ share) => `${100 * share}%`;
  /** @type {any[]} */
  const windows = view.windows;
  return html`<div class="the-lid">
    ${windows.map(({ centre: [x, y], label, isOpen, mayOpen, picture: key }, window) => {
      const side = percent(2 * view.radius);
      const style = { left: percent(x), top: percent(y), width: side, height: side };
      return isOpen
        ? html`<span class="window open" style=${style}>
            ${key && html`<img src=${picture(key)} alt=${label} />`}
          </span>`
        : html`<button name=${`window-${window}`} class="window" style=${style} aria-label=${label}
            disabled=${!mayOpen} onClick=${() => send({ do: "open", window })} />`;
    })}
  </div>`;
}

/** The pictures, once they have come, and the way to a guess in words. @param {GameProps<any>} props */
function Choices({ view: { offers, words }, send, picture }) {
  /** @type {{key: string, name: string}[]} */
  const pictures = offers;
  return html`
    ${pictures.length > 0 &&
    html`<div class="pictures">
      ${pictures.map(
        ({ key, name }, place) =>
          html`<button key=${key} name=${`offer-${place}`} class="button"
            aria-label=${name || fill(words.picture, { n: `${place + 1}` })}
            onClick=${() => send({ do: "choose", place })}><img src=${picture(key)} alt="" /></button>`,
      )}
    </div>`}
    <div class=${classes("ways", !pictures.length && "large")}>
      <${Button} name="hand" kind=${pictures.length ? "" : "main"} icon="guess" label=${words.know}
        onClick=${() => send({ do: "hand", raised: true })} />
      ${pictures.length > 0 && html`<${Pass} label=${words.pass} send=${send} />`}
    </div>
  `;
}

/** @param {{label: string, send: (command: Command) => void}} props */
const Pass = ({ label, send }) =>
  html`<${Button} name="pass" kind="quiet pass" icon="flag" label=${label} onClick=${() => send({ do: "pass" })} />`;

/** The lid waits while a guess is typed or said. @param {GameProps<any>} props */
function InWords({ view: { words, isLittle, dealt }, send }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => void (isLittle || field.current?.focus()), [isLittle]);
  useEffect(() => field.current?.select(), []); // so that typing anew replaces what was kept
  const [text, setText] = useState(stored("sessionStorage", "typing")?.[dealt] ?? "");
  const keep = (/** @type {string} */ typed) => stored("sessionStorage", "typing", { [dealt]: typed });
  useEffect(() => void keep(text), [text]); // for a reload
  function lockIn(/** @type {Event} */ event) {
    event.preventDefault();
    if (!text.trim()) return;
    keep("");
    send({ do: "guess", text });
  }
  return html`
    <form class=${isLittle ? "ways" : "typing"} onSubmit=${lockIn}>
      <input ref=${field} name="text" aria-label=${words.type} placeholder=${words.type} maxlength="60" value=${text}
        autocomplete="off" enterkeyhint="done"
        onInput=${(/** @type {any} */ event) => setText(event.currentTarget.value)} />
      <${Button} name="lock" kind="main" icon="tick" label=${words.lock} disabled=${!text.trim()} />
    </form>
    <${Button} name="aloud" kind=${isLittle ? "aloud" : "quiet"} icon="speak" label=${words.aloud}
      onClick=${() => send({ do: "guess" })} />
    <div class="ways">
      <${Button} name="cancel" kind="later" icon="back" label=${words.cancel}
        onClick=${() => send({ do: "hand", raised: false })} />
      ${!isLittle && html`<${Pass} label=${words.pass} send=${send} />`}
    </div>
  `;
}

/** What one has locked in, and how it came out. @param {GameProps<any>} props */
function Answered({ view: { said, hasPassed, mayTakeBack, words }, send, picture }) {
  if (!said && !hasPassed) return null;
  const verdict = said?.right ? "right" : "wrong";
  const spoken = said && said.text === null;
  return html`<div class="panel locked" role="status">
    ${said?.picture
      ? html`<img src=${picture(said.picture)} alt="" />`
      : html`<${Icon} name=${hasPassed ? "flag" : spoken ? "speak" : "pen"} />`}
    <b>${hasPassed ? words.passed : spoken ? words.spoken : said.text}</b>
    ${typeof said?.right === "boolean" &&
    html`<span class=${`verdict ${verdict}`} role="img" aria-label=${words[verdict]}>
      <${Icon} name=${said.right ? "tick" : "cross"} />
    </span>`}
    ${typeof said?.right !== "boolean" &&
    html`<${Button} name="take-back" kind="bare" icon="undo" label=${words.undo} disabled=${!mayTakeBack}
      onClick=${() => send({ do: "take-back" })} />`}
  </div>`;
}
