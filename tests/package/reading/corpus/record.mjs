// Adds to the record what a build reads rightly. It takes nothing out, unless a set's texts have changed.
//   node tests/package/reading/corpus/record.mjs [path to a release's dist/esm/index.js]
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { digestOf, isReadRightly, isRecorded, RECORD, SETS } from "./sets.mjs";

const [build] = process.argv.slice(2);
const { validate } = await import(build ? pathToFileURL(build) : "tictactoe-validator");
const record = JSON.parse(readFileSync(RECORD, "utf8"));

for (const [name, samples] of Object.entries(SETS)) {
  const digest = digestOf(samples);
  const bits = Buffer.alloc(Math.ceil(samples.length / 8));
  if (record[name]?.digest === digest) bits.write(record[name].read, "base64");
  for (const [index, sample] of samples.entries()) {
    if (isReadRightly(validate, sample)) bits[index >> 3] |= 1 << (index & 7);
  }
  const count = samples.filter((_, index) => isRecorded(bits, index)).length;
  record[name] = { digest, count, read: bits.toString("base64") };
  console.log(`${name}: ${count} of ${samples.length}`);
}
writeFileSync(RECORD, `${JSON.stringify(record, null, 2)}\n`);
