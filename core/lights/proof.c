/* Proves a piece by walking its whole tree as a round.
 *
 * Plans for one piece can differ tenfold in the size of their trees. So each gets a *trial*: a
 * search for a good answer, an estimate of the whole walk, and a bound from the top of the tree.
 * Trials go on while they are cheap beside the best estimate. */
#include "state.h"

static const double MAX_ALLOWANCE = 5e7;
static const double MAX_PLANNING = 1e9;
static const double OUT_OF_REACH = 1e16;
static const double WORK_A_PART = 3e5;
enum { MIN_PARTS = 64, MIN_DIVES = 8, LAST_RECIPE = 6, SLICE = 2000 };

static uint32_t last_level(const fw_lights *lights) { return lights->plan.level_count - 1; }

/* Unlike the rest of a step, a slice does not depend on the budget. */
static bool walk_a_slice(fw_lights *lights, fw_work *work) {
  fw_work slice = SLICE;
  bool is_done = fw_walk(&lights->tree, &slice);
  *work -= SLICE - slice;
  return is_done;
}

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
  fw_begin_walk(&lights->tree, lights->round.split, part, last_level(lights));
}

/* Among the fewest presses the answer from before the round wins, then the lowest part, and within
 * a part the first in its fixed order. So a part needs to look at ties only if it ranks lower. */
bool fw_run_lights_part(fw_search *search, fw_work *work) {
  fw_lights *lights = search->state;
  uint32_t rank = lights->part + 1;
  lights->tree.limit = fw_piece_presses(lights) + (rank < lights->answer_rank);
  bool is_done = fw_walk(&lights->tree, work);
  take_find(lights, rank);
  return is_done;
}

static fw_status close_proof(fw_lights *lights, fw_work *work) {
  lights->round.split = 0;
  lights->answer_rank = FW_BEFORE_ROUND;
  fw_raise_piece_bound(lights, fw_piece_presses(lights));
  *work -= 20;
  return fw_go_to(lights, fw_leave_piece);
}

static fw_status open_round(fw_lights *lights) {
  uint32_t parts = fw_count_parts(&lights->tree, lights->round.split);
  if (!parts) return FW_BAD_FINDINGS;
  fw_open_round(lights->search, parts, lights->trials.estimate);
  return fw_go_to(lights, close_proof);
}

/* The fewest levels that make this many parts, or as many as there can be. */
static uint32_t split_into(const fw_tree *tree, double parts) {
  uint32_t split = 1;
  while (fw_count_parts(tree, split) < parts && fw_count_parts(tree, split + 1)) split++;
  return split;
}

static fw_status split_and_open_round(fw_lights *lights) {
  double parts = lights->trials.estimate / WORK_A_PART;
  lights->round.split = split_into(&lights->tree, parts > MIN_PARTS ? parts : MIN_PARTS);
  return open_round(lights);
}

static fw_status plan_again(fw_lights *lights, uint32_t recipe) {
  lights->round.recipe = recipe;
  fw_arena_free(&lights->plan.arena);
  return fw_go_to(lights, lights->piece.write_terms);
}

static bool is_worth_trying(const fw_lights *lights, uint32_t recipe) {
  const fw_trials *trials = &lights->trials;
  double cost = trials->first_cost + fw_voting_work(&lights->plan, &lights->piece.terms, recipe);
  return recipe <= LAST_RECIPE && recipe * cost < MAX_PLANNING &&
         2 * recipe * recipe * cost < trials->estimate &&
         (recipe == 1 || trials->estimate < OUT_OF_REACH);
}

static fw_status end_trial(fw_lights *lights) {
  fw_trials *trials = &lights->trials;
  if (is_worth_trying(lights, trials->count + 1)) return plan_again(lights, ++trials->count);
  if (trials->estimate >= OUT_OF_REACH || fw_has_given_up(lights)) {
    fw_give_up_proof(lights->search);
    return lights->is_packed ? plan_again(lights, trials->best) : fw_go_to(lights, fw_leave_piece);
  }
  trials->are_over = true;
  if (lights->round.recipe != trials->best) return plan_again(lights, trials->best);
  return split_and_open_round(lights);
}

/* The least bound of all nodes at a depth holds for every solution. Goes a level deeper each time.
 */
static fw_status bound_from_top(fw_lights *lights, fw_work *work) {
  fw_tree *tree = &lights->tree;
  bool is_done = walk_a_slice(lights, work);
  if (is_done) fw_raise_piece_bound(lights, tree->limit);
  if (8 * (double)lights->spent > lights->trials.allowance) return end_trial(lights);
  if (!is_done) return FW_OK;
  if (tree->last + 1 == last_level(lights)) return end_trial(lights);
  begin_whole_walk(lights, tree->last + 1);
  return FW_OK;
}

