import { render } from "preact";
import { replayFileUrl, viewerUrl } from "../common/urls";
import { Patterns } from "../room/draw/patterns";
import { PreferenceStore } from "../room/preferences/store";
import type { Remote } from "./Controls";
import { handleKey } from "./keys";
import { NoReplay, ReplayPage } from "./ReplayPage";
import { Viewer } from "./viewer";

const id = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);

async function fetchFile(): Promise<Uint8Array> {
  const response = await fetch(replayFileUrl(id));
  if (response.status === 404) throw new Error("There is no such replay. Check the link; or it may have expired.");
  if (!response.ok) throw new Error(`The server cannot give this replay just now (HTTP ${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

// Frames are asked for only while it plays, and after each change.
function watch(viewer: Viewer): void {
  let frame = 0;
  const drawSoon = () => {
    frame ||= requestAnimationFrame(draw);
  };
  const preferences = new PreferenceStore(drawSoon);
  const remote: Remote = {
    outline: viewer.outline,
    obey(control) {
      viewer.obey(control);
      drawSoon();
    },
    seek(tick) {
      viewer.seek(tick);
      drawSoon();
    },
  };
  function draw(nowMs: number): void {
    frame = 0;
    const showing = viewer.show(nowMs);
    render(
      <Patterns.Provider value={preferences.current.patterns}>
        <ReplayPage id={id} showing={showing} remote={remote} />
      </Patterns.Provider>,
      document.body,
    );
    if (showing.running) drawSoon();
  }

  addEventListener("keydown", (event) => {
    if (!handleKey(viewer, event)) return;
    event.preventDefault();
    drawSoon();
  });
  // Space belongs to the replay even after a click on a button, which some browsers press on its release.
  addEventListener("keyup", (event) => {
    if (event.key === " ") event.preventDefault();
  });
  drawSoon();
}

render(<NoReplay />, document.body);
Viewer.open(fetch(viewerUrl), fetchFile()).then(watch, (error: unknown) => {
  // The browser's own words for a failed request say nothing more.
  const isOurs = error instanceof Error && error.name === "Error";
  render(<NoReplay problem={isOurs ? error.message : "The server does not answer. Try again."} />, document.body);
});
