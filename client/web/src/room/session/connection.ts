import type { ClientMessage, ServerMessage } from "../../protocol";

export interface ConnectionListener {
  opened(): void;
  received(message: ServerMessage, text: string): void;
  lost(): void;
}

const firstRetryMs = 400;
const longestRetryMs = 8000;
// A phone that changes networks leaves its socket open and silent, for longer than a seat is held.
const longestPongMs = 8000;

/** A WebSocket that opens again whenever it is lost, until it is closed on purpose. */
export class Connection {
  #socket: WebSocket | undefined;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #pongTimer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = firstRetryMs;

  constructor(
    private readonly url: string,
    private readonly listener: ConnectionListener,
  ) {}

  open(): void {
    this.close();
    const socket = new WebSocket(this.url);
    socket.onopen = () => this.listener.opened();
    socket.onmessage = (event: MessageEvent<string>) => {
      this.#stopAwaitingPong();
      const message = JSON.parse(event.data) as ServerMessage;
      if (message.type === "welcome") this.#retryMs = firstRetryMs;
      this.listener.received(message, event.data);
    };
    socket.onclose = () => this.openLater();
    this.#socket = socket;
  }

  openLater(): void {
    this.close();
    // The random part keeps a whole audience from coming back in the same instant.
    this.#retryTimer = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(2 * this.#retryMs, longestRetryMs);
    this.listener.lost();
  }

  close(): void {
    clearTimeout(this.#retryTimer);
    this.#stopAwaitingPong();
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type === "ping") this.#pongTimer ??= setTimeout(() => this.openLater(), longestPongMs);
  }

  #stopAwaitingPong(): void {
    clearTimeout(this.#pongTimer);
    this.#pongTimer = undefined;
  }
}
