// The product's main job: host with the image, play from two consoles, watch in a browser.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { before, test } from "node:test";
import { promisify } from "node:util";
import { launchBrowser, openPage } from "../support/browser.js";
import { playDuel } from "../support/duel.js";
import { readBanner, repository } from "../support/server.js";
import { openTerminal } from "../support/terminal.js";

const TOOL = process.env.CONTAINER_TOOL ?? "docker";
const IMAGE = "topout-test";

const container = async (...args) => (await promisify(execFile)(TOOL, args)).stdout.trim();

before(async () => {
  const images = ["BASE", "MICROMAMBA"].map((name) => `--build-arg=${name}=${process.env.BASE_IMAGE}`);
  const base = process.env.BASE_IMAGE ? ["--pull=never", ...images] : [];
  const args = ["build", "--network=host", ...base, "-f", "docker/Dockerfile", "-t", IMAGE, "."];
  const build = spawn(TOOL, args, { cwd: repository, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [build.stdout, build.stderr]) stream.on("data", (chunk) => (output += chunk));
  const [status] = await once(build, "close");
  assert.equal(status, 0, output);
});

async function host(t) {
  const name = `${IMAGE}-${process.pid}`;
  const settings = ["-e", "TOPOUT_HOST=127.0.0.1", "-e", "TOPOUT_PORT=0"];
  const server = spawn(TOOL, ["run", "--network=host", "--name", name, "--read-only", ...settings, IMAGE]);
  t.after(() => container("rm", "--force", "--volumes", name));
  const exited = once(server, "exit");
  return { name, exited, ...(await readBanner(server.stdout)) };
}

async function sitDown(t, { port }, name) {
  const join = ["topout", "join", `127.0.0.1:${port}`, "--name", name];
  const containerName = `${IMAGE}-${process.pid}-${name}`;
  const run = ["run", "-it", "--network=host", "--name", containerName, IMAGE];
  const terminal = await openTerminal(t, [TOOL, ...run, ...join]);
  t.after(() => container("rm", "--force", "--volumes", containerName));
  return terminal;
}

test("the image is small, and runs as a user who owns its volume", async () => {
  const [image] = JSON.parse(await container("image", "inspect", IMAGE));
  console.log(`The image is ${(image.Size / 1e6).toFixed(1)} MB`);
  assert.ok(image.Size < 20e6);
  assert.equal(image.Config.User, "65532:65532");
  assert.ok(image.Config.Env.includes("TOPOUT_HOST=0.0.0.0"));

  const id = await container("create", IMAGE);
  const archive = await promisify(execFile)("sh", ["-c", `"$0" cp "$1":/data - | tar -tv --numeric-owner`, TOOL, id]);
  await container("rm", "--volumes", id);
  assert.match(archive.stdout, /^drwx\S+ 65532\/65532/);
});

test("two consoles play a round in the image, and a browser shows the boards and the winner", async (t) => {
  const server = await host(t);
  const [{ Config }] = JSON.parse(await container("inspect", server.name));
  const [, ...healthCheck] = Config.Healthcheck.Test;
  await container("exec", "-e", `TOPOUT_PORT=${server.port}`, server.name, ...healthCheck);

  const browser = await launchBrowser();
  const page = await openPage(t, browser, `http://127.0.0.1:${server.port}/r/main`);
  t.after(() => browser.close());
  const [ada, bob] = [await sitDown(t, server, "ada"), await sitDown(t, server, "bob")];
  await playDuel(page, ada, bob);

  await container("stop", server.name);
  assert.deepEqual(await server.exited, [0, null]);
  assert.match((await ada.exited()).output, /shutting down/);
});
