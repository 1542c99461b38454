// Laying out a guess: a tap takes a tile from the tray, or puts it back.

import { Icon, classes, fill, html } from "../../kit.js";
import { Tile, named, place } from "./tiles.js";

/** @import { GameProps } from "../../kit.js" */

/** @param {GameProps<any>} props */
export function Guess({ view, send, pending }) {
  const { words, draft } = view;
  /** @type {(string | null)[]} A quick second tap builds on the first, which is still on its way. */
  const slots = pending.filter((sent) => sent.do === "lay-out").pop()?.slots ?? draft.slots;
  /** @type {string[]} */
  const tiles = view.tiles;

  /** @param {number} at @param {string | null} tile */
  function put(at, tile) {
    if (at >= 0) send({ do: "lay-out", slots: slots.map((old, each) => (each === at ? tile : old)) });
  }

  const copies = (/** @type {unknown[]} */ among, /** @type {string} */ tile) =>
    among.filter((each) => each === tile).length;
  const tray = tiles.map((tile, at) => {
    const used = copies(slots, tile) > copies(tiles.slice(0, at), tile);
    const own = copies(view.rack, tile) >= copies(tiles.slice(at), tile);
    return html`<button name=${`tray-${at}`} style=${place(at)} aria-pressed=${used}
      class=${classes("cell", used ? "impossible" : own && "own")}
      aria-label=${own ? fill(words.own, { what: words.tiles[tile] }) : words.tiles[tile]}
      onClick=${() => (used ? put(slots.indexOf(tile), null) : put(slots.indexOf(null), tile))}>
      <${Tile} tile=${tile} />${own && !used && html`<${Icon} name="person" />`}
    </button>`;
  });

  /** @type {string[][]} */
  const codes = draft.fixed ? [] : view.desk.codes;
  return html`<section class=${classes("guess", draft.fixed && "fixed")} aria-label=${words.guess}>
    <div class="slots">
      ${slots.map(
        (tile, at) =>
          html`<button name=${`slot-${at}`} class="panel" disabled=${draft.fixed}
            aria-label=${fill(words.position, { letter: words.letters[at], sign: tile ? words.tiles[tile] : "?" })}
            onClick=${() => put(at, null)}>
            ${tile ? html`<${Tile} tile=${tile} />` : words.letters[at]}
          </button>`,
      )}
    </div>
    <div role="status">
      ${draft.warning && html`<p class="panel warning"><${Icon} name="warning" />${draft.warning}</p>`}
    </div>
    ${!draft.fixed && html`<div class="cells tray panel">${tray}</div>`}
    <div class="codes">
      ${codes.map(
        (code, at) =>
          html`<button name=${`code-${at}`} class="button" aria-label=${named(code, words)}
            onClick=${() => send({ do: "lay-out", slots: code })}>
            ${code.map((tile) => html`<${Tile} tile=${tile} />`)}
          </button>`,
      )}
    </div>
  </section>`;
}
