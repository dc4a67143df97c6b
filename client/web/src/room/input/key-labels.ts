// What is printed on each key. Only some browsers tell, and only on https, so it is also learnt from what is typed.

interface LayoutReader {
  keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

const usualLabels: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  Slash: "/",
};

const printed = new Map<string, string>();

export function labelOfKey(code: string): string {
  const spelledOut = code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
  return printed.get(code)?.toUpperCase() ?? usualLabels[code] ?? spelledOut;
}

export function learnLabel({
  code,
  key,
  shiftKey,
  altKey,
}: Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "altKey">): void {
  if (/^\S$/u.test(key) && !shiftKey && !altKey && !code.startsWith("Numpad")) printed.set(code, key);
}

export async function learnLayout(): Promise<void> {
  addEventListener("keydown", learnLabel, { capture: true });
  // A page in a frame is refused the map.
  const layout = await (navigator as LayoutReader).keyboard?.getLayoutMap?.().catch(() => undefined);
  layout?.forEach((key, code) => printed.set(code, key));
}
