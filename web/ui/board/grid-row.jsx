// One row of the grid. A 64 × 64 board has 4,096 cells, so a row redraws only when it has changed.
import { Component } from "preact";
import { HOLE } from "../../format/board.js";
import { labelOf } from "./spots.js";

/** @import { Board } from "../../format/board.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Spot } from "./spots.js" */

/**
 * @typedef {object} RowProps
 * @property {Board} board
 * @property {Geometry} geometry
 * @property {Spot[]} spots
 * @property {number | null} tabStop The column that holds the grid's one tab stop, if in this row.
 * @property {string} look Changes with anything else that changes how the row is drawn.
 */

/** @param {RowProps} props */
const signatureOf = ({ spots, tabStop, look }) =>
  spots.reduce(
    (text, { value, marks, count, target }) => `${text};${value} ${marks} ${count} ${target}`,
    look + tabStop,
  );

/** @extends {Component<RowProps>} */
export class GridRow extends Component {
  #drawn = "";

  /** @param {RowProps} next */
  shouldComponentUpdate(next) {
    return signatureOf(next) !== this.#drawn;
  }

  render() {
    this.#drawn = signatureOf(this.props);
    const { spots } = this.props;
    const isEdge = spots[0].row < 0;
    return (
      // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: a table cannot be a ring, and only cells take focus
      <div role="row" class={isEdge ? "row edge" : "row"}>
        {isEdge && <div class="corner" />}
        {spots.map((spot) => drawSpot(this.props, spot))}
      </div>
    );
  }
}

/**
 * @param {RowProps} props
 * @param {Spot} spot
 */
function drawSpot({ board, geometry, tabStop }, spot) {
  const { row, col, value, marks, count, target } = spot;
  const { cols, rules } = board;
  const shared = {
    role: /** @type {const} */ ("gridcell"),
    tabIndex: col === tabStop ? 0 : -1,
    "aria-label": labelOf(board, spot),
  };
  if (row < 0 || col < 0) {
    const hook = row < 0 ? { "data-flip-col": col + 1 } : { "data-flip-row": row + 1 };
    return <div {...shared} {...hook} class={["flip", ...marks].join(" ")} data-value={value} />;
  }
  const isHole = value === HOLE;
  const cell = row * cols + col;
  const [x, y] = geometry.place(cell);
  return (
    <div
      {...shared}
      class={["cell", isHole ? "hole" : value && "on", ...marks].filter(Boolean).join(" ")}
      data-cell={`${row + 1},${col + 1}`}
      data-value={isHole ? undefined : value}
      style={{
        ...(geometry.shape !== "square" && { "--x": `${x}`, "--y": `${y}` }),
        ...(rules.states > 2 && !isHole && { "--level": `${value / (rules.states - 1)}` }),
      }}
    >
      {count > 0 && <i class="count" data-text={count} />}
      {target >= 0 && !isHole && (
        <i class={target ? "target on" : "target"} data-text={rules.states > 2 ? target : ""} />
      )}
      {marks.includes("locked") && <i class="lock" />}
      {marks.includes("slip") && <i class="doubt" data-text="?" />}
      {geometry.shape === "ring" && cell === 0 && <i class="first" data-text="1 →" />}
    </div>
  );
}
