// Hosting behind real proxies, with TLS and under a subpath.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { launchBrowser, openPage } from "./support/browser.js";
import { playDuel } from "./support/duel.js";
import { caddy, hostBehind, nginx } from "./support/proxies.js";
import { program } from "./support/server.js";
import { makeProfile, openTerminal } from "./support/terminal.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const visit = (t, url, options) => openPage(t, browser, url, { ignoreHTTPSErrors: true, ...options });

async function refusalOf(t, url, trust) {
  const env = { ...process.env, ...(await makeProfile(t)), ...trust };
  const { code, stderr } = await promisify(execFile)(program("topout"), ["join", url], { env }).catch((error) => error);
  assert.equal(code, 1);
  return stderr;
}

test("two consoles play through Caddy under a subpath, and the page watches", async (t) => {
  const { url, trust } = await hostBehind(t, caddy);
  const failed = [];
  const prepare = (page) => page.on("response", (answer) => answer.status() >= 400 && failed.push(answer.url()));
  const page = await visit(t, `${url}/r/main`, { prepare });
  const join = (address, name) => openTerminal(t, [program("topout"), "join", address, "--name", name], { env: trust });
  const ada = await join(`${url}/r/main`, "ada");
  const bob = await join(`${url.replace("https", "wss")}/ws/main`, "bob");

  await bob.waitFor(`${url}/r/main`);
  await playDuel(page, ada, bob);
  assert.deepEqual(failed, []);
});

for (const [proxy, subpath] of [
  [caddy, "/topout"],
  [caddy, ""],
  [nginx, "/topout"],
]) {
  test(`${proxy.name} at ${subpath}/ leads from the lobby into a room, and keeps the metrics to itself`, async (t) => {
    const { url, trust } = await hostBehind(t, proxy, { subpath });
    const ada = await openTerminal(t, [program("topout"), "join", `${url}/r/club`, "--name", "ada"], { env: trust });
    await ada.waitFor("Players");

    const page = await visit(t, url);
    await page.locator('a[href$="r/club"]').first().click();
    await page.waitForURL(`${url}/r/club`);
    await ada.waitFor("1 watching");
    assert.equal((await page.goto(`${url}/healthz`)).status(), 200);
    assert.equal(await page.evaluate(async () => (await fetch("metrics")).status), 404);
  });
}

test("a console refuses a certificate that it does not know", async (t) => {
  const { url } = await hostBehind(t, caddy);
  assert.match(await refusalOf(t, url), /^topout: .*localhost:\d+: its certificate is not trusted \(self-signed.*\n$/);
});

test("a console refuses a trusted certificate for another host", async (t) => {
  const { url, trust } = await hostBehind(t, caddy, { certifiedHost: "other.test" });
  assert.match(await refusalOf(t, url, trust), /^topout: .*its certificate is not trusted \(hostname mismatch\)\n$/);
});

test("a console says so when Caddy has no certificate for the host", async (t) => {
  const { url, trust } = await hostBehind(t, caddy, { certifiedHost: "other.test", byName: true });
  assert.match(await refusalOf(t, url, trust), /^topout: .*it refused TLS.*Is the host name right\?\n$/);
});
