import * as game from "tictactoe-validator/game";
import { gameAnswers } from "./game-answers.mjs";

export default { fetch: () => Response.json(gameAnswers(game)) };
