import type { Cue } from "./cues";

interface Tune {
  readonly wave: OscillatorType;
  readonly hertz: readonly number[];
  readonly noteSeconds: number;
  readonly volume: number;
}

const tunes: Record<Cue, Tune> = {
  countdown: { wave: "sine", hertz: [440, 440], noteSeconds: 0.14, volume: 0.2 },
  go: { wave: "sine", hertz: [880], noteSeconds: 0.35, volume: 0.2 },
  move: { wave: "triangle", hertz: [330], noteSeconds: 0.03, volume: 0.07 },
  turn: { wave: "triangle", hertz: [494], noteSeconds: 0.045, volume: 0.09 },
  hold: { wave: "triangle", hertz: [392, 294], noteSeconds: 0.05, volume: 0.12 },
  lock: { wave: "triangle", hertz: [131], noteSeconds: 0.09, volume: 0.3 },
  clear: { wave: "triangle", hertz: [523, 784], noteSeconds: 0.08, volume: 0.2 },
  attack: { wave: "square", hertz: [523, 659, 784, 1047], noteSeconds: 0.06, volume: 0.07 },
  garbage: { wave: "sawtooth", hertz: [147, 110], noteSeconds: 0.09, volume: 0.1 },
  out: { wave: "sawtooth", hertz: [330, 262, 196, 131], noteSeconds: 0.15, volume: 0.09 },
  won: { wave: "triangle", hertz: [523, 659, 784, 1047, 1319], noteSeconds: 0.13, volume: 0.2 },
};

const silence = 0.001;

/** Synthesises the cues, so that there are no sound files to load. */
export class Speaker {
  #audio: AudioContext | undefined;

  constructor(private readonly isOn: () => boolean) {
    // A browser lets sound begin only in answer to a gesture.
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.#wake());
  }

  play(cue: Cue): void {
    this.#wake();
    // What is given to a suspended context would all sound at once when it resumes.
    const audio = this.#audio;
    if (!this.isOn() || audio?.state !== "running") return;
    const { wave, hertz, noteSeconds, volume } = tunes[cue];
    hertz.forEach((frequency, index) => {
      const start = audio.currentTime + index * noteSeconds;
      const oscillator = new OscillatorNode(audio, { type: wave, frequency });
      const envelope = new GainNode(audio);
      envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(silence, start + noteSeconds);
      oscillator.connect(envelope).connect(audio.destination);
      oscillator.start(start);
      oscillator.stop(start + noteSeconds);
    });
  }

  #wake(): void {
    if (!this.isOn()) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") void this.#audio.resume();
  }
}
