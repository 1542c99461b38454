// "Send photos": the phone's own picker, and the uploads, one after the other.

import { newId } from "./connection.js";
import { Button, Icon, TopLine, classes, html, useEffect, useRef, useState } from "./kit.js";

/**
 * @import { Connection, Frame } from "./connection.js"
 * @typedef {object} Upload
 * @property {string} id  under which a retry is not taken twice
 * @property {File} file
 * @property {"waiting" | "sending" | "sent" | "failed"} state
 * @property {number} share  of its bytes that have gone
 * @property {string} why  it has failed
 */

const STALLED = 20_000; // milliseconds without progress

/**
 * Starts to send a file, and calls `changed` as it goes.
 * @param {Upload} upload @param {Connection} app @param {boolean} more  are to follow
 * @param {string} broken @param {() => void} changed
 */
function send(upload, app, more, broken, changed) {
  const query = { id: upload.id, name: upload.file.name, page: app.page, ...(more && { more: "" }) };
  const request = new XMLHttpRequest(); // `fetch` tells of no progress
  let timer = setTimeout(() => request.abort(), STALLED);
  request.open("POST", `/photo?${new URLSearchParams(query)}`);
  request.setRequestHeader("Key", app.key);
  request.upload.onprogress = (event) => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), STALLED);
    upload.share = event.loaded / (event.total || 1);
    changed();
  };
  request.onloadend = () => {
    clearTimeout(timer);
    upload.state = request.status === 204 ? "sent" : "failed";
    upload.share = Number(upload.state === "sent");
    upload.why = request.status === 409 ? request.responseText : broken;
    changed();
  };
  upload.state = "sending";
  request.send(upload.file);
}

/** @param {{frame: Frame, app: Connection}} props */
export function Photos({ frame: { view, me, words }, app }) {
  const [uploads] = useState(/** @type {Upload[]} */ ([]));
  const [, setDrawn] = useState({});
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const changed = () => setDrawn({});
  const having = (/** @type {string} */ state) => uploads.filter((each) => each.state === state);
  const [[next], failed] = [having("waiting"), having("failed")];
  const busy = Boolean(next || having("sending").length);
  const again = failed.filter((each) => each.file.size <= view.largest);

  useEffect(() => {
    if (next?.state === "waiting" && !having("sending").length) {
      send(next, app, having("waiting").length > 1, view.broken, changed);
    }
  });

  // The computer may stop taking photos at any time.
  useEffect(
    () => () => {
      if (uploads.every((each) => each.state === "sent")) return;
      app.notice = { text: words.unsent };
      setTimeout(app.changed);
    },
    [],
  );

  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget: input }) {
    for (const file of input.files ?? []) {
      const state = file.size > view.largest ? "failed" : "waiting";
      uploads.push({ id: newId(), file, state, share: 0, why: view.tooLarge });
    }
    input.value = "";
    changed();
  }

  function retry() {
    for (const upload of again) upload.state = "waiting";
    changed();
  }

  const done = uploads.reduce((sum, each) => sum + each.share, 0);
  const ready = !busy && view.add;
  return html`
    <${TopLine} me=${me} text=${view.prompt} />
    <main class=${uploads.length ? "uploads" : "middle"}>
      ${uploads.length
        ? html`<ul>
            ${[...failed, ...uploads.filter((each) => each.state !== "failed")].map(
              (upload) => html`<${Line} key=${upload.id} ...${upload} sent=${view.sent} />`,
            )}
          </ul>`
        : html`<img class="emblem" src="/covers/decks.svg" alt="" />`}
    </main>
    <footer class="foot">
      ${busy && html`<progress aria-label=${view.prompt} max=${uploads.length} value=${done} />`}
      <input ref=${picker} type="file" accept="image/*" multiple hidden onChange=${choose} />
      ${!busy &&
      again.length > 0 &&
      html`<${Button} name="retry" kind="main" icon="again" label=${view.retry} onClick=${retry} />`}
      <${Button}
        name="choose"
        kind=${uploads.length ? "quiet" : "main"}
        icon="picture"
        label=${view.choose}
        onClick=${() => picker.current?.click()}
      />
      ${ready &&
      html`<${Button}
        name="add"
        kind=${uploads.length && !again.length ? "main" : ""}
        icon="plus"
        label=${view.add}
        onClick=${() => app.say("add-photos")}
      />`}
    </footer>
  `;
}

/** @param {Upload & {sent: string}} props */
function Line({ file, state, why, sent }) {
  const icon = { waiting: "clock", sending: "export", sent: "tick", failed: "warning" }[state];
  return html`<li class=${classes("panel", state)}>
    <${Icon} name=${icon} />
    <span>
      <b>${file.name}</b>
      ${state === "failed" && html`<small>${why}</small>`}
      ${state === "sent" && html`<small class="unseen">${sent}</small>`}
    </span>
  </li>`;
}
