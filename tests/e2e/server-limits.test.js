// Each limit as a client meets it, and as the operator hears of it.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { connect, join } from "./support/client.js";
import { metricsWhen, startServer } from "./support/server.js";

const from = (address, more = {}) => ({ headers: { "X-Forwarded-For": address, ...more } });

/** Gives the code of the error that answers a join, or "welcome". */
async function answerTo(client, fields) {
  client.send({ type: "join", protocol: 1, role: "spectator", ...fields });
  const [data] = await once(client.socket, "message");
  const { type, code } = JSON.parse(data);
  return code ?? type;
}

describe("limits", { concurrency: true }, () => {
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

  test("a burst of messages passes, and a flood of messages or pings ends the connection", async (t) => {
    const server = await startServer(t, { args: ["--max-messages-per-second", "5"] });
    const ada = await join(t, server, "main", { name: "ada" });
    for (let sent = 0; sent < 500; sent++) ada.send({ type: "ping", sent });
    const { code, fatal, message } = await ada.next("error");
    assert.deepEqual([code, fatal, message], ["too_fast", true, "A connection can send 5 messages a second at most."]);
    for (let sent = 0; sent < 49; sent++) assert.equal((await ada.next("pong")).sent, sent);

    const bob = await join(t, server, "main", { name: "bob" });
    for (let sent = 0; sent < 500; sent++) bob.socket.ping();
    await metricsWhen(server, (now) => now['drops_total{cause="ping_flood"}'] === 1);
  });

  test("an address over its limit, another site's page and plain garbage are each told why", async (t) => {
    const server = await startServer(t);
    const raw = net.connect(server.port, "127.0.0.1");
    raw.write("\x16\x03\x01 hello\r\n\r\n");
    assert.match(await text(raw), /400 Bad Request[^]*not an HTTP request/);
    const forged = { origin: "https://elsewhere.example", headers: { "X-Forwarded-Host": "elsewhere.example" } };
    await assert.rejects(connect(t, server, "main", forged), /403/);

    const crowded = await startServer(t, { args: ["--max-per-address", "1"] });
    await connect(t, crowded);
    await assert.rejects(connect(t, crowded, "main", from("192.0.2.1")), /429/);
    await Promise.all([server.stop(), crowded.stop()]);
    assert.match(server.log(), /page at https:\/\/elsewhere.example.*--public-url/);
    assert.match(crowded.log(), /127.0.0.1, which is over --max-per-address/);
  });

  test("behind a trusted proxy each client has its own limits, and the proxy names the host", async (t) => {
    const env = { TOPOUT_TRUSTED_PROXIES: "127.0.0.0/8, ::1", TOPOUT_MAX_PER_ADDRESS: "1" };
    const server = await startServer(t, { env });
    const page = { origin: "https://example.org", ...from("192.0.2.1", { "X-Forwarded-Host": "example.org" }) };
    await connect(t, server, "main", page);
    await connect(t, server, "main", from("192.0.2.2"));
    await assert.rejects(connect(t, server, "main", from(["203.0.113.9", "192.0.2.2"])), /429/);
  });

  test("a large answer counts as several requests", async (t) => {
    const server = await startServer(t, { args: ["--max-requests-per-second", "1"] });
    const statuses = [];
    for (let count = 0; count < 8; count++) {
      const answer = await fetch(`${server.url}/assets/core.wasm`, { headers: { "Accept-Encoding": "identity" } });
      await answer.arrayBuffer();
      statuses.push(answer.status);
    }
    assert.deepEqual([statuses[0], statuses.at(-1)], [200, 429]);
  });

  test("wrong passwords count against the address, across connections, and are never logged", async (t) => {
    const args = ["--max-wrong-passwords-per-minute", "2", "--trusted-proxies", "127.0.0.1", "--log-level", "debug"];
    const server = await startServer(t, { args });
    const ada = await join(t, server, "club", { name: "ada", settings: { password: "sesame" } });
    const answers = [];
    for (const password of [undefined, "sesame", "sesame1", "sesame2", "sesame"]) {
      answers.push(await answerTo(await connect(t, server, "club", from("192.0.2.1")), { password }));
    }
    assert.deepEqual(answers, ["wrong_password", "welcome", "wrong_password", "wrong_password", "too_fast"]);
    const other = await connect(t, server, "club", from("192.0.2.2"));
    assert.equal(await answerTo(other, { password: "sesame" }), "welcome");

    await other.until(() => other.room.players);
    const list = await (await fetch(`${server.url}/api/rooms`)).text();
    await server.stop();
    assert.doesNotMatch(list + server.log() + JSON.stringify(other.room), new RegExp(`sesame|${ada.welcome.resume}`));
  });

  test("an address that has opened too many rooms can still join those that are open", async (t) => {
    const server = await startServer(t, { args: ["--max-new-rooms-per-minute", "1"] });
    await join(t, server, "first", { name: "ada" });
    assert.match((await (await connect(t, server, "second")).next("error")).message, /opened too many rooms/);
    await join(t, server, "first", { name: "bob" });
  });

  test("a server with all its rooms open refuses another until one closes, but never main", async (t) => {
    const server = await startServer(t, { args: ["--max-rooms", "1"] });
    const ada = await join(t, server, "first", { name: "ada" });
    assert.equal((await (await connect(t, server, "second")).next("error")).code, "server_full");
    (await join(t, server, "main", { name: "bob" })).send({ type: "leave" });
    ada.send({ type: "leave" });
    await metricsWhen(server, (now) => now.rooms === 0);
    await join(t, server, "second", { name: "ada" });
  });

  test("a connection that never finishes its request, or never joins, is closed", async (t) => {
    const server = await startServer(t, { args: ["--greeting-seconds", "2"] });
    const slow = net.connect(server.port, "127.0.0.1");
    slow.write("GET / HTT");
    const [answer, shy] = await Promise.all([text(slow), connect(t, server)]);
    assert.equal(answer, "");
    assert.equal((await shy.next("error")).message, "No join came within 2 s.");
  });

  test("a quiet client is pinged, and dropped only if it does not answer", async (t) => {
    const server = await startServer(t, { args: ["--ping-seconds", "2"] });
    const ada = await join(t, server, "main", { name: "ada" });
    const pinged = once(ada.socket, "ping");
    (await join(t, server, "main", { name: "gone" })).socket.pause();
    await ada.until(() => ada.room.players.length === 2);
    await Promise.all([pinged, ada.until(() => ada.room.players.length === 1)]);
    await metricsWhen(server, (now) => now['drops_total{cause="silent"}'] === 1 && now.players === 1);
  });

  test("a client that begins to close and never finishes is dropped, though the room has let it go", async (t) => {
    const server = await startServer(t, { args: ["--greeting-seconds", "2", "--ping-seconds", "2"] });
    const socket = net.connect({ host: "127.0.0.1", port: server.port, allowHalfOpen: true });
    t.after(() => socket.destroy());
    socket.write("GET /ws/club HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: upgrade\r\nUpgrade: websocket\r\n");
    socket.write(`Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${btoa("sixteen letters!")}\r\n\r\n`);
    await once(socket, "data");
    const closeFrame = Buffer.from([0x88, 0x80, 0, 0, 0, 0]);
    socket.write(closeFrame);
    await metricsWhen(server, (now) => now['drops_total{cause="silent"}'] === 1);
  });
});
