// What is public: the cards and the answer sheet. And the buttons that the table waits for.

import { Avatar, Button, Icon, classes, html, useState } from "../../kit.js";
import { Tile } from "./tiles.js";

/** @import { Command, GameProps } from "../../kit.js" */

/** @param {{offers: any[], send: (command: Command) => void, busy: boolean}} props */
export function Offers({ offers, send, busy }) {
  if (!offers.length) return null;
  return html`<div class="offers">
    ${offers.map(
      ({ label, icon, command, main, objection }) =>
        html`<${Button} key=${label} name=${command.passing ? "pass" : command.do} icon=${icon}
          label=${label} kind=${main ? "main" : ""} disabled=${Boolean(objection)} aria-busy=${busy}
          onClick=${() => busy || send(command)} />`,
    )}
  </div>`;
}

/** One sign of a card's picture. @param {{sign: string}} props */
function Sign({ sign }) {
  if (/^[RBG]\d?$/.test(sign)) return html`<${Tile} tile=${sign} />`;
  const kind = { "*": "meant", ".": "other" }[sign[0]];
  return html`<span class=${kind}>${kind ? sign.slice(1) : sign}</span>`;
}

/** One press picks a card and a second asks it. @param {GameProps<any> & {asked: () => void}} props */
export function Cards({ view, send, pending, asked }) {
  const [picked, pick] = useState("");
  /** @type {any[]} */
  const cards = view.cards;
  const card = !view.whyNotAsk && cards.find((each) => each.id === picked);
  const face = (/** @type {any} */ { signs, text }) =>
    html`<span class="signs" aria-hidden="true">
        ${signs.map((/** @type {string} */ sign) => html`<${Sign} sign=${sign} />`)}
      </span>
      <span>${text}</span>`;

  function ask(/** @type {Command} */ command) {
    send(command);
    asked();
  }

  if (card) {
    return html`<section class="picked">
      <div class="card panel">${face(card)}</div>
      <${Offers} offers=${card.ways} send=${ask} busy=${pending.length > 0} />
      <${Button} name="no-ask" kind="quiet" icon="cross" label=${view.words.cancel}
        onClick=${() => pick("")} />
    </section>`;
  }
  return html`<section class="cards" aria-label=${view.words.cards}>
    ${cards.map(
      (each) =>
        html`<button key=${each.id} name=${`card-${each.id}`} disabled=${Boolean(view.whyNotAsk)}
          class=${classes("card", "panel", each.suggested && "suggested")} onClick=${() => pick(each.id)}>
          ${face(each)}
          ${each.suggested &&
          html`<span class="star" role="img" aria-label=${view.words.suggested}><${Icon} name="star" /></span>`}
        </button>`,
    )}
    <p class="remark">${view.whyNotAsk ?? view.desk.remark}</p>
  </section>`;
}

/** The answers, the latest first. Beside the pad it shows as many as fit. @param {GameProps<any> & {all: boolean}} props */
export function Answers({ view, send, all }) {
  const { words, faces, desk } = view;
  /** @type {any[]} */
  const history = view.history;
  const asked = history.filter((event) => event.answers);
  /** @type {number[][]} */
  const hinted = desk?.hint?.answers ?? [];
  const isLit = (/** @type {any} */ event, /** @type {number} */ seat) =>
    hinted.some(([at, whose]) => asked[at] === event && whose === seat);
  const lit = history.filter((event) => hinted.some(([at]) => asked[at] === event));
  const shown = [...new Set([...(all ? [] : lit), ...[...history].reverse()])];

  const answer = (/** @type {any} */ event, /** @type {number} */ seat) => {
    const given = event.answers[seat];
    if (given === null) return null;
    return html`<span class=${classes("answer", isLit(event, seat) && "lit")}>
      <${Avatar} face=${faces[seat]} />
      ${typeof given === "boolean" ? html`<${Icon} name=${given ? "tick" : "cross"} />` : given}
    </span>`;
  };
  return html`<section class=${classes("answers", !all && "brief")} aria-label=${words.answers}>
    <ol>
      ${shown.map(
        (event) =>
          html`<li class="panel">
            <span class="unseen">${event.text}</span>
            <b aria-hidden="true">${!event.answers && html`<${Avatar} face=${faces[event.by]} />`}${event.label}</b>
            <span class="given" aria-hidden="true">
              ${event.answers?.map((/** @type {unknown} */ _, /** @type {number} */ seat) => answer(event, seat))}
              ${event.tiles?.map((/** @type {string} */ tile) => html`<${Tile} tile=${tile} />`)}
            </span>
          </li>`,
      )}
    </ol>
    ${all && !history.length && html`<p class="remark">${words.noAnswers}</p>`}
    ${all && desk && html`<${Notes} desk=${desk} label=${words.notes} send=${send} />`}
  </section>`;
}

/** The pad's free notes. What is being typed is not replaced by the app's echo. @param {any} props */
function Notes({ desk, label, send }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  function write(/** @type {{currentTarget: HTMLTextAreaElement}} */ { currentTarget }) {
    setTyped(currentTarget.value);
    send({ do: "write-notes", text: currentTarget.value });
  }
  return html`<textarea name="notes" rows="3" aria-label=${label} placeholder=${label}
    maxlength=${desk.longestNotes} value=${typed ?? desk.notes} onInput=${write} />`;
}
