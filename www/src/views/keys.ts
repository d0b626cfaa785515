// Names keys for the shortcuts.

/** The key in lower case. A letter of another alphabet, such as Cyrillic, stands for the Latin one on its key. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isOtherAlphabet = /^\p{Letter}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherAlphabet ? code.replace("Key", "") : key).toLowerCase();
}
