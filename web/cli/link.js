// flipwise link
import { toLink } from "../index.js";
import { readInput } from "./input.js";
import { EXIT, print } from "./terminal.js";

/**
 * Prints a link for each board. That of a saved game keeps its moves.
 * @param {string | undefined} operand
 * @param {import("./options.js").Options} options
 */
export async function linkCommand(operand, options) {
  const { boards, shared } = await readInput(operand, options);
  const kept = boards.length === 1 && shared ? shared : {};
  const asked = options.mode && { mode: options.mode, lesson: undefined };
  const links = boards.map(({ board }) => toLink(board, { ...kept, ...asked }));
  await print(`${links.join("\n")}\n`);
  return EXIT.ok;
}
