/* The first phases of a classic board, all on packed rows. */
#include "state.h"

/* With no more patterns than this, trying every solution is quicker than planning a search. */
enum { MAX_WALKED_PATTERNS = 6 };

int32_t fw_chase_solution(const fw_lights *lights, const fw_line *solution, uint8_t *presses) {
  fw_lamps lamps = lights->classic.lamps;
  fw_line first = *solution;
  if (fw_bit_at(&first, lamps.cols)) {
    if (lights->board->spec.goal != FW_GOAL_SAME) return -1;
    fw_flip_bit(&first, lamps.cols);
    lamps.is_inverted = true;
  }
  fw_line left;
  uint32_t count = fw_chase_board(&lamps, &first, &left, presses);
  return fw_count_line(&lamps, &left) ? -1 : (int32_t)count;
}

static fw_work board_work(const fw_lamps *lamps) { return 100 + lamps->rows * fw_line_work(lamps); }

void fw_offer_solution(fw_lights *lights, const fw_line *solution, fw_work *work) {
  int32_t presses = fw_chase_solution(lights, solution, NULL);
  int32_t value = lights->search->report.value;
  *work -= board_work(&lights->classic.lamps);
  if (value >= 0 && presses >= value) return;
  if (lights->is_packed) {
    fw_unpack_row(solution->words + 1, lights->answer_length, lights->trial);
  } else {
    fw_chase_solution(lights, solution, lights->trial);
  }
  *work -= lights->answer_length;
  fw_offer_trial(lights, presses, FW_BEFORE_ROUND);
}

static fw_lamps no_lights(const fw_lamps *lamps, bool is_inverted) {
  return (fw_lamps){lamps->rows, lamps->cols, lamps->row_words, NULL, is_inverted};
}

/* Writes the base, and then each pattern, as a byte for each cell. */
static fw_status unpack_coset(fw_lights *lights, fw_work *work) {
  const fw_classic *classic = &lights->classic;
  fw_coset *coset = &lights->coset;
  uint32_t index = lights->cursor++;
  uint8_t *row = memset(coset->base + (size_t)index * coset->stride, 0, coset->stride);
  if (index) {
    fw_line first = classic->patterns[index - 1];
    fw_lamps lamps = no_lights(&classic->lamps, index > classic->shape.dimension);
    if (lamps.is_inverted) fw_flip_bit(&first, lamps.cols);
    fw_chase_board(&lamps, &first, &first, row);
  } else {
    fw_chase_solution(lights, &classic->base, row);
  }
  *work -= board_work(&classic->lamps) + coset->stride;
  return index < coset->count ? FW_OK : fw_go_to(lights, fw_begin_pieces);
}

static fw_status begin_search(fw_lights *lights) {
  if (lights->is_packed) return fw_go_to(lights, fw_begin_classes);
  size_t stride = fw_padded(lights->board->cell_count);
  uint32_t count = lights->classic.pattern_count;
  uint8_t *rows = fw_reserve(&lights->arena, (count + 1) * stride);
  if (!rows) return FW_NO_MEMORY;
  lights->coset = (fw_coset){stride, count, rows, rows + stride};
  return fw_go_to(lights, unpack_coset);
}

/* The boards to try: under the goal "same", the lights and also their opposite. */
static uint32_t goal_count(const fw_lights *lights) {
  return lights->board->spec.goal == FW_GOAL_SAME ? 2 : 1;
}

static fw_lamps lamps_for_goal(const fw_lights *lights, uint32_t goal) {
  fw_lamps lamps = lights->classic.lamps;
  lamps.is_inverted ^= goal;
  return lamps;
}

/* Tries every pair of rows left empty, for each goal, and then every pair as guessed. */
static fw_status try_pairs(fw_lights *lights, fw_work *work) {
  fw_classic *classic = &lights->classic;
  fw_pairs *pairs = &classic->pairs;
  uint32_t count = fw_pair_count(&classic->lamps);
  uint32_t pair = lights->cursor % count;
  uint32_t lap = lights->cursor++ / count;
  uint32_t goal = lap % goal_count(lights);
  if (lap == goal_count(lights)) fw_raise_bound(lights, count);
  if (lap == 2 * goal_count(lights)) return begin_search(lights);
  if (!pair) {
    *pairs = (fw_pairs){.lamps = lamps_for_goal(lights, goal), .is_guessed = lap > goal};
  }
  /* A solution this sparse has hardly a press without a packed light. */
  pairs->limit = count + 2 * classic->packings[goal].count;
  uint32_t value = lights->search->report.value;
  if (pairs->limit > value) pairs->limit = value;
  if (classic->packings[goal].count > lights->board->cell_count / 16 + count) return FW_OK;
  fw_line first;
  if (!fw_try_pair(pairs, pair, &first, work)) return FW_OK;
  if (goal) fw_flip_bit(&first, classic->lamps.cols);
  fw_offer_solution(lights, &first, work);
  return FW_OK;
}

