/* Proves a piece: plans, dives for a good answer and an estimate, bounds it from the top of the
 * tree, and walks the whole tree as a round.
 *
 * Among the fewest presses the answer from before the round wins, then the lowest part, and within
 * a part the first in its fixed order. So a part needs to look at ties only if it ranks lower. */
#include "state.h"

static const double MAX_PAIRS = 2e6;
static const double FEW_PAIRS = 3e4;
static const double LARGEST_LIKELY_PROOF = 1e17;
static const double MAX_DIVING = 4e6;
static const double MAX_BOUNDING = 2e8;
static const double WORK_A_PART = 3e5;
static const double OUT_OF_REACH = 1e16;
enum { MIN_PARTS = 256, MIN_DIVES = 8 };

static double at_most(double value, double most) { return value < most ? value : most; }

static uint32_t last_level(const fw_lights *lights) { return lights->plan.level_count - 1; }

static void take_find(fw_lights *lights, uint32_t rank) {
  fw_tree *tree = &lights->tree;
  if (!tree->has_find) return;
  tree->has_find = false;
  const fw_piece *piece = &lights->piece;
  fw_add_multiple(&lights->ring, tree->find, piece->coset.base, 1, piece->coset.stride);
  fw_offer_piece(lights, tree->find, tree->limit, rank);
}

static void begin_whole_walk(fw_lights *lights, uint32_t last) {
  fw_begin_walk(&lights->tree, 0, 0, last);
  lights->tree.limit = fw_piece_presses(lights);
}

void fw_begin_lights_part(fw_search *search, uint32_t part) {
  fw_lights *lights = search->state;
  lights->part = part;
  fw_begin_walk(&lights->tree, lights->split, part, last_level(lights));
}

bool fw_run_lights_part(fw_search *search, fw_work *work) {
  fw_lights *lights = search->state;
  uint32_t rank = lights->part + 1;
  lights->tree.limit = fw_piece_presses(lights) + (rank < lights->answer_rank);
  bool is_done = fw_walk(&lights->tree, work);
  take_find(lights, rank);
  *work -= is_done ? lights->split * fw_row_work(lights->plan.join_count) : 0;
  return is_done;
}

static fw_status close_proof(fw_lights *lights, fw_work *work) {
  lights->split = 0;
  lights->answer_rank = FW_BEFORE_ROUND;
  fw_raise_piece_bound(lights, fw_piece_presses(lights));
  *work -= 20;
  return fw_go_to(lights, fw_leave_piece);
}

static fw_status open_round(fw_lights *lights) {
  uint32_t parts = fw_count_parts(&lights->tree, lights->split);
  if (!parts) return FW_BAD_FINDINGS;
  fw_open_round(lights->search, parts, lights->estimate);
  return fw_go_to(lights, close_proof);
}

static uint32_t choose_split(const fw_lights *lights) {
  uint32_t split = 1;
  for (; fw_count_parts(&lights->tree, split + 1); split++) {
    uint32_t parts = fw_count_parts(&lights->tree, split);
    if (parts >= MIN_PARTS && parts * WORK_A_PART >= lights->estimate) break;
  }
  return split;
}

/* Each dive begins at random, for a random number of levels; the very first is wholly greedy. */
static bool dive_greedily(fw_lights *lights, fw_work *work) {
  if (!fw_dive(&lights->tree, lights->greedy_from, &lights->random, work)) return false;
  take_find(lights, FW_BEFORE_ROUND);
  begin_whole_walk(lights, last_level(lights));
  lights->greedy_from = fw_random_below(&lights->random, lights->plan.level_count / 2 + 1);
  return true;
}

static fw_status dive_for_ever(fw_lights *lights, fw_work *work) {
  dive_greedily(lights, work);
  return FW_OK;
}

