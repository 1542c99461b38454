// The memo pad: every position at a glance, over the tiles of the one that is chosen.

import { Avatar, Button, Icon, classes, fill, html, useEffect, useRef, useState } from "../../kit.js";
import { Tile, named, place } from "./tiles.js";

/** @import { GameProps } from "../../kit.js" */

const ALL = -1; // in place of a position: the map of the whole rack

/** @param {GameProps<any> & {hidden: boolean}} props */
export function Pad({ view, send, pending, hidden }) {
  const { words, desk } = view;
  const [owner, setOwner] = useState(desk.pages[0].owner);
  const [position, setPosition] = useState(0);
  const [circling, setCircling] = useState(false);
  /** @type {any[]} */
  const pages = desk.pages;
  const page = pages.find((each) => each.owner === owner);
  const { hint, help } = desk;
  const advice = useRef(/** @type {HTMLElement | null} */ (null));

  useEffect(() => {
    if (!hint) return;
    const about = pages.find((each) => each.owner === hint.page);
    const lit = about.positions.findIndex((/** @type {any} */ each) => each.lit.length);
    advice.current?.scrollIntoView({ block: "nearest" });
    setOwner(hint.page);
    if (lit >= 0) setPosition(lit);
    else if (about.map.some((/** @type {any} */ each) => each.lit)) setPosition(ALL);
  }, [hint?.text]);

  const suffix = position === ALL ? "-on-map" : "";

  /** Marks a cell, or rubs its mark out. @param {string} state @param {object} where */
  function mark(state, where) {
    if (state === "impossible") return;
    if (state === "circled" || (circling && state === "open")) {
      send({ do: `circle${suffix}`, page: owner, ...where });
    } else {
      send({ do: `cross${suffix}`, page: owner, ...where, on: state !== "crossed" });
    }
    setCircling(false);
  }

  const here = page.positions[position];
  /** @type {string[]} */
  const tiles = view.tiles;
  const cells = tiles.map((tile, index) => {
    const where = here ? { position, sign: tile } : { index };
    const { state, lit } = here
      ? { state: here.states[tile], lit: here.lit.includes(tile) }
      : page.map[index];
    const twin = here && tiles[index + 1] === tile; // one cell stands for both 5s
    const unanswered = pending.some(
      (sent) => sent.page === owner && Object.entries(where).every(([k, v]) => sent[k] === v),
    );
    if (here && tiles[index - 1] === tile) return null;
    return html`<button
      name=${here ? tile : `map-${index}`}
      class=${classes("cell", state, lit && "lit", unanswered && "unanswered")}
      style=${{ ...place(index), ...(twin && { gridRowEnd: "span 2" }) }}
      aria-label=${fill(words.states[state], { what: words.tiles[tile] })}
      onClick=${() => unanswered || mark(state, where)}
    >
      <${Tile} tile=${tile} />${state === "crossed" && html`<${Icon} name="cross" />`}
    </button>`;
  });

  /** @param {string} colour */
  function colourCell(colour) {
    const state = here.crossed.includes(colour) ? "crossed" : "open";
    return html`<button
      name=${colour}
      class=${classes("cell", "colour", state)}
      aria-label=${fill(words.states[state], { what: words.colours[colour] })}
      onClick=${() => send({ do: "cross", page: owner, position, sign: colour, on: state === "open" })}
    >
      <${Tile} tile=${colour} />${state === "crossed" && html`<${Icon} name="cross" />`}
    </button>`;
  }

  const askHelp = () => send(help.applies ? { do: "apply-hint" } : { do: "ask-hint", page: owner });
  return html`<section class="pad" hidden=${hidden} aria-label=${words.pad}>
    <div class="sheet panel">
      <div class="positions">
        ${page.positions.map(
          (/** @type {any} */ each, /** @type {number} */ at) =>
            html`<${Position} ...${each} at=${at} chosen=${at === position} words=${words}
              choose=${setPosition} />`,
        )}
        <button name="position-all" aria-pressed=${!here} onClick=${() => setPosition(ALL)}>
          <b>${words.anywhere}</b><${Icon} name="cards" />
        </button>
      </div>
      <p class="usage">
        <b>${page.name}</b>
        ${fill(words.usage[(circling ? "circle" : "cross") + suffix], { letter: here?.letter })}
      </p>
      <div class=${classes("cells", circling && "circling")}>
        ${cells}
        ${here && ["R", "B"].map(colourCell)}
        <button name="circle" class="button pen" aria-pressed=${circling}
          onClick=${() => setCircling(!circling)}><i />${words.circle}</button>
      </div>
    </div>
    <div class="tools">
      ${pages.length > 1 &&
      pages.map(
        (each) =>
          html`<button name=${`page-${each.owner}`} class="button bare page" aria-label=${each.name}
            aria-pressed=${each === page} onClick=${() => setOwner(each.owner)}>
            ${each.face ? html`<${Avatar} face=${each.face} />` : html`<${Icon} name="search" />`}
          </button>`,
      )}
      <${Button} name="hint" icon=${pages.length > 2 ? "" : help.icon} label=${help.label}
        onClick=${askHelp} />
      <${Button} name="check" kind=${pages.length > 1 ? "bare" : "quiet"} icon="tick"
        label=${words.check} onClick=${() => send({ do: "check-marks", page: owner })} />
    </div>
    ${hint &&
    html`<div class="panel hint" ref=${advice}>
      <p role="status">${hint.text}</p>
      <${Button} name="close-hint" kind="bare" icon="cross" label=${words.close}
        onClick=${() => send({ do: "close-hint" })} />
    </div>`}
    ${!hint && desk.remark && html`<p class="remark">${desk.remark}</p>`}
  </section>`;
}

/** A position's letter over its tile or, until that is settled, the digits that are left. @param {any} props */
function Position({ letter, left, lit, at, chosen, words, choose }) {
  const digits = [..."0123456789"].map((digit) => {
    const colours = [..."RBG"].filter((colour) => left.includes(colour + digit));
    return html`<span class=${colours.join("") || "none"}>${digit}</span>`;
  });
  return html`<button
    name=${`position-${at}`}
    class=${classes(lit.length && "lit")}
    aria-pressed=${chosen}
    aria-label=${fill(words.position, { letter, sign: named(left, words) })}
    onClick=${() => choose(at)}
  >
    <b>${letter}</b>
    ${left.length > 1 && html`<span class="digits">${digits}</span>`}
    ${left.length === 1 && html`<${Tile} tile=${left[0]} />`}
    ${!left.length && html`<${Icon} name="warning" />`}
  </button>`;
}
