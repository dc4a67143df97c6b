// A yardstick: rooms on Colyseus, with each board and piece as room state. The game is a toy, with no gravity, kicks
// or garbage, which can only flatter it.
// Usage: node colyseus.js ROOMS PLAYERS SPECTATORS [PATCHES_A_SECOND]. It prints its port and a path for each seat,
// and then answers each line on standard input with the number of inputs that it has handled.
import { matchMaker, Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [rooms, players, spectators, patchesASecond] = process.argv.slice(2).map(Number);
const [WIDTH, HEIGHT] = [10, 20];
const EMPTY_ROW = ".".repeat(WIDTH);
const KINDS = "IOTJLSZ";

const Piece = schema({ kind: t.string(), x: t.int8(), y: t.int8(), rot: t.uint8() }, "Piece");
const Board = schema({ ack: t.uint32(), piece: Piece, rows: t.array("string"), pieces: t.uint32() }, "Board");
const State = schema({ boards: t.map(Board) }, "State");

const newPiece = (count) => ({ kind: KINDS[count % KINDS.length], x: 4, y: HEIGHT, rot: 0 });

/** Every piece lands as a square. A stack that reaches the top is swept away. */
function lock(board) {
  const { rows, piece } = board;
  const y = rows.findLastIndex((row) => row.slice(piece.x, piece.x + 2) !== "..") + 1;
  for (const line of [y, y + 1]) {
    const row = rows[line] ?? EMPTY_ROW;
    rows[line] = row.slice(0, piece.x) + piece.kind.repeat(2) + row.slice(piece.x + 2);
  }
  if (rows.length >= HEIGHT) rows.clear();
  Object.assign(piece, newPiece(++board.pieces));
}

const moves = {
  left: ({ piece }) => (piece.x = Math.max(piece.x - 1, 0)),
  right: ({ piece }) => (piece.x = Math.min(piece.x + 1, WIDTH - 2)),
  cw: ({ piece }) => (piece.rot = (piece.rot + 1) % 4),
  drop: lock,
};

let inputs = 0;

class Game extends Room {
  onCreate() {
    this.state = new State();
    this.seatReservationTimeout = 120;
    if (patchesASecond) this.patchRate = 1000 / patchesASecond;
    this.onMessage("input", (client, [seq, action]) => {
      const board = this.state.boards.get(client.sessionId);
      moves[action](board);
      board.ack = seq;
      inputs++;
    });
  }

  onJoin(client, { plays }) {
    if (plays) this.state.boards.set(client.sessionId, new Board({ ack: 0, piece: new Piece(newPiece(0)), pieces: 0 }));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("game", Game);
await server.listen(0, "127.0.0.1");

const paths = [];
for (let count = 0; count < rooms; count++) {
  const room = await matchMaker.createRoom("game", {});
  for (let member = 0; member < players + spectators; member++) {
    const { sessionId } = await matchMaker.reserveSeatFor(room, { plays: member < players });
    paths.push(`/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  }
}
console.log(JSON.stringify({ port: transport.server.address().port, paths }));
process.stdin.on("data", () => console.log(inputs));
