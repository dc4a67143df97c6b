import type { ClientMessage, Error as ServerError, ServerMessage, SettingsPatch } from "../../protocol";
import { loadTicket, saveTicket, type Ticket } from "../../common/ticket";
import { socketUrl } from "../../common/urls";
import { Pilot } from "../play/pilot";
import { describeAbsence, type Memory } from "./absence";
import { Connection } from "./connection";
import { emptyModel, withAlert, withBoard, type Model } from "./model";
import { ownSeatOf } from "./own-seat";
import { Playout } from "./playout";

export type Status =
  | { readonly is: "connecting" | "reconnecting" | "joined" }
  | { readonly is: "locked"; readonly triedPassword: boolean }
  | { readonly is: "ended"; readonly reason: string; readonly mayWatch: boolean };

const protocolVersion = 1;

const noSeat = { role: "spectator", resume: undefined } as const satisfies Ticket;

/** Membership of one room: joins it, takes its seat back after a lost connection, and keeps the model up to date. */
export class Session {
  status: Status = { is: "connecting" };
  readonly pilot: Pilot;

  #told: Model = emptyModel;
  #ticket: Ticket;
  #isFirstVisit = true;
  /** Kept from a rejoin until the room is seen again. */
  #memory: Memory | undefined;
  #onRenamed: (() => void) | undefined;
  #playoutTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #playout = new Playout();
  readonly #connection: Connection;

  constructor(
    readonly roomName: string,
    private readonly predicts: boolean,
    private readonly changed: () => void,
  ) {
    this.#ticket = loadTicket(roomName);
    this.pilot = new Pilot({ send: (message) => this.#connection.send(message), changed });
    this.#connection = new Connection(socketUrl(roomName), {
      opened: () => this.#present(),
      received: (message, text) => this.#receive(message, text),
      lost: () => this.#disconnected({ is: "reconnecting" }),
    });
  }

