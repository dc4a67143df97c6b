import { execFile } from "node:child_process";
import path from "node:path";
import { program, repository } from "./server.js";

export const fixture = (name) => path.join(repository, `tests/fixtures/replay-${name}.json`);

/** Runs `topout replay --verify` on a file or a link. */
export function verify(source) {
  return new Promise((resolve) => {
    execFile(program("topout"), ["replay", source, "--verify"], (error, stdout, stderr) => {
      resolve({ status: error ? (error.code ?? error.signal) : 0, output: stdout + stderr });
    });
  });
}
