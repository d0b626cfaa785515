// An app that needs all of the game entry, and nothing else. Its calls are nested to try a minifier's inlining.
import { loadGame, newGame, play, undo } from "tictactoe-validator/game";

function storedOptions(text) {
  const options = JSON.parse(text);
  return options.k > 0 ? options : {};
}

console.log(play(undo(loadGame([0, 3, 1, 4, 8]).game), 2).game.winner, newGame(storedOptions('{"k":2}')).options.k);