static fw_status decide(fw_lights *lights) {
  if (lights->estimate < OUT_OF_REACH && lights->search->report.work < OUT_OF_REACH) {
    lights->split = choose_split(lights);
    return open_round(lights);
  }
  if (!lights->is_packed) return fw_give_up_piece(lights);
  fw_give_up_proof(lights->search);
  begin_whole_walk(lights, last_level(lights));
  return fw_go_to(lights, dive_for_ever);
}

/* The least bound of all nodes at a depth holds for every solution. Goes a level deeper each time,
 * while that is cheap beside the proof. */
static fw_status bound_from_top(fw_lights *lights, fw_work *work) {
  fw_tree *tree = &lights->tree;
  fw_work slice = 1000;
  bool is_done = fw_walk(tree, &slice);
  *work -= 1000 - slice;
  if (is_done) fw_raise_piece_bound(lights, tree->limit);
  if ((double)lights->spent > at_most(lights->estimate / 100, MAX_BOUNDING)) return decide(lights);
  if (!is_done) return FW_OK;
  if (tree->last + 1 == last_level(lights)) return decide(lights);
  begin_whole_walk(lights, tree->last + 1);
  return FW_OK;
}

static bool has_dived_enough(fw_lights *lights) {
  return ++lights->cursor >= MIN_DIVES &&
         (double)lights->spent > at_most(lights->piece.size / 2000, MAX_DIVING);
}

static fw_status estimate_work(fw_lights *lights, fw_work *work) {
  if (!fw_dive(&lights->tree, UINT32_MAX, &lights->random, work)) return FW_OK;
  take_find(lights, FW_BEFORE_ROUND);
  bool is_enough = has_dived_enough(lights);
  begin_whole_walk(lights, is_enough ? 0 : last_level(lights));
  if (!is_enough) return FW_OK;
  lights->estimate = lights->tree.estimate / lights->cursor;
  return fw_go_to(lights, bound_from_top);
}

static fw_status dive_for_answer(fw_lights *lights, fw_work *work) {
  if (!dive_greedily(lights, work) || !has_dived_enough(lights)) return FW_OK;
  lights->tree.estimate = 0;
  return fw_go_to(lights, estimate_work);
}

static fw_status walk_alone(fw_lights *lights, fw_work *work) {
  if (!fw_walk(&lights->tree, work)) return FW_OK;
  take_find(lights, FW_BEFORE_ROUND);
  return fw_go_to(lights, close_proof);
}

static fw_status fill_tables(fw_lights *lights, fw_work *work) {
  if (!fw_fill_tables(&lights->tree, work)) return FW_OK;
  if (lights->search->is_helper) return open_round(lights);
  begin_whole_walk(lights, last_level(lights));
  lights->greedy_from = 0;
  return fw_go_to(lights, lights->piece.size <= FW_SMALL_PIECE ? walk_alone : dive_for_answer);
}

static fw_status extend_plan(fw_lights *lights, fw_work *work) {
  if (!fw_extend_plan(&lights->planner, work)) return FW_OK;
  fw_arena_free(&lights->planner.arena);
  fw_piece *piece = &lights->piece;
  if (lights->plan.arena.failed || !fw_start_tree(&lights->tree, &lights->ring, &lights->plan,
                                                  piece->terms.costs, &piece->arena)) {
    return FW_NO_MEMORY;
  }
  fw_place_lanes(&lights->tree, 1);
  *work -= 1000 + 2 * piece->terms.count * lights->ring.states;
  return fw_go_to(lights, fill_tables);
}

/* A better plan is worth more work on a larger piece, until no plan would be enough. */
fw_status fw_begin_proof(fw_lights *lights, fw_work *work) {
  double size = lights->piece.size;
  uint32_t pairs = size > LARGEST_LIKELY_PROOF ? FEW_PAIRS : at_most(size / 16384, MAX_PAIRS);
  *work -= 500 + 50 * lights->piece.terms.stride;
  return fw_go_if(
      fw_start_plan(&lights->planner, &lights->plan, &lights->ring, &lights->piece.terms, pairs),
      lights, extend_plan);
}
