// Built-in bots, thinking on the server's own threads.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { join, startMatch, topOut } from "./support/client.js";
import { metricsWhen, startServer } from "./support/server.js";

describe("built-in bots", { concurrency: true }, () => {
  test("a bot plays, wins, is in the replay, and leaves with the last person", async (t) => {
    const server = await startServer(t);
    const ada = await join(t, server, "club", { name: "ada", settings: { bots: [4] } });
    await startMatch([ada]);
    await ada.until(() => ada.boards.get(1).pieces >= 3);
    topOut(ada);
    const { headline, replay } = await ada.next("result");
    assert.equal(headline, "Level 4 bot wins the match");
    assert.match(await (await fetch(`${server.url}/api/replays/${replay}`)).text(), /"bot":true/);
    ada.send({ type: "leave" });
    await metricsWhen(server, ({ rooms, players }) => rooms === 0 && players === 0);
  });

  test("--demo has a match running for whoever comes", async (t) => {
    const server = await startServer(t, { args: ["--demo"] });
    assert.match(server.banner, /Demo: .*\/r\/demo/);
    await metricsWhen(server, ({ players }) => players === 2);
    const watcher = await join(t, server, "demo", { role: "spectator" });
    await watcher.until(() => [0, 1].every((seat) => watcher.boards.get(seat)?.pieces > 0));
  });
});
