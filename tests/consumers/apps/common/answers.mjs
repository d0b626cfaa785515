// The questions that every app asks. Between them they take each way in and out of the wasm.
import { overflow } from "./overflow.mjs";

function everyFilling() {
  return Uint8Array.from({ length: 9 * 3 ** 9 }, (_, at) => Math.floor(Math.floor(at / 9) / 3 ** (at % 9)) % 3);
}

export function answers(validator) {
  const { BatchStatus, isValid, proofGame, repair, validate, validateBatch, validateGame, validateMove } = validator;
  overflow(() => validateBatch(new Uint8Array(9)));
  const statuses = validateBatch(everyFilling());
  const count = (name) => statuses.filter((status) => status === BatchStatus[name]).length;
  return {
    classic: [validator.validTicTacToe(["XOX", "O O", "XOX"]), validator.validTicTacToe(["XXX", "   ", "OOO"])],
    filtered: ["XOX/.O./...", "XOX/.X./...", null].filter(isValid),
    won: validate(["XXX", "OO ", "   "]),
    message: validate("XXX/.O./...").problems[0].message,
    emoji: validate("The board after three moves:\n❌⭕⬜\n⬜❌⬜\n⬜⬜⬜").rows,
    quotesUnknownSymbol: validate(["X🐈.", "...", "..."]).problems[0].message.includes("🐈"),
    larger: validate(".XXX/OXXO/OXOO", { k: 3 }).problems[0].code,
    move: validateMove("X../.../...", "X../.O./...").move,
    game: validateGame([4, 0, 4]).problems[0].code,
    proof: proofGame("XO./.../..."),
    repairEdits: repair("XXX/.../...").edits.length,
    census: ["Invalid", "Ongoing", "Draw", "XWon", "OWon"].map(count),
  };
}

export function answersWithTesting(validator, { allBoards, grade }) {
  const { total, wrong } = grade(() => true);
  const valid = [...allBoards()].filter((board) => board.valid).length;
  return { ...answers(validator), testing: { valid, total, wrong } };
}
