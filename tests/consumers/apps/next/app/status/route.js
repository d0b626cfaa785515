import { init, validate } from "tictactoe-validator/slim";
import wasm from "../../node_modules/tictactoe-validator/dist/tictactoe-validator.wasm?module";

export const runtime = "edge";

init(wasm);

export function GET() {
  return new Response(validate("XXX/OO./...").status); // won
}
