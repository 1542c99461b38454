// The WebSocket to the app. It reconnects by itself, and delivers every command once.

/**
 * @import { Command, Face } from "./kit.js"
 * @typedef {{id: string, table: number, moment: string, command: Command}} Act
 * @typedef {object} Frame
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {string} token
 * @property {Face | null} me
 * @property {"join" | "wait" | "photos" | "game"} scene
 * @property {any} view
 * @property {string} game
 * @property {number} table
 * @property {string} moment
 */

const LONGEST = 60_000; // bytes in a message
const GAP = 20; // milliseconds between commands, which keeps under the app's limit
const IN_FLIGHT = 20; // unanswered commands, so that a stall does not end in a flood
const QUIET = 3000; // milliseconds of silence, after which the app is asked if it is there
const DEAD = 7000;

/** Draws an id. A page on plain HTTP has no `randomUUID`. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Reads or writes the browser's storage, which a QR reader's own browser may refuse.
 * @param {"localStorage" | "sessionStorage"} where @param {string} name @param {unknown} [value]
 */
export function stored(where, name, value) {
  try {
    if (value !== undefined) window[where].setItem(name, JSON.stringify(value));
    return value ?? JSON.parse(window[where].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** Writes JSON without half characters, which the app would refuse. @param {object} message */
const encode = (message) =>
  JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value,
  );

export class Connection {
  /** @param {string} key  the link's @param {() => void} changed */
  constructor(key, changed) {
    this.key = key;
    this.changed = changed;
    /** @type {Frame | null} */
    this.frame = null;
    this.online = false;
    this.ended = ""; // why connecting again is no use
    this.notice = { text: "" }; // a new object for each refusal
    /** @type {string} */
    this.page = stored("sessionStorage", "page") ?? newId();
    stored("sessionStorage", "page", this.page);
    this.token = this.storedToken();
    const unsent = stored("sessionStorage", "outbox");
    /** @type {Act[]} The commands that the app has not answered, which outlast a reload. */
    this.outbox = this.token && unsent?.token === this.token ? unsent.acts : [];
    this.sent = 0; // how many of them have gone through the present socket
    this.pacing = 0;
    this.heard = Date.now();
    this.socket = this.connect();
    setInterval(() => this.watch(), 500);
    document.addEventListener("visibilitychange", () => this.watch());
    addEventListener("storage", () => this.token || this.drop()); // another tab has got a seat
  }

  /** Gives a command for the frame that is shown. @param {Command} command */
  act(command) {
    if (!this.frame) return;
    const act = { id: newId(), table: this.frame.table, moment: this.frame.moment, command };
    if (new Blob([encode(act)]).size > LONGEST) this.notice = { text: this.frame.words.tooLong };
    else this.keep([...this.outbox, act]);
    this.deliver();
    this.changed();
  }

  /** Sends a message if the app can be reached. @param {string} is @param {object} [fields] */
  say(is, fields) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(encode({ is, ...fields }));
  }

  /** @returns {string} */
  storedToken() {
    const seat = stored("localStorage", "seat");
    return seat?.key === this.key ? seat.token : "";
  }

  connect() {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => this.say("hello", { key: this.key, token: this.token || this.storedToken(), page: this.page });
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.drop();
    this.heard = Date.now();
    return socket;
  }

  drop() {
    this.socket.onmessage = this.socket.onclose = this.socket.onopen = null;
    this.socket.close();
    this.online = false;
    this.sent = 0;
    this.changed();
  }

  /** Connects anew if the socket has closed, or has been silent, as it is after sleep. */
  watch() {
    const silence = Date.now() - this.heard;
    if (this.ended || document.hidden) return;
    if (this.socket.readyState > WebSocket.OPEN || silence > DEAD) {
      this.drop();
      this.socket = this.connect();
    } else if (silence > QUIET) this.say("ping");
  }

  /** @param {any} message */
  hear(message) {
    this.heard = Date.now();
    if (message.is === "ping") return;
    if (message.is === "frame") this.show(message);
    else if (message.is === "done") this.finish(message.id, message.refusal);
    else if (message.final) this.ended = message.text;
    else this.notice = { text: message.text };
    this.changed();
  }

  /** @param {Frame} frame */
  show(frame) {
    if (frame.token !== this.token) {
      this.token = frame.token;
      this.sent = 0;
      this.keep([]);
      // A tab that has lost its seat must not wipe the one that another tab has just been given.
      if (this.token) stored("localStorage", "seat", { key: this.key, token: this.token });
    }
    this.frame = frame;
    this.online = true;
    this.deliver();
  }

  /** @param {string} id @param {string} refusal */
  finish(id, refusal) {
    const at = this.outbox.findIndex((act) => act.id === id);
    if (at < 0) return;
    if (at < this.sent) this.sent -= 1;
    this.keep(this.outbox.filter((act) => act.id !== id));
    if (refusal) this.notice = { text: refusal };
    this.deliver();
  }

  /** @param {Act[]} acts */
  keep(acts) {
    this.outbox = acts;
    stored("sessionStorage", "outbox", { token: this.token, acts });
  }

  /** Sends the next command that is waiting, and the others after it at intervals. */
  deliver() {
    if (this.pacing || !this.online || this.sent >= Math.min(this.outbox.length, IN_FLIGHT)) return;
    this.say("act", this.outbox[this.sent++]);
    this.pacing = setTimeout(() => {
      this.pacing = 0;
      this.deliver();
    }, GAP);
  }
}
