// Draws the frame that the app has sent. The page has no rules and no sentences of its own.

import { render } from "/lib/preact.js";
import { Connection } from "./connection.js";
import { Avatar, Button, Icon, TopLine, html, useEffect, useState } from "./kit.js";
import { Photos } from "./photos.js";

/** @import { Frame } from "./connection.js" @import { Command, Face } from "./kit.js" */

const NOTICE_TIME = 4000;
const app = new Connection(location.hash.slice(1), draw);
/** @type {Record<string, Function | null>} Each game's component, or null while it loads. */
const games = {};

function draw() {
  const root = document.documentElement;
  root.lang = app.frame?.language ?? "";
  root.dataset.game = app.frame?.game ?? "";
  render(html`<${Page} />`, document.body);
}

function Page() {
  const { frame, ended, online } = app;
  if (ended) return html`<${Message} icon="screen" text=${ended} />`;
  if (!frame) return html`<${Message} icon="clock" text=${app.notice.text} />`;
  const Scene = { join: Join, wait: Wait, photos: Photos, game: Game }[frame.scene];
  return html`
    <${Scene} frame=${frame} app=${app} />
    <div class="alerts" role="alert">
      ${online
        ? html`<${Notice} notice=${app.notice} />`
        : html`<p class="lost"><${Icon} name="warning" />${frame.words.lost}</p>
            <p class="later">${frame.words.rescan}</p>`}
    </div>
  `;
}

/** @param {{notice: {text: string}}} props */
function Notice({ notice }) {
  const [over, setOver] = useState({});
  useEffect(() => {
    const timer = setTimeout(() => setOver(Object.assign(notice, { text: "" })), NOTICE_TIME);
    return () => clearTimeout(timer);
  }, [notice]);
  return notice !== over && notice.text && html`<p>${notice.text}</p>`;
}

/** @param {{icon: string, text: string}} props */
function Message({ icon, text }) {
  return html`<main class="middle"><${Icon} name=${icon} /><h1>${text}</h1></main>`;
}

/** @param {{text: string}} props */
const Note = ({ text }) => text && html`<p class="panel note" role="status">${text}</p>`;

/** @param {{frame: Frame}} props */
function Join({ frame: { view } }) {
  const pick = (/** @type {string} */ player) => () => app.say("pick", { player });
  if (view.picked) {
    return html`<main class="middle">
      <${Avatar} face=${view.picked} named />
      <b class="panel sign">${view.sign}</b>
      <h1 aria-live="polite">${view.prompt}</h1>
      <${Button} kind="quiet" icon="back" label=${view.back} onClick=${pick("")} />
    </main>`;
  }
  /** @type {{id: string, face: Face, taken: string}[]} */
  const people = view.people;
  return html`<main class="middle">
    <${Note} text=${view.note} />
    ${!people.length && html`<${Icon} name="screen" />`}
    <h1>${view.prompt}</h1>
    <div class="people">
      ${people.map(
        ({ id, face, taken }) =>
          html`<button key=${id} class=${taken ? "button quiet" : "button"} onClick=${pick(id)}>
            <${Avatar} face=${face} /><span>${face.name}</span>${taken && html`<small>${taken}</small>`}
          </button>`,
      )}
    </div>
  </main>`;
}

/** @param {{frame: Frame}} props */
function Wait({ frame: { view, me } }) {
  return html`<main class="middle">
    <${Note} text=${view.note} />
    <${Avatar} face=${me} named />
    <h1>${view.prompt}</h1>
    <${Icon} name="screen" />
  </main>`;
}

/** Draws a game with its own module, which is found by its name. @param {{frame: Frame}} props */
function Game({ frame: { game, table, view, me, token } }) {
  if (!(game in games)) load(game);
  if (!games[game]) return html`<${TopLine} me=${me} text="" />`;
  const send = (/** @type {Command} */ command) => app.act(command);
  const pending = app.outbox.filter((act) => act.table === table).map((act) => act.command);
  const picture = (/** @type {string} */ key) =>
    `/picture?${new URLSearchParams({ link: app.key, token, table: `${table}`, key })}`;
  return html`<${games[game]} key=${table} ...${{ view, me, send, pending, picture }} />`;
}

/** A browser never tries a failed module again, so the page then reloads. @param {string} game */
async function load(game) {
  games[game] = null;
  try {
    games[game] = (await import(`./games/${game}.js`)).default;
    draw();
  } catch (error) {
    setInterval(() => app.online && location.reload(), 3000);
    throw error;
  }
}

addEventListener("hashchange", () => location.reload()); // a new code was scanned into this tab
draw();
