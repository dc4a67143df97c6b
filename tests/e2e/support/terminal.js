// A real terminal: one tmux pane, on a tmux server of its own.
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

// Keeps the pane open after the command, and reports its status there.
const WRAPPER = 'ulimit -c 0; "$@"; printf "\\r\\n[exit %s]\\n" "$?"; exec cat';

/** Variables that keep a client out of the real user's config and state, in a folder that lasts as long as `t`. */
export async function makeProfile(t) {
  const folder = await mkdtemp(path.join(tmpdir(), "topout-profile-"));
  t.after(() => rm(folder, { recursive: true, maxRetries: 3 }));
  return { XDG_CONFIG_HOME: folder, XDG_STATE_HOME: folder };
}

class Terminal {
  #socket = path.join(tmpdir(), `topout-tmux-${randomUUID()}`);
  #control;

  constructor(command, { width = 80, height = 24, env = {} }) {
    const variables = Object.entries({ TERM: "xterm-256color", LC_ALL: "C.UTF-8", ...env });
    const pane = ["sh", "-c", WRAPPER, "sh", "env", ...variables.map((pair) => pair.join("=")), ...command];
    // A client in control mode prints a line whenever the pane does, which is the event that `waitFor` waits on.
    const session = ["-f", "/dev/null", "-C", "new-session", "-x", width, "-y", height, ...pane];
    this.#control = spawn("tmux", ["-u", "-S", this.#socket, ...session], { stdio: ["pipe", "pipe", "inherit"] });
  }

  async started() {
    await Promise.all([once(this.#control, "spawn"), once(this.#control.stdout, "data")]);
  }

  async #tmux(...command) {
    return (await run("tmux", ["-u", "-S", this.#socket, ...command], { maxBuffer: 1 << 24 })).stdout;
  }

  async #describe(format) {
    return (await this.#tmux("display-message", "-p", format)).trim();
  }

  /** What is on the screen; with `colors`, as escape sequences too. */
  text({ colors = false } = {}) {
    return this.#tmux("capture-pane", "-p", ...(colors ? ["-e", "-N"] : ["-J"]));
  }

  /** Waits until the screen shows a string or matches a pattern, and gives the screen. */
  async waitFor(expected, { timeout = 30_000 } = {}) {
    const signal = AbortSignal.timeout(timeout);
    for (;;) {
      const changed = once(this.#control.stdout, "data", { signal }).catch(() => {});
      const screen = await this.text();
      if (typeof expected === "string" ? screen.includes(expected) : expected.test(screen)) return screen;
      if (signal.aborted) throw new Error(`The terminal never showed ${expected}:\n${screen}`);
      await changed;
    }
  }

  /** Keys by their tmux names: "Left", "Space", "C-c", "q". */
  async press(...keys) {
    await this.#tmux("send-keys", ...keys);
  }

  /** Types the text and Enter. */
  async enter(text) {
    await this.#tmux("send-keys", "-l", "--", `${text}\r`);
  }

  async resize(width, height) {
    await this.#tmux("resize-window", "-x", width, "-y", height);
  }

  /** Sends a signal to the command. */
  async signal(name) {
    const wrapper = await this.#describe("#{pane_pid}");
    process.kill(Number.parseInt(await readFile(`/proc/${wrapper}/task/${wrapper}/children`, "utf8")), name);
  }

  /** Waits for the command to end, and gives its status and the text that it left. */
  async exited(options) {
    const ending = /^([^]*)\[exit (\d+)]/;
    const [, output, status] = ending.exec(await this.waitFor(ending, options));
    return { status: Number(status), output: output.trim() };
  }

  /** Whether the terminal is as a shell expects it: main screen, cursor, wrapping, line editing and echo. */
  async isRestored() {
    const { stdout } = await run("stty", ["-a", "-F", await this.#describe("#{pane_tty}")]);
    const modes = stdout.split(/\s/);
    const screen = await this.#describe("#{alternate_on} #{cursor_flag} #{wrap_flag}");
    return screen === "0 1 1" && ["icanon", "echo", "opost"].every((mode) => modes.includes(mode));
  }

  async close() {
    await Promise.all([once(this.#control, "exit"), this.#tmux("kill-server")]);
    await rm(this.#socket, { force: true });
  }
}

/** Runs `command`, a program and its arguments, in a terminal until the test `t` ends. Options: width, height, env. */
export async function openTerminal(t, command, options = {}) {
  const terminal = new Terminal(command, { ...options, env: { ...(await makeProfile(t)), ...options.env } });
  await terminal.started();
  t.after(() => terminal.close());
  return terminal;
}
