// The console client's config file, from finding it to playing by it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { program, startServer } from "./support/server.js";
import { makeProfile, openTerminal } from "./support/terminal.js";

const topout = (env, ...args) => spawnSync(program("topout"), args, { env, encoding: "utf8" });

/** Gives a profile, and the path of its config file, which `edit` has made from the starter. */
async function configure(t, edit) {
  const profile = await makeProfile(t);
  const file = topout(profile, "config").stdout.trim();
  assert.equal(file, path.join(profile.XDG_CONFIG_HOME, "topout/config.toml"));
  await writeFile(file, edit(await readFile(file, "utf8")));
  return { profile, file };
}

test("an edited starter gives the name, the keys, patterns and ping", async (t) => {
  const { profile } = await configure(t, (starter) =>
    starter
      .replace('# name = "player"', 'name = "ada"')
      .replace("# patterns = false", "patterns = true")
      .replace("# show_ping = false", "show_ping = true")
      .replace('# ready = "Enter"', 'ready = "G"'),
  );
  const address = `127.0.0.1:${(await startServer(t)).port}`;
  const ada = await openTerminal(t, [program("topout"), "join", address, "--seats", "1"], { env: profile });
  await ada.waitFor(/Press G to start[^]*▸ ada[^]*\d+ ms 0 misses/);
  await ada.press("g");
  await ada.waitFor(/========|\[]\[]/);
  assert.match(topout(profile, "config", "--show").stdout, /^ready = "G"/m);
});

test("a mistake stops the client, and names the file and the line", async (t) => {
  const { profile, file } = await configure(t, () => "[handling]\n\ndas_ms = 'fast'\n");
  const stderr = `topout: ${file}, line 3: handling.das_ms must be a whole number from 0 to 1000\n`;
  for (const [command, stdout] of [
    ["join", ""],
    ["config", `${file}\n`],
  ]) {
    const ran = topout(profile, command);
    assert.deepEqual([ran.status, ran.stdout, ran.stderr], [2, stdout, stderr]);
  }
});

test("with no home there is no file, and the game still runs", async (t) => {
  assert.match(topout({}, "config").stderr, /Set HOME or XDG_CONFIG_HOME/);
  const address = `127.0.0.1:${(await startServer(t)).port}`;
  const terminal = await openTerminal(t, ["env", "-i", "TERM=xterm", program("topout"), "join", address]);
  await terminal.waitFor("▸ player");
});
