/* Patterns that share no cell, not even through others, can be chosen apart. Holes and some rules
 * make many such pieces, and their searches add up where one search would multiply.
 *
 * The first lap over the pieces proves the small ones and searches the others locally. The second
 * proves those. Where that is out of reach, the two kinds of lap take turns for ever. */
#include "state.h"

enum { NO_OWNER = UINT16_MAX, PROOF_LAP = 1 };

static const double MAX_LOCAL_WORK = 2e8;

static uint32_t piece_of(fw_lights *lights, uint32_t pattern) {
  uint16_t *parents = lights->parents;
  while (parents[pattern] != pattern) pattern = parents[pattern] = parents[parents[pattern]];
  return pattern;
}

void fw_raise_piece_bound(fw_lights *lights, int32_t bound) {
  if (bound > fw_piece_presses(lights)) bound = fw_piece_presses(lights);
  if (!lights->is_packed) {
    int32_t *known = &lights->piece_bounds[lights->round.piece];
    if (bound <= *known) return;
    lights->sum_of_bounds += bound - *known;
    *known = bound;
    bound = lights->sum_of_bounds;
  }
  fw_raise_bound(lights, bound);
}

void fw_offer_piece(fw_lights *lights, const uint8_t *digits, int32_t presses, uint32_t rank) {
  const fw_piece *piece = &lights->piece;
  memcpy(lights->trial, lights->answer, lights->answer_length);
  for (uint32_t i = 0; i < piece->place_count; i++) lights->trial[piece->places[i]] = digits[i];
  fw_offer_trial(lights, piece->outside + presses, rank);
}

static bool is_proven(const fw_lights *lights) {
  return lights->piece_bounds[lights->round.piece] == fw_piece_presses(lights);
}

/* Before a proof, local search goes on while its bound can still matter, and otherwise for a
 * fraction of the time that a first plan will take. */
static double local_allowance(const fw_lights *lights) {
  const fw_piece *piece = &lights->piece;
  uint32_t patterns = piece->coset.count;
  bool is_near = lights->local.sets_are_disjoint &&
                 lights->search->report.lower_bound * patterns < 2 * piece->place_count;
  double most = lights->lap || is_near ? MAX_LOCAL_WORK : 20.0 * patterns * piece->place_count;
  return fw_at_most(fw_at_most(most, MAX_LOCAL_WORK), piece->terms.solutions / 1000);
}

static fw_status search_locally(fw_lights *lights, fw_work *work) {
  fw_local *local = &lights->local;
  fw_search_locally(local, work);
  if (local->least < (uint32_t)fw_piece_presses(lights)) {
    fw_offer_piece(lights, local->best, local->least, FW_BEFORE_ROUND);
    *work -= lights->answer_length;
  }
  fw_raise_piece_bound(lights, local->bound);
  bool goes_on = (double)lights->spent < local_allowance(lights) && !is_proven(lights);
  return goes_on ? FW_OK : fw_go_to(lights, fw_leave_piece);
}

/* Turns a cell of the piece into a term. */
static fw_status gather_term(fw_lights *lights, fw_work *work) {
  fw_piece *piece = &lights->piece;
  fw_terms *terms = &piece->terms;
  size_t term = lights->cursor++;
  uint32_t states = lights->ring.states;
  uint8_t *signature = memset(terms->signatures + term * terms->stride, 0, terms->stride);
  for (uint32_t i = 0; i < piece->coset.count; i++) {
    signature[i] = fw_pattern_at(&piece->coset, i)[term];
  }
  for (uint32_t shift = 0; shift < states; shift++) {
    terms->costs[term * states + shift] = (piece->coset.base[term] + shift) % states;
  }
  *work -= 20 + 2 * piece->coset.count;
  return lights->cursor < terms->count ? FW_OK : fw_go_to(lights, fw_begin_plan);
}

static fw_status begin_terms(fw_lights *lights) {
  enum { MAX_PLANNED_DIGITS = 9 << 20 };
  fw_piece *piece = &lights->piece;
  fw_terms *terms = &piece->terms;
  terms->count = piece->place_count;
  terms->stride = fw_padded(piece->coset.count);
  uint32_t joins_a_term = terms->depth > piece->coset.count ? 3 : 1;
  if ((uint64_t)terms->count * terms->depth * joins_a_term > MAX_PLANNED_DIGITS) {
    fw_give_up_proof(lights->search);
    return fw_go_to(lights, fw_leave_piece);
  }
  terms->signatures = fw_reserve(&piece->arena, (size_t)terms->count * terms->stride);
  terms->costs = fw_reserve(&piece->arena, terms->count * sizeof(int32_t) * lights->ring.states);
  return piece->arena.failed ? FW_NO_MEMORY : fw_begin_proof(lights, gather_term);
}

static void gather_row(const fw_piece *piece, const uint8_t *whole, uint8_t *own, fw_work *work) {
  memset(own, 0, piece->coset.stride);
  for (uint32_t i = 0; i < piece->place_count; i++) own[i] = whole[piece->places[i]];
  *work -= 20 + piece->coset.stride;
}

static void count_in_pattern(fw_lights *lights, const uint8_t *pattern) {
  fw_piece *piece = &lights->piece;
  uint32_t order =
      lights->ring.states / fw_row_divisor(&lights->ring, pattern, piece->coset.stride);
  piece->terms.solutions *= order;
  for (uint32_t prime = 2; order > 1; prime++) {
    for (; order % prime == 0; order /= prime) piece->terms.depth++;
  }
}

