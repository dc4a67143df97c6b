// `topout arena` from the command line.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { describe, test } from "node:test";
import { exampleBot, runTopout } from "./support/bot.js";
import { program } from "./support/server.js";
import { makeProfile, openTerminal } from "./support/terminal.js";

async function quickRules(t) {
  const file = path.join((await makeProfile(t)).XDG_CONFIG_HOME, "quick.toml");
  await writeFile(file, "clear_attack = [8, 8, 8, 8]\n");
  return ["--rules", file];
}

describe("topout arena", { concurrency: true }, () => {
  test("plays the example bot against a level, with no progress bar in a pipe", async (t) => {
    const command = exampleBot.map((word) => `'${word}'`).join(" ");
    const flags = ["--rounds", 2, "--think", 0, ...(await quickRules(t))];
    const { status, stdout, stderr } = await runTopout(t, ["arena", command, 1, ...flags]).exited;
    assert.deepEqual([status, stderr], [0, ""]);
    assert.match(stdout, /A {2}Flatty +2 .*\nB {2}Level 1 bot +0 /);
    assert.match(stdout, /2 rounds, 0 draws\. A's win rate is 100\.0% \(95% confidence interval: 34\.2% to 100\.0%\)/);
  });

  test("shows progress on a terminal, and the rounds so far on Ctrl-C", async (t) => {
    const flags = ["--rounds", "1000000", "--jobs", "1", ...(await quickRules(t))];
    const terminal = await openTerminal(t, [program("topout"), "arena", "1", "2", ...flags], { width: 120 });
    await terminal.waitFor(/\[\.{30}] [1-9]\d*\/1000000 {2}A \d+ - \d+ B/);
    await terminal.signal("SIGINT");
    const { status, output } = await terminal.exited();
    assert.equal(status, 1);
    assert.match(output, /^WINS[^]*win rate[^]*Stopped after \d+ of 1000000 rounds$/);
  });

  test("names a bot that fails, and a flag that is wrong", async (t) => {
    const cases = [
      [["arena", 1, "exit 3"], 1, "The bot `exit 3` exited with status 3"],
      [["arena", 1, 11], 2, "`11` is neither a level from 1 to 10 nor a command"],
      [["arena", 1, 2, "--rounds", 0], 2, "--rounds must be a number from 1 to 1000000"],
      [["join", "--bots", 8], 2, "--bots must be a number from 0 to 7"],
      [["bot", "--"], 2, "After --, give the command that starts your bot"],
    ];
    for (const [args, status, message] of cases) {
      assert.deepEqual(await runTopout(t, args).exited, { status, stdout: "", stderr: `topout: ${message}\n` });
    }
  });
});
