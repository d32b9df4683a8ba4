// Stage 2, for tables: takes off the row and column headings that spreadsheets and data frames add.
import { tokensOf } from "./cells.js";

/** @import { Piece } from "./split.js" */

/**
 * How many headings a line has, if they count up from 0, 1 or A; else 0.
 * @param {string} text
 */
function countHeadings(text) {
  const first = /^\W*([01A])\W/.exec(text)?.[1];
  if (!first) return 0;
  let count = 0;
  for (const [token] of tokensOf(text)) {
    if (token !== (first === "A" ? String.fromCharCode(65 + count) : `${+first + count}`)) return 0;
    count++;
  }
  return count;
}

/**
 * Whether a row has so many cells.
 * @param {string} text
 * @param {number} count
 */
function hasCells(text, count) {
  let left = count;
  for (const _ of tokensOf(text)) if (--left < 0) break;
  return left === 0;
}

/**
 * @param {Iterable<Piece>} pieces
 * @param {number} states As the caller gave them: a line of higher numbers is not a row.
 * @returns {Generator<Piece>}
 */
export function* withoutHeadings(pieces, states) {
  /** @type {Piece | undefined} */
  let above;
  /** The number that the next row starts with, or -1 outside a table with numbered rows. */
  let rowNumber = -1;
  for (const piece of pieces) {
    const start = piece.gap ? null : /^\W*(\d+)[\s,;|"]/.exec(piece.text);
    const columns = above && !piece.gap ? countHeadings(above.text) : 0;
    const numbered = columns > 2 && start && +start[1] < 2 && hasCells(piece.text, columns + 1);
    const headed = columns > Math.max(3, states) && !/[2-9]/.test(piece.text) && hasCells(piece.text, columns);
    if (numbered) rowNumber = +start[1];
    if (above) yield numbered || headed ? { ...above, text: "", form: "label" } : above;
    rowNumber = start && +start[1] === rowNumber ? rowNumber + 1 : -1;
    const cut = start && rowNumber >= 0 ? start[0].length : 0;
    above = cut ? { ...piece, text: piece.text.slice(cut), at: piece.at + cut } : piece;
  }
  if (above) yield above;
}
