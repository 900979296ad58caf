// The connection to the host. It comes back by itself after sleep, a lost network or the host's restart.

import { complain, showConnected, withdraw } from "./notices.js";

const KEY_REFUSED = 4401;
const TOO_MANY = 429;
const RETRY_MS = 1000;
// A key that was refused works again if its game is resumed, and so does a host that has quit.
const QUIET_RETRY_MS = 2500;
const PING_MS = 4000;
// A socket can look open long after a sleep has killed it. Shorter drops a host that is only busy.
const ANSWER_MS = 15000;
const UNREACHABLE = "The host can't be reached. Check the Wi-Fi, then try again.";

/** Its message is for the player. `passing` says that the same request may well work later. */
class Refusal extends Error {
  constructor(message, passing) {
    super(message);
    this.passing = passing;
  }
}

export class Link {
  key = null;
  // Counts connections, for what must be said again on each.
  connection = 0;
  #socket = null;
  #answerTimer = null;
  #retryTimer = null;
  #onMessage;
  #onLeft;
  // Why this page is out of the game, once it has been told.
  #absence = null;

  /** `onLeft` is told why the page is out: its key was "refused" or "revoked", or the host has "quit". */
  constructor(onMessage, onLeft) {
    this.#onMessage = onMessage;
    this.#onLeft = onLeft;
    setInterval(() => this.#ping(), PING_MS);
    const wake = () => this.key && !document.hidden && this.open(this.key);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  open(key) {
    this.close();
    if (key !== this.key) this.#absence = null;
    this.key = key;
    this.connection += 1;
    const socket = new WebSocket(`ws://${location.host}/live`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => socket.send(key);
    socket.onclose = ({ code }) => (code === KEY_REFUSED ? this.#leave("refused") : this.#retry());
    socket.onmessage = ({ data }) => {
      this.#stopWaiting();
      showConnected(true);
      withdraw(UNREACHABLE);
      const message = JSON.parse(data);
      this.#absence = null;
      if (message.type === "revoked") this.#leave("revoked");
      else if (message.type === "goodbye") this.#leave("quit");
      else if (message.type === "refused") complain(message.reason);
      else if (message.type !== "pong") this.#onMessage(message);
    };
  }

  close() {
    this.#stopWaiting();
    clearTimeout(this.#retryTimer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** Nothing is queued: a "yes" sent late could answer another question. */
  send(message) {
    const open = this.isOpen;
    if (open) this.#socket.send(JSON.stringify(message));
    else complain(UNREACHABLE);
    return open;
  }

  async fetch(path, body, key = this.key) {
    const headers = { Authorization: `Bearer ${key ?? ""}` };
    const response = await fetch(path, { method: body ? "POST" : "GET", headers, body }).catch(() => {
      throw new Refusal(UNREACHABLE, true);
    });
    if (!response.ok) throw new Refusal(await response.text(), response.status === TOO_MANY || response.status >= 500);
    return response;
  }

  #ping() {
    if (!this.isOpen) return;
    this.send({ type: "ping" });
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#answerTimer ??= setTimeout(() => this.#retry(), ANSWER_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#answerTimer);
    this.#answerTimer = null;
  }

  #retry() {
    this.close();
    showConnected(Boolean(this.#absence));
    this.#retryTimer = setTimeout(() => this.open(this.key), this.#absence ? QUIET_RETRY_MS : RETRY_MS);
  }

  #leave(why) {
    const isNews = why !== this.#absence;
    this.#absence = why;
    this.#retry();
    if (why === "revoked") {
      this.close();
      this.key = null;
    }
    if (isNews) this.#onLeft(why);
  }
}
