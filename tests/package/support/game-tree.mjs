// An oracle that plays out every game. A board is valid if a game got there.
import { Grid, openers, opponent } from "./grid.mjs";

/** Returns a function from rows to how games stood on that board, or `undefined` if none reached it. */
export function gameTree({ width = 3, height = 3, k = 3, first = "X", gravity, overline } = {}) {
  const grid = Grid.filled(width, height);
  const reached = new Map();

  function node() {
    const key = grid.cells.join("");
    if (!reached.has(key)) reached.set(key, { mayMove: new Set(), winner: null, winningMoves: new Set() });
    return reached.get(key);
  }

  function playOn(player) {
    const { mayMove } = node();
    if (mayMove.has(player)) return;
    for (const cell of grid.holding(".")) {
      if (gravity && grid.isInTheAir(cell)) continue;
      mayMove.add(player);
      grid.cells[cell] = player;
      if (grid.completes(cell, player, k, overline)) {
        node().winner = player;
        node().winningMoves.add(cell);
      } else playOn(opponent(player));
      grid.cells[cell] = ".";
    }
  }

  for (const opener of openers(first)) playOn(opener);
  return (rows) => {
    const found = reached.get(rows.join(""));
    if (!found) return undefined;
    const turn = found.mayMove.size === 2 ? "either" : ([...found.mayMove][0] ?? null);
    const status = found.winner ? "won" : turn ? "ongoing" : "draw";
    return { status, turn, winner: found.winner, winningMoves: [...found.winningMoves].sort((a, b) => a - b) };
  };
}
