import type { Effect } from "./effects";

const maxEffects = 120;

/** Plays effects on a canvas, and asks for frames only while there are any. */
export class Animator {
  #playing: { effect: Effect; startMs: number }[] = [];

  constructor(private readonly canvas: HTMLCanvasElement) {}

  play(effects: readonly Effect[]): void {
    if (effects.length === 0) return;
    if (this.#playing.length === 0) requestAnimationFrame(() => this.#drawFrame());
    const startMs = performance.now();
    this.#playing = [...this.#playing, ...effects.map((effect) => ({ effect, startMs }))].slice(-maxEffects);
  }

  #drawFrame(): void {
    const context = this.canvas.getContext("2d");
    if (!context) return;
    const nowMs = performance.now();
    this.#playing = this.#playing.filter(({ effect, startMs }) => nowMs - startMs < effect.durationMs);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.globalCompositeOperation = "lighter";
    for (const { effect, startMs } of this.#playing) effect.draw(context, (nowMs - startMs) / effect.durationMs);
    if (this.#playing.length > 0) requestAnimationFrame(() => this.#drawFrame());
  }
}
