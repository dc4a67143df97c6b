// The C++ replay viewer, as WebAssembly. client/web/wasm has the other side.
import type { RoomView, State } from "../protocol";
import { instantiate, read, write, type TextExports } from "../common/wasm";
import { applyMessage, emptyModel, type Model } from "../room/session/model";

export type Control = "play_or_pause" | "back" | "forward" | "step_back" | "step_forward" | "slower" | "faster";

export interface Outline {
  readonly finished_at: number;
  readonly ticks: number;
  /** How much was attacked in each stretch of the round, in percent of the fiercest. */
  readonly attack_profile: readonly number[];
}

/** One frame. The model is what a spectator of the room would have had. */
export interface Showing {
  readonly room: RoomView;
  readonly model: Model;
  readonly running: boolean;
  readonly speedPercent: number;
}

interface Exports extends TextExports {
  open_replay(): number;
  obey(): void;
  seek(tick: number): void;
  show(nowMs: number): number;
}

interface Update {
  readonly room: RoomView | null;
  readonly state: State;
  readonly running: boolean;
  readonly speed_percent: number;
}

export class Viewer {
  #model = emptyModel;

  private constructor(
    private readonly wasm: Exports,
    readonly outline: Outline,
  ) {}

  /** Plays the file through once, and throws an error in words for the person unless all of it holds. */
  static async open(module: Promise<Response>, file: Promise<Uint8Array>): Promise<Viewer> {
    const [wasm, bytes] = await Promise.all([instantiate(module) as Promise<Exports>, file]);
    write(wasm, bytes);
    const { problem, ...outline } = read(wasm, wasm.open_replay()) as Outline & { problem: string | null };
    if (problem !== null) throw new Error(`${problem}.`);
    return new Viewer(wasm, outline);
  }

  obey(control: Control): void {
    write(this.wasm, control);
    this.wasm.obey();
  }

  seek(tick: number): void {
    this.wasm.seek(tick);
  }

  /** Lets time pass. */
  show(nowMs: number): Showing {
    const { room, state, running, speed_percent } = read(this.wasm, this.wasm.show(nowMs)) as Update;
    const merged = applyMessage({ ...this.#model, room: room ?? this.#model.room }, state, nowMs);
    // Every frame tells the tick, so the clock must not run on by itself.
    const model = (this.#model = { ...merged, clock: { tick: state.tick, runningSinceMs: null } });
    if (!model.room) throw new Error("The first frame has no room.");
    return { room: model.room, model, running, speedPercent: speed_percent };
  }
}
