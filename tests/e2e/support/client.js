// A client that speaks the protocol directly, and checks every message against the schema.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import Ajv from "ajv";
import WebSocket from "ws";
import { repository } from "./server.js";

const ajv = new Ajv().addSchema(JSON.parse(readFileSync(path.join(repository, "proto/wire/schema.json"))), "wire");
// Compiling these takes long enough to miss a deadline, if it is left until the first message.
for (const definition of ["ClientMessage", "ServerMessage"]) ajv.getSchema(`wire#/definitions/${definition}`);

export function assertValid(definition, message) {
  assert.ok(
    ajv.validate(`wire#/definitions/${definition}`, message),
    `Not a ${definition}: ${JSON.stringify(message)}`,
  );
}

class Client extends EventEmitter {
  room = {};
  boards = new Map();
  seq = 0;
  closed = false;
  #unread = [];

  constructor(socket) {
    super();
    this.socket = socket;
    socket.on("message", (data) => this.#take(JSON.parse(data)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.closed = true;
      this.emit("change");
    });
  }

  get board() {
    return this.boards.get(this.welcome.seat);
  }

  #take(message) {
    assertValid("ServerMessage", message);
    if (message.type === "welcome") this.welcome = message;
    if (message.type === "welcome" || message.phase === "countdown") this.boards.clear();
    if (message.type === "room") Object.assign(this.room, message);
    else if (message.type !== "state") this.#unread.push(message);
    for (const board of message.boards ?? []) this.boards.set(board.seat, { ...this.boards.get(board.seat), ...board });
    this.emit("change");
  }

  send(message) {
    assertValid("ClientMessage", message);
    this.socket.send(JSON.stringify(message));
  }

  play(...actions) {
    this.send({ type: "input", seq: ++this.seq, actions });
  }

  /** Waits until `condition` gives something truthy, and gives that. */
  async until(condition, { timeout = 60_000 } = {}) {
    const signal = AbortSignal.timeout(timeout);
    for (;;) {
      const value = condition();
      if (value) return value;
      assert.ok(!this.closed, `The connection closed before ${condition}: ${JSON.stringify(this.#unread)}`);
      await once(this, "change", { signal });
    }
  }

  /** Takes the oldest unread message of a type other than `room` and `state`. */
  async next(type) {
    const isWanted = (message) => message.type === type;
    await this.until(() => this.#unread.some(isWanted));
    return this.#unread.splice(this.#unread.findIndex(isWanted), 1)[0];
  }
}

/** Opens a socket to a room until the test `t` ends. `options` are those of `ws`. */
export async function connect(t, { port }, room = "main", options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws/${room}`, options);
  t.after(() => socket.terminate());
  const client = new Client(socket);
  await once(socket, "open");
  return client;
}

/** Connects and joins, as a player unless `fields` says otherwise. */
export async function join(t, server, room, fields, options) {
  const client = await connect(t, server, room, options);
  client.send({ type: "join", protocol: 1, role: "player", ...fields });
  await client.next("welcome");
  await client.until(() => client.room.phase);
  return client;
}

/** Gets everyone ready, and waits for the round to run. */
export async function startMatch(players) {
  for (const player of players) player.send({ type: "ready", ready: true });
  await Promise.all(players.map((player) => player.until(() => player.room.phase === "playing")));
}

/** Drops pieces where they appear, until the stack reaches the top. */
export const topOut = (player) => player.play(...Array(40).fill("drop"));
