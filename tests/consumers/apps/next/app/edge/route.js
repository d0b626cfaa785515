import * as slim from "tictactoe-validator/slim";
import { answers } from "../../answers.mjs";
import wasm from "../../node_modules/tictactoe-validator/dist/tictactoe-validator.wasm?module";

export const runtime = "edge";

slim.init(wasm);

export function GET() {
  return Response.json(answers(slim));
}
