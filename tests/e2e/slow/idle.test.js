// nginx cuts a connection on which the server has said nothing for 60 s, and so do most load balancers.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import WebSocket from "ws";
import { launchBrowser, openPage } from "../support/browser.js";
import { caddy, hostBehind, nginx } from "../support/proxies.js";
import { program } from "../support/server.js";
import { openTerminal } from "../support/terminal.js";

const IDLE_MS = 70_000;

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Our own clients measure their ping, and so are never quiet for long. This one is. */
async function watchInSilence(t, url, certificate) {
  const socket = new WebSocket(`${url}/ws/main`, { ca: await readFile(certificate) });
  t.after(() => socket.terminate());
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", protocol: 1, role: "spectator" }));
  return socket;
}

describe("idle clients stay connected", { concurrency: true }, () => {
  for (const proxy of [caddy, nginx]) {
    test(`through ${proxy.name}`, async (t) => {
      const { url, trust, socketsOpened } = await hostBehind(t, proxy);
      const room = `${url}/r/main`;
      const player = await openTerminal(t, [program("topout"), "join", room, "--name", "ada"], { env: trust });
      const watcher = await openTerminal(t, [program("topout"), "watch", room], { env: trust });
      const page = await openPage(t, browser, room, { ignoreHTTPSErrors: true });
      const silent = await watchInSilence(t, url, trust.SSL_CERT_FILE);
      await player.waitFor("3 watching");

      await setTimeout(IDLE_MS);
      assert.equal(silent.readyState, WebSocket.OPEN);
      await player.enter("tstill here");
      await Promise.all([watcher.waitFor("still here"), page.getByText("still here").waitFor()]);
      assert.equal(socketsOpened(), 4, "Somebody was cut off, and connected again");
    });
  }
});
