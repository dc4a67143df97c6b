// A whole Tetris Bot Protocol bot. It drops each piece where that leaves the lowest, flattest stack.
import { createInterface } from "node:readline";

const orientations = ["north", "east", "south", "west"];
// prettier-ignore
const shapes = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
};
let board; // board[y][x], from the floor up; null where empty.
let queue; // The piece in play, then the previews.

function cellsOf({ type, orientation, x, y }) {
  let cells = shapes[type];
  for (let turns = orientations.indexOf(orientation); turns > 0; turns--) cells = cells.map(([dx, dy]) => [dy, -dx]);
  return cells.map(([dx, dy]) => [x + dx, y + dy]);
}

const fits = (location) => cellsOf(location).every(([x, y]) => board[y]?.[x] === null);

function boardAfter(location) {
  const rows = board.map((row) => [...row]);
  for (const [x, y] of cellsOf(location)) rows[y][x] = location.type;
  const kept = rows.filter((row) => row.includes(null));
  while (kept.length < 40) kept.push(Array(10).fill(null));
  return kept;
}

function costOf(rows) {
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  const heights = rows[0].map((_, x) => rows.findLastIndex((row) => row[x]) + 1);
  const holes = sum(heights) - sum(rows.map((row) => row.filter(Boolean).length));
  const bumps = sum(heights.slice(1).map((height, x) => Math.abs(height - heights[x])));
  return 2 * sum(heights) + 8 * holes + bumps;
}

function suggest() {
  const choices = [];
  for (const orientation of orientations) {
    for (let x = 0; x < 10; x++) {
      const location = { type: queue[0], orientation, x, y: 20 };
      if (!fits(location)) continue;
      while (fits({ ...location, y: location.y - 1 })) location.y--;
      choices.push({ location, cost: costOf(boardAfter(location)) });
    }
  }
  return choices.sort((a, b) => a.cost - b.cost).map(({ location }) => ({ location, spin: "none" }));
}

const send = (message) => console.log(JSON.stringify(message));

send({ type: "info", name: "Flatty", version: "1", author: "Topout", features: [] });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "rules") send({ type: "ready" });
  if (message.type === "start") ({ board, queue } = message);
  if (message.type === "suggest") send({ type: "suggestion", moves: suggest() });
  if (message.type === "new_piece") queue.push(message.piece);
  if (message.type === "play") [board, queue] = [boardAfter(message.move.location), queue.slice(1)];
  if (message.type === "quit") process.exit();
}
