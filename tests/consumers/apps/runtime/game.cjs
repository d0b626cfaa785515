const game = require("tictactoe-validator/game");

import("./game-answers.mjs").then(({ gameAnswers }) => console.log(JSON.stringify(gameAnswers(game))));
