// nginx cuts a connection on which the server has said nothing for 60 s, and so do most load balancers.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launchBrowser, openPage } from "../support/browser.js";
import { caddy, hostBehind, nginx } from "../support/proxies.js";
import { program } from "../support/server.js";
import { openTerminal } from "../support/terminal.js";

const IDLE_MS = 70_000;

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

describe("idle clients stay connected", { concurrency: true }, () => {
  for (const proxy of [caddy, nginx]) {
    test(`through ${proxy.name}`, async (t) => {
      const { url, trust, socketsOpened } = await hostBehind(t, proxy);
      const room = `${url}/r/main`;
      const player = await openTerminal(t, [program("topout"), "join", room, "--name", "ada"], { env: trust });
      const watcher = await openTerminal(t, [program("topout"), "watch", room], { env: trust });
      const page = await openPage(t, browser, room, { ignoreHTTPSErrors: true });
      await player.waitFor("2 watching");

      await setTimeout(IDLE_MS);
      await player.enter("tstill here");
      await Promise.all([watcher.waitFor("still here"), page.getByText("still here").waitFor()]);
      assert.equal(socketsOpened(), 3, "Somebody was cut off, and connected again");
    });
  }
});
