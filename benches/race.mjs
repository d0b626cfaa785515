// Times contestants fairly: they take turns, each in a loop of its own, and every answer is checked.

/**
 * @typedef {object} Contestant
 * @property {(input: never) => unknown} run
 * @property {unknown[]} inputs
 * @property {string} [score] an expression that makes a number of `answer`; by default the answer itself
 * @property {number} total what the scores must add up to
 * @property {number} [items] how many boards an input holds, if the time is to be given for one of them
 * @property {(answer: never) => boolean} [check] a slower test of the last answer, made outside the timing
 */

/** @typedef {Record<string, number>} Times nanoseconds for an input, by contestant */

/**
 * Races that share a process, and what is reported of them. To add one, export it from a file and list it in suites.mjs.
 * @typedef {object} Suite
 * @property {string} heading the section of docs/performance.md that holds its ratios
 * @property {() => Times} measure runs in Node and in the browser alike
 * @property {Ratio[]} ratios a time that is in none of them is listed under "Slowest inputs"
 * @property {boolean} [isGrid] whether its times, named "row: column", make a table of their own instead
 * @property {number} [processes] how many fresh Node processes measure it; by default one
 */

/** @typedef {{ least?: number, most?: number }} Target */
/** @typedef {[above: string, below: string, target?: Target]} Ratio one contestant's time divided by another's */

const WARM_UP_MS = 120;
/** A lap repeats its inputs for at least this long, because a browser's clock is coarse. */
const LAP_MS = 5;

/**
 * Closures share their compiled code, so a loop written once would be tuned to the first contestant.
 * @param {string} name
 * @param {Contestant} contestant
 * @returns {() => number} one lap, which gives the nanoseconds for an input
 */
function lapOf(name, { run, inputs, score = "answer", total, items = 1, check }) {
  const loop = new Function(
    "run",
    "inputs",
    `// ${name}
     let sum = 0, answer;
     for (let index = 0; index < inputs.length; index++) { answer = run(inputs[index]); sum += ${score}; }
     return [sum, answer];`,
  );
  return () => {
    let [time, done] = [0, 0];
    let sum, answer;
    for (const start = performance.now(); time < LAP_MS; time = performance.now() - start) {
      [sum, answer] = loop(run, inputs);
      if (sum !== total) throw new Error(`${name} scored ${sum}, not ${total}.`);
      done += inputs.length * items;
    }
    if (check?.(/** @type {never} */ (answer)) === false) throw new Error(`${name} gave a wrong answer.`);
    return (time * 1e6) / done;
  };
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/**
 * @param {Record<string, Contestant>} contestants
 * @param {number} rounds
 * @returns {Times} each one's median
 */
export function race(contestants, rounds) {
  const entries = Object.entries(contestants).map(([name, contestant]) => ({
    name,
    lap: lapOf(name, contestant),
    times: /** @type {number[]} */ ([]),
  }));
  for (const { lap } of entries) {
    const end = performance.now() + WARM_UP_MS;
    while (performance.now() < end) lap();
  }
  for (let round = 0; round < rounds; round++) {
    for (const { lap, times } of entries) times.push(lap());
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}
