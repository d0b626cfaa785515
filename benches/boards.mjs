// The benchmark's inputs, the same in every run.

/**
 * @param {number} seed
 * @returns {(limit: number) => number} whole numbers below `limit`
 */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(limit: number) => number} [random]
 * @returns {Item[]}
 */
export function shuffled(items, random = seeded(1)) {
  const keyed = items.map((item) => ({ item, key: random(2 ** 32) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/**
 * Rows come through JSON, as a client's would, so that they are flat strings.
 * @param {string} cells
 * @param {number} width
 * @returns {string[]}
 */
export function rowsOf(cells, width) {
  const rows = Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));
  return JSON.parse(JSON.stringify(rows));
}

/** @returns {string[][]} all 19,683 boards in X, O and space, shuffled */
export function classicBoards() {
  const cellsOf = (/** @type {number} */ index) =>
    [...index.toString(3).padStart(9, "0")].map((digit) => " XO"[+digit]);
  return shuffled(Array.from({ length: 3 ** 9 }, (_, index) => cellsOf(index).join(""))).map((all) => rowsOf(all, 3));
}

/**
 * @param {number} length
 * @returns {Uint8Array} cells that are 0, 1 or 2 at random
 */
export function randomCells(length) {
  const random = seeded(2);
  return new Uint8Array(length).map(() => random(3));
}

/**
 * A game in progress that has to be scanned to its end: a full pattern with no three in a row, from which a third of
 * the marks are erased at random, and then more until the counts are equal.
 * @param {number} side
 * @returns {string[]}
 */
export function largeBoard(side) {
  const random = seeded(3);
  const cells = Array.from({ length: side * side }, (_, cell) =>
    random(3) === 0 ? "." : "XXOO"[((cell % side) + 2 * Math.floor(cell / side)) % 4],
  );
  let lead = cells.reduce((sum, cell) => sum + Number(cell === "X") - Number(cell === "O"), 0);
  for (let cell = 0; lead !== 0; cell++) {
    if (cells[cell] !== (lead > 0 ? "X" : "O")) continue;
    cells[cell] = ".";
    lead -= Math.sign(lead);
  }
  return rowsOf(cells.join(""), side);
}

/**
 * The worst case for a long `k`: blocks of 999 by 999 marks, so that no direction gives up before the last pass.
 * @returns {string[]} 2000×2000
 */
export function blockBoard() {
  const [x, o] = ["X", "O"].map((mark) => `${mark.repeat(999)}.`);
  const half = (/** @type {string} */ row) => row.repeat(999) + ".".repeat(2000);
  return rowsOf(half(`${x}${o}`) + half(`${o}${x}`), 2000);
}
