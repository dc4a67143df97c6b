import type { VNode } from "preact";
import { lobbyUrl } from "./urls";

/** `onLeave` is called when the link is followed in this tab, and not when it opens another. */
export function Logo({ onLeave }: { onLeave?: () => void }): VNode {
  const follow = ({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent) => {
    if (!ctrlKey && !metaKey && !shiftKey && !altKey) onLeave?.();
  };
  return (
    <a class="logo" href={lobbyUrl} aria-label="Topout: all rooms" onClick={follow}>
      <img src={`${lobbyUrl}assets/icon.svg`} alt="" />
      <span>Topout</span>
    </a>
  );
}