static fw_status estimate_work(fw_lights *lights, fw_work *work) {
  fw_trials *trials = &lights->trials;
  if (!fw_dive(&lights->tree, &lights->random, work)) return FW_OK;
  take_find(lights, FW_BEFORE_ROUND);
  bool is_enough = ++lights->cursor >= MIN_DIVES && 8 * (double)lights->spent > trials->allowance;
  begin_whole_walk(lights, is_enough ? 0 : last_level(lights));
  if (!is_enough) return FW_OK;
  double estimate = lights->tree.estimate / lights->cursor;
  if (estimate < trials->estimate) trials->best = lights->round.recipe;
  if (lights->round.recipe == trials->best) {
    trials->estimate = estimate;
    lights->round.choices = lights->plan.choices;
  }
  return fw_go_to(lights, bound_from_top);
}

/* Gated walks of random parts, of which there are always more than walks. */
static fw_status scout(fw_lights *lights, fw_work *work) {
  fw_tree *tree = &lights->tree;
  bool is_done = walk_a_slice(lights, work);
  take_find(lights, FW_BEFORE_ROUND);
  if ((double)lights->spent > lights->trials.allowance) {
    begin_whole_walk(lights, last_level(lights));
    tree->is_gated = false;
    return fw_go_to(lights, estimate_work);
  }
  if (!is_done) return FW_OK;
  uint32_t split = split_into(tree, 2.0 * ++lights->cursor);
  uint32_t part = fw_random_below(&lights->random, fw_count_parts(tree, split));
  fw_begin_walk(tree, split, part, last_level(lights));
  return FW_OK;
}

static fw_status walk_alone(fw_lights *lights, fw_work *work) {
  if (!fw_walk(&lights->tree, work)) return FW_OK;
  take_find(lights, FW_BEFORE_ROUND);
  return fw_go_to(lights, close_proof);
}

static fw_status fill_tables(fw_lights *lights, fw_work *work) {
  if (!fw_fill_tables(&lights->tree, work)) return FW_OK;
  if (lights->search->is_helper) return open_round(lights);
  if (lights->trials.are_over) return split_and_open_round(lights);
  begin_whole_walk(lights, last_level(lights));
  lights->tree.is_gated = lights->piece.terms.solutions > FW_SMALL_PIECE;
  return fw_go_to(lights, lights->tree.is_gated ? scout : walk_alone);
}

/* A trial may take about as long as its plan did. Where no proof waits, scouting is all there is.
 */
static void set_allowance(fw_lights *lights) {
  fw_trials *trials = &lights->trials;
  double planning = (double)lights->spent;
  if (!trials->count) trials->first_cost = planning;
  trials->allowance = fw_at_most(fw_at_most(planning / 2, MAX_ALLOWANCE),
                                 fw_at_most(trials->estimate, lights->piece.terms.solutions) / 32);
  if (fw_has_given_up(lights)) trials->allowance = 2 * planning;
}

static fw_status extend_plan(fw_lights *lights, fw_work *work) {
  if (!fw_extend_plan(&lights->planner, work)) return FW_OK;
  fw_arena_free(&lights->planner.arena);
  const fw_terms *terms = &lights->piece.terms;
  if (!fw_start_tree(&lights->tree, &lights->ring, &lights->plan, terms->costs,
                     &lights->plan.arena)) {
    return FW_NO_MEMORY;
  }
  set_allowance(lights);
  *work -= 1000 + 2 * terms->count * lights->ring.states;
  return fw_go_to(lights, fill_tables);
}

fw_status fw_begin_plan(fw_lights *lights, fw_work *work) {
  const fw_terms *terms = &lights->piece.terms;
  *work -= 500 + 50 * terms->stride;
  bool started =
      fw_start_plan(&lights->planner, &lights->plan, &lights->ring, terms, lights->round.recipe);
  if (lights->trials.are_over) lights->planner.known = &lights->round.choices;
  return fw_go_if(started, lights, extend_plan);
}

fw_status fw_begin_proof(fw_lights *lights, fw_phase write_terms) {
  lights->piece.write_terms = write_terms;
  lights->trials = (fw_trials){.estimate = INFINITY, .are_over = lights->search->is_helper};
  return plan_again(lights, lights->search->is_helper ? lights->round.recipe : 0);
}
