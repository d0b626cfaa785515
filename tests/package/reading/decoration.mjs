// The prints that are no board among words, though they are one by themselves.

/** Whether `text` has words, and its board is one line of dashes or underscores, or one list of its cells' numbers. */
export function isDecoration({ text, lines, rows }) {
  if (lines?.length !== 1 || /[XO]/.test(rows.join("")) || !/Board:|Move|game|centre|board:|Sure/.test(text))
    return false;
  const joints = new Set(lines[0].trim().split(/\d+/).slice(1, -1));
  const isTouching = /\d{3}/.test(lines[0]);
  const countsUp = /^[\d\s,;|/]+$/.test(lines[0]) && joints.size <= (isTouching ? 0 : 1) && rows.join("").length > 1;
  return /^[>|\\ ]*[-_][-_|\\ ]*$/.test(lines[0]) || (countsUp && /\d/.test(lines[0]));
}
