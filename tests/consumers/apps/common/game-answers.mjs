// The questions that every app asks of tictactoe-validator/game.
import { overflow } from "./overflow.mjs";

export function gameAnswers({ loadGame, newGame, play, undo }) {
  overflow(() => loadGame([4, 0, 4]));
  const start = newGame({ k: 4, width: 7, height: 6, gravity: true });
  const won = [3, 3, 4, 4, 5, 5, 6].reduce((game, column) => play(game, column).game, start);
  return {
    won: [won.winner, won.lines, won.rows.slice(-2)],
    refusal: play(won, 0).problems,
    undone: undo(loadGame([4, 0]).game),
  };
}
