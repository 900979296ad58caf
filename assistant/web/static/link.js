// The connection to the host. It comes back by itself after sleep, a lost network or the host's restart.

import { complain, showConnected } from "./notices.js";

const KEY_REFUSED = 4401;
const RETRY_MS = 1000;
const PING_MS = 4000;
// A socket can look open long after a sleep has killed it. Shorter drops a host that is only busy.
const ANSWER_MS = 15000;
const UNREACHABLE = "The host can't be reached. Check the Wi-Fi, then try again.";

export class Link {
  key = null;
  // Counts connections, for what must be said again on each.
  connection = 0;
  #socket = null;
  #answerTimer = null;
  #retryTimer = null;
  #onMessage;
  #onLockedOut;

  constructor(onMessage, onLockedOut) {
    this.#onMessage = onMessage;
    this.#onLockedOut = onLockedOut;
    setInterval(() => this.#ping(), PING_MS);
    const wake = () => this.key && !document.hidden && this.open(this.key);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  open(key) {
    this.close();
    this.key = key;
    this.connection += 1;
    const socket = new WebSocket(`ws://${location.host}/live`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => socket.send(key);
    socket.onclose = ({ code }) => (code === KEY_REFUSED ? this.#lockOut(false) : this.#retry());
    socket.onmessage = ({ data }) => {
      this.#stopWaiting();
      showConnected(true);
      const message = JSON.parse(data);
      if (message.type === "revoked") this.#lockOut(true);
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
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(message));
    else complain(UNREACHABLE);
    return open;
  }

  /** Throws an error whose message is for the player. */
  async fetch(path, body) {
    const headers = { Authorization: `Bearer ${this.key ?? ""}` };
    const response = await fetch(path, { method: body ? "POST" : "GET", headers, body }).catch(() => {
      throw new Error(UNREACHABLE);
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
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
    showConnected(false);
    this.#retryTimer = setTimeout(() => this.open(this.key), RETRY_MS);
  }

  #lockOut(revoked) {
    this.close();
    this.key = null;
    showConnected(true);
    this.#onLockedOut(revoked);
  }
}
