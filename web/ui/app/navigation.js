// Moving between puzzles, modes and games, with the board coming along.
import { play } from "../../engine/rules.js";
import { isPlayable } from "../../format/board.js";
import { addDays, dailyBoard, today } from "../../game/daily.js";
import { sameBoard } from "../../game/edit.js";
import { begin, newGame, redo, undo, withHelp } from "../../game/history.js";
import { playKey, unpackGame } from "../../game/kept-games.js";
import { puzzleOfLesson } from "../../game/lesson-numbers.js";
import { levelGame, levelOfBoard } from "../../game/levels.js";
import { isFinished } from "../../game/plan.js";
import { t } from "../messages/index.js";
import { announce, notify } from "./notices.js";
import { analysis, core, deskOf, setHistory, shownGame, shownHistory, state, update, vault } from "./store.js";

/** @import { Mode, Puzzle, Shared } from "../../format/board.js" */
/** @import { Game } from "../../game/history.js" */
/** @import { State } from "./store.js" */

/** @type {Partial<State>} */
const PLAIN_TOOLS = { isFollowing: false, brush: { layer: "cells", value: null }, sheet: null };

/** @param {Puzzle} puzzle */
export function switchPuzzle(puzzle) {
  if (puzzle !== state.puzzle) setHistory(shownHistory({ ...state, puzzle }), { ...PLAIN_TOOLS, puzzle });
}

/** @param {Mode} mode */
export function switchMode(mode) {
  if (deskOf(mode) === deskOf(state.mode)) return update({ mode, sheet: null });
  const from = shownGame();
  let history = shownHistory({ ...state, mode });
  // A finished position has nothing left to solve or play, so its starting board comes instead.
  const board = isFinished(analysis().now) ? from.board : analysis().position;
  const { game } = history;
  const isThere = (/** @type {typeof board} */ other) => sameBoard(other, board);
  const isSameGame = isThere(play(core, game.board, game.moves)) || (mode === "play" && isThere(game.board));
  if (mode === "play" && !isPlayable(board)) notify(t.play.tooLarge);
  else {
    if (!isSameGame) history = begin(history, newGame(board));
    // The answer was on show, unless the game was over by then.
    if (mode === "play" && !(isSameGame && hasEnded(game))) history = withHelp(history, "solution");
  }
  setHistory(history, { ...PLAIN_TOOLS, mode });
}

/**
 * From Solve or Learn, which share their boards.
 * @param {number} lesson
 */
export function openLesson(lesson) {
  switchPuzzle(puzzleOfLesson(lesson));
  update({ mode: "learn", lesson, sheet: null });
  announce(t.learn.lessons[lesson - 1][0]);
  scrollTo(0, 0);
}

/** @param {Game} game */
const hasEnded = (game) => game.moves.length > 0 && vault.progress.games[playKey(game)]?.value.isBegun === false;

/**
 * Shows a game, leaving the one before it a step of Undo away.
 * @param {Game} game
 * @param {Mode} mode
 * @param {Partial<State>} [changes]
 */
export function openGame(game, mode, changes) {
  const { puzzle } = game.board;
  const place = { puzzle, mode: mode === "play" && !isPlayable(game.board) ? "solve" : mode };
  setHistory(begin(shownHistory({ ...state, ...place }), game), { ...PLAIN_TOOLS, ...place, ...changes });
}

/**
 * Plays a game from its start, or from where the visitor left it.
 * @param {Game} fresh
 */
export function playOrResume(fresh) {
  const kept = vault.progress.games[playKey(fresh)]?.value;
  openGame((kept?.isBegun && unpackGame(kept)) || fresh, "play");
}

/**
 * @param {Puzzle} puzzle
 * @param {string} date
 */
export const dailyGame = (puzzle, date) => newGame(dailyBoard(core, puzzle, date), { kind: "daily", date });

/**
 * Opens a link or a saved file. An untouched level or daily board counts as the visitor's own.
 * @param {Shared} shared
 */
export function openShared({ mode, board, moves, lesson = 1 }) {
  if (mode === "play" && !moves.length) {
    const level = levelOfBoard(board);
    const recent = [0, -1].map((days) => dailyGame(board.puzzle, addDays(today(), days)));
    const own = level ? levelGame(level) : recent.find((game) => sameBoard(game.board, board));
    if (own && !vault.progress.games[playKey(own)]?.value.isBegun) return openGame(own, mode);
  }
  openGame(newGame(board, { kind: "shared" }, moves), mode, { lesson });
}

export function undoStep() {
  setHistory(undo(shownHistory()));
  announce(t.app.undone);
}

export function redoStep() {
  setHistory(redo(shownHistory()));
  announce(t.app.redone);
}
