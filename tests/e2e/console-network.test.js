// What the console client says when a server is missing, wrong, untrusted or lost.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import http from "node:http";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { pipeline } from "node:stream";
import { test } from "node:test";
import tls from "node:tls";
import { promisify } from "node:util";
import { WebSocketServer } from "ws";
import { program, startServer } from "./support/server.js";
import { makeProfile, openTerminal } from "./support/terminal.js";

const run = promisify(execFile);

/** Gives the port. */
async function listen(t, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return server.address().port;
}

async function assertFails(t, args, line, { status = 1, env = {} } = {}) {
  const profile = await makeProfile(t);
  await assert.rejects(run(program("topout"), args, { env: { ...process.env, ...profile, ...env } }), (error) => {
    assert.equal(error.code, status);
    assert.match(error.stderr, /^topout: .*\n$/);
    assert.match(error.stderr, line);
    return true;
  });
}

function relayTo(port) {
  return (socket) => {
    const upstream = net.connect(port, "127.0.0.1");
    pipeline(socket, upstream, socket, () => {});
  };
}

/** A proxy with a certificate for localhost that signs itself. */
async function startTlsProxy(t, server) {
  const folder = await mkdtemp(path.join(tmpdir(), "topout-tls-"));
  t.after(() => rm(folder, { recursive: true }));
  const file = path.join(folder, "localhost.pem");
  const request = "req -x509 -newkey ed25519 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost";
  await run("openssl", [...request.split(" "), "-keyout", file, "-out", file]);
  const pem = await readFile(file);
  const port = await listen(t, tls.createServer({ key: pem, cert: pem }, relayTo(server.port)));
  return { port, trust: { SSL_CERT_FILE: file } };
}

/** Watches a server that sends these messages and no others. */
async function watchImpostor(t, messages, command = "watch") {
  const site = http.createServer();
  const impostor = new WebSocketServer({ server: site });
  const connected = once(impostor, "connection");
  const terminal = await openTerminal(t, [program("topout"), command, `127.0.0.1:${await listen(t, site)}`]);
  const [socket] = await connected;
  for (const message of messages) socket.send(JSON.stringify(message));
  return { terminal, socket, impostor };
}

test("a mistake in the command line is named", async (t) => {
  await assertFails(t, ["join", "localhost:port"], /The port must be a number/, { status: 2 });
  await assertFails(t, ["join", "--seats", "0"], /--seats must be a number from 1 to 100/, { status: 2 });
  await assertFails(t, ["join", "--rules", "fancy"], /modern/, { status: 2 });
});

test("a refused connection", async (t) => {
  const closed = net.createServer();
  const port = await listen(t, closed);
  await once(closed.close(), "close");
  await assertFails(t, ["join", `127.0.0.1:${port}`], /Cannot connect to 127.0.0.1:\d+: connection refused/);
});

test("something other than Topout", async (t) => {
  const site = http.createServer((request, response) => response.writeHead(404).end("Nothing here"));
  const greeter = net.createServer((socket) => socket.resume().end("SSH-2.0\r\n\r\n"));
  const [sitePort, greeterPort] = [await listen(t, site), await listen(t, greeter)];
  for (const command of ["join", "rooms"]) {
    await assertFails(t, [command, `127.0.0.1:${sitePort}`], /not a Topout server \(HTTP 404\)/);
    await assertFails(t, [command, `127.0.0.1:${greeterPort}`], /not a Topout server\n/);
  }
});

test("a server that never answers", async (t) => {
  const silent = net.createServer((socket) => socket.resume());
  await assertFails(t, ["watch", `127.0.0.1:${await listen(t, silent)}`], /no answer in 10 s/);
});

test("no terminal", async (t) => {
  await assertFails(t, ["join", `127.0.0.1:${(await startServer(t)).port}`], /needs a terminal/);
});

