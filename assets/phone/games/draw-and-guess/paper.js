// The paper. It sends each line while it is being drawn, and shows it until the app has it.

import { html, useRef, useState } from "../../kit.js";

/**
 * @import { GameProps } from "../../kit.js"
 * @typedef {[number, number]} Point
 * @typedef {[colour: string, width: number, points: Point[]]} Line
 * @typedef {{filled: string, lines: Line[]}} Layer  a picture, and the lines that came after it
 * @typedef {{pointer: number, line: Line, sent: number, timer: number}} Pen
 */

export const FILL = 0;
const SIDE = 1000;
const LEAST_STEP = 6; // between a line's points, so that a trembling hand draws a calm line
const ROUNDING = 40; // how far before a corner a line may begin to turn
const BATCH = 80; // milliseconds between the parts of a line

/** @param {GameProps<any> & {colour: string, width: number}} props */
export function Paper({ view: { desk }, send, pending, picture, colour, width }) {
  const pen = useRef(/** @type {Pen | null} */ (null));
  const wet = useRef(/** @type {Line[]} */ ([]));
  const loaded = useRef(/** @type {Layer} */ ({ filled: "", lines: [] }));
  const [, redraw] = useState({});
  if (!pending.length) wet.current = pen.current ? [pen.current.line] : [];
  if (!desk.filled || desk.filled === loaded.current.filled) loaded.current = desk;

  /** @param {PointerEvent & {currentTarget: SVGSVGElement}} event */
  function lower(event) {
    if (pen.current || event.button) return;
    /** @type {Line} */
    const line = [colour, width, [pointOf(event)]];
    if (width !== FILL) {
      event.currentTarget.setPointerCapture(event.pointerId);
      pen.current = { pointer: event.pointerId, line, sent: 1, timer: 0 };
      wet.current.push(line);
    }
    send({ do: "draw", stroke: [colour, width, [...line[2]]] });
  }

  /** @param {PointerEvent & {currentTarget: SVGSVGElement}} event */
  function move(event) {
    if (pen.current?.pointer !== event.pointerId) return;
    const points = pen.current.line[2];
    const [[x, y], [lastX, lastY]] = [pointOf(event), points[points.length - 1]];
    if (Math.hypot(x - lastX, y - lastY) < LEAST_STEP) return;
    points.push([x, y]);
    pen.current.timer ||= setTimeout(sendNewPoints, BATCH, pen.current);
    redraw({});
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (pen.current?.pointer !== event.pointerId) return;
    sendNewPoints(pen.current);
    pen.current = null;
    redraw({});
  }

  /** @param {Pen} own */
  function sendNewPoints(own) {
    const points = own.line[2].slice(own.sent);
    clearTimeout(own.timer);
    Object.assign(own, { sent: own.line[2].length, timer: 0 });
    if (points.length) send({ do: "extend", points });
  }

  /** A layer lies over the one before until its picture has come. @param {Layer} layer */
  const drawLayer = (layer) =>
    html`<g key=${layer.filled}>
      ${layer.filled &&
      html`<image href=${picture(layer.filled)} width=${SIDE} height=${SIDE}
        onLoad=${() => redraw({ layer: (loaded.current = layer) })} />`}
      ${layer.lines.map(drawLine)}
    </g>`;

  return html`<div class="sheet" onTouchStart=${keepFromBrowser}>
    <svg viewBox=${`0 0 ${SIDE} ${SIDE}`} role="img" aria-label=${desk.words.paper}
      onPointerDown=${lower} onPointerMove=${move} onPointerUp=${lift} onPointerCancel=${lift}>
      <svg width=${SIDE} height=${SIDE}>
        <rect width=${SIDE} height=${SIDE} fill=${desk.paper} />
        ${[...new Set([loaded.current, desk])].map(drawLayer)}
        <g>${wet.current.map(drawLine)}</g>
        <g class="windows">${desk.windows.map(drawWindow)}</g>
      </svg>
    </svg>
  </div>`;
}

/** @param {[number, number, number, boolean]} window */
const drawWindow = ([x, y, radius, isEmpty]) => html`<circle cx=${x} cy=${y} r=${radius} class=${isEmpty ? "bare" : ""} />`;

/** Or Chromium takes a quick line for a fling, and ignores the next tap. @param {Event} event */
const keepFromBrowser = (event) => event.preventDefault();

/** Returns the place on the paper that is nearest to a pointer.
 * @param {PointerEvent & {currentTarget: SVGSVGElement}} event @returns {Point} */
function pointOf({ clientX, clientY, currentTarget }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  const clamp = (/** @type {number} */ n) => Math.min(Math.max(Math.round(n), 0), SIDE);
  return [clamp(x), clamp(y)];
}

/** Draws a line that rounds each of its points, as the app does. @param {Line} line */
function drawLine([colour, width, points]) {
  const turns = points.map(([x, y], at) => {
    const [turnIn, turnOut] = [at - 1, at + 1].map((other) => {
      const [toX, toY] = points[other] ?? [x, y];
      const share = Math.min(0.5, ROUNDING / Math.hypot(toX - x, toY - y));
      return [x + (toX - x) * share, y + (toY - y) * share];
    });
    return `L${turnIn}Q${x} ${y} ${turnOut}`;
  });
  return html`<path d=${`M${points[0]}${turns.join("")}`} stroke=${colour} stroke-width=${width} />`;
}
