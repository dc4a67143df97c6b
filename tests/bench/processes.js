// The programs of a benchmark: where they are, which core they run on, and what they say.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { repository, startServer } from "../e2e/support/server.js";

/** The path of a program that only measures. */
export const tool = (name) => path.join(repository, "build/bench/bin", name);

const allowedCores = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync("/proc/self/status", "utf8"))[1].split(/[-,]/);
export const cores = { server: allowedCores.at(-1), load: allowedCores[0] };

export const pin = (pid, core) => execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", core, String(pid)]);

/** Runs `work` with a scope like a test's, whose `after` takes what is to be done at the end. */
export async function scoped(work) {
  const cleanUps = [];
  const errors = [];
  const attempt = async (step) => {
    try {
      return await step();
    } catch (error) {
      errors.push(error);
    }
  };
  const result = await attempt(() => work({ after: (cleanUp) => cleanUps.unshift(cleanUp) }));
  for (const cleanUp of cleanUps) await attempt(cleanUp);
  if (errors.length > 0) throw errors[0];
  return result;
}

/** Starts a program on one core until `scope` ends. `next` gives the next line of JSON that it prints. */
export function startPinned(scope, core, command, args = []) {
  const child = spawn("taskset", ["--cpu-list", core, command, ...args.map(String)]);
  let complaints = "";
  child.stderr.on("data", (chunk) => (complaints += chunk));
  child.stdin.on("error", (error) => (complaints += error.message));
  const closed = once(child, "close");
  scope.after(() => {
    child.stdin.end();
    child.kill();
    return closed;
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => {
    const { value, done } = await lines.next();
    if (!done) return JSON.parse(value);
    await closed;
    throw new Error(`${path.basename(command)} ended: ${complaints.trim()}`);
  };
  return { pid: child.pid, tell: (text) => child.stdin.write(`${text}\n`), next };
}

/** The real server with one worker, on the servers' core. Its data folder is temporary. */
export async function startTopout(scope, args = []) {
  const server = await startServer(scope, { args: ["--threads", "1", "--max-per-address", "0", ...args] });
  pin(server.pid, cores.server);
  return server;
}