static fw_status pack_lights(fw_lights *lights, fw_work *work) {
  fw_classic *classic = &lights->classic;
  uint32_t least = UINT32_MAX;
  for (uint32_t goal = 0; goal < goal_count(lights); goal++) {
    fw_lamps lamps = lamps_for_goal(lights, goal);
    fw_pack_lights(&classic->packings[goal], &lamps, lights->cursor, work);
    if (classic->packings[goal].count < least) least = classic->packings[goal].count;
  }
  if (++lights->cursor < classic->lamps.rows) return FW_OK;
  fw_raise_bound(lights, least);
  return fw_go_to(lights, try_pairs);
}

static fw_work shape_work(const fw_lamps *lamps) {
  return (lamps->rows + lamps->cols) * fw_line_work(lamps);
}

/* A quiet pattern's total over the lights is that of its last row over what a chase leaves. */
static fw_status refute(fw_lights *lights, const fw_line *left) {
  fw_classic *classic = &lights->classic;
  if (lights->board->cell_count <= FW_MAX_RULED_CELLS) return fw_seek_witness(lights);
  for (uint32_t i = 0, total = 0; total % 2 == 0; i++) {
    classic->witness = classic->patterns[i];
    for (uint32_t word = 1; word <= classic->lamps.row_words; word++) {
      total += __builtin_popcountll(classic->witness.words[word] & left->words[word]);
    }
  }
  return fw_refute(lights);
}

void fw_write_classic_witness(const fw_lights *lights, uint8_t *weights) {
  fw_lamps lamps = no_lights(&lights->classic.lamps, false);
  fw_chase chase = {.lines[0] = lights->classic.witness};
  for (size_t row = lamps.rows; row-- > 0;) {
    fw_unpack_row(fw_bits(fw_front(&chase)), lamps.cols, weights + row * lamps.cols);
    fw_chase_row(&lamps, &chase, row);
  }
}

static bool solve(const fw_classic *classic, const fw_lamps *lamps, fw_line *first, fw_line *left,
                  fw_work *work) {
  *work -= board_work(lamps) + shape_work(lamps);
  fw_chase_board(lamps, &(fw_line){0}, left, NULL);
  return fw_solve_first_row(&classic->shape, lamps, left, first);
}

static fw_status find_base(fw_lights *lights, fw_work *work) {
  fw_classic *classic = &lights->classic;
  fw_line left;
  if (!solve(classic, &classic->lamps, &classic->base, &left, work)) return refute(lights, &left);
  lights->search->report.solution_powers[0] = classic->pattern_count;
  classic->walker = classic->base;
  fw_offer_solution(lights, &classic->base, work);
  if (lights->search->is_helper) return begin_search(lights);
  return fw_go_to(lights,
                  classic->pattern_count <= MAX_WALKED_PATTERNS ? fw_walk_solutions : pack_lights);
}

/* Every classic board can be inverted (Sutner's theorem), so the goal "same" has one more pattern,
 * and is within reach exactly when "off" is. */
static fw_status find_patterns(fw_lights *lights, fw_work *work) {
  fw_classic *classic = &lights->classic;
  uint32_t dimension = classic->shape.dimension;
  classic->pattern_count = dimension + goal_count(lights) - 1;
  classic->patterns = fw_reserve(&lights->arena, classic->pattern_count * sizeof(fw_line));
  if (!classic->patterns) return FW_NO_MEMORY;
  fw_quiet_rows(&classic->shape, &classic->lamps, classic->patterns);
  *work -= dimension ? shape_work(&classic->lamps) : 0;
  if (classic->pattern_count > dimension) {
    fw_lamps all_on = no_lights(&classic->lamps, true);
    fw_line left;
    solve(classic, &all_on, &classic->patterns[dimension], &left, work);
    fw_flip_bit(&classic->patterns[dimension], all_on.cols);
  }
  return fw_go_to(lights, find_base);
}

static fw_status factor_shape(fw_lights *lights, fw_work *work) {
  fw_factor_shape(&lights->classic.shape, &lights->classic.lamps);
  *work -= shape_work(&lights->classic.lamps);
  return fw_go_to(lights, find_patterns);
}

fw_status fw_open_classic(fw_lights *lights) {
  const fw_board *board = lights->board;
  const fw_spec *spec = &board->spec;
  fw_lamps *lamps = &lights->classic.lamps;
  *lamps =
      (fw_lamps){spec->rows, spec->cols, board->row_words, board->bits, spec->goal == FW_GOAL_ON};
  if (spec->goal == FW_GOAL_TARGET) {
    /* Not in steps, since findings are replayed on this. Making the board took longer. */
    size_t words = (size_t)spec->rows * board->row_words;
    uint64_t *differences = fw_reserve(&lights->arena, words * sizeof *differences);
    if (!differences) return FW_NO_MEMORY;
    for (size_t row = 0; row < spec->rows; row++) {
      fw_pack_row(spec->target + row * spec->cols, spec->cols,
                  differences + row * board->row_words);
    }
    for (size_t i = 0; i < words; i++) differences[i] ^= board->bits[i];
    lamps->lit = differences;
  }
  return fw_go_if(!lights->arena.failed, lights, factor_shape);
}
