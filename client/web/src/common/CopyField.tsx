import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain http has no navigator.clipboard
    return document.execCommand("copy");
  }
}

export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    if (input.current) void copyFrom(input.current).then(setCopied);
  };
  return (
    <div class="copy-field" role="group" aria-labelledby={`${id}-label`} onMouseLeave={() => setCopied(false)}>
      <label id={`${id}-label`} for={id}>
        {label}
      </label>
      <input id={id} ref={input} value={text} readOnly onFocus={(event) => event.currentTarget.select()} />
      <button type="button" aria-live="polite" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
