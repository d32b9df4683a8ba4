/* New boards: a solution is drawn first and played backwards from the goal. */
#include <stdlib.h>

#include "rules.h"

/* Spreads `presses` over the cells, none often enough to come full circle. */
static void draw_presses(const fw_board *board, fw_random *random, uint32_t presses,
                         uint8_t *solution) {
  uint32_t most = board->spec.states - 1;
  uint32_t room = 0;
  for (uint32_t i = 0; i < board->cell_count; i++) room += fw_can_press(board, i) ? most : 0;
  for (uint32_t left = presses < room ? presses : room; left > 0;) {
    uint32_t cell = fw_random_below(random, board->cell_count);
    if (!fw_can_press(board, cell) || solution[cell] == most) continue;
    solution[cell]++;
    left--;
  }
}

fw_status fw_scramble_lights(const fw_board *board, fw_random *random, uint32_t presses,
                             uint8_t *cells) {
  const fw_spec *spec = &board->spec;
  uint8_t *moves = calloc(board->cell_count, 1);
  if (!moves) return FW_NO_MEMORY;
  draw_presses(board, random, presses, moves);
  uint32_t shift = spec->goal == FW_GOAL_SAME ? fw_random_below(random, spec->states) : 0;
  for (uint32_t i = 0; i < board->cell_count; i++) {
    moves[i] =
        presses ? (spec->states - moves[i]) % spec->states : fw_random_below(random, spec->states);
    cells[i] = spec->cells[i] == FW_HOLE ? FW_HOLE : fw_goal_state(board, i) + shift;
  }
  fw_add_moves(board, moves, cells);
  free(moves);
  return FW_OK;
}
