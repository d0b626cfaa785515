// The tests' own board: rows of X, O and ".", walked the slow and obvious way.

export const PLAYERS = ["X", "O"];
export const FIRSTS = ["X", "O", "either"];
/** Steps in rows and columns. */
export const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export const opponent = (player) => (player === "X" ? "O" : "X");
export const openers = (first) => (first === "either" ? PLAYERS : [first]);
export const withSpaces = (rows) => rows.map((row) => row.replaceAll(".", " "));
export const toBytes = (boards) => Uint8Array.from([...boards.flat().join("")], (mark) => ".XO".indexOf(mark));

export class Grid {
  constructor(rows) {
    this.width = rows[0].length;
    this.height = rows.length;
    this.cells = [...rows.join("")];
  }

  static filled(width, height, mark = ".") {
    return new Grid(Array(height).fill(mark.repeat(width)));
  }

  rows() {
    return split(this.cells.join(""), this.width);
  }

  holding(mark) {
    const cells = [];
    for (let cell = 0; cell < this.cells.length; cell++) if (this.cells[cell] === mark) cells.push(cell);
    return cells;
  }

  /** The cells after `cell` in a direction, up to the edge, and only while they hold `mark` if it is given. */
  ray(cell, down, right, mark) {
    const cells = [];
    let row = Math.floor(cell / this.width) + down;
    let column = (cell % this.width) + right;
    for (; row >= 0 && row < this.height && column >= 0 && column < this.width; row += down, column += right) {
      if (mark && this.cells[row * this.width + column] !== mark) break;
      cells.push(row * this.width + column);
    }
    return cells;
  }

  /** Whether `cell` has an empty one below it. */
  isInTheAir(cell) {
    return this.ray(cell, 1, 0).some((below) => this.cells[below] === ".");
  }

  /** Whether a mark of `player`'s on `cell` is part of `k` in a row, or of exactly `k` if overlines are ignored. */
  completes(cell, player, k, overline = "wins") {
    const streak = (down, right) => this.ray(cell, down, right, player).length;
    const lengths = DIRECTIONS.map(([down, right]) => streak(-down, -right) + 1 + streak(down, right));
    return lengths.some((length) => length === k || (length > k && overline === "wins"));
  }

  /** Each of `player`'s maximal runs of `k` or more, once. */
  runs(player, k) {
    const runs = [];
    for (const cell of this.holding(player)) {
      const starting = DIRECTIONS.filter(([down, right]) => this.ray(cell, -down, -right, player).length === 0);
      const found = starting.map(([down, right]) => [cell, ...this.ray(cell, down, right, player)]);
      // With k = 1 a lone mark is the same run in several directions.
      if (k === 1 && found.some((run) => run.length === 1)) runs.push([cell]);
      runs.push(...found.filter((run) => run.length >= Math.max(k, 2)));
    }
    return runs;
  }
}

function split(text, width) {
  const rows = [];
  for (let start = 0; start < text.length; start += width) rows.push(text.slice(start, start + width));
  return rows;
}

export function withCell(rows, cell, mark) {
  const text = rows.join("");
  return split(text.slice(0, cell) + mark + text.slice(cell + 1), rows[0].length);
}

/** Every filling, counting in base 3 with the last cell fastest. */
export function fillings(width, height) {
  let texts = [""];
  for (let cell = 0; cell < width * height; cell++)
    texts = texts.flatMap((text) => [...".XO"].map((mark) => text + mark));
  return texts.map((text) => split(text, width));
}

export function oneCellChanges(rows) {
  const others = (held) => [...".XO"].filter((mark) => mark !== held);
  return [...rows.join("")].flatMap((held, cell) =>
    others(held).map((mark) => ({ cell, mark, rows: withCell(rows, cell, mark) })),
  );
}
