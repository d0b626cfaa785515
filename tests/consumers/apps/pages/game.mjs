import * as game from "./esm/game.js";
import { gameAnswers } from "./game-answers.mjs";
import { report } from "./report.mjs";

document.querySelector("output").textContent = report(game, gameAnswers);
