// Named and not passed, because a browser that blocks storage throws as soon as it is mentioned.
type Area = "localStorage" | "sessionStorage";

/** Null if there is nothing, or nothing that can be read. */
export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** False if the browser is set to block storage. */
export function writeStored(area: Area, key: string, value: unknown): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
