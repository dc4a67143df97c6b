import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useState } from "preact/hooks";
import { submitted, textOf } from "../../shared/forms";
import type { FeedLine } from "../session/model";
import type { Session } from "../session/session";

interface Props {
  session: Session;
  feed: readonly FeedLine[];
  name: string;
  enabled: boolean;
}

const selectAll = (input: HTMLInputElement | null) => input?.select();

function Composer({ session, name }: Pick<Props, "session" | "name">): VNode {
  const [renaming, setRenaming] = useState(false);
  const say = (form: HTMLFormElement) => {
    const text = textOf(form, "text").trim();
    if (text) session.send({ type: "chat", text });
    form.reset();
  };
  const rename = (form: HTMLFormElement) => {
    const wanted = textOf(form, "name").trim();
    if (wanted && wanted !== name) session.send({ type: "become", role: "spectator", name: wanted });
    setRenaming(false);
  };
  return renaming ? (
    <form key="name" onSubmit={submitted(rename)}>
      <input name="name" aria-label="Your name" defaultValue={name} maxLength={24} ref={selectAll} />
      <button>Save</button>
    </form>
  ) : (
    <form key="text" onSubmit={submitted(say)}>
      <input name="text" aria-label="Message" placeholder="Say something" maxLength={200} autocomplete="off" />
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

export const Chat = memo(({ session, feed, name, enabled }: Props) => (
  <section class="chat" aria-label="Chat">
    <h2>Chat</h2>
    <div class="feed" role="log" aria-label="Messages" tabIndex={0}>
      <div>
        {feed.map((line) => (
          <p key={line.id} data-from-server={line.name === null}>
            {line.name !== null && <bdi class="speaker">{line.name}</bdi>} <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
    </div>
    {enabled ? <Composer session={session} name={name} /> : <p class="hint">Chat is off in this room.</p>}
  </section>
));
