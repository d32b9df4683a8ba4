// Stage 3, second step: judges each run by its neighbours, to tell rows from titles and answers.
import { isDigit, symbolsOf } from "./cells.js";
import { APART } from "./lists.js";
import { conventionFor } from "./pairs.js";
import { areAlike, continues, isSurelyRows } from "./runs.js";

/** @import { Run } from "./runs.js" */

/**
 * @typedef {object} Hints What the caller knows of the text.
 * @property {number} states Digits below this can be states.
 * @property {string} [on]
 * @property {{ rows: number, cols: number }} [size]
 */

const ANSWER_HEADING =
  /(?:^|[,{]\s*")\W*(?:(?:sample|expected|example|예제) ?)?(?:(?:output|출력)[\s#]*\d*|answers?|solutions?|results?|정답)\W*(?:copy|복사)?\W*$/i;
const CASE_HEADING = /^\W*(case|puzzle) ?#? ?\d+\W*$/i;
/** As in "all_on" and "solution2". */
const BOARD_NAME = /^\s*[a-z\d_]+\s*$/;

/**
 * Where an empty line follows every row, that much space no longer parts boards.
 * @param {Run[]} runs
 */
function closeDoubleSpacing(runs) {
  let spacing = APART;
  for (const [i, run] of runs.entries()) {
    if (run.height > 1) return;
    const between = runs[i - 1];
    const aroundDamage =
      areAlike(runs[i - 2], run) &&
      Math.abs(between.width - run.width) <= (between.isRows ? 2 : 1) &&
      (run.width > 2 || !between.numbers === !run.numbers) &&
      between.gap === run.gap;
    if (areAlike(between, run) || aroundDamage) spacing = Math.min(spacing, run.gap);
  }
  const [first, ...rows] = runs.filter((run) => run.isRows);
  const countsLines =
    first?.numbers?.length === 1 && first.numbers[0] === rows.length && rows.length !== rows[0]?.width;
  if (spacing < APART && !countsLines) for (const run of runs) if (run.gap <= spacing) run.gap = 0;
}

/**
 * Whether a line with no like row beside it is made of cells.
 * @param {Run} run
 * @param {string[]} known The symbols of the rows that have company.
 * @param {Hints} hints
 */
function holdsCells({ symbols, cells, fault }, known, { states, on }) {
  if (symbols.every((symbol) => known.includes(symbol))) return true;
  if (symbols.every(isDigit)) return fault < 0 && symbols.every((digit) => +digit < states);
  if (symbols.length < 2 && known.length) return !!conventionFor([...known, ...symbols]);
  const pictured = symbols.length > 1 && cells.length > 4 && !/[!-~\p{L}]/u.test(cells);
  return pictured || !!conventionFor(symbols) || symbols.includes(on ?? "");
}

/**
 * Makes a title of each lone line that only happens to have few symbols, as "#1" and "-----" do.
 * @param {Run[]} runs
 * @param {Hints} hints
 */
function demoteLoneLines(runs, hints) {
  const firm = runs.map((run, i) => {
    const sized = runs[i - 1]?.numbers?.at(-1) === run.width && run.gap === 0;
    const inCompany = run.height > 1 || continues(runs[i - 1], run) || continues(run, runs[i + 1]);
    return run.isRows && (inCompany || sized || run.form === "nested");
  });
  const known = symbolsOf(runs.flatMap((run, i) => (firm[i] && isSurelyRows(run) ? run.symbols : [])));
  const lone = runs.filter((run, i) => run.isRows && !run.numbers && !firm[i]);
  const titles = lone.filter((run) => !holdsCells(run, known, hints));
  // With no board elsewhere, these lines are the board, and their symbols are asked about.
  if (known.length || titles.length < lone.length) for (const run of titles) run.isRows = false;
}

/**
 * Leaves out the paragraph under a heading such as "Output", once there has been a board. Where it
 * opens with "Case 1", those under the later cases go too.
 * @param {Run[]} runs
 */
function withoutAnswers(runs) {
  let [seenBoard, skipping, inCases] = [false, false, false];
  return runs.filter((run, i) => {
    if (run.isRows) {
      skipping &&= !runs[i - 1].isRows || run.gap === 0;
      seenBoard ||= isSurelyRows(run) || continues(runs[i - 1], run);
      return !skipping;
    }
    const text = run.text.slice(-60);
    const isName = BOARD_NAME.test(text) && isSurelyRows(runs[i + 1]);
    inCases = CASE_HEADING.test(text) && (inCases || (skipping && !runs[i - 1].isRows));
    skipping = inCases || (seenBoard && !isName && ANSWER_HEADING.test(text));
    return true;
  });
}

/**
 * @param {Run[]} runs Changed in place.
 * @param {Hints} hints
 */
export function classify(runs, hints) {
  closeDoubleSpacing(runs);
  demoteLoneLines(runs, hints);
  return withoutAnswers(runs);
}
