import type { VNode } from "preact";
import { submitted, textOf } from "../../common/forms";
import { Logo } from "../../common/Logo";
import type { Session, Status } from "../session/session";

const focus = (input: HTMLInputElement | null) => input?.focus();

function PasswordForm({ session, triedPassword }: { session: Session; triedPassword: boolean }): VNode {
  return (
    <form onSubmit={submitted((form) => void session.join({ password: textOf(form, "password") }))}>
      <p>This room is locked.</p>
      <label>
        Password
        <input name="password" type="password" maxLength={128} required ref={focus} />
      </label>
      {triedPassword && <p role="alert">That is not the password.</p>}
      <button class="primary">Go in</button>
    </form>
  );
}

/** Stands in for the room while we are not in it. */
export function Gate({ session, status }: { session: Session; status: Status }): VNode {
  return (
    <main class="gate panel">
      <Logo />
      <h1>{session.roomName}</h1>
      {status.is === "locked" ? (
        <PasswordForm session={session} triedPassword={status.triedPassword} />
      ) : status.is === "ended" ? (
        <p role="alert">{status.reason}</p>
      ) : (
        <p>{status.is === "reconnecting" ? "The server does not answer. Trying again…" : "Connecting…"}</p>
      )}
      {status.is === "ended" && status.mayWatch && (
        <button type="button" onClick={() => void session.join()}>
          Watch
        </button>
      )}
    </main>
  );
}
