// Stage 4: runs to blocks of rows, each checked against its size line or the count of boards.
import { LIMITS } from "../board.js";
import { checkSize } from "../validate.js";
import { isDigit, tokensOf } from "./cells.js";
import { APART } from "./lists.js";
import { allSymbols, belongTogether, hasDigits } from "./runs.js";

/** @import { Run } from "./runs.js" */
/** @import { Source } from "./source.js" */

/**
 * @typedef {object} Block The rows of one board, or of several that stand back to back.
 * @property {Run[]} runs
 * @property {number} width
 * @property {number} height
 * @property {string[]} symbols
 * @property {string | null} name
 * @property {{ rows: number, cols: number } | null} size Of each board, if the text gives it.
 */

/**
 * @param {Run[]} runs
 * @returns {Block}
 */
function toBlock(runs) {
  const block = { runs, width: runs[0].width, height: 0, symbols: runs[0].symbols, name: null, size: null };
  for (const run of runs) {
    block.height += run.height;
    block.symbols = allSymbols(block, run);
  }
  return block;
}

/**
 * @param {number} rows
 * @param {number} cols
 */
export const sizeText = (rows, cols) => `${rows} × ${cols}`;

/**
 * Whether `lower` is the next row of the board that `upper` is in.
 * @param {Run} upper
 * @param {Run | undefined} lower
 */
function continues(upper, lower) {
  if (!lower?.isRows || lower.gap > 0 || lower.width !== upper.width) return false;
  // "2 2" above "10" is a size, though each has two digits.
  const spacedAlike = !(upper.numbers || lower.numbers) || upper.group === lower.group;
  return spacedAlike && belongTogether(allSymbols(upper, lower));
}

