// The console client on a pseudo-terminal that only counts its output.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { program } from "../e2e/support/server.js";
import { makeProfile } from "../e2e/support/terminal.js";

/**
 * Runs `topout WORDS` until its output matches `firstScreen`. `script` makes the terminal, and the clock starts when
 * the shell in it is about to become the client.
 */
export async function openConsole(scope, words, firstScreen, { columns = 120, rows = 40 } = {}) {
  const command = `stty cols ${columns} rows ${rows}; echo "pid $$;"; read -r _; exec "$TOPOUT" ${words}`;
  const env = { PATH: process.env.PATH, TERM: "xterm-256color", LC_ALL: "C.UTF-8", TOPOUT: program("topout") };
  const child = spawn("script", ["--quiet", "--command", command, "/dev/null"], {
    env: { ...env, ...(await makeProfile(scope)) },
  });
  const closed = once(child, "close");
  scope.after(() => {
    child.stdin.end("q");
    child.kill();
    return closed;
  });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => (output += chunk));
  const type = (keys) => child.stdin.write(keys);
  const shown = async (pattern, from = 0) => {
    const signal = AbortSignal.timeout(10_000);
    while (!pattern.test(output.slice(from))) await once(child.stdout, "data", { signal });
    return pattern.exec(output.slice(from));
  };
  /** The milliseconds from typing until the new output matches, by default at the end of a frame. */
  const timeOf = async (keys, pattern = /\[\?2026l/) => {
    const start = performance.now();
    type(keys);
    await shown(pattern, output.length);
    return performance.now() - start;
  };

  const [, pid] = await shown(/pid (\d+);/);
  const firstScreenMs = await timeOf("\n", firstScreen);
  return { pid, firstScreenMs, type, timeOf, bytes: () => Buffer.byteLength(output) };
}
