// `topout bot` and `topout arena` as processes, and outside bots for them to run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { program, repository } from "./server.js";

export const exampleBot = [process.execPath, path.join(repository, "docs/example-bot.mjs")];

/** A bot that starts well, prints its process number on standard error, and runs `script` when asked for a move. */
export const botThat = (script) => [
  "sh",
  "-c",
  `echo "process $$" >&2
   echo '{"type":"info","name":"Faulty"}'
   while read -r line; do
     case $line in
       *'"rules"'*) echo '{"type":"ready"}' ;;
       *'"suggest"'*) ${script} ;;
     esac
   done`,
];

/** Whether a process is still running. One that has ended may not have been reaped yet. */
export function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Runs `topout` with `args` until it ends, or the test `t` does. */
export function runTopout(t, args) {
  const child = spawn(program("topout"), args.map(String), { stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  }
  const exited = once(child, "close").then(([status]) => ({ status, ...output }));
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  t.after(() => stop());

  /** Waits until the stream has printed a match for `pattern`, and gives that. */
  async function printed(pattern, stream = "stdout") {
    const signal = AbortSignal.timeout(60_000);
    while (!pattern.test(output[stream])) {
      const ending = await Promise.race([once(child[stream], "data", { signal }).then(() => null), exited]);
      if (ending && !pattern.test(output[stream])) throw new Error(`No ${pattern} in ${JSON.stringify(ending)}`);
    }
    return pattern.exec(output[stream]);
  }
  return { exited, stop, printed };
}

export const runBot = (t, { port }, room, args) => runTopout(t, ["bot", `127.0.0.1:${port}/${room}`, ...args]);
