// Plays a passable game from what a client is sent: each piece goes where it leaves the flattest stack.

function gridOf(rows) {
  return rows.toReversed().map((row) => [...row].map((cell) => cell !== "."));
}

function costOf(grid, width) {
  const kept = grid.filter((row) => !row.every(Boolean));
  const heights = Array.from({ length: width }, (_, x) => kept.findLastIndex((row) => row[x]) + 1);
  const total = heights.reduce((sum, height) => sum + height);
  const holes = total - kept.flat().filter(Boolean).length;
  const bumps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  // Single rows send nothing, so a low stack is worth keeping for a larger clear.
  const wasted = grid.length - kept.length === 1 && grid.length < 10 ? 60 : 0;
  return 2 * total + 20 * holes + 3 * bumps + wasted;
}

function landed(grid, width, cells, x) {
  const fits = (y) => cells.every(([dx, dy]) => y + dy >= 0 && !grid[y + dy]?.[x + dx]);
  let y = grid.length + 4;
  while (fits(y - 1)) y--;
  const after = grid.map((row) => [...row]);
  for (const [dx, dy] of cells) {
    while (after.length <= y + dy) after.push(Array(width).fill(false));
    after[y + dy][x + dx] = true;
  }
  return after;
}

function movesFor({ piece, rows }, { width, shapes }) {
  const grid = gridOf(rows);
  let best = { cost: Infinity };
  for (let turns = 0; turns < 4; turns++) {
    const cells = shapes[piece.kind][(piece.rot + turns) % 4];
    for (let x = -2; x < width + 2; x++) {
      if (cells.some(([dx]) => x + dx < 0 || x + dx >= width)) continue;
      const cost = costOf(landed(grid, width, cells, x), width);
      if (cost < best.cost) best = { cost, turns, shift: x - piece.x };
    }
  }
  return [...Array(best.turns).fill("cw"), ...Array(Math.abs(best.shift)).fill(best.shift < 0 ? "left" : "right")];
}

/** Plays every round of `client`, a joined player, until it closes or the function given back is called. */
export function autoplay(client, { piecesPerSecond = 4 } = {}) {
  let aimed = false;
  let locked;
  const timer = setInterval(() => {
    const { board, room } = client;
    if (client.closed) return clearInterval(timer);
    if (room.phase !== "playing" || room.paused || !board?.piece || board.ack < client.seq) return;
    aimed &&= locked === board.pieces;
    locked = board.pieces;
    if (!aimed) client.play(...movesFor(board, room.rules));
    else if (room.rules.actions.includes("drop")) client.play("drop");
    else client.play(...Array(Math.max(1, (board.piece.y - board.piece.ghost) >> 1)).fill("down"));
    aimed = true;
  }, 500 / piecesPerSecond).unref();
  return () => clearInterval(timer);
}
