// Rule sets that visitors meet in other games, each as a blank board at its usual size.
import { blankBoard, HOLE } from "../format/board.js";

/** @import { Board } from "../format/board.js" */

/**
 * @param {Board} board
 * @param {(row: number, col: number) => boolean} isHole
 * @returns {Board}
 */
function withHoles(board, isHole) {
  const cells = board.cells.map((_, cell) => (isHole(Math.floor(cell / board.cols), cell % board.cols) ? HOLE : 0));
  return { ...board, cells };
}

/**
 * A regular hexagon: under the pattern "hex", a square without its other two corners.
 * @param {number} side
 */
export function hexagon(side) {
  const width = 2 * side - 1;
  return withHoles(blankBoard("lights", width, width, { pattern: "hex" }), (row, col) => Math.abs(row - col) >= side);
}

export const PRESETS = {
  classic: blankBoard("lights", 5, 5),
  threeStates: blankBoard("lights", 5, 5, { states: 3 }),
  cubes: blankBoard("lights", 1, 5, { states: 4, goal: "same" }),
  ring: blankBoard("lights", 1, 8, { wrap: true, goal: "on" }),
  frame: withHoles(blankBoard("lights", 3, 3, { goal: "on" }), (row, col) => row === 1 && col === 1),
  torus: blankBoard("lights", 5, 5, { wrap: true }),
  hexagon: hexagon(3),
  diagonals: blankBoard("lights", 5, 5, { pattern: "x" }),
  lines: blankBoard("lights", 4, 4, { pattern: "line" }),
};

/** @typedef {keyof typeof PRESETS} PresetName */
