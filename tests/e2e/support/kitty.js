// A real kitty, on an X server of its own, whose keys are really pressed and released.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { makeProfile } from "./terminal.js";

const run = promisify(execFile);

function stopAfter(t, child) {
  const exited = once(child, "exit");
  t.after(() => {
    child.kill();
    return exited;
  });
  return child;
}

/** Gives the display's name. */
async function startDisplay(t) {
  const args = ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"];
  const server = stopAfter(t, spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] }));
  return `:${Number.parseInt(await once(server.stdout, "data"))}`;
}

class Kitty {
  #env;
  #commands;
  #drawn = "";

  constructor(child, env) {
    this.#env = env;
    this.#commands = createInterface(child.stdout);
    this.#commands.on("line", (line) => {
      if (line.startsWith("draw ")) this.#drawn += line.slice("draw ".length);
    });
  }

  /** Waits until the text has been drawn, later than the last that was waited for. Gives what came between. */
  async waitFor(text) {
    const signal = AbortSignal.timeout(60_000);
    while (!this.#drawn.includes(text)) {
      await once(this.#commands, "line", { signal }).catch(() => {
        throw new Error(`Kitty never drew ${text}, only: ${this.#drawn}`);
      });
    }
    const between = this.#drawn.slice(0, this.#drawn.indexOf(text));
    this.#drawn = this.#drawn.slice(between.length + text.length);
    return between;
  }

  /** Runs xdotool: "keydown", "Left", "key", "x". */
  async xdotool(...args) {
    return (await run("xdotool", args, { env: this.#env })).stdout.trim();
  }

  /** Types the text and Enter. */
  async enter(text) {
    await this.xdotool("type", "--", text);
    await this.xdotool("key", "Return");
  }

  async focus() {
    await this.xdotool("search", "--sync", "--onlyvisible", "--class", "kitty", "windowfocus", "--sync");
  }

  async blur() {
    await this.xdotool("mousemove", "799", "599", "search", "--maxdepth", "0", "--name", "", "windowfocus");
  }
}

/** Runs `command` in kitty until the test `t` ends. `layout` is the keyboard's, as setxkbmap names it. */
export async function openKitty(t, command, { layout = "us" } = {}) {
  const profile = await makeProfile(t);
  const display = { DISPLAY: await startDisplay(t), LIBGL_ALWAYS_SOFTWARE: "1", LC_ALL: "C.UTF-8" };
  const env = {
    ...process.env,
    ...profile,
    XDG_CACHE_HOME: profile.XDG_STATE_HOME,
    ...display,
    WAYLAND_DISPLAY: undefined,
  };
  await run("setxkbmap", [layout], { env });
  // Small and seldom drawn, since the drawing is done in software.
  const options = [
    "font_size=6",
    "remember_window_size=no",
    "initial_window_width=80c",
    "initial_window_height=24c",
    "repaint_delay=200",
  ];
  const args = ["--config", "NONE", ...options.flatMap((option) => ["-o", option]), "--dump-commands", ...command];
  const kitty = new Kitty(stopAfter(t, spawn("kitty", args, { env, stdio: ["ignore", "pipe", "ignore"] })), env);
  await kitty.focus();
  return kitty;
}
