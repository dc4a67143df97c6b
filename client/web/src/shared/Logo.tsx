import type { VNode } from "preact";
import { lobbyUrl } from "./urls";

export function Logo(): VNode {
  return (
    <a class="logo" href={lobbyUrl} aria-label="Topout: all rooms">
      <img src={`${lobbyUrl}assets/icon.svg`} alt="" />
      <span>Topout</span>
    </a>
  );
}
