import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { Connection } from "../../client/web/src/room/session/connection";
import { fakeNetwork } from "./network";

function dial(t: TestContext) {
  const network = fakeNetwork(t);
  const ignore = () => undefined;
  new Connection("ws://127.0.0.1/ws/club", { opened: ignore, received: ignore, lost: ignore }).open();
  return network;
}

test("a dial that hangs is replaced, and the next is given longer", (t) => {
  const { sockets, pass } = dial(t);
  pass(3500);
  assert.equal(sockets.length, 2);
  pass(4000);
  assert.equal(sockets[1]?.readyState, 1);
  pass(1500);
  assert.equal(sockets.length, 3);
});

test("a player's retries are never more than two seconds apart", (t) => {
  const { sockets, tell, pass } = dial(t);
  tell({ type: "welcome", seat: 0 });
  for (let dials = 1; dials < 8; dials++) {
    sockets.at(-1)?.onclose?.();
    pass(2000);
    assert.equal(sockets.length, dials + 1);
  }
});

test("a spectator pings, and connects again only when the pongs stop", (t) => {
  const { sockets, tell, pass } = dial(t);
  tell({ type: "welcome", seat: null });
  for (let beat = 0; beat < 5; beat++) {
    pass(4000);
    tell({ type: "pong", sent: 0, time: 0 });
  }
  assert.equal(sockets[0]?.sent.length, 5);
  assert.equal(sockets.length, 1);
  pass(12_500);
  assert.equal(sockets.length, 2);
});

test("a spectator who is being told of a game does not ping", (t) => {
  const { sockets, tell, pass } = dial(t);
  tell({ type: "welcome", seat: null });
  for (let tick = 0; tick < 1200; tick += 60) {
    pass(1000);
    tell({ type: "state", tick, boards: [] });
  }
  assert.deepEqual(sockets[0]?.sent, []);
});
