import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "./arena/geometry";

export function useSize(element: RefObject<Element | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A value that follows the time. It is read once a frame while `running`, and renders only when it differs. */
export function useTimed<Value>(read: (nowMs: number) => Value, running: boolean): Value {
  const [, setLatest] = useState<Value>();
  useEffect(() => {
    if (!running) return;
    let frame = requestAnimationFrame(function poll() {
      setLatest(read(performance.now()));
      frame = requestAnimationFrame(poll);
    });
    return () => cancelAnimationFrame(frame);
  }, [read, running]);
  return read(performance.now());
}

/** Whole seconds until a time on the page's clock, and never less than 1: the server says when the wait is over. */
export function useSecondsUntil(atMs: number | null): number | null {
  return useTimed((nowMs) => (atMs === null ? null : Math.max(1, Math.ceil((atMs - nowMs) / 1000))), atMs !== null);
}

/** True while `condition` is, and for `ms` longer. */
export function useLingering(condition: boolean, ms: number): boolean {
  const [lingers, setLingers] = useState(condition);
  useLayoutEffect(() => {
    if (condition) {
      setLingers(true);
      return;
    }
    const timer = setTimeout(() => setLingers(false), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition || lingers;
}
