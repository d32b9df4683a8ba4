// A saved file is refused, or holds a valid game that can be saved again.
import assert from "node:assert/strict";
import { readBoards } from "../../../web/format/read.js";
import { readSavedFile, writeSavedFile } from "../../../web/format/saved-file.js";
import { validateShared } from "../../../web/format/validate.js";
import { mutationFuzzer, outcomeOf } from "../mutate.js";
import { GAMES } from "../samples.js";

const VALUES = ["null", "true", "-1", "0", "1", "2", "1.5", "1e999", "255", "[]", "{}", '""', '"0"', "[[]]", '["_"]'];
const KEYS = [..."version mode lesson puzzle cells rules moves states goal wrap target locked wiring".split(" ")];

export const examine = (text) =>
  outcomeOf(() => {
    const shared = readSavedFile(text);
    assert.deepEqual(validateShared(shared), shared);
    assert.deepEqual(readBoards(writeSavedFile(shared)).shared, shared);
    const { puzzle, rows, rules } = shared.board;
    return [shared.mode, puzzle, rows, rules.states, rules.goal, !rules.locked, !rules.wiring].join();
  });

const files = GAMES.map(writeSavedFile);

export const fuzz = mutationFuzzer({
  seeds: [...files, ...files.map((file) => JSON.stringify(JSON.parse(file)))],
  // A key that comes again replaces its first value, so these reach every field with every type.
  words: [
    ...VALUES,
    ...'[]{}",_',
    ...[...KEYS, "__proto__"].flatMap((key) =>
      VALUES.flatMap((value) => [`,"${key}":${value}`, `,"${key}":${value}}`]),
    ),
  ],
  examine,
});
