import type { ClientMessage, Error as ServerError, ServerMessage } from "../../protocol";
import { loadTicket, saveTicket, type Ticket } from "../../shared/ticket";
import { socketUrl } from "../../shared/urls";
import { Connection } from "./connection";
import { applyMessage, emptyModel, type Model } from "./model";

export type Status =
  | { readonly is: "connecting" | "reconnecting" | "joined" }
  | { readonly is: "locked"; readonly triedPassword: boolean }
  | { readonly is: "ended"; readonly reason: string };

const protocolVersion = 1;

/** Membership of one room: joins it, joins again after a lost connection, and keeps the model up to date. */
export class Session {
  model: Model = emptyModel;
  status: Status = { is: "connecting" };

  #ticket: Ticket;
  #isFirstVisit = true;
  readonly #connection: Connection;

  constructor(
    readonly roomName: string,
    private readonly changed: () => void,
  ) {
    this.#ticket = loadTicket(roomName);
    this.#connection = new Connection(socketUrl(roomName), {
      opened: () => this.#present(),
      received: (message) => this.#receive(message),
      lost: () => this.#setStatus({ is: "reconnecting" }),
    });
  }

  join(changes: Ticket = {}): void {
    this.#amendTicket(changes);
    this.#setStatus({ is: "connecting" });
    this.#connection.open();
  }

  send(message: ClientMessage): void {
    this.#connection.send(message);
  }

  #present(): void {
    this.#isFirstVisit = this.#ticket.name === undefined;
    this.send({ type: "join", protocol: protocolVersion, role: "spectator", ...this.#ticket });
  }

  #receive(message: ServerMessage): void {
    if (message.type === "error" && (message.fatal || this.status.is !== "joined")) {
      this.#turnedAway(message);
      return;
    }
    if (message.type === "notice" && message.code === "settings_ignored") {
      // The room's maker presents its settings at every join, to make it again should the server have restarted.
      if (!this.#isFirstVisit) return;
      this.#amendTicket({ settings: undefined });
    }
    if (message.type === "welcome") {
      this.#amendTicket({ name: message.name });
      this.status = { is: "joined" };
    }
    this.model = applyMessage(this.model, message, performance.now());
    this.changed();
  }

  #turnedAway({ code, message }: ServerError): void {
    if (["shutting_down", "too_fast", "join_first"].includes(code)) {
      this.#connection.openLater();
      return;
    }
    this.#connection.close();
    if (code === "wrong_password" || code === "locked") {
      this.#setStatus({ is: "locked", triedPassword: code === "wrong_password" && "password" in this.#ticket });
    } else {
      this.#setStatus({ is: "ended", reason: message });
    }
  }

  #amendTicket(changes: Ticket): void {
    this.#ticket = { ...this.#ticket, ...changes };
    saveTicket(this.roomName, this.#ticket);
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.changed();
  }
}
