// "#pool" in a bundle, which has no file of its own for a worker to run: searches go in slices instead.

/** @type {typeof import("./node-pool.js").poolFor} */
export const poolFor = () => undefined;
