import { readStored, writeStored } from "../../common/storage";
import { preferencesIn, type Preferences } from "./preferences";

const key = "topout/preferences";

const coarsePointer = matchMedia("(pointer: coarse)");

const load = () => preferencesIn(readStored("localStorage", key));

/** The preferences in local storage, kept in step with other tabs. Where storage is blocked they last as the page does. */
export class PreferenceStore {
  current = load();

  constructor(private readonly changed: () => void) {
    addEventListener("storage", (event) => {
      if (event.key === key) this.#adopt(load());
    });
  }

  get showsTouchPad(): boolean {
    return this.current.touchPad ?? coarsePointer.matches;
  }

  change(changes: Partial<Preferences>): void {
    this.#adopt({ ...this.current, ...changes });
    writeStored("localStorage", key, this.current);
  }

  #adopt(preferences: Preferences): void {
    this.current = preferences;
    this.changed();
  }
}
