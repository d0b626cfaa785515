import { gameAnswers } from "./game-answers.mjs";
import game from "./game-dependency.cjs";

export default { fetch: () => Response.json(gameAnswers(game)) };
