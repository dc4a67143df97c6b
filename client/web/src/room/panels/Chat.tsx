import type { RefObject, VNode } from "preact";
import { memo } from "preact/compat";
import { useState } from "preact/hooks";
import { submitted, textOf } from "../../common/forms";
import type { FeedLine } from "../session/model";
import type { Session } from "../session/session";

interface Props {
  session: Session;
  feed: readonly FeedLine[];
  name: string;
  enabled: boolean;
  /** A player gets their keys back after each message. */
  isPlayer: boolean;
  input: RefObject<HTMLInputElement | null>;
  onRename: (name: string) => void;
}

const selectAll = (input: HTMLInputElement | null) => input?.select();

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key === "Escape" && !event.isComposing && event.target instanceof HTMLElement) event.target.blur();
}

function Composer({ session, name, isPlayer, input, onRename }: Props): VNode {
  const [renaming, setRenaming] = useState(false);
  const say = (form: HTMLFormElement) => {
    const text = textOf(form, "text").trim();
    if (text) session.send({ type: "chat", text });
    form.reset();
    if (isPlayer) input.current?.blur();
  };
  const rename = (form: HTMLFormElement) => {
    onRename(textOf(form, "name"));
    setRenaming(false);
  };
  return renaming ? (
    <form key="name" onSubmit={submitted(rename)}>
      <input name="name" aria-label="Your name" defaultValue={name} maxLength={24} ref={selectAll} />
      <button>Save</button>
    </form>
  ) : (
    <form key="text" onSubmit={submitted(say)}>
      <input
        name="text"
        aria-label="Message"
        placeholder="Say something"
        maxLength={200}
        autocomplete="off"
        ref={input}
        onKeyDown={leaveOnEscape}
      />
      <button>Send</button>
      <p class="hint">
        You are <bdi>{name}</bdi>.{" "}
        <button type="button" class="link" onClick={() => setRenaming(true)}>
          Change name
        </button>
      </p>
    </form>
  );
}

export const Chat = memo((props: Props) => (
  <section class="chat" aria-label="Chat">
    <h2>Chat</h2>
    <div class="feed" role="log" aria-label="Messages" tabIndex={0}>
      <div>
        {props.feed.map((line) => (
          <p key={line.id} data-from-server={line.name === null}>
            {line.name !== null && <bdi class="speaker">{line.name}</bdi>} <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
    </div>
    {props.enabled ? <Composer {...props} /> : <p class="hint">Chat is off in this room.</p>}
  </section>
));
