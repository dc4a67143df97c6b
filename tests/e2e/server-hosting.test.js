// The server as its operator, and clients that misbehave, meet it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { assertValid, connect, join } from "./support/client.js";
import { program, startServer } from "./support/server.js";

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

  test("a misspelt variable is warned of, but not those of the client", async (t) => {
    const server = await startServer(t, {
      env: { TOPOUT_PROT: "1", TOPOUT_PASSWORD: "x", TOPOUT_MAX_PER_ADDRESS: "9\r" },
    });
    await server.stop();
    assert.deepEqual(server.log().match(/TOPOUT_\w+ is not a setting/g), ["TOPOUT_PROT is not a setting"]);
  });

  test("an oversized message is refused with its cause, and harms nobody else", async (t) => {
    const server = await startServer(t);
    const [ada, bob] = [await join(t, server, "main", { name: "ada" }), await join(t, server, "main", { name: "bob" })];
    const padded = (bytes) => JSON.stringify({ type: "chat", text: "hi" }).padEnd(bytes);
    bob.socket.send(padded(4096));
    bob.socket.send(padded(1_000_000));
    assert.equal((await bob.next("error")).code, "too_large");
    await bob.until(() => bob.closed);
    assert.equal((await ada.next("chat")).name, "bob");
    await ada.until(() => ada.room.players.length === 1);
  });

  test("a client that stops reading is dropped, and delays nobody", async (t) => {
    const server = await startServer(t);
    const ada = await join(t, server, "main", { name: "ada" });
    const deaf = await join(t, server, "main", { name: "deaf" });
    deaf.socket.pause();
    await ada.until(() => ada.room.players.length === 2);
    // Each of these is answered with the long list of keys, and so fills the queue behind the kernel's buffers.
    const mistake = JSON.stringify({ type: "configure", settings: { rules: { x: 1 } } });
    for (let batch = 0; batch < 400 && ada.room.players.length === 2; batch++) {
      for (let count = 0; count < 500; count++) deaf.socket.send(mistake, () => {});
      ada.send({ type: "ping", sent: batch });
      await ada.next("pong");
    }
    await ada.until(() => ada.room.players.length === 1, { timeout: 30_000 });
  });

  test("an address over its limit, another site's page and plain garbage are each told why", async (t) => {
    const server = await startServer(t, { args: ["--max-per-address", "2"] });
    const raw = net.connect(server.port, "127.0.0.1");
    raw.write("\x16\x03\x01 hello\r\n\r\n");
    assert.match(await text(raw), /400 Bad Request[^]*not an HTTP request/);
    await assert.rejects(connect(t, server, "main", { origin: "https://elsewhere.example" }), /403/);

    const crowded = await startServer(t, { args: ["--max-per-address", "1"] });
    await connect(t, crowded);
    await assert.rejects(connect(t, crowded), /429/);
  });

  test("a connection that never finishes its request is closed", async (t) => {
    const slow = net.connect((await startServer(t)).port, "127.0.0.1").resume();
    slow.write("GET / HTT");
    await once(slow, "close", { signal: AbortSignal.timeout(30_000) });
    assert.equal(slow.bytesRead, 0);
  });
});
