// How the hunts time an input, and climb from it to slower ones.
import { seeded } from "../boards.mjs";

/** A changed input is kept if it takes this share of the time, so that a climb can cross level ground. */
const NEARLY_AS_SLOW = 0.93;
/** A step counts as a gain if it takes this many times as long. */
const CLEARLY_SLOWER = 1.15;
/** A climb that has gained nothing in this many changes starts afresh. */
const PATIENCE = 2000;

/**
 * @param {() => unknown} call
 * @param {number} rounds
 * @param {number} [tooFast] a time at which the call is of no interest, and gets no further round
 * @returns {number} the milliseconds of the fastest round, which is the one with the least noise
 */
export function milliseconds(call, rounds, tooFast = 0) {
  let fastest = Infinity;
  for (let round = 0; round < rounds && fastest > tooFast; round++) {
    const start = performance.now();
    call();
    fastest = Math.min(fastest, performance.now() - start);
  }
  return fastest;
}

/**
 * Changes an input a little, again and again, and keeps each change that makes it no faster.
 * @template Input
 * @param {object} hunt
 * @param {Input} hunt.start
 * @param {(input: Input, random: (limit: number) => number) => Input} hunt.changed a copy with a small change
 * @param {(input: Input) => () => unknown} hunt.callFor prepares the call to time
 * @param {number} hunt.seconds
 * @returns {{ input: Input, time: number }} the slowest that it met, in milliseconds
 */
export function climb({ start, changed, callFor, seconds }) {
  const random = seeded(Date.now());
  const end = performance.now() + 1000 * seconds;
  // Timed again for each climb, since the engine makes the code faster as it runs.
  const foot = () => ({ input: start, time: milliseconds(callFor(start), 3) });
  let current = foot();
  let slowest = current;
  let changesWithoutGain = 0;
  while (performance.now() < end) {
    const input = changed(current.input, random);
    const tooFast = NEARLY_AS_SLOW * current.time;
    const time = milliseconds(callFor(input), 3, tooFast);
    changesWithoutGain = time > CLEARLY_SLOWER * current.time ? 0 : changesWithoutGain + 1;
    if (time > tooFast) current = { input, time };
    if (time > slowest.time) slowest = { input, time };
    if (changesWithoutGain === PATIENCE) [current, changesWithoutGain] = [foot(), 0];
  }
  return slowest;
}
