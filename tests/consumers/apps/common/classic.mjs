// An app that needs only the classic check.
import { validTicTacToe } from "tictactoe-validator";

console.log(validTicTacToe(["XOX", "O O", "XOX"]), validTicTacToe(["XXX", "   ", "OOO"]));
