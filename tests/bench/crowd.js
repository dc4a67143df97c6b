// What a server spends on many people who come to one room at once, chat and go.
import { on, once } from "node:events";
import { createRequire } from "node:module";
import { metricsWhen } from "../e2e/support/server.js";
import { beginLoad } from "./network.js";
import { startTopout } from "./processes.js";
import { costOf } from "./timing.js";

// The tests' copy, and not the one that Colyseus brings.
const WebSocket = createRequire(new URL("..", import.meta.url))("ws");
const LINES = 50;

async function hears(socket, text) {
  for await (const [data] of on(socket, "message", { signal: AbortSignal.timeout(30_000) })) {
    if (data.includes(text)) return;
  }
}

function crowdFor(scope, server, room) {
  const sockets = [];
  const leave = () => sockets.forEach((socket) => socket.terminate());
  scope.after(leave);
  const join = async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws/${room}`);
    sockets.push(socket);
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "join", protocol: 1, role: "spectator" }));
    await hears(socket, "welcome");
  };
  return { sockets, leave, join: (people) => Promise.all(Array.from({ length: people }, join)) };
}

/** The figures of a load, whose first room the people join meanwhile. */
export const burstInOn = (load, people) => async (scope, options) => {
  const server = await startTopout(scope);
  const finish = await beginLoad(scope, "thin", server, load, options);
  await crowdFor(scope, server, "room-0").join(people);
  return finish();
};

export const gather = (people) => async (scope) => {
  const server = await startTopout(scope);
  const { sockets, leave, join } = crowdFor(scope, server, "main");
  const joining = await costOf(server, () => join(people));
  const chatting = await costOf(server, () => {
    for (const socket of sockets.slice(0, LINES)) socket.send(JSON.stringify({ type: "chat", text: "good game" }));
    sockets[LINES - 1].send(JSON.stringify({ type: "chat", text: "bye" }));
    return Promise.all(sockets.map((socket) => hears(socket, "bye")));
  });
  const leaving = await costOf(server, () => {
    leave();
    return metricsWhen(server, ({ spectators }) => spectators === 0);
  });
  const each = ({ cpuMs }) => (1000 * cpuMs) / people;
  return { joinCpu: each(joining), chatCpu: each(chatting) / (LINES + 1), leaveCpu: each(leaving) };
};
