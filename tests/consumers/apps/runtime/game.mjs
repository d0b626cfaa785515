import * as game from "tictactoe-validator/game";
import { gameAnswers } from "./game-answers.mjs";

console.log(JSON.stringify(gameAnswers(game)));
