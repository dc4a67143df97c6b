import type { Action } from "../../protocol";

export interface KeyChange {
  readonly action: Action;
  readonly down: boolean;
}

/** The core knows one key for each action. This folds every key, button and finger that holds an action into that. */
export class HeldActions {
  readonly #bySource = new Map<string, Action>();

  /** A second key for an action that is held acts again, as Up and X do when rolled into a half turn. */
  press(source: string, action: Action): KeyChange[] {
    const changes = this.release(source);
    if (this.#isHeld(action)) changes.push({ action, down: false });
    this.#bySource.set(source, action);
    return [...changes, { action, down: true }];
  }

  release(source: string): KeyChange[] {
    const action = this.#bySource.get(source);
    this.#bySource.delete(source);
    return action && !this.#isHeld(action) ? [{ action, down: false }] : [];
  }

  clear(): void {
    this.#bySource.clear();
  }

  #isHeld(action: Action): boolean {
    return [...this.#bySource.values()].includes(action);
  }
}
