/** Small jobs with words. */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const asSentence = (text) => capital(text) + (/[^.!?]$/.test(text) ? "." : "");

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b and c". @template T @param {T[]} parts */
export const listed = (parts, and = " and ") =>
  parts.flatMap((part, n) => (n ? [n === parts.length - 1 ? and : ", ", part] : [part]));
