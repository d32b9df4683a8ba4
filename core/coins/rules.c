#include "rules.h"

uint32_t fw_flip_reach(const fw_board *board, uint32_t move, uint32_t *cells) {
  uint32_t rows = board->spec.rows;
  uint32_t cols = board->spec.cols;
  if (move < rows) {
    for (uint32_t col = 0; col < cols; col++) cells[col] = move * cols + col;
    return cols;
  }
  for (uint32_t row = 0; row < rows; row++) cells[row] = row * cols + move - rows;
  return rows;
}

void fw_toss_coins(const fw_board *board, fw_random *random, uint8_t *cells) {
  for (uint32_t i = 0; i < board->cell_count; i++) cells[i] = fw_random_below(random, 2);
}
