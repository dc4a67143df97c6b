import type { ClientMessage, ServerMessage, Welcome } from "../../protocol";

export interface ConnectionListener {
  opened(): void;
  received(message: ServerMessage, text: string): void;
  lost(): void;
}

const firstRetryMs = 400;
// A held seat runs out, so its player tries more often.
const longestRetryMs = { player: 2000, spectator: 8000 };
const shortestDeadlineMs = 3000;
const longestDeadlineMs = 15_000;
// A phone that changes networks leaves its socket open and silent, for longer than a seat is held.
const longestPongMs = 8000;
const silenceBeforeHeartbeatMs = 4000;
// The core pings for a player, and sets its clock by the pongs. This stamp keeps ours from it.
const heartbeat = { type: "ping", sent: 0 } as const;

type Timer = ReturnType<typeof setTimeout> | undefined;

/** A WebSocket that opens again whenever it is lost, hangs or goes silent, until it is closed on purpose. */
export class Connection {
  #socket: WebSocket | undefined;
  #retryTimer: Timer;
  #welcomeTimer: Timer;
  #pongTimer: Timer;
  #heartbeatTimer: Timer;
  #retryMs = firstRetryMs;
  #deadlineMs = shortestDeadlineMs;
  #role: keyof typeof longestRetryMs = "player";

  constructor(
    private readonly url: string,
    private readonly listener: ConnectionListener,
  ) {}

  open(): void {
    this.close();
    const socket = new WebSocket(this.url);
    socket.onopen = () => this.listener.opened();
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as ServerMessage;
      if (message.type === "welcome") this.#welcomed(message);
      this.#heard();
      if (message.type === "pong" && message.sent === heartbeat.sent) return;
      this.listener.received(message, event.data);
    };
    socket.onclose = () => this.openLater();
    this.#socket = socket;
    this.#welcomeTimer = setTimeout(() => this.#giveUpDial(), this.#deadlineMs);
  }

  openLater(): void {
    this.close();
    // The random part keeps a whole audience from coming back in the same instant.
    this.#retryTimer = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(2 * this.#retryMs, longestRetryMs[this.#role]);
    this.listener.lost();
  }

  close(): void {
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#welcomeTimer);
    this.#stopAwaitingWord();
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

  #welcomed({ seat }: Welcome): void {
    clearTimeout(this.#welcomeTimer);
    this.#retryMs = firstRetryMs;
    this.#deadlineMs = shortestDeadlineMs;
    this.#role = seat === null ? "spectator" : "player";
  }

  #heard(): void {
    this.#stopAwaitingWord();
    if (this.#role === "player") return;
    this.#heartbeatTimer = setTimeout(() => this.send(heartbeat), silenceBeforeHeartbeatMs);
  }

  // The link may only be slow, so the next dial gets longer.
  #giveUpDial(): void {
    this.#deadlineMs = Math.min(1.5 * this.#deadlineMs, longestDeadlineMs);
    this.openLater();
  }

  #stopAwaitingWord(): void {
    clearTimeout(this.#heartbeatTimer);
    clearTimeout(this.#pongTimer);
    this.#pongTimer = undefined;
  }
}
