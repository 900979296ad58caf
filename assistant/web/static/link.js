// The connection to the host. It comes back by itself after sleep, a lost network or the host's restart.

import { complain, showConnected, withdraw } from "./notices.js";

const KEY_REFUSED = 4401;
const TOO_MANY = 429;
const RETRY_MS = 1000;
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
      withdraw(UNREACHABLE);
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

  async fetch(path, body, key = this.key) {
    const headers = { Authorization: `Bearer ${key ?? ""}` };
    const response = await fetch(path, { method: body ? "POST" : "GET", headers, body }).catch(() => {
      throw new Refusal(UNREACHABLE, true);
    });
    if (!response.ok) throw new Refusal(await response.text(), response.status === TOO_MANY || response.status >= 500);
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
