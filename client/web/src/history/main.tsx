import { render, type VNode } from "preact";
import { Logo } from "../common/Logo";
import { historyUrl, lobbyUrl, roomUrl } from "../common/urls";
import { Rounds } from "./Rounds";
import { useHistory } from "./use-history";

const asked = new URLSearchParams(location.search).get("room")?.trim().toLowerCase();
const room = asked === "" ? undefined : asked;

function NoRounds(): VNode {
  return (
    <div class="no-rounds panel">
      <h3>No rounds to show</h3>
      <p>
        <a href={room ? roomUrl(encodeURIComponent(room)) : lobbyUrl}>Play one</a>, and it will be here. Rounds in
        unlisted and locked rooms are never listed: only the link in their result leads to them.
      </p>
    </div>
  );
}

function HistoryPage(): VNode {
  const [{ rounds, next, loading, problem }, fetchMore] = useHistory(room);
  return (
    <main class="history">
      <header>
        <Logo />
        <h1>{room ? `History of ${room}` : "History"}</h1>
        <form action={historyUrl()} role="search">
          <input name="room" type="search" aria-label="Room" placeholder="Room" defaultValue={room} maxLength={32} />
          <button>Find</button>
        </form>
        {room && (
          <nav>
            <a href={historyUrl()}>All rooms</a>
            <a href={roomUrl(encodeURIComponent(room))}>Go to the room</a>
          </nav>
        )}
      </header>
      <Rounds rounds={rounds} namesRooms={!room} />
      {rounds.length === 0 && next === null && <NoRounds />}
      {problem && <p role="alert">{problem}</p>}
      {next !== null && (
        <button type="button" disabled={loading} onClick={fetchMore}>
          {loading ? "Loading…" : problem ? "Try again" : "Older rounds"}
        </button>
      )}
    </main>
  );
}

if (room) document.title = `History of ${room} · Topout`;
render(<HistoryPage />, document.body);
