#include "rules.h"

#include <string.h>

typedef struct {
  uint8_t count;
  int8_t offsets[9][2];
} neighbourhood;

static const neighbourhood NEIGHBOURHOODS[] = {
    [FW_PLUS] = {5, {{0, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}}},
    [FW_X] = {5, {{0, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}},
    [FW_KING] = {9, {{0, 0}, {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}},
    [FW_KNIGHT] =
        {9, {{0, 0}, {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}},
    [FW_HEX] = {7, {{0, 0}, {-1, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}, {1, 1}}},
};

static uint32_t reach_wired(const fw_board *board, const uint32_t *wire, uint32_t *cells) {
  bool seen[FW_MAX_RULED_CELLS];
  memset(seen, 0, board->cell_count);
  uint32_t count = 0;
  for (uint32_t i = 1; i <= wire[0]; i++) {
    if (seen[wire[i]] || board->spec.cells[wire[i]] == FW_HOLE) continue;
    seen[wire[i]] = true;
    cells[count++] = wire[i];
  }
  return count;
}

static uint32_t reach_line(const fw_spec *spec, uint32_t cell, uint32_t *cells) {
  uint32_t count = 0;
  uint32_t row_start = cell - cell % spec->cols;
  for (uint32_t i = row_start; i < row_start + spec->cols; i++) {
    if (spec->cells[i] != FW_HOLE) cells[count++] = i;
  }
  for (uint32_t i = cell % spec->cols; i < spec->rows * spec->cols; i += spec->cols) {
    if (i != cell && spec->cells[i] != FW_HOLE) cells[count++] = i;
  }
  return count;
}

static uint32_t reach_neighbours(const fw_spec *spec, uint32_t cell, uint32_t *cells) {
  const neighbourhood *around = &NEIGHBOURHOODS[spec->pattern];
  int32_t rows = (int32_t)spec->rows;
  int32_t cols = (int32_t)spec->cols;
  uint32_t count = 0;
  for (uint32_t i = 0; i < around->count; i++) {
    int32_t row = (int32_t)cell / cols + around->offsets[i][0];
    int32_t col = (int32_t)cell % cols + around->offsets[i][1];
    if (spec->wrap) {
      row = (row + 2 * rows) % rows;
      col = (col + 2 * cols) % cols;
    }
    if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
    uint32_t reached = (uint32_t)(row * cols + col);
    bool skip = spec->cells[reached] == FW_HOLE;
    /* On a small wrapped board two offsets can meet, and the cell still changes once. */
    for (uint32_t j = 0; j < count && spec->wrap; j++) skip |= cells[j] == reached;
    if (!skip) cells[count++] = reached;
  }
  return count;
}

uint32_t fw_press_reach(const fw_board *board, uint32_t cell, uint32_t *cells) {
  if (!fw_can_press(board, cell)) return 0;
  if (board->wires && board->wires[cell]) return reach_wired(board, board->wires[cell], cells);
  if (board->spec.pattern == FW_LINE) return reach_line(&board->spec, cell, cells);
  return reach_neighbours(&board->spec, cell, cells);
}
