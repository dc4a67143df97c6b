// The server as its operator, and clients that misbehave, meet it.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { assertValid, join, startMatch } from "./support/client.js";
import { metricsWhen, program, readBanner, repository, startServer } from "./support/server.js";

const runServer = (...args) => promisify(execFile)(program("topout-server"), args, { timeout: 30_000 });

async function dataFolder(t, config) {
  const folder = await mkdtemp(path.join(tmpdir(), "topout-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(path.join(folder, "config.toml"), config);
  return folder;
}

/** Asks for the list until it names these rooms: it follows the workers, and nothing tells us when. */
async function listOnceItHas(server, names) {
  for (let tries = 0; tries < 2000; tries++) {
    const list = await (await fetch(`${server.url}/api/rooms`)).json();
    assertValid("RoomList", list);
    if (list.rooms.map((room) => room.name).join() === names.join()) return list.rooms;
  }
  assert.fail(`The list never held just ${names}`);
}

/** Asks for many sockets from another site's page. Each refusal is a line for the log. */
async function knockFromElsewhere({ port }, times, origin) {
  const socket = net.connect(port, "127.0.0.1");
  const request = `GET /ws/main HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: websocket\r\nOrigin: ${origin}\r\n\r\n`;
  socket.end(request.repeat(times), "latin1");
  assert.equal((await text(socket)).match(/403 Forbidden/g).length, times);
}

describe("hosting", { concurrency: true }, () => {
  test("it says how to watch, play and open it up, and answers its health check", async (t) => {
    const server = await startServer(t);
    assert.match(server.banner, new RegExp(`${server.url}/r/main[^]*topout join 127.0.0.1:[^]*--host 0.0.0.0`));
    assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
    await runServer("--health-check", "--port", server.port);
    await assert.rejects(runServer("--port", server.port), /already in use. Choose another with --port/);
    await server.stop();
    await assert.rejects(runServer("--health-check", "--port", server.port), { code: 1 });
  });

  test("a room is listed unless hidden, and is freed when it empties", async (t) => {
    const server = await startServer(t);
    await join(t, server, "secret", { name: "eve", settings: { listed: false } });
    const ada = await join(t, server, "Club", { name: "ada", settings: { seats: 3 } });
    const [club] = await listOnceItHas(server, ["club"]);
    assert.deepEqual([club.names, club.seats], [["ada"], 3]);
    ada.send({ type: "leave" });
    await listOnceItHas(server, []);
    assert.equal((await join(t, server, "club", { name: "bob" })).room.settings.seats, 8);
  });

  test("SIGTERM tells the clients, and ends the server though one of them does not answer", async (t) => {
    const server = await startServer(t);
    const ada = await join(t, server, "main", { name: "ada" });
    (await join(t, server, "main", { name: "deaf" })).socket.pause();
    assert.equal(await server.stop(), 0);
    assert.equal((await ada.next("error")).code, "shutting_down");
  });

  test("the config file declares permanent rooms, and flags and variables win over it", async (t) => {
    const config = `public_url = "https://file.example"\n[rooms.Club]\nfirst_to = 3\nrules = { preset = "league", width = 8 }`;
    const env = { TOPOUT_DATA: await dataFolder(t, config), TOPOUT_PUBLIC_URL: "https://example.org/games/" };
    const server = await startServer(t, { env });
    await listOnceItHas(server, ["club"]);
    const { room, welcome } = await join(t, server, "club", { name: "ada" });
    assert.deepEqual([room.permanent, room.host, room.settings.first_to, room.rules.width], [true, null, 3, 8]);
    assert.equal(welcome.link, "https://example.org/games/r/club");
  });

  test("a mistake in the config file, a flag or a variable names its cause", async (t) => {
    const mistakes = {
      "[rooms.club]\n[rooms.club.rules]\nwidth = 99": /line 3: rooms.club.rules.width must be .* from 4 to 16/,
      "[rooms.club]\nseets = 2": /line 2: rooms.club.seets is not a known key/,
      '\n[rooms."my club"]': /line 2: rooms.my club has a bad name/,
      '\nport = "80"': /line 2: port must be a whole number from 0 to 65535/,
      'trusted_proxies = ["::1", "caddy"]': /line 1: trusted_proxies must be addresses .* "caddy" is neither/,
      "max-per-address = 5": /line 1: max-per-address is not a known key.* max_per_address/,
      'public_url = "example.org"': /line 1: public_url must be/,
    };
    for (const [config, message] of Object.entries(mistakes)) {
      await assert.rejects(runServer("--port", "0", "--data", await dataFolder(t, config)), message);
    }
    await assert.rejects(runServer("--port", "70000"), /--port must be a whole number from 0 to 65535/);
    await assert.rejects(startServer(t, { env: { TOPOUT_MAX_PER_ADDRESS: "many" } }), /TOPOUT_MAX_PER_ADDRESS must be/);
    await assert.rejects(runServer("--config", "missing.toml"), /missing.toml: No such file/);
  });

  test("the manual has every flag, and each number's default", async () => {
    const pages = await Promise.all(["hosting", "limits"].map((page) => readFile(`${repository}/docs/${page}.md`)));
    const manual = pages.join("").replaceAll(",", "");
    const { stdout } = await runServer("--help");
    const flags = [...stdout.matchAll(/^ {2}(--[a-z-]+).*?(?:\[(\d+)\])?$/gm)].filter(
      ([, flag]) => flag !== "--version",
    );
    assert.ok(flags.length > 30, stdout);
    for (const [, flag, number] of flags) {
      const wanted = number ? `${flag}\` | ${number} ` : `${flag}\``;
      assert.ok(manual.includes(wanted), `The manual lacks ${wanted}`);
    }
  });

  test("a misspelt variable is warned of, but not those of the client", async (t) => {
    const server = await startServer(t, {
      env: { TOPOUT_PROT: "1", TOPOUT_PASSWORD: "x", TOPOUT_MAX_PER_ADDRESS: "9\r" },
    });
    await server.stop();
    assert.deepEqual(server.log().match(/TOPOUT_\w+ is not a setting/g), ["TOPOUT_PROT is not a setting"]);
  });

  test("the metrics count what happens, and name no room", async (t) => {
    const server = await startServer(t);
    const ada = await join(t, server, "hideout", { name: "ada", settings: { listed: false, seats: 1 } });
    const guest = await join(t, server, "hideout", { role: "spectator" });
    guest.send({ type: "ready", ready: true });
    await startMatch([ada]);
    for (const action of ["left", "cw", "drop"]) ada.play(action);
    const counted = await metricsWhen(server, (now) => now.inputs_total === 3);
    assert.deepEqual([counted.rooms, counted.players, counted.spectators], [1, 1, 1]);
    assert.equal(counted['refusals_total{code="not_allowed"}'], 1);
    assert.ok(counted.tick_lateness_seconds_count > 0);

    const page = await (await fetch(`${server.url}/metrics`)).text();
    assert.doesNotMatch(page, /hideout|ada/);
    assert.match(page, /^((# (HELP|TYPE) \w+ .+|\w+(\{\w+="[^"]+"\})? [\d.e-]+)\n)+$/);
    for (const member of [ada, guest]) member.send({ type: "leave" });
    await metricsWhen(server, (now) => now.rooms + now.players + now.spectators === 0 && now.inputs_total === 3);
  });

  test("the log can be JSON, keeps to its level, and cannot be flooded or forged", async (t) => {
    const server = await startServer(t, { args: ["--log-format", "json", "--log-level", "warning"] });
    await knockFromElsewhere(server, 300, '"\\\xff\xc2\x9b2J');
    await server.stop();
    const lines = server
      .log()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.ok(lines.length >= 20 && lines.length < 30, `${lines.length} lines`);
    for (const { time, level, message } of lines) {
      assert.deepEqual([Number.isNaN(Date.parse(time)), level], [false, "warning"]);
      assert.match(message, /page at "\\\uFFFD\uFFFD2J\./);
    }
  });

  test("a log that nobody reads stops neither the games nor SIGTERM", async (t) => {
    const args = ["--host", "127.0.0.1", "--port", "0", "--log-level", "debug"];
    const child = spawn(program("topout-server"), args);
    t.after(() => child.kill("SIGKILL"));
    const server = await readBanner(child.stdout);
    await knockFromElsewhere(server, 2000, "x".repeat(100));
    await join(t, server, "main", { name: "ada" });
    child.kill("SIGTERM");
    assert.deepEqual(await once(child, "exit", { signal: AbortSignal.timeout(30_000) }), [1, null]);
  });
});
