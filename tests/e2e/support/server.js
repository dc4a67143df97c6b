// The real server, on a free port of the loopback address.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";

export const repository = path.resolve(import.meta.dirname, "../../..");

// No server that a test starts may find, or fill, the data folder of the person who runs the tests.
const scratch = (process.env.XDG_DATA_HOME = mkdtempSync(path.join(tmpdir(), "topout-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const temporaryFolder = () => mkdtempSync(path.join(scratch, "data-"));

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
export async function startServer(t, { args = [], env = {}, descriptors } = {}) {
  const [command, ...words] = [
    ...(descriptors ? ["prlimit", `--nofile=${descriptors}`] : []),
    ...[program("topout-server"), "--host", "127.0.0.1", "--port", "0", "--threads", "2", ...args],
  ];
  const child = spawn(command, words, { env: { ...process.env, XDG_DATA_HOME: temporaryFolder(), ...env } });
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
  const logs = async (pattern) => {
    const signal = AbortSignal.timeout(30_000);
    while (!pattern.test(log)) await once(child.stderr, "data", { signal });
  };
  return { port, banner, url: `http://127.0.0.1:${port}`, pid: child.pid, log: () => log, logs, stop };
}

/** The samples of /metrics, by their names without `topout_`. */
export async function readMetrics({ url }) {
  const page = await (await fetch(`${url}/metrics`)).text();
  return Object.fromEntries(
    [...page.matchAll(/^topout_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}

/** Reads the metrics until `condition` holds of them: they follow the workers, and nothing tells us when. */
export async function metricsWhen(server, condition) {
  let metrics;
  for (let tries = 0; tries < 1500; tries++) {
    metrics = await readMetrics(server);
    if (condition(metrics)) return metrics;
    await setTimeout(20);
  }
  assert.fail(`The metrics never met ${condition}: ${JSON.stringify(metrics)}`);
}

/** What the process of a server holds, as Linux reports it. */
export function footprintOf({ pid }) {
  const residentKiB = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
  return { residentMiB: residentKiB / 1024, descriptors: readdirSync(`/proc/${pid}/fd`).length };
}
