import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FeedLine } from "../session/model";
import type { Status } from "../session/session";

const alertMs = 6000;

interface Props {
  status: Status;
  stalled: boolean;
  alert: FeedLine | null;
}

function describeLink({ status, stalled }: Props): string | null {
  if (status.is !== "joined") return "Connection lost. Reconnecting…";
  return stalled ? "No word from the server" : null;
}

/** A lost or silent connection, or for a moment the latest refusal: the chat, which keeps those, may be out of sight. */
export function Toast(props: Props): VNode | null {
  const { alert } = props;
  const [expired, setExpired] = useState<FeedLine | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(alert), alertMs);
    return () => clearTimeout(timer);
  }, [alert]);

  const text = describeLink(props) ?? (alert !== expired && alert?.text);
  if (!text) return null;
  return (
    <p class="toast" role="alert">
      {text}
    </p>
  );
}
