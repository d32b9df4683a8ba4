// Helpers for the message tables.

/** @typedef {(count: number) => string} OfCount */
/** @typedef {(text: string) => string} OfText */
/** @typedef {(a: number, b: number) => string} OfPair */

/** @type {OfCount} */
export const figure = (count) => count.toLocaleString("en");

/** @type {(one: string, many?: string) => OfCount} The English noun for a count. */
export const noun =
  (one, many = `${one}s`) =>
  (count) =>
    count === 1 ? one : many;

/** @type {(one: string, many?: string) => OfCount} A count with its English noun. */
export const counted = (one, many) => (count) => `${figure(count)} ${noun(one, many)(count)}`;
