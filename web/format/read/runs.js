// Stage 3, first half: pieces to runs. Rows of one width and one pair of symbols that touch become
// one run; any other piece is a run of its own.
import { LIMITS } from "../board.js";
import { Problem } from "../problem.js";
import { checkSize } from "../validate.js";
import { cellsOf, countCells, isDigit, spacingOf, symbolsOf } from "./cells.js";

/** @import { Form, Piece } from "./split.js" */

/**
 * @typedef {object} Run
 * @property {boolean} isRows False for a title.
 * @property {string} text The first piece, as written.
 * @property {number} at
 * @property {number} gap
 * @property {Form} form
 * @property {string} cells A capital character for each cell of each row.
 * @property {number} width
 * @property {number} height
 * @property {string[]} symbols
 * @property {number[] | null} numbers If it could as well be a size, a count or an answer.
 * @property {number} lead See `Spacing`.
 * @property {number} group See `Spacing`.
 * @property {number} fault The offset of a missing cell or separator, or -1.
 */

/** Bounds the memory that a text of tiny boards can take. */
export const MOST_RUNS = 500_000;

const NUMBERS = /^[\s,;"']*(0|-1|[1-9]\d*)(?:(?:[\s,;"']+| ?[x×] ?)(0|[1-9]\d*))?[\s,;"']*$/i;
/** A name that happens to spell a cell, such as "off" or "1.". */
const LONE_WORD = /^\s*([a-z]{2,5}|\d\.)\s*$/i;

/** @param {{ symbols: string[] }} rows */
export const hasDigits = ({ symbols }) => symbols.every(isDigit);

/**
 * Whether symbols can stand in one board.
 * @param {string[]} symbols
 */
export const belongTogether = (symbols) => symbols.length <= 2 || symbols.every(isDigit);

/**
 * @param {{ symbols: string[] }} a
 * @param {{ symbols: string[] }} b
 */
export const allSymbols = (a, b) =>
  b.symbols.every((symbol) => a.symbols.includes(symbol)) ? a.symbols : symbolsOf([...a.symbols, ...b.symbols]);

/**
 * Whether a run is a spreadsheet's column numbers, counting up from 0 or 1.
 * @param {Run} run
 */
export const countsUp = ({ cells, group }) => group === 1 && /^0?1234|^0123/.test(cells);

/**
 * @param {Piece} piece
 * @returns {Run}
 */
function toRun({ text, at, gap, form }) {
  const onLine = form === "line";
  const cells = (onLine && LONE_WORD.test(text) ? text.trim() : cellsOf(text)).toUpperCase();
  const width = countCells(cells);
  const symbols = symbolsOf(cells);
  const numbers = (onLine && width < 50 && NUMBERS.exec(text)?.slice(1).filter(Boolean).map(Number)) || null;
  const isRows = numbers !== null || (form !== "label" && width > 0 && belongTogether(symbols));
  const { lead, group, fault } = isRows ? spacingOf(text, width) : { lead: 0, group: 0, fault: -1 };
  const faultAt = fault < 0 ? -1 : at + fault;
  return { isRows, text, at, gap, form, cells, width, height: 1, symbols, numbers, lead, group, fault: faultAt };
}

/**
 * A line that may be a number or a heading stays by itself, for the later stages to judge.
 * @param {Run} run
 * @param {Run} row
 */
function extendsRun(run, row) {
  if (!run.isRows || !row.isRows || row.gap > 0 || row.width !== run.width || row.lead !== run.lead) return false;
  if (run.numbers || (row.numbers && row.width < 3) || row.fault >= 0 || countsUp(run)) return false;
  return belongTogether(allSymbols(run, row));
}

/**
 * @param {Iterable<Piece>} pieces
 * @param {boolean} sized Whether the caller gave a size, so that boards may stand back to back.
 */
export function gatherRuns(pieces, sized) {
  /** @type {Run[]} */
  const runs = [];
  /** @type {string[]} The cells of the last run. */
  let rows = [];
  let mostBoards = sized ? MOST_RUNS : 0;
  const closeRun = () => {
    if (rows.length > 1) runs[runs.length - 1].cells = rows.join("");
  };
  for (const piece of pieces) {
    const [run, row] = [runs.at(-1), toRun(piece)];
    if (run && extendsRun(run, row)) {
      run.symbols = allSymbols(run, row);
      run.height = rows.push(row.cells);
      if (run.height > Math.max(LIMITS.side, mostBoards * run.width)) checkSize("lights", run.height, 1, true);
      continue;
    }
    closeRun();
    rows = [row.cells];
    if (row.numbers) mostBoards = Math.max(mostBoards, Math.min(row.numbers[0], MOST_RUNS));
    if (runs.push(row) > MOST_RUNS) throw new Problem("boards-limit", { limit: MOST_RUNS });
  }
  closeRun();
  return runs;
}