/** @param {Run} run */
function nameOf({ text }) {
  const name = text.slice(0, 200).replace(/^[\s#*,;"'{}/\]]+|[\s:=*,;"'(]+$/g, "");
  return /[\p{L}\d]/u.test(name) ? name : null;
}

class Grouper {
  /** @type {Block[]} */
  #blocks = [];
  #next = 0;
  /** @type {string | null} */
  #name = null;
  /** @type {{ run: Run, first: number } | null} A number that the blocks from `first` on must explain. */
  #header = null;

  /**
   * @param {Source} source
   * @param {Run[]} runs
   * @param {{ states: number, size?: { rows: number, cols: number } }} reading
   */
  constructor(source, runs, { states, size }) {
    this.source = source;
    this.runs = runs;
    this.states = states;
    this.size = size;
    const rows = runs.filter((run) => run.isRows && !run.numbers);
    /** Whether a line of digits could be a board here at all. */
    this.digitBoards = !rows.length || rows.some(hasDigits);
  }

  group() {
    while (this.#next < this.runs.length) {
      const run = this.runs[this.#next];
      if (!run.isRows) {
        this.#name = nameOf(run) ?? this.#name;
        this.#next++;
      } else if (run.numbers) this.#readNumbers(run, run.numbers);
      else this.#add(this.#stackAt(this.#next));
    }
    this.#settleHeader();
    return this.#blocks;
  }

  /**
   * Whether a line of numbers holds only states.
   * @param {Run} run
   */
  #fits(run) {
    return run.symbols.every((symbol) => (isDigit(symbol) ? +symbol < this.states : symbol !== "X" && symbol !== "×"));
  }

  /** @param {number} first */
  #stackAt(first) {
    let end = first + 1;
    while (continues(this.runs[end - 1], this.runs[end])) end++;
    return toBlock(this.runs.slice(first, end));
  }

  /**
   * The block that agrees with a size line, if one follows it.
   * @param {number} index
   */
  #sizedAt(index) {
    const { runs } = this;
    const numbers = runs[index]?.numbers ?? [0];
    const [rows, cols = rows] = numbers;
    let [end, height, parted] = [index + 1, 0, false];
    for (; height < rows && runs[end]?.isRows && runs[end].width === cols; end++) {
      if (height && runs[end].gap === APART) return null;
      parted ||= height > 0 && runs[end].gap > 0;
      height += runs[end].height;
    }
    if (height !== rows || !height) return null;
    const after = runs[end];
    if (continues(runs[end - 1], after) && (!after.numbers || this.#fits(after))) return null;
    if (parted && numbers.length === 1 && after?.isRows && !after.numbers) return null;
    const block = toBlock(runs.slice(index + 1, end));
    return belongTogether(block.symbols) ? { ...block, size: { rows, cols } } : null;
  }

  /**
   * Decides if a line of numbers is a size, a count, an answer or a row of digits.
   * @param {Run} run
   * @param {number[]} numbers
   */
  #readNumbers(run, numbers) {
    const index = this.#next;
    const sized = this.#sizedAt(index);
    if (sized) {
      this.#next++;
      return this.#add(sized);
    }
    if (this.#isRow(index, numbers)) return this.#add(this.#stackAt(index));
    const [above, below] = [this.runs[index - 1], this.runs[index + 1]];
    const leads =
      below?.isRows && (!below.numbers || this.#sizedAt(index + 1) || this.#isRow(index + 1, below.numbers));
    const first = !this.#blocks.length;
    const touches = leads && below.gap === 0;
    const isPair = numbers.length > 1 && numbers[0] > 0;
    if (isPair ? leads || !index || (above.isRows && !first) : first ? leads || !index : touches && !below.numbers) {
      if (!isPair && !first && above.isRows) throw this.#mismatch(run, this.#stackAt(index + 1));
      if (isPair && leads && !below.numbers?.[1]) return this.#addUnderWrongSize(run, numbers);
      this.#settleHeader();
      this.#header = { run, first: this.#blocks.length };
    }
    this.#next++;
  }

  /**
   * @param {number} index
   * @param {number[]} numbers
   */
  #isRow(index, numbers) {
    const [run, below] = [this.runs[index], this.runs[index + 1]];
    const last = this.#blocks.at(-1);
    const fits = this.#fits(run);
    const isAnswer = !!last && numbers.length === 1 && numbers[0] <= last.width * last.height * (this.states - 1);
    if (continues(run, below)) {
      if (run.width === 1 && (this.#sizedAt(index + 1)?.width ?? 0) > 1) return false;
      if (run.width > 1 && this.#blocks.length === 0 && numbers.length === 1) {
        const { height, width } = this.#stackAt(index + 1);
        if (numbers[0] > 1 && height === numbers[0] * (this.size?.rows ?? width)) return false;
      }
      if (isAnswer && run.width < 3) return this.digitBoards && fits && hasDigits(last) && this.#fits(below);
      return fits || numbers.length === 1;
    }
    if (!this.digitBoards || !hasDigits(run)) return false;
    if (below?.isRows && below.gap === 0)
      return (
        fits &&
        run.width > 2 &&
        !run.group &&
        below.width - run.width < 3 &&
        hasDigits(below) &&
        run.width - below.width < 3
      );
    if (last) return fits && !isAnswer && numbers.length === 1;
    return (
      numbers.length === 1 &&
      (below?.isRows
        ? fits && run.width > 4
        : this.runs.every((other) => !other.isRows || other.numbers) && (fits || (!below && run.width < 5)))
    );
  }

  /**
   * A size line that its rows do not match is right only if they are one flat list.
   * @param {Run} run
   * @param {number[]} numbers
   */
  #addUnderWrongSize(run, [rows, cols]) {
    checkSize("lights", rows, cols || 1, true);
    const block = this.#stackAt(++this.#next);
    this.#add({ ...block, size: { rows, cols } }, false);
    if (block.height > 1 || block.width !== rows * cols) throw this.#mismatch(run, block);
  }

  /**
   * @param {Run} run
   * @param {Block} [block]
   */
  #mismatch({ at, numbers }, block) {
    const [rows, cols = rows] = numbers ?? [];
    if (Math.max(rows, cols) > LIMITS.side) checkSize("lights", rows, cols, true);
    const found = sizeText(block?.height ?? 0, block?.width ?? 0);
    return this.source.problem("size-mismatch", at, { size: sizeText(rows, cols), found });
  }

  /**
   * @param {Block} block
   * @param {boolean} [complete] Whether a size line says that it ends here.
   */
  #add(block, complete = block.size !== null) {
    this.#next += block.runs.length;
    const below = this.runs[this.#next];
    if (below?.isRows && below.gap === 0 && !this.#mayFollow(block, below, complete)) throw this.#ragged(block, below);
    const faulty = block.runs.find((run) => run.fault >= 0);
    if (faulty) throw this.source.problem("bad-spacing", faulty.fault);
    // A spreadsheet that leaves its unlit cells empty does not say how wide it is.
    const shifted = block.symbols.length === 1 && block.runs.find((run) => run.lead !== block.runs[0].lead);
    if (shifted) throw this.source.problem("bad-spacing", shifted.at);
    this.#blocks.push({ ...block, name: this.#name });
    this.#name = null;
  }

  /**
   * Only a number may touch a board from below, and not one that could be a row cut short.
   * @param {Block} block
   * @param {Run} below
   * @param {boolean} complete
   */
  #mayFollow(block, below, complete) {
    if (!below.numbers) return false;
    if (complete || !belongTogether(allSymbols(block, below)) || !block.symbols.some(isDigit)) return true;
    if (this.#sizedAt(this.#next) || below.numbers[0] < 0 === hasDigits(block)) {
      if (below.numbers[0] < 0 || below.numbers[0] > 1 || this.#sizedAt(this.#next)) return true;
    }
    const unlike = below.symbols.some((symbol) => symbol > "1" && !block.symbols.includes(symbol));
    return unlike && below.numbers[0] <= block.width * block.height * (this.states - 1);
  }

  /**
   * Blames whichever width is in the minority.
   * @param {Block} block
   * @param {Run} below
   */
  #ragged(block, below) {
    const lower = this.#stackAt(this.#next);
    const third = this.runs[this.#next + lower.runs.length];
    const declared = this.runs[this.#next - block.runs.length - 1]?.numbers?.at(-1);
    const outvoted = block.height < lower.height && !(third?.gap === 0 && third.width === block.width);
    const blameFirst = declared !== block.width && (outvoted || declared === lower.width);
    const [run, expected] = blameFirst ? [block.runs[0], lower.width] : [below, block.width];
    if (run.fault >= 0) return this.source.problem("bad-spacing", run.fault);
    if (run.width === expected) {
      const header = this.runs[this.#next - block.runs.length - 1];
      return header?.numbers && block.size
        ? this.#mismatch(header, toBlock([...block.runs, ...lower.runs]))
        : this.source.problem("bad-spacing", run.at);
    }
    checkSize("lights", 1, expected, true);
    return this.source.problem("row-length", run.at + offsetOfCell(run, expected), { found: run.width, expected });
  }

  /** Checks the last count, or a size that a title kept from its board, against what followed it. */
  #settleHeader() {
    if (!this.#header) return;
    const { run, first } = this.#header;
    const blocks = this.#blocks.slice(first);
    const [count, cols] = run.numbers ?? [];
    this.#header = null;
    if (blocks[0]?.height === count && blocks[0].width === (cols ?? count)) return;
    if (cols !== undefined || (!blocks.length && count > LIMITS.side)) throw this.#mismatch(run, blocks[0]);
    if (!blocks.length || (blocks.length === count && !this.size)) return;
    let boards = 0;
    for (const block of blocks) {
      const { width, height } = block;
      if (!this.size && !block.size && height % width === 0) block.size = { rows: width, cols: width };
      const { rows, cols } = this.size ?? block.size ?? { rows: height, cols: width };
      boards += (width * height) / (rows * cols);
    }
    if (boards === count) return;
    if (count > LIMITS.side && blocks.length === 1) checkSize("lights", count, count, true);
    const found = sizeText(blocks[0].height, blocks[0].width);
    throw this.source.problem("count-mismatch", run.at, { count, found, boards: blocks.length });
  }
}

/**
 * Where a row's cell starts within its text, or where the row ends if it has no such cell.
 * @param {Run} run
 * @param {number} cell
 */
function offsetOfCell({ text, group, width }, cell) {
  let [passed, end] = [0, 0];
  for (const token of tokensOf(text)) {
    const length = group || width;
    if (cell < passed + length)
      return token.index + [...token[0].slice(0, 2 * cell)].slice(0, cell - passed).join("").length;
    passed += length;
    end = token.index + token[0].length;
  }
  return end;
}

/**
 * @param {Source} source
 * @param {Run[]} runs
 * @param {{ states: number, size?: { rows: number, cols: number } }} reading
 */
export const group = (source, runs, reading) => new Grouper(source, runs, reading).group();
