// Figures as Markdown, ready for docs/benchmark.md.

export const number = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
export const count = (value) => value.toLocaleString("en");
export const megabytes = (bytes) => `${number(bytes / 1e6)} MB`;

export function time(ms) {
  if (ms === undefined) return "–";
  if (ms < 1000) return `${number(ms)} ms`;
  if (ms < 3.6e6) return `${number(ms / 1000)} s`;
  return ms < 8.64e7 ? `${number(ms / 3.6e6)} h` : `${number(ms / 8.64e7)} days`;
}

/** Marks a figure that misses its limit, and makes the run fail. */
export function required(holds, text) {
  if (!holds) process.exitCode = 1;
  return holds ? text : `**${text} (missed)**`;
}

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(...headings) {
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
}
