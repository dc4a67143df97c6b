import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { CopyField } from "../../common/CopyField";
import { joinCommand } from "../../common/urls";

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
        <CopyField label="Play or watch in a browser" text={link} />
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
