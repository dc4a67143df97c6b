import type { VNode } from "preact";
import { lobbyUrl } from "./urls";

/** `onLeave` is called when the link is followed in this tab, and not when it opens another. */
export function Logo({ onLeave }: { onLeave?: (click: MouseEvent) => void }): VNode {
  const follow = (click: MouseEvent) => {
    if (!click.ctrlKey && !click.metaKey && !click.shiftKey && !click.altKey) onLeave?.(click);
  };
  return (
    <a class="logo" href={lobbyUrl} aria-label="Topout: all rooms" onClick={follow}>
      <img src={`${lobbyUrl}assets/icon.svg`} alt="" />
      <span>Topout</span>
    </a>
  );
}
