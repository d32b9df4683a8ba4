/* Coins by trying every choice of rows, and the lessons that show it and go further. */
#include <string.h>

#include "../coins/tree.h"
#include "narrow.h"

/* Here a "column" is a line of the narrow board, and a "row" one of its bits. */
typedef struct {
  int32_t tails;
  uint32_t flips;
  uint32_t opposite_flips; /* if the other rows are flipped instead, which leaves the same tails */
} outcome;

/* Flips the rows of `choice`, and gives each column its better side over the rows of `decided`. */
static outcome decide_columns(const fw_narrow *coins, uint32_t choice, uint32_t decided) {
  int32_t height = __builtin_popcount(decided);
  outcome end = {0, __builtin_popcount(choice), height - __builtin_popcount(choice)};
  for (uint32_t i = 0; i < coins->count; i++) {
    int32_t tails = __builtin_popcount((coins->lines[i] ^ choice) & decided);
    int32_t heads = height - tails;
    end.tails += tails < heads ? tails : heads;
    end.flips += tails > heads;
    end.opposite_flips += heads > tails;
  }
  return end;
}

static void write_flips(const fw_narrow *coins, uint32_t choice, uint8_t *moves) {
  uint8_t *rows = moves + (coins->is_by_columns ? 0 : coins->count);
  uint8_t *columns = moves + (coins->is_by_columns ? coins->width : 0);
  for (uint32_t i = 0; i < coins->width; i++) rows[i] = choice >> i & 1;
  for (uint32_t i = 0; i < coins->count; i++) {
    columns[i] = 2U * __builtin_popcount(coins->lines[i] ^ choice) > coins->width;
  }
}

static fw_status prepare(fw_trial *trial, fw_work *work) {
  const fw_narrow *coins = fw_prepare_narrow(trial, true);
  if (!coins) return FW_NO_MEMORY;
  trial->bits = coins->width - 1; /* each choice stands for its opposite too */
  *work -= 4 * trial->board->cell_count;
  return FW_OK;
}

static fw_score score(fw_trial *trial, uint32_t choice) {
  outcome end = decide_columns(trial->state, choice, fw_full_line(trial->state));
  return (fw_score){end.tails, end.flips < end.opposite_flips ? end.flips : end.opposite_flips};
}

static void write_moves(fw_trial *trial, uint32_t choice, uint8_t *moves) {
  uint32_t all = fw_full_line(trial->state);
  outcome end = decide_columns(trial->state, choice, all);
  write_flips(trial->state, end.opposite_flips < end.flips ? choice ^ all : choice, moves);
}

const fw_trial_method fw_rows_method = {prepare, score, write_moves};

void fw_learn_columns(const fw_board *board, uint32_t choice, uint8_t *moves) {
  fw_narrow coins;
  fw_pack_narrow(board, true, &coins);
  write_flips(&coins, choice, moves);
}

void fw_learn_totals(const fw_board *board, int32_t *tails) {
  fw_narrow coins;
  fw_pack_narrow(board, true, &coins);
  uint32_t all = fw_full_line(&coins);
  for (uint32_t choice = 0; choice <= all / 2; choice++) {
    tails[choice] = tails[choice ^ all] = decide_columns(&coins, choice, all).tails;
  }
}

static uint32_t row_bit(const fw_narrow *coins, const fw_bound_step *node, uint32_t depth) {
  return 1U << (node->start + depth - 1) % coins->width;
}

/* Moves on to the next node, depth first. False after the last. */
static bool next_node(const fw_narrow *coins, fw_bound_step *node) {
  if (node->tails > node->limit || node->depth == coins->width) {
    while (node->choice & row_bit(coins, node, node->depth)) {
      node->choice ^= row_bit(coins, node, node->depth);
      node->decided ^= row_bit(coins, node, node->depth--);
    }
    if (node->depth > 1) {
      node->choice |= row_bit(coins, node, node->depth);
      return true;
    }
    /* The first row is never flipped, so this start is done. */
    node->depth = node->decided = 0;
    if (++node->start == coins->width) return false;
  }
  node->decided |= row_bit(coins, node, ++node->depth);
  return true;
}

void fw_learn_bound(const fw_board *board, int32_t best, uint32_t steps, fw_bound_step *last) {
  fw_narrow coins;
  fw_pack_narrow(board, true, &coins);
  memset(last, 0, sizeof *last);
  last->best = best;
  while (steps-- && last->best > 0 && next_node(&coins, last)) {
    last->number++;
    last->nodes[last->depth - 1]++;
    last->tails = decide_columns(&coins, last->choice, last->decided).tails;
    last->limit = fw_cycle_limit(last->best - 1, last->depth, coins.width);
    if (last->depth == coins.width && last->tails < last->best) last->best = last->tails;
  }
}
