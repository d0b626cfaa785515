module.exports = require("tictactoe-validator/game");