test("wss needs a trusted certificate for the right host", async (t) => {
  const { port, trust } = await startTlsProxy(t, await startServer(t));
  await assertFails(t, ["join", `wss://localhost:${port}`], /certificate is not trusted \(self-signed/);
  await assertFails(t, ["join", `wss://127.0.0.1:${port}`], /certificate is not trusted .*mismatch/, { env: trust });
  const terminal = await openTerminal(t, [program("topout"), "join", `https://localhost:${port}/r/safe`], {
    env: trust,
  });
  await terminal.waitFor("Room safe");
});

test("a server that is gone leaves one line on a restored terminal", async (t) => {
  const proxy = net.createServer(relayTo((await startServer(t)).port));
  const connected = once(proxy, "connection");
  const terminal = await openTerminal(t, [program("topout"), "join", `127.0.0.1:${await listen(t, proxy)}`]);
  await terminal.waitFor("Players");

  proxy.close();
  (await connected)[0].destroy();
  const { status, output } = await terminal.exited({ timeout: 15_000 });
  assert.equal(status, 1);
  assert.match(output, /^topout: Lost the server at 127.0.0.1:\d+: .*no longer running$/);
  assert.ok(await terminal.isRestored());
});

test("a server that shuts down is not dialled again", async (t) => {
  const server = await startServer(t);
  const terminal = await openTerminal(t, [program("topout"), "join", `127.0.0.1:${server.port}`]);
  await terminal.waitFor("Players");

  await server.stop();
  const { status, output } = await terminal.exited();
  assert.equal(status, 1);
  assert.match(output, /^topout: The server is .*$/);
});

/** A client that has lost its server, and whose next connection is taken but never answered. */
async function openStranded(t) {
  const proxy = net.createServer().once("connection", relayTo((await startServer(t)).port));
  const connected = once(proxy, "connection");
  const terminal = await openTerminal(t, [program("topout"), "join", `127.0.0.1:${await listen(t, proxy)}`]);
  await terminal.waitFor("Players");
  proxy.on("connection", (socket) => socket.on("error", () => socket.destroy()).resume());
  const redialled = once(proxy, "connection");
  (await connected)[0].destroy();
  await Promise.all([redialled, terminal.waitFor("Reconnecting")]);
  return terminal;
}

test("Q quits at once while reconnecting", async (t) => {
  const terminal = await openStranded(t);
  await terminal.press("q");
  assert.deepEqual(await terminal.exited({ timeout: 5000 }), { status: 0, output: "" });
});

test("reconnecting ends when the seat can no longer be held", async (t) => {
  const { status, output } = await (await openStranded(t)).exited({ timeout: 45_000 });
  assert.equal(status, 1);
  assert.match(output, /^topout: Lost the server at .*not back within 30 s$/);
});

test("a quiet server is pinged", { timeout: 30_000 }, async (t) => {
  const welcome = { type: "welcome", protocol: 1, seat: null, resume: null, name: "guest", link: null };
  const { terminal, socket } = await watchImpostor(t, [welcome, { type: "room", name: "quiet" }]);
  await once(socket, "ping");
  await terminal.waitFor("Room quiet");
});

test("a player whose ping is not answered connects again", { timeout: 30_000 }, async (t) => {
  const welcome = { type: "welcome", protocol: 1, seat: 0, resume: "token", name: "ada", link: null };
  const { impostor } = await watchImpostor(t, [welcome, { type: "room", name: "quiet" }], "join");
  const [socket] = await once(impostor, "connection");
  const [join] = await once(socket, "message");
  assert.equal(JSON.parse(join).resume, "token");
});

test("a server's escape sequences do not reach the terminal", async (t) => {
  const error = { type: "error", code: "odd", message: "go\u001b[2Jaway", fatal: true };
  const { terminal } = await watchImpostor(t, [{ type: "from_the_future" }, error]);
  assert.deepEqual(await terminal.exited(), { status: 1, output: "topout: go\ufffd[2Jaway" });
});
