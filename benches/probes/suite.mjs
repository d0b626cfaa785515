// Prints the times of one suite as JSON.
import { SUITES } from "../suites.mjs";

console.log(JSON.stringify(SUITES[String(process.argv[2])]?.measure()));
