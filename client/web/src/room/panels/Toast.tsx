import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FeedLine } from "../session/model";
import type { Status } from "../session/session";

const alertMs = 6000;

/** A lost connection, or for a moment the latest refusal: the chat, which keeps those, may be out of sight. */
export function Toast({ status, alert }: { status: Status; alert: FeedLine | null }): VNode | null {
  const [expired, setExpired] = useState<FeedLine | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(alert), alertMs);
    return () => clearTimeout(timer);
  }, [alert]);

  const text = status.is === "joined" ? alert !== expired && alert?.text : "Connection lost. Reconnecting…";
  if (!text) return null;
  return (
    <p class="toast" role="alert">
      {text}
    </p>
  );
}
