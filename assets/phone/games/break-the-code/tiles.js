// The number tiles. Each colour has its own shape.

import { classes, html } from "../../kit.js";

/** A tile such as "R3", a colour's letter alone, or null for "?". @param {{tile: string | null}} props */
export function Tile({ tile }) {
  return html`<span class=${classes("tile", tile?.[0])} aria-hidden="true">
    ${tile ? tile.slice(1) : "?"}${tile && html`<i />`}
  </span>`;
}

/** @param {string[]} tiles @param {any} words */
export const named = (tiles, words) => tiles.map((tile) => words.tiles[tile]).join(", ");

/** @param {{label: string, tiles: string[], words: any}} props */
export function Rack({ label, tiles, words }) {
  return html`<div class="rack" role="img" aria-label=${`${label}: ${named(tiles, words)}`}>
    <small>${label}</small>${tiles.map((tile) => html`<${Tile} tile=${tile} />`)}
  </div>`;
}

/** Places a tile in a grid of 5 by 4: the reds over the blues, 0 to 4 over 5 to 9. @param {number} at */
export const place = (at) => ({
  gridColumn: `${(Math.floor(at / 2) % 5) + 1}`,
  gridRow: `${2 * Math.floor(at / 10) + (at % 2) + 1}`,
});