  /** What the server has told us, with our own board as it is predicted. */
  get model(): Model {
    return withBoard(this.#told, this.pilot.readings.board);
  }

  get password(): string {
    return this.#ticket.password ?? "";
  }

  async join(changes: Ticket = {}): Promise<void> {
    this.#amendTicket(changes);
    this.#disconnected({ is: "connecting" });
    if (this.#ticket.role === "player" && !(await this.#loadCore())) this.#amendTicket(noSeat);
    this.#connection.open();
  }

  async play(name: string): Promise<void> {
    if (await this.#loadCore()) this.send({ type: "become", role: "player", name });
  }

  watch(): void {
    this.send({ type: "become", role: "spectator" });
  }

  /** `onRenamed` is not called if the server refuses. */
  rename(name: string, onRenamed: () => void): void {
    if (name === this.#ticket.name) {
      onRenamed();
      return;
    }
    this.#onRenamed = onRenamed;
    this.send({ type: "become", role: this.#ticket.role ?? "spectator", name });
  }

  pauseIfAlone(): void {
    const { room } = this.#told;
    const isAlone = room?.settings.seats === 1 && ownSeatOf(this.#told)?.inMatch;
    if (isAlone && room.phase === "playing") this.pilot.pause();
  }

  /** For going to another page, which would otherwise look like a lost connection and hold the seat. */
  leave(): void {
    this.#amendTicket(noSeat);
    this.send({ type: "leave" });
  }

  configure(settings: SettingsPatch): void {
    // The password of a change that cannot succeed would shut us out at the next join.
    const canSucceed = this.status.is === "joined" && ownSeatOf(this.#told)?.isHost && this.#told.room?.round === 0;
    if (canSucceed) this.#amendTicket({ password: settings.password ?? undefined });
    this.send({ type: "configure", settings });
  }

  send(message: ClientMessage): void {
    this.#connection.send(message);
    this.pilot.checkLine();
  }

  async #loadCore(): Promise<boolean> {
    try {
      await this.pilot.load();
      return true;
    } catch {
      this.#alert("The game could not be loaded. Press Play to try again.");
      return false;
    }
  }

  #present(): void {
    const { hasEntered, ...ticket } = this.#ticket;
    this.#isFirstVisit = !hasEntered;
    if (hasEntered) this.#memory = { settings: ticket.settings, hadMatch: (this.#told.room?.round ?? 0) > 0 };
    const wishes = { predict: this.predicts, hold: true };
    this.send({ type: "join", protocol: protocolVersion, role: "spectator", ...wishes, ...ticket });
  }

  #receive(message: ServerMessage, text: string): void {
    if (message.type === "error" && (message.fatal || this.status.is !== "joined")) {
      this.#turnedAway(message);
      return;
    }
    if (message.type === "notice" && message.code === "settings_ignored") {
      // After a rejoin, `describeAbsence` says more exactly what differs.
      if (!this.#isFirstVisit) return;
      this.#amendTicket({ settings: undefined });
    }
    if (message.type === "welcome") {
      const { name, resume } = message;
      this.#amendTicket(resume === null ? { name, ...noSeat } : { name, role: "player", resume });
      this.status = { is: "joined" };
      this.#onRenamed?.();
    }
    if (message.type === "welcome" || message.type === "error") this.#onRenamed = undefined;
    this.#playOut(this.#playout.receive(this.#told, message, performance.now()));
    if (message.type === "room" && (message.settings || "locked" in message)) {
      this.#reportAbsence();
      this.#keepSettings();
    }
    this.pilot.receive(message, text);
    this.changed();
  }

  #playOut(told: Model): void {
    this.#told = told;
    clearTimeout(this.#playoutTimer);
    const { wakeAtMs } = this.#playout;
    if (wakeAtMs === null) return;
    const wake = () => {
      this.#playOut(this.#playout.advance(this.#told, performance.now()));
      this.changed();
    };
    this.#playoutTimer = setTimeout(wake, Math.ceil(wakeAtMs - performance.now()));
  }

  #reportAbsence(): void {
    const { room } = this.#told;
    const news = room && this.#memory && describeAbsence(this.#memory, room);
    this.#memory = undefined;
    if (news) this.#told = withAlert(this.#told, news);
  }

  // A room that empties is made again by whichever player is back first, and must be as private as it was.
  #keepSettings(): void {
    const { room, welcome } = this.#told;
    this.#amendTicket({ hasEntered: true });
    const hasASay = typeof welcome?.seat === "number" || this.#ticket.settings !== undefined;
    if (!room || !hasASay) return;
    this.#amendTicket({ settings: { ...room.settings, password: room.locked ? this.password : undefined } });
  }

  #turnedAway({ code, message }: ServerError): void {
    if (["shutting_down", "too_fast", "join_first"].includes(code)) {
      this.#connection.openLater();
    } else if (code === "seat_lost") {
      this.#presentAgain({ resume: undefined });
    } else if (code === "room_full" || code === "bad_name") {
      this.#alert(message);
      this.#presentAgain(code === "bad_name" ? { ...noSeat, name: undefined } : noSeat);
    } else if (code === "wrong_password" || code === "locked") {
      this.#connection.close();
      this.#disconnected({ is: "locked", triedPassword: code === "wrong_password" && this.password !== "" });
    } else {
      // A reload must neither take the seat from the tab that has it now, nor offer refused settings again.
      this.#amendTicket({ ...noSeat, settings: undefined });
      this.#connection.close();
      this.#disconnected({ is: "ended", reason: message, mayWatch: code === "replaced" });
    }
  }

  #presentAgain(changes: Ticket): void {
    this.#amendTicket(changes);
    this.#present();
  }

  #amendTicket(changes: Ticket): void {
    this.#ticket = { ...this.#ticket, ...changes };
    saveTicket(this.roomName, this.#ticket);
  }

  #alert(text: string): void {
    this.#told = withAlert(this.#told, text);
    this.changed();
  }

  #disconnected(status: Status): void {
    this.#playOut(this.#playout.flush(this.#told));
    this.pilot.stop();
    this.#onRenamed = undefined;
    this.status = status;
    this.changed();
  }
}
