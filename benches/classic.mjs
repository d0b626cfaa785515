// The races on 3×3 boards, one at a time and in batches.
import { isValid, validate, validateBatch, validTicTacToe } from "tictactoe-validator";
import { plain, tuned, tunedBatch } from "./baselines.mjs";
import { classicBoards, randomCells } from "./boards.mjs";
import { race } from "./race.mjs";

const VALID_CLASSIC = 5478;
const BATCH_BOARDS = 1_000_000;

function singleCalls() {
  const all = { inputs: classicBoards(), total: VALID_CLASSIC };
  const asText = all.inputs.map((rows) => rows.join("/").replaceAll(" ", "."));
  return race(
    {
      plain: { ...all, run: plain },
      tuned: { ...all, run: tuned },
      validTicTacToe: { ...all, run: validTicTacToe },
      isValid: { ...all, run: isValid },
      validate: { ...all, run: validate, score: "answer.valid" },
      "isValid on text": { ...all, run: isValid, inputs: asText },
    },
    15,
  );
}

function batches() {
  const cells = randomCells(9 * BATCH_BOARDS);
  const expected = tunedBatch(cells);
  const copy = new Uint8Array(cells.length);
  const batch = {
    inputs: [cells],
    score: "answer.length",
    total: BATCH_BOARDS,
    check: (/** @type {Uint8Array} */ answer) =>
      expected.every((valid, board) => valid === Math.sign(answer[board] ?? -1)),
  };
  return race(
    {
      tunedBatch: { ...batch, run: tunedBatch },
      validateBatch: { ...batch, run: validateBatch },
      "copying the bytes": {
        inputs: batch.inputs,
        run: (/** @type {Uint8Array} */ input) => {
          copy.set(input);
          return copy.at(-1) === input.at(-1);
        },
        total: 1,
      },
    },
    9,
  );
}

/** @type {import("./race.mjs").Suite} */
export const classic = {
  heading: "Row strings and batches",
  measure: () => ({ ...singleCalls(), ...batches() }),
  processes: 5,
  ratios: [
    ["plain", "validTicTacToe", { least: 1.5 }],
    ["tuned", "validTicTacToe"],
    ["plain", "isValid", { least: 1.2 }],
    ["validate", "plain", { most: 25 }],
    ["isValid on text", "plain"],
    ["tunedBatch", "validateBatch", { least: 4 }],
    ["validateBatch", "copying the bytes"],
  ],
};
