// Short messages over the page, which never move anything.
import { describeError } from "../messages/index.js";
import { state, update } from "./store.js";

/** @typedef {{ label: string, run: () => void }} Offer */
/** @typedef {{ text: string, isWarning?: boolean, offer?: Offer }} Notice */

const SHOWN_MS = 3500;

/**
 * A notice with an offer stays until it is answered or dismissed.
 * @param {string} text
 * @param {Offer} [offer]
 */
export function notify(text, offer) {
  const notice = { text, offer };
  update({ notice });
  if (!offer) setTimeout(() => state.notice === notice && update({ notice: null }), SHOWN_MS);
}

/** @param {unknown} error */
export const warn = (error) => update({ notice: { text: describeError(error), isWarning: true } });

/**
 * Runs an action that may be refused, and shows why if it is.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    warn(error);
  }
}

/** @param {string} text */
export function announce(text) {
  // A live region says nothing unless its text changes.
  update({ announcement: text === state.announcement ? `${text}\u00a0` : text });
}
