// `topout bot` in rooms of a real server.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { autoplay } from "./support/autoplayer.js";
import { exampleBot, runBot, runTopout } from "./support/bot.js";
import { join, startMatch, topOut } from "./support/client.js";
import { startDelayProxy } from "./support/delay.js";
import { program, startServer } from "./support/server.js";
import { openTerminal } from "./support/terminal.js";

const boardOf = (client, seat) => client.boards.get(seat) ?? { rows: [], pieces: 0 };
const harmless = { clear_attack: [0, 0, 0, 0], spin_attack: [0, 0, 0], combo_attack: [0], all_clear_attack: 0 };

describe("topout bot", { concurrency: true }, () => {
  test("the example bot plays, takes garbage and plays on from the new board", async (t) => {
    const server = await startServer(t);
    const rules = { ...harmless, clear_attack: [1, 1, 1, 1] };
    const ada = await join(t, server, "duel", { name: "ada", settings: { rules } });
    // Its own attacks are turned off, and what it is told is copied to standard error.
    const overheard = ["sh", "-c", 'while read -r line; do echo "$line" >&2; echo "$line"; done | "$@"', "sh"];
    const bot = runBot(t, server, "duel", ["--think", 0, "--pps", 4, "--", ...overheard, ...exampleBot]);
    await bot.printed(/^Joined http:\/\/127.0.0.1:\d+\/r\/duel as Flatty\./);
    ada.send({ type: "assign", name: "Flatty", send_percent: 0 });
    await ada.until(() => ada.room.players[1]?.send_percent === 0);
    await startMatch([ada]);
    assert.equal(ada.room.players[1].bot, true);

    const stop = autoplay(ada, { piecesPerSecond: 10 });
    await ada.until(() => boardOf(ada, 1).rows.some((row) => row.includes("G")));
    stop();
    const [, line] = await bot.printed(/{"type":"stop"}\n({"type":"start".*"G".*)\n/, "stderr");
    assert.equal(JSON.parse(line).queue.length, 1 + ada.room.rules.previews);
    const { lines } = boardOf(ada, 1);
    await ada.until(() => boardOf(ada, 1).lines > lines + 1);

    topOut(ada);
    await bot.printed(/Flatty wins the match\. Place 1 of 2: \d+ pieces, \d+ attack/);
    const { status, stderr } = await bot.stop("SIGINT");
    assert.equal(status, 0);
    assert.match(stderr, /{"type":"stop"}\n{"type":"quit"}\n$/);
    await ada.until(() => ada.room.players.length === 1);
  });

  test("it gets a game in a room where the server's bots are playing", async (t) => {
    const server = await startServer(t, { args: ["--demo"] });
    const watcher = await join(t, server, "demo", { role: "spectator" });
    await watcher.until(() => watcher.room.round > 0);
    runBot(t, server, "demo", ["--level", 1]);
    await watcher.until(() => watcher.room.roster.length === 3);
  });

  test("a built-in bot takes its seat back on a slow line, and is ready for the next match", async (t) => {
    const server = await startServer(t);
    const line = await startDelayProxy(t, server, { roundTripMs: 200 });
    const ada = await join(t, server, "far", { name: "ada", settings: { rules: harmless } });
    const bot = runBot(t, line, "far", ["--level", 3, "--pps", 5, "--name", "Robo"]);
    await startMatch([ada]);
    await ada.until(() => boardOf(ada, 1).pieces >= 3);
    line.cut();
    const { pieces } = boardOf(ada, 1);
    await ada.until(() => boardOf(ada, 1).pieces >= pieces + 6);

    topOut(ada);
    await bot.printed(/Robo wins the match/);
    await ada.until(() => !ada.room.players[0].ready);
    await startMatch([ada]);
    await ada.until(() => boardOf(ada, 1).pieces >= 2);
    assert.equal((await bot.stop()).status, 0);
    await ada.next("result");
    assert.deepEqual((await ada.next("result")).winners, [0]);
  });

  test("a bot makes and locks a room, and plays rules that only the built-in one can", async (t) => {
    const server = await startServer(t);
    const settings = ["--rules", "classic", "--max-pps", 2, "--seats", 2, "--password", "owl"];
    await runBot(t, server, "old", settings).printed(/Joined/);
    const outsider = await runBot(t, server, "old", []).exited;
    assert.equal(outsider.status, 1);
    assert.match(outsider.stderr, /--password/);

    const ada = await join(t, server, "old", { name: "ada", password: "owl" });
    assert.deepEqual([ada.room.rules.name, ada.room.settings.max_pps], ["classic", 2]);
    await startMatch([ada]);
    await ada.until(() => boardOf(ada, 0).pieces >= 2);
  });

  test("a bot sprints in a room of its own, and no faster than it was told to", async (t) => {
    const { port } = await startServer(t);
    const flags = ["--mode", "sprint", "--think", 0, "--pps", 20];
    const bot = runTopout(t, ["bot", `127.0.0.1:${port}`, ...flags, "--", ...exampleBot]);
    const [, pace] = await bot.printed(/\/r\/solo-[^]* ([\d.]+) pieces a second/);
    assert.ok(Number(pace) < 20.5, pace);
  });

  test("join --bots asks the room for that many of the level", async (t) => {
    const server = await startServer(t);
    const flags = ["--name", "ada", "--bots", "2", "--level", "4", "--max-pps", "3"];
    const terminal = await openTerminal(t, [program("topout"), "join", `127.0.0.1:${server.port}/own`, ...flags]);
    await terminal.waitFor("max-pps");
    const { room } = await join(t, server, "own", { role: "spectator" });
    assert.deepEqual([room.settings.bots, room.settings.max_pps], [[4, 4], 3]);
  });
});
