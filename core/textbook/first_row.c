/* Lights by trying every first row and chasing the rest, and the lessons that show it. */
#include <string.h>

#include "../lights/chase.h"
#include "narrow.h"

typedef struct {
  uint32_t presses;
  uint32_t left; /* the lights that stay on in the last line */
} chased;

/* A choice is the presses of the first line. The bit after them aims at the opposite of the goal,
 * which FW_GOAL_SAME allows. Writes a move list unless `moves` is null. */
static inline chased chase(const fw_narrow *lights, uint32_t choice, uint8_t *moves) {
  uint32_t full = fw_full_line(lights);
  uint32_t opposite = -(choice >> lights->width);
  uint32_t above = 0;
  uint32_t pressed = choice & full;
  uint32_t presses = 0;
  for (uint32_t line = 0; line < lights->count; line++) {
    presses += __builtin_popcount(pressed);
    for (uint32_t i = 0; moves && i < lights->width; i++) {
      moves[i * lights->bit_step + line * lights->line_step] = pressed >> i & 1;
    }
    uint32_t lit = lights->lines[line] ^ opposite ^ above ^ pressed ^ pressed << 1 ^ pressed >> 1;
    above = pressed;
    pressed = lit & full;
  }
  return (chased){presses, pressed};
}

/* What a choice changes in the last line. It is the same on every board of a size, and linear. */
static uint32_t effect(const fw_narrow *lights, uint32_t choice) {
  return chase(lights, choice, NULL).left ^ chase(lights, 0, NULL).left;
}

static fw_table_line sum_of(fw_table_line a, fw_table_line b) {
  return (fw_table_line){a.left ^ b.left, a.first ^ b.first};
}

/* Finds independent effects with their causes, each filed under its lowest bit, which no other
 * has. Returns their number. */
static uint32_t find_basis(const fw_narrow *lights, uint32_t bits, fw_table_line *basis) {
  uint32_t rank = 0;
  memset(basis, 0, FW_MAX_CHOICE_BITS * sizeof *basis);
  for (uint32_t bit = 0; bit < bits; bit++) {
    fw_table_line line = {effect(lights, 1U << bit), 1U << bit};
    for (uint32_t i = 0; i < lights->width; i++) {
      if (line.left >> i & 1) line = sum_of(line, basis[i]);
    }
    if (!line.left) continue;
    uint32_t key = __builtin_ctz(line.left);
    for (uint32_t i = 0; i <= key; i++) {
      if (i == key || basis[i].left >> key & 1) {
        basis[i] = sum_of(line, basis[i]);
      }
    }
    rank++;
  }
  return rank;
}

static fw_status prepare(fw_trial *trial, fw_work *work) {
  const fw_narrow *lights = fw_prepare_narrow(trial, false);
  if (!lights) return FW_NO_MEMORY;
  fw_table_line basis[FW_MAX_CHOICE_BITS];
  trial->bits = lights->width + (trial->board->spec.goal == FW_GOAL_SAME);
  trial->solution_bits = trial->bits - find_basis(lights, trial->bits, basis);
  *work -= 8 * trial->board->cell_count;
  return FW_OK;
}

static fw_score score(fw_trial *trial, uint32_t choice) {
  chased end = chase(trial->state, choice, NULL);
  return (fw_score){end.left ? -1 : (int32_t)end.presses, end.presses};
}

static void write_moves(fw_trial *trial, uint32_t choice, uint8_t *moves) {
  chase(trial->state, choice, moves);
}

const fw_trial_method fw_first_row_method = {prepare, score, write_moves};

void fw_learn_chase(const fw_board *board, uint32_t first, uint8_t *moves) {
  fw_lamps lamps = {board->spec.rows, board->spec.cols, board->row_words, board->bits, false};
  fw_line line = {.words[1] = first};
  fw_chase_board(&lamps, &line, &line, moves);
}

void fw_learn_first_rows(const fw_board *board, int32_t *presses) {
  fw_narrow lights;
  fw_trial trial = {.state = &lights};
  fw_pack_narrow(board, false, &lights);
  for (uint32_t first = 0; first <= fw_full_line(&lights); first++) {
    presses[first] = score(&trial, first).value;
  }
}

uint32_t fw_learn_table(const fw_board *board, fw_table_line *lines) {
  fw_narrow lights;
  fw_table_line basis[FW_MAX_CHOICE_BITS];
  fw_pack_narrow(board, false, &lights);
  bool is_whole = find_basis(&lights, lights.width, basis) <= FW_WHOLE_TABLE_BITS;
  uint32_t count = 0;
  for (uint32_t i = 0; i < lights.width; i++) {
    if (!basis[i].left) continue;
    uint32_t earlier = is_whole ? count : 0;
    lines[count++] = basis[i];
    for (uint32_t j = 0; j < earlier; j++) {
      lines[count++] = sum_of(basis[i], lines[j]);
    }
  }
  return count;
}
