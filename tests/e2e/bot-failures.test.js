// Outside bots that go wrong. Each gets a message, and the room goes on without it.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { botThat, exampleBot, isRunning, runBot } from "./support/bot.js";
import { join } from "./support/client.js";
import { startServer } from "./support/server.js";

const suggest = (...moves) => `echo '${JSON.stringify({ type: "suggestion", moves })}'`;
const floating = { location: { type: "T", orientation: "north", x: 4, y: 12 }, spin: "none" };
const faults = {
  crashes: ["exit 7", /exited with status 7\n/],
  hangs: ["sleep 600", /sent no `suggestion` within 2 s/],
  floods: ["cat /dev/zero", /floods its output/],
  rubbish: [String.raw`printf '\033[2Jthinking\n'`, /standard error\): \uFFFD\[2Jthinking\n/],
  illegal: [suggest(floating), /suggested nothing legal\. Its first choice, T facing north at x 4, y 12, /],
  empty: [suggest(), /suggested no move/],
};

async function meet(t, server, room, args, settings) {
  const ada = await join(t, server, room, { name: "ada", settings });
  const bot = runBot(t, server, room, args);
  return { ada, bot };
}

describe("a faulty outside bot", { concurrency: true }, () => {
  test("forfeits at once, with the reason, and is ended", async (t) => {
    const server = await startServer(t);
    const plays = Object.entries(faults).map(async ([room, [script, reason]]) => {
      const { ada, bot } = await meet(t, server, room, ["--timeout", 2, "--", ...botThat(script)]);
      ada.send({ type: "ready", ready: true });
      const { status, stderr } = await bot.exited;
      assert.equal(status, 1, stderr);
      assert.match(stderr, reason);
      assert.ok(!isRunning(/^process (\d+)/.exec(stderr)[1]));
      const { winners, standings } = await ada.next("result");
      assert.deepEqual([winners, standings[1].ending.reason], [[0], "forfeit"]);
      await ada.until(() => ada.room.players.length === 1);
    });
    await Promise.all(plays);
  });

  test("is ended with its own children on Ctrl-C, even while it hangs", async (t) => {
    const script = `trap '' INT TERM; sleep 600 & echo "helper $!" >&2; wait`;
    const { ada, bot } = await meet(t, await startServer(t), "hang", ["--timeout", 600, "--", ...botThat(script)]);
    ada.send({ type: "ready", ready: true });
    const [, ...processes] = await bot.printed(/process (\d+)\nhelper (\d+)\n/, "stderr");
    assert.ok(processes.every(isRunning));
    assert.equal((await bot.stop("SIGINT")).status, 0);
    assert.ok(!processes.some(isRunning));
    assert.deepEqual((await ada.next("result")).winners, [0]);
  });

  test("gives up its seat if it dies between matches", async (t) => {
    const { ada, bot } = await meet(t, await startServer(t), "idle", ["--", ...botThat(":")]);
    const [, pid] = await bot.printed(/process (\d+)\n/, "stderr");
    await ada.until(() => ada.room.players[1]?.ready);
    process.kill(Number(pid), "SIGKILL");
    assert.match((await bot.exited).stderr, /was ended by signal 9/);
    await ada.until(() => ada.room.players.length === 1);
  });

  test("is told if it cannot start, or if the protocol cannot describe the room's rules", async (t) => {
    const server = await startServer(t);
    const missing = await runBot(t, server, "main", ["--", "./no-such-bot", "--fast"]).exited;
    assert.deepEqual(missing, {
      status: 1,
      stdout: "",
      stderr: "topout: Cannot start the bot `./no-such-bot --fast`: No such file or directory\n",
    });
    const { bot } = await meet(t, server, "wide", ["--", ...exampleBot], { rules: "space" });
    const { status, stderr } = await bot.exited;
    assert.equal(status, 1);
    assert.match(stderr, /has no way to describe a field 14 columns wide/);
  });
});
