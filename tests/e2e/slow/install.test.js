// Each way of installing, into a folder outside the checkout. `./run package` must have run.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { machine, tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { launchBrowser, openPage } from "../support/browser.js";
import { playDuel } from "../support/duel.js";
import { readBanner, repository } from "../support/server.js";
import { openTerminal } from "../support/terminal.js";

const UNIT = "lib/systemd/system/topout.service";
const [, VERSION] = /project\(Topout VERSION (\S+)/.exec(await readFile(path.join(repository, "CMakeLists.txt")));

const run = async (command, ...args) => (await promisify(execFile)(command, args, { cwd: "/" })).stdout;
const packageNamed = (name) => path.join(repository, "build/package", name);

let browser, scratch;
before(async () => {
  browser = await launchBrowser();
  scratch = await mkdtemp(path.join(tmpdir(), "topout-install-"));
});
after(() => Promise.all([browser.close(), rm(scratch, { recursive: true })]));

const newFolder = () => mkdtemp(path.join(scratch, "a folder "));

async function host(t, command) {
  const server = spawn(command, ["--port", "0", "--data", await newFolder()], { cwd: "/", env: {} });
  const exited = once(server, "close");
  t.after(() => server.kill() && exited);
  const { banner, port } = await readBanner(server.stdout);
  assert.match(banner, /listening on 127\.0\.0\.1:/);
  return port;
}

async function assertWorks(t, prefix) {
  const installed = (name) => path.join(prefix, "bin", name);
  for (const name of ["topout", "topout-server"]) {
    assert.equal(await run(installed(name), "--version"), `${name} ${VERSION}\n`);
    assert.doesNotMatch(await run("readelf", "--program-headers", installed(name)), /INTERP/, `${name} is not static`);
  }
  assert.match(await readFile(path.join(prefix, "share/doc/topout/copyright"), "utf8"), /^MIT License/);
  assert.ok(existsSync(path.join(prefix, UNIT)));

  // By name, since a static program can lose the means to look one up.
  const address = `localhost:${await host(t, installed("topout-server"))}`;
  const join = (name) => openTerminal(t, [installed("topout"), "join", address, "--name", name]);
  await playDuel(await openPage(t, browser, `http://${address}/r/main`), await join("ada"), await join("bob"));
}

/** Gives a made-up system with the package on it, and a function that runs dpkg there. */
async function installDeb() {
  const root = await mkdtemp(path.join(scratch, "root-"));
  await mkdir(path.join(root, "var/lib/dpkg"), { recursive: true });
  const options = [`--root=${root}`, "--log=/dev/null", "--force-not-root,bad-path,script-chrootless"];
  const dpkg = (...args) => run("dpkg", ...options, ...args);
  const architecture = (await dpkg("--print-architecture")).trim();
  await dpkg("--install", packageNamed(`topout_${VERSION}_${architecture}.deb`));
  return { root, dpkg };
}

test("the .deb hosts, plays and serves the page, and leaves nothing when it is removed", async (t) => {
  const { root, dpkg } = await installDeb();
  await assertWorks(t, path.join(root, "usr"));
  await dpkg("--remove", "topout");
  assert.ok(!existsSync(path.join(root, "usr")));
});

test("systemd finds no fault in the unit, and rates its exposure below 2 of 10", async () => {
  const { root } = await installDeb();
  const unit = path.join(root, "usr", UNIT);
  const verified = await promisify(execFile)("systemd-analyze", [
    "verify",
    `--root=${root}`,
    "--recursive-errors=no",
    unit,
  ]);
  assert.equal(verified.stderr, "");
  await run("systemd-analyze", "security", "--offline=true", "--threshold=19", unit);
});

test("the tarball hosts, plays and serves the page", async (t) => {
  const prefix = await newFolder();
  await run(
    "tar",
    "-xf",
    packageNamed(`topout-${VERSION}-linux-${machine()}.tar.gz`),
    "--strip-components=1",
    "-C",
    prefix,
  );
  await assertWorks(t, prefix);
});

test("what a clone installs hosts, plays and serves the page when the clone is gone", async (t) => {
  const [clone, prefix] = [path.join(scratch, "clone"), await newFolder()];
  await run("git", "clone", "--depth=1", pathToFileURL(repository).href, clone);
  await run(path.join(clone, "run"), "package");
  await run("cmake", "--install", path.join(clone, "build/package"), "--prefix", prefix);
  await rm(clone, { recursive: true });
  await assertWorks(t, prefix);
});
