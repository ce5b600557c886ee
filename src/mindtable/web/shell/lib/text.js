/** Small jobs with words. */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const asSentence = (text) => capital(text) + (/[^.!?]$/.test(text) ? "." : "");

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A half goes to the even number, as in Python. @param {number} value */
export function rounded(value) {
  const whole = Math.round(value);
  return whole - value === 0.5 ? whole - (whole % 2) : whole;
}

/** In whole per cent, without the sign, as the coach's sentences round it. @param {number} chance */
export function perCent(chance) {
  if (chance > 0 && chance < 0.01) return "<1";
  if (chance < 1 && chance > 0.99) return ">99";
  return String(rounded(100 * chance));
}

/** "a, b and c". @template T @param {T[]} parts */
export const listed = (parts, and = " and ") =>
  parts.flatMap((part, n) => (n ? [n === parts.length - 1 ? and : ", ", part] : [part]));
