// `npm run hunt -- NAME NUMBERS…`: looks for slow inputs. docs/development.md lists the hunts and their numbers.
import { fail } from "../scripts/shell.mjs";
import { huntGravity } from "./hunts/gravity.mjs";
import { huntGrowth } from "./hunts/growth.mjs";
import { huntLongest } from "./hunts/longest.mjs";
import { huntRenju } from "./hunts/renju.mjs";

/** @type {Map<string, (...numbers: number[]) => void>} */
const HUNTS = new Map([
  ["growth", huntGrowth],
  ["longest", huntLongest],
  ["gravity", huntGravity],
  ["renju", huntRenju],
]);

const [name = "growth", ...numbers] = process.argv.slice(2);
const hunt = HUNTS.get(name) ?? fail(`No hunt is called "${name}". Choose one of: ${[...HUNTS.keys()].join(", ")}.`);
const odd = numbers.find((number) => !/^[1-9]\d*$/.test(number));
if (odd !== undefined) fail(`A hunt takes whole numbers from 1, but was given "${odd}".`);
hunt(...numbers.map(Number));
