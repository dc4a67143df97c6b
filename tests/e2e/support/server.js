// The real server, on a free port of the loopback address.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));

/** The path of a built program. */
export const program = (name) => path.resolve(process.env.TOPOUT_BIN ?? path.join(repository, "build/bin"), name);

/** Waits for a server's banner on `stdout`, and gives it with the port that it names. */
export async function readBanner(stdout) {
  let banner = "";
  for await (const chunk of stdout.iterator({ destroyOnReturn: false })) {
    banner += chunk;
    if (banner.includes("Lobby:")) return { banner, port: Number(/listening on \S+:(\d+)/.exec(banner)[1]) };
  }
  throw new Error(`The server did not start:\n${banner}`);
}

/** Serves until the test `t` ends, and fails that test unless the server then stops cleanly, as sanitizers see it. */
export async function startServer(t, { args = [], env = {} } = {}) {
  const child = spawn(program("topout-server"), ["--host", "127.0.0.1", "--port", "0", "--threads", "2", ...args], {
    env: { ...process.env, ...env },
  });
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const exited = once(child, "close");
  let stopping;
  const stop = () => {
    stopping ??= child.kill("SIGTERM");
    return exited.then(([status]) => status);
  };
  const { banner, port } = await readBanner(child.stdout).catch(async (error) => {
    await exited;
    throw new Error(error.message + log);
  });
  t.after(async () => assert.equal(await stop(), 0, log));
  child.stdout.resume();
  return { port, banner, url: `http://127.0.0.1:${port}`, pid: child.pid, log: () => log, stop };
}
