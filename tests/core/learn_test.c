/* The lessons' steps, written into buffers of exactly the size that the header promises. */
#include "coins_support.h"

static void *room(size_t count, size_t size) {
  void *memory = malloc(count * size);
  CHECK(memory != NULL);
  return memory;
}

static int32_t sum_of(const uint8_t *bytes, uint32_t count) {
  int32_t sum = 0;
  for (uint32_t i = 0; i < count; i++) sum += bytes[i];
  return sum;
}

static int32_t left_after(const fw_board *board, uint32_t count, const uint8_t *moves) {
  uint8_t *cells = room(count, 1);
  fw_board_play(board, moves, cells);
  int32_t left = sum_of(cells, count);
  free(cells);
  return left;
}

static void check_lights(const fw_spec *spec) {
  fw_board *board = NULL;
  CHECK(fw_board_create(spec, &board) == FW_OK);
  uint32_t count = spec->rows * spec->cols;
  uint8_t *moves = room(count, 1);
  uint8_t *lengths = room(count + 1, 1);
  uint8_t *matrix = room(count, 2 * count + 2);
  int32_t *presses = room(1U << spec->cols, sizeof *presses);
  fw_gauss_step last;
  CHECK(fw_learn_gauss(board, UINT32_MAX, 1, &last, matrix, moves) == FW_OK);
  bool is_solved = last.kind == FW_STEP_SOLVED;
  CHECK(!is_solved || left_after(board, count, moves) == 0);
  CHECK(fw_learn_lengths(board, FW_MAX_CHOICE_BITS, lengths) == FW_OK);

  uint32_t solutions = 0;
  fw_learn_first_rows(board, presses);
  for (uint32_t first = 0; first < 1U << spec->cols; first++) {
    if (presses[first] < 0) continue;
    fw_learn_chase(board, first, moves);
    CHECK(left_after(board, count, moves) == 0 && sum_of(moves, count) == presses[first]);
    CHECK(lengths[presses[first]]);
    solutions++;
  }
  CHECK(solutions == (is_solved ? 1U << last.free_count : 0));

  fw_table_line lines[FW_MAX_CHOICE_BITS];
  uint32_t rank = spec->cols - last.free_count;
  CHECK(fw_learn_table(board, lines) == (rank <= FW_WHOLE_TABLE_BITS ? (1U << rank) - 1 : rank));
  free(moves);
  free(lengths);
  free(matrix);
  free(presses);
  fw_board_destroy(board);
}

static void check_coins(const coin_board *coins) {
  uint32_t rows = coins->spec.rows;
  uint32_t count = rows * coins->spec.cols;
  uint8_t *moves = room(fw_board_move_count(coins->board), 1);
  uint8_t *stuck = room(count, 1);
  uint32_t *flips = room(count, sizeof *flips);
  int32_t *totals = room(1U << rows, sizeof *totals);
  uint32_t made = fw_learn_greedy(coins->board, flips, stuck);
  CHECK(sum_of(stuck, count) + (int32_t)made <= sum_of(coins->cells, count));

  uint32_t best = 0;
  fw_learn_totals(coins->board, totals);
  for (uint32_t choice = 0; choice < 1U << rows; choice++) {
    if (totals[choice] < totals[best]) best = choice;
  }
  fw_learn_columns(coins->board, best, moves);
  CHECK(left_after(coins->board, count, moves) == totals[best]);
  CHECK(totals[best] == brute_force_coins(coins).tails);
  free(moves);
  free(stuck);
  free(flips);
  free(totals);
}

int main(void) {
  fw_random random = {8};
  for (uint32_t i = 0; i < 12 * 12; i++) {
    coin_board coins = make_coins(i % COINS_KINDS, 1 + i % 12, 1 + i / 12, &random);
    check_coins(&coins);
    fw_spec lights = coins.spec;
    lights.puzzle = FW_LIGHTS;
    check_lights(&lights);
    free_coins(&coins);
  }
  return 0;
}
