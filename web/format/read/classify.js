// Stage 3, second half: judges each run by its neighbours. It tells rows from titles, drops answers
// that are grids, and refuses a damaged row, which must never pass for a title.
import { cellsOf, isDigit, isLetter, spell, symbolsOf, tokensOf } from "./cells.js";
import { APART } from "./lists.js";
import { conventionFor, likelySymbols } from "./pairs.js";
import { allSymbols, belongTogether, countsUp, hasDigits } from "./runs.js";

/** @import { Run } from "./runs.js" */
/** @import { Source } from "./source.js" */

const ANSWER_HEADING =
  /^\W*(?:(?:sample|expected|example|예제) ?)?(?:output|answer|solution|result|출력|정답)s?[\s#]*\d*[^\p{L}\d]*(?:copy|복사)?\W*$/iu;
const CASE_HEADING = /^\W*(case|puzzle) ?#? ?\d+\W*$/i;
const RULER = /^[-=~*_─-╿]{3,}$/;
const MARKDOWN_HEADING = /^\s*#{2,6} [^#]+$/;
/** How many cells of a run are enough to tell what its symbols are. */
const SAMPLE = 20_000;

/**
 * Whether a run is rows for certain, and not a size, a count or an answer.
 * @param {Run | undefined} run
 */
const isSurelyRows = (run) => !!run?.isRows && (!run.numbers || (run.width > 2 && !run.group));

/**
 * Where an empty line follows every row, that much space no longer parts boards.
 * @param {Run[]} runs
 */
function closeDoubleSpacing(runs) {
  let spacing = APART;
  for (const [i, run] of runs.entries()) {
    if (!run.isRows) continue;
    if (run.height > 1) return;
    const alike = (/** @type {Run | undefined} */ other) =>
      other?.isRows && other.width === run.width && belongTogether(allSymbols(other, run));
    // The row between two that are alike may be a damaged one.
    const between = runs[i - 1];
    const bridged = alike(runs[i - 2]) && Math.abs(between.width - run.width) <= (between.isRows ? 2 : 0);
    if (alike(between) || (bridged && !between.numbers === !run.numbers)) spacing = Math.min(spacing, run.gap);
  }
  const count = runs.find((run) => run.isRows)?.numbers;
  const rows = runs.filter(isSurelyRows);
  const counted = count?.length === 1 && count[0] === rows.length && count[0] !== rows[0]?.width;
  if (spacing < APART && !counted) for (const run of runs) if (run.gap <= spacing) run.gap = 0;
}

/**
 * Leaves out whatever stands under a heading such as "Output", once there has been a board.
 * @param {Run[]} runs
 */
function withoutAnswers(runs) {
  let [seenBoard, inAnswers, skipping] = [false, false, false];
  return runs.filter((run, i) => {
    if (run.isRows) {
      skipping &&= !runs[i - 1].isRows || run.gap === 0;
      // A number can be followed by the next board; only more numbers belong to the answer.
      if (skipping && runs[i - 1].numbers && runs[i - 1].width !== run.width) skipping = run.numbers !== null;
      if (skipping && run.numbers && runs[i - 1].isRows && isSurelyRows(runs[i + 1])) {
        skipping = runs[i + 1].gap > 0 || runs[i + 1].width === run.width;
      }
      seenBoard ||= isSurelyRows(run);
      return !skipping;
    }
    const text = run.text.slice(-60);
    // A bare word in small letters is a board's name.
    const heading = ANSWER_HEADING.test(text.replace(/.*[,{]\s*"/, "")) && !/^\s*[a-z\d]+\s*$/.test(text);
    inAnswers = seenBoard && (heading || (inAnswers && CASE_HEADING.test(text)));
    skipping = inAnswers;
    return true;
  });
}

/**
 * Makes a title of each lone line that only happens to have few symbols, as "#1" and "-----" do.
 * @param {Run[]} runs
 * @param {Reading} reading
 */
function demoteLoneLines(runs, { states, on }) {
  /** @type {(upper?: Run, lower?: Run) => boolean} */
  const stacked = (upper, lower) =>
    upper?.isRows && lower?.isRows === true && lower.gap === 0 && upper.width === lower.width
      ? belongTogether(allSymbols(upper, lower))
      : false;
  const firm = runs.map((run, i) => {
    const sized = runs[i - 1]?.numbers?.at(-1) === run.width && run.gap === 0;
    const company = run.height > 1 || stacked(runs[i - 1], run) || stacked(run, runs[i + 1]);
    return run.isRows && (company || sized || run.form === "nested");
  });
  const known = new Set(runs.flatMap((run, i) => (firm[i] && isSurelyRows(run) ? run.symbols : [])));
  /** @param {Run} run */
  const isUsual = ({ symbols, cells, fault }) => {
    if (symbols.every(isDigit)) return symbols.length > 0 && fault < 0 && symbols.every((digit) => +digit < states);
    if (symbols.every((symbol) => known.has(symbol))) return true;
    if (symbols.length < 2 && known.size) return [...known].some((other) => /[HT]/.test(other) && /^[HT]/.test(cells));
    return !!conventionFor(symbols) || symbols.includes(on ?? "") || (!/[\w\p{L}]/u.test(cells) && cells.length > 4);
  };
  const anyBoard = known.size > 0 || runs.some((run) => run.isRows && !run.numbers && isUsual(run));
  for (const [i, run] of runs.entries()) {
    if (!run.isRows || run.numbers) continue;
    const next = runs[i + 1];
    const heading = countsUp(run) && next?.isRows && !next.symbols.some((symbol) => isDigit(symbol) && symbol > "1");
    if (heading ? run.width > states || states > 9 : run.cells.includes("=") && RULER.test(run.cells)) {
      Object.assign(run, { isRows: false, form: "label", text: "" });
    } else if (!firm[i] && anyBoard && !isUsual(run)) run.isRows = false;
  }
}

/**
 * Whether a title is so like the rows beside it that it must be one of them.
 * @param {Run} title
 * @param {Run} rows
 * @param {boolean} touching
 */
function resemblesRow(title, rows, touching) {
  if (title.form === "label" || RULER.test(title.cells) || MARKDOWN_HEADING.test(title.text)) return false;
  const usual = conventionFor(rows.symbols);
  const symbols = [...rows.symbols, usual?.on, usual?.off, "_"];
  // A damaged row keeps the case of its neighbours, which "that" above HHTH does not.
  const otherCase = /[a-z]/.test(rows.text) ? /[A-Z]/ : /[A-Z]/.test(rows.text) ? /[a-z]/ : /$^/;
  const cells = [...cellsOf(title.text.slice(0, SAMPLE))];
  const marks = cells.map((cell) => (symbols.includes(cell.toUpperCase()) && !otherCase.test(cell) ? "+" : " "));
  const fitting = marks.filter((mark) => mark === "+").length;
  if (!touching) return cells.length > 3 && fitting >= 0.75 * cells.length;
  const letters = symbolsOf(title.cells).filter((symbol) => isLetter(symbol) && !symbols.includes(symbol));
  if (title.width === rows.width && (letters.length < 2 || 2 * fitting >= cells.length)) return true;
  if (2 * fitting > cells.length && (fitting > 2 || title.width >= rows.width - 1)) return true;
  return rows.width > 2 && marks.join("").includes("+".repeat(Math.min(rows.width, SAMPLE / 8)));
}

/**
 * Whether the title at `i` is a damaged row.
 * @param {Run[]} runs
 * @param {number} i
 */
function isDamaged(runs, i) {
  const [above, title, below] = [runs[i - 1], runs[i], runs[i + 1]];
  if (title.form === "nested" || title.form === "listed") return true;
  /** @param {Run | undefined} run */
  const mayBeRows = (run) => isSurelyRows(run) || (run?.isRows && run.width > 1 && !/[^01]/.test(run.cells));
  if (mayBeRows(above) && resemblesRow(title, above, title.gap === 0)) return true;
  if (mayBeRows(below) && resemblesRow(title, below, below.gap === 0)) return true;
  // Anything as long as a row, in the middle of a board that has no name and is not yet square.
  const inside = isSurelyRows(above) && isSurelyRows(below) && !title.gap && !below.gap && above.width === below.width;
  if (!inside || title.width !== above.width) return false;
  const top = runs[i - 2]?.numbers && runs[i - 2].width === above.width ? i - 2 : i - 1;
  return runs[top - 1]?.isRows !== false && above.height + (i - 1 - top) < above.width;
}

/**
 * Finds a symbol in the source, at or after the start of a run.
 * @param {Source} source
 * @param {number} from
 * @param {string} symbol
 * @returns {[at: number, written: string]}
 */
export function locate(source, from, symbol) {
  const spelt = spell(symbol);
  const places = [spelt, spelt.toLowerCase()].map((form) => source.text.indexOf(form, from)).filter((at) => at >= 0);
  if (!places.length) return [from, spelt];
  const at = Math.min(...places);
  return [at, source.text.slice(at, at + spelt.length)];
}

/**
 * The first symbol among some neighbouring runs that their board was not meant to hold.
 * @param {Source} source
 * @param {Run[]} suspects
 * @param {Run[]} witnesses The runs that show what belongs.
 */
function straySymbol(source, suspects, witnesses) {
  const belongs = likelySymbols(witnesses.map((run) => run.cells.slice(0, SAMPLE)).join(""));
  for (const run of suspects) {
    const stray = run.symbols.find((symbol) => !belongs(symbol));
    if (!stray) continue;
    const [at, symbol] = locate(source, run.at, stray);
    return source.problem("stray-symbol", at, { symbol });
  }
  const [{ at, text }] = suspects;
  const [token] = tokensOf(text);
  return source.problem("bad-spacing", at + (token?.index ?? 0));
}

/**
 * @param {Source} source
 * @param {Run[]} runs
 */
function refuseDamage(source, runs) {
  const anyRows = runs.some(isSurelyRows);
  for (const [i, run] of runs.entries()) {
    const around = () => [runs[i - 1], run, runs[i + 1]].filter((other) => other === run || other?.isRows);
    if (!run.isRows) {
      const alone = !anyRows && resemblesRow(run, { ...run, symbols: commonPair(run) }, false);
      if (alone || isDamaged(runs, i)) {
        const others = around().filter((other) => other !== run && other.width > 1 && !other.numbers?.[1]);
        throw straySymbol(source, [run], [run, ...others, ...others]);
      }
    } else if (run.gap === 0 && isSurelyRows(run) && isSurelyRows(runs[i - 1])) {
      const above = runs[i - 1];
      const header = above.numbers && above.width !== run.width;
      const answer = run.numbers && above.width !== run.width;
      if (!header && !answer && !belongTogether(allSymbols(above, run))) {
        throw straySymbol(source, [above, run], around());
      }
    }
  }
}

/**
 * The conventional pair that a line is mostly made of, if there is one.
 * @param {Run} run
 */
function commonPair(run) {
  const symbols = run.symbols.filter(likelySymbols(run.cells.slice(0, SAMPLE)));
  return conventionFor(symbols) && hasDigits({ symbols }) === hasDigits({ symbols: symbols.slice(1) })
    ? symbols
    : ["_"];
}

/**
 * @typedef {object} Reading What the caller knows of the text.
 * @property {number} states How many digits can be states.
 * @property {string} [on]
 */

/**
 * @param {Source} source
 * @param {Run[]} runs Changed in place.
 * @param {Reading} reading
 */
export function classify(source, runs, reading) {
  closeDoubleSpacing(runs);
  demoteLoneLines(runs, reading);
  const kept = withoutAnswers(runs);
  refuseDamage(source, kept);
  return kept;
}
