// Checks the facts in a message against the board, and leaves its wording free.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { Grid } from "./grid.mjs";

const PLACE = /row (\d+), column (\d+)/g;
const COUNT = /\b(X|O|each) has (\d+)\b(?! in a row)/g;
const RUN = /(\d+) in a row (?:from|at) row \d+, column \d+(?: to row \d+, column \d+)?/g;

/** `assert.deepEqual` that names the input, and builds that text only on failure. */
export function assertSame(got, expected, ...input) {
  if (isDeepStrictEqual(got, expected)) return;
  assert.deepEqual({ input: JSON.stringify(input), result: got }, { input: JSON.stringify(input), result: expected });
}

export function assertSentence(message) {
  // After an example board, a full stop would read as a cell.
  assert.match(message, /^[A-Z\d].*(\.|\/[XO.]+)$/);
  assert.doesNotMatch(message, /\{\d\}| {2}|\b1 marks/);
  assert.ok(message.length < 400, message);
}

/** `says` and `saysNot` are patterns from a file of cases. */
export function assertWording(message, { says, saysNot }) {
  if (says) assert.match(message, new RegExp(says));
  if (saysNot) assert.doesNotMatch(message, new RegExp(saysNot));
}

/** The problems without their messages, once those are seen to be short sentences. */
export function unworded(problems) {
  return problems.map(({ message, ...rest }) => {
    assertSentence(message);
    return rest;
  });
}

/** The cells that a message names, in its order. */
export function placesIn(message, width) {
  return [...message.matchAll(PLACE)].map(([, row, column]) => {
    assert.ok(row >= 1 && column >= 1 && column <= width, message);
    return (row - 1) * width + (column - 1);
  });
}

/** Whether the runs that a message names are enough by themselves: no cell is in all of their windows. */
function areSeparate(message, width) {
  const k = Number(message.match(/(\d+) in a row is still there/)[1]);
  const windows = [...message.matchAll(RUN)].flatMap(({ 0: text, 1: length }) => {
    const [first, last = first] = placesIn(text, width);
    const cells = Array.from({ length }, (_, index) => first + (index && (index * (last - first)) / (length - 1)));
    return cells.slice(k - 1).map((_, start) => cells.slice(start, start + k));
  });
  return !windows[0].some((cell) => windows.every((window) => window.includes(cell)));
}

/** Every count and run that the message states is on the board, and it states those that its code is about. */
export function assertTrueOfBoard({ code, message }, rows) {
  const grid = new Grid(rows);
  const says = () => `${rows.join("/")}: ${message}`;
  const counts = [...message.matchAll(COUNT)];
  for (const [, who, count] of counts) {
    for (const player of who === "each" ? "XO" : who)
      if (grid.holding(player).length !== Number(count)) assert.fail(says());
  }
  const runs = [...message.matchAll(RUN)];
  for (const { 0: text, 1: length, index } of runs) {
    const owner = message
      .slice(0, index)
      .match(/\b[XO]\b/g)
      .at(-1);
    const ends = placesIn(text, grid.width);
    const isNamed = (run) => run.length === Number(length) && run[0] === ends[0] && run.at(-1) === ends.at(-1);
    if (!grid.runs(owner, Number(length)).some(isNamed)) assert.fail(says());
  }
  if (code === "separate-lines" && !areSeparate(message, grid.width)) assert.fail(says());
  const stated = {
    "too-many-marks": counts.length === 2,
    "two-winners": runs.length === 2,
    "played-after-win": runs.length > 0 && counts.length > 0,
    "separate-lines": runs.length > 0,
  };
  if (!stated[code]) assert.fail(`facts are missing from ${says()}`);
}