static fw_status gather_patterns(fw_lights *lights, fw_work *work) {
  fw_piece *piece = &lights->piece;
  uint32_t index = lights->cursor++;
  if (index < lights->coset.count) {
    if (lights->parents[index] != lights->round.piece) return FW_OK;
    uint8_t *pattern = fw_pattern_at(&piece->coset, piece->coset.count++);
    gather_row(piece, fw_pattern_at(&lights->coset, index), pattern, work);
    count_in_pattern(lights, pattern);
    return FW_OK;
  }
  if (lights->lap % 2 == PROOF_LAP || piece->terms.solutions <= FW_SMALL_PIECE)
    return begin_terms(lights);
  return fw_go_if(fw_start_local(&lights->local, &lights->ring, &piece->coset, lights->lap), lights,
                  search_locally);
}

static fw_status open_piece(fw_lights *lights, fw_work *work) {
  fw_piece *piece = &lights->piece;
  const fw_coset *whole = &lights->coset;
  uint32_t patterns = 0;
  for (uint32_t i = 0; i < whole->count; i++) patterns += lights->parents[i] == lights->round.piece;
  *work -= 50 + whole->count;
  if (!patterns) return fw_go_to(lights, fw_leave_piece);
  *piece = (fw_piece){.terms.solutions = 1, .outside = lights->search->report.value};
  piece->places = fw_reserve(&piece->arena, whole->stride * sizeof *piece->places);
  if (!piece->places) return FW_NO_MEMORY;
  for (uint32_t i = 0; i < lights->board->cell_count; i++) {
    uint32_t cell = lights->suspects.order[i];
    if (lights->owners[cell] != lights->round.piece) continue;
    piece->places[piece->place_count++] = cell;
    piece->outside -= lights->answer[cell];
  }
  *work -= whole->stride;
  if (is_proven(lights) && !lights->search->is_helper) return fw_go_to(lights, fw_leave_piece);
  size_t stride = fw_padded(piece->place_count);
  uint8_t *rows = fw_reserve(&piece->arena, (patterns + 1) * stride);
  if (!rows) return FW_NO_MEMORY;
  piece->coset = (fw_coset){stride, 0, rows, rows + stride};
  gather_row(piece, whole->base, rows, work);
  return fw_go_to(lights, gather_patterns);
}

fw_status fw_leave_piece(fw_lights *lights, fw_work *work) {
  if (lights->search->is_helper) return FW_BAD_FINDINGS;
  fw_arena_free(&lights->plan.arena);
  fw_arena_free(&lights->local.arena);
  fw_arena_free(&lights->piece.arena);
  *work -= 20;
  if (++lights->round.piece == lights->coset.count) {
    lights->round.piece = 0;
    lights->lap++;
  }
  return fw_go_to(lights, open_piece);
}

/* Names the piece of each pattern and cell outright, and counts the presses that are in none. */
static fw_status name_pieces(fw_lights *lights) {
  const fw_coset *coset = &lights->coset;
  for (uint32_t i = 0; i < coset->count; i++) lights->parents[i] = piece_of(lights, i);
  for (uint32_t cell = 0; cell < coset->stride; cell++) {
    if (lights->owners[cell] == NO_OWNER) {
      lights->sum_of_bounds += coset->base[cell];
    } else {
      lights->owners[cell] = lights->parents[lights->owners[cell]];
    }
  }
  fw_raise_bound(lights, lights->sum_of_bounds);
  if (lights->search->is_helper) lights->lap = PROOF_LAP;
  return fw_go_to(lights, open_piece);
}

static fw_status link_pattern(fw_lights *lights, fw_work *work) {
  const fw_coset *coset = &lights->coset;
  uint32_t index = lights->cursor++;
  if (index == coset->count) return name_pieces(lights);
  const uint8_t *pattern = fw_pattern_at(coset, index);
  lights->parents[index] = index;
  for (uint32_t cell = 0; cell < coset->stride; cell++) {
    if (!pattern[cell]) continue;
    uint32_t owner = lights->owners[cell];
    if (owner != NO_OWNER) lights->parents[piece_of(lights, owner)] = index;
    lights->owners[cell] = index;
  }
  *work -= 3 * coset->stride;
  return FW_OK;
}

static fw_status rank_suspects(fw_lights *lights, fw_work *work) {
  return fw_rank_suspects(&lights->suspects, work) ? fw_go_to(lights, link_pattern) : FW_OK;
}

fw_status fw_begin_pieces(fw_lights *lights, fw_work *work) {
  const fw_coset *coset = &lights->coset;
  lights->owners = fw_reserve(&lights->arena, coset->stride * sizeof *lights->owners);
  lights->parents = fw_reserve(&lights->arena, coset->count * sizeof *lights->parents);
  lights->piece_bounds = fw_reserve_zeros(&lights->arena, coset->count * sizeof(int32_t));
  if (!fw_start_suspects(&lights->suspects, lights->board, &lights->arena)) return FW_NO_MEMORY;
  memset(lights->owners, 0xff, coset->stride * sizeof *lights->owners);
  *work -= 10 * coset->stride;
  return fw_go_to(lights, rank_suspects);
}
