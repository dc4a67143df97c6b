import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { renderSVG } from "uqr";
import { CopyField } from "../../shared/CopyField";
import { joinCommand } from "../../shared/urls";

interface Props {
  link: string;
  locked: boolean;
}

const isLoopback = (link: string) => /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(link);

export function Invitation({ link, locked }: Props): VNode {
  const qrCode = useMemo(() => `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`, [link]);
  return (
    <div class="invitation">
      <img src={qrCode} alt="QR code of the link" />
      <div>
        <CopyField label="Watch in a browser" text={link} />
        <CopyField label="Play in a terminal" text={joinCommand(link)} />
        {locked && <p class="hint">The room is locked. Pass the password on yourself: the link does not hold it.</p>}
        {isLoopback(link) && (
          <p class="hint">
            This link works on this computer only. To invite others, start the server with <code>--host 0.0.0.0</code>{" "}
            and open this page by its network address.
          </p>
        )}
      </div>
    </div>
  );
}

export function InviteButton(props: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="primary" onClick={() => dialog.current?.showModal()}>
        Invite
      </button>
      <dialog class="panel" ref={dialog} aria-label="Invitation">
        <form method="dialog">
          <h2>Invite people</h2>
          <button>Close</button>
        </form>
        <Invitation {...props} />
      </dialog>
    </>
  );
}
