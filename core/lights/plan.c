/* Plans greedily: each level fixes the difference that the most pairs of signatures have, and so
 * joins those pairs. The digests only guide that choice and find candidates; a join is made on the
 * signatures themselves. */
#include "plan.h"

/* A ballot of more differences would outgrow the cache, and choose no better. */
enum { MAX_DIFFERENCES = (1 << 15) - 1, VOTE_MASK = 0xffff, PAIR_WORK = 4 };

static uint8_t *signature_of(const fw_planner *planner, uint32_t term) {
  return planner->terms->signatures + (size_t)term * planner->terms->stride;
}

FW_INLINE uint32_t leader_of(const fw_planner *planner, uint32_t class) {
  return planner->plan->leaders[planner->classes[class].table];
}

/* With two states a digest uses every bit of its bytes. */
FW_INLINE fw_u8x16 add_print(const fw_ring *ring, fw_u8x16 print, fw_u8x16 other, uint32_t factor) {
  if (ring->states == 2) return factor ? (fw_u8x16)(print ^ other) : print;
  return fw_add_digits(print, fw_look_up_u8(ring->times[factor], other),
                       (fw_u8x16){0} + (uint8_t)ring->states);
}

FW_INLINE uint64_t hash_print(fw_u8x16 print) {
  fw_u64x2 halves = (fw_u64x2)print;
  return (halves[0] ^ halves[1] << 4 ^ halves[1] >> 60) * 0x9e3779b97f4a7c15U;
}

static fw_u8x16 print_of(const fw_planner *planner, const uint8_t *signature) {
  fw_u8x16 print = {0};
  for (uint32_t i = 0; i < planner->terms->stride; i++) {
    if (signature[i]) {
      print = add_print(planner->ring, print, planner->pattern_prints[i], signature[i]);
    }
  }
  return print;
}

static uint32_t slot_bits_for(uint32_t entries) { return 33 - __builtin_clz(entries | 1); }

static void enter(fw_planner *planner, fw_planning stage, uint32_t slot_entries, fw_work *work) {
  planner->stage = stage;
  planner->cursor = 0;
  planner->slot_bits = slot_bits_for(slot_entries);
  memset(planner->slots, 0, sizeof(uint32_t) << planner->slot_bits);
  *work -= 1 << planner->slot_bits >> 2;
}

/* How many pairs of classes each level may compare. */
static uint32_t pair_budget(const fw_terms *terms, uint32_t recipe) {
  if (!recipe) return fw_at_most(terms->solutions / 16384, 5e5 / terms->depth);
  return fw_at_most(terms->solutions / 1024, 6e7 / terms->depth);
}

/* The classes dwindle from level to level. */
double fw_voting_work(const fw_plan *plan, const fw_terms *terms, uint32_t recipe) {
  double classes = terms->count - plan->levels[0].end_join;
  return PAIR_WORK * fw_at_most(classes * classes / 5, pair_budget(terms, recipe)) * terms->depth;
}

bool fw_start_plan(fw_planner *planner, fw_plan *plan, const fw_ring *ring, const fw_terms *terms,
                   uint32_t recipe) {
  size_t count = terms->count;
  /* A term joins another once, and before that may be fenced for each prime factor but the last. */
  size_t most_joins = 3 * count;
  *plan = (fw_plan){.term_count = count, .level_count = 1};
  plan->levels = fw_reserve_zeros(&plan->arena, (terms->depth + 1) * sizeof(fw_level));
  plan->joins = fw_reserve(&plan->arena, most_joins * sizeof(fw_join));
  plan->leaders = fw_reserve(&plan->arena, (count + ring->states + most_joins) * sizeof(uint32_t));
  fw_arena *arena = &planner->arena;
  *planner = (fw_planner){.ring = ring, .terms = terms, .plan = plan, .recipe = recipe};
  planner->pattern_prints = fw_reserve(arena, terms->stride * sizeof(fw_u8x16));
  planner->prints = fw_reserve(arena, count * sizeof(fw_u8x16));
  planner->classes = fw_reserve(arena, count * sizeof(fw_class));
  planner->voters = fw_reserve(arena, count * sizeof(fw_voter));
  planner->slots = fw_reserve(arena, sizeof(uint32_t) << slot_bits_for(count | MAX_DIFFERENCES));
  planner->change = fw_reserve(arena, terms->stride);
  if (arena->failed || plan->arena.failed) return false;

  plan->levels[0].radix = 1;
  for (uint32_t i = 0; i < ring->states; i++) plan->leaders[count + i] = count;
  fw_random random = {0};
  for (uint32_t i = 0; i < terms->stride * FW_BLOCK; i++) {
    uint32_t digit = fw_random_below(&random, ring->states == 2 ? 256 : ring->states);
    ((uint8_t *)planner->pattern_prints)[i] = digit;
  }
  return true;
}

static void print_term(fw_planner *planner, fw_work *work) {
  uint32_t term = planner->cursor++;
  planner->prints[term] = print_of(planner, signature_of(planner, term));
  planner->plan->leaders[term] = term;
  planner->classes[planner->class_count++] = (fw_class){term, 1, 1};
  *work -= 20 + 3 * planner->terms->stride;
  if (planner->cursor == planner->terms->count) {
    enter(planner, FW_JOINING, planner->class_count, work);
  }
}

static void join(fw_planner *planner, fw_class *class, uint32_t right, uint32_t unit) {
  fw_plan *plan = planner->plan;
  uint32_t table = fw_first_joined(plan, planner->ring) + plan->join_count;
  plan->joins[plan->join_count++] = (fw_join){class->table, right, unit};
  plan->leaders[table] = plan->leaders[class->table];
  class->table = table;
}

/* The unit that takes one term's signature to the other's, or 0. */
static uint32_t unit_between(const fw_planner *planner, uint32_t from, uint32_t to) {
  const fw_ring *ring = planner->ring;
  for (uint32_t unit = 1; unit < ring->states; unit++) {
    uint32_t negated = ring->states - unit;
    if (ring->divisor[unit] == 1 &&
        !hash_print(add_print(ring, planner->prints[to], planner->prints[from], negated)) &&
        !fw_weigh_sum(ring, ring->times[1], signature_of(planner, to), signature_of(planner, from),
                      negated, planner->terms->stride)) {
      return unit;
    }
  }
  return 0;
}

static void keep_or_join(fw_planner *planner, fw_class class, uint32_t term) {
  const fw_ring *ring = planner->ring;
  uint64_t least_hash = UINT64_MAX;
  for (uint32_t unit = 1; unit < ring->states; unit++) {
    uint64_t hash = hash_print(add_print(ring, (fw_u8x16){0}, planner->prints[term], unit));
    if (ring->divisor[unit] == 1 && hash < least_hash) least_hash = hash;
  }
  uint32_t mask = (1U << planner->slot_bits) - 1;
  uint32_t slot = (least_hash >> 32) & mask;
  for (; planner->slots[slot]; slot = (slot + 1) & mask) {
    uint32_t kept = planner->slots[slot] - 1;
    uint32_t unit = unit_between(planner, leader_of(planner, kept), term);
    if (unit) {
      join(planner, &planner->classes[kept], class.table, unit);
      planner->classes[kept].size += class.size;
      return;
    }
  }
  planner->classes[planner->classes_kept++] = class;
  planner->slots[slot] = planner->classes_kept;
}

/* Their order jumps about, so that the first few are a fair sample. */
static void list_voters(fw_planner *planner) {
  enum { JUMP = 1000003 }; /* a prime above any number of classes */
  for (uint32_t i = 0; i < planner->class_count; i++) {
    uint32_t class = (uint64_t)(i + 100 * planner->recipe) * JUMP % planner->class_count;
    uint32_t term = leader_of(planner, class);
    uint32_t weight = 4 * __builtin_sqrtf(planner->classes[class].size);
    planner->voters[i] = (fw_voter){planner->prints[term], term, weight};
  }
}

static void end_level(fw_planner *planner, fw_work *work) {
  fw_plan *plan = planner->plan;
  plan->levels[plan->level_count - 1].end_join = plan->join_count;
  uint32_t count = planner->class_count = planner->classes_kept;
  uint64_t pairs = (uint64_t)count * count * (planner->ring->states - 1) / 2 + count;
  planner->pairs_left = fw_at_most(pairs, pair_budget(planner->terms, planner->recipe));
  planner->classes_kept = 0;
  planner->most_votes = 0;
  list_voters(planner);
  *work -= 10 * count;
  enter(planner, count ? FW_VOTING : FW_OFFSETTING,
        fw_at_most(planner->pairs_left + count, MAX_DIFFERENCES), work);
}

static void join_class(fw_planner *planner, fw_work *work) {
  const fw_ring *ring = planner->ring;
  uint32_t term = leader_of(planner, planner->cursor);
  fw_class class = planner->classes[planner->cursor++];
  uint32_t step = fw_row_divisor(ring, signature_of(planner, term), planner->terms->stride);
  if (step > class.step) join(planner, &class, planner->plan->term_count + step - 1, 1);
  class.step = step;
  if (step < ring->states) keep_or_join(planner, class, term);
  *work -= 30 + 5 * ring->states + fw_row_work(planner->terms->stride);
  if (planner->cursor == planner->class_count) end_level(planner, work);
}

/* Makes the level that fixes the elected difference, or a multiple of it that has prime order. The
 * pattern at `pivot` is the one to choose by. The others take on multiples of it, so as to leave
 * the difference alone, and it is multiplied by the prime. */
static void open_level(fw_planner *planner, fw_work *work) {
  const fw_ring *ring = planner->ring;
  fw_plan *plan = planner->plan;
  uint32_t stride = planner->terms->stride;
  uint8_t *change = memcpy(planner->change, signature_of(planner, planner->elected.left), stride);
  fw_add_multiple(ring, change, signature_of(planner, planner->elected.right),
                  planner->elected.unit, stride);
  uint32_t divisor = fw_row_divisor(ring, change, stride);
  uint32_t prime = 2;
  while (ring->states / divisor % prime) prime++;
  uint32_t pivot = 0;
  while (change[pivot] / divisor % prime == 0) pivot++;
  uint32_t scale = 1;
  while ((change[pivot] / divisor * scale + 1) % prime) scale++;
  for (uint32_t i = 0; i < stride; i++) change[i] = change[i] / divisor * scale % prime;
  planner->change_print = print_of(planner, change);
  planner->pivot = pivot;
  uint8_t *pattern = fw_reserve_zeros(&plan->arena, fw_padded(plan->term_count + 1));
  plan->levels[plan->level_count++] =
      (fw_level){.radix = prime, .first_join = plan->join_count, .pattern = pattern};
  *work -= 200 + 10 * stride;
  enter(planner, FW_NARROWING, planner->class_count, work);
}

/* A slot holds a tag and its votes. A newcomer displaces only a difference that has no more votes.
 * There are no branches, since each would wait for the cache and then be a toss-up. */
FW_INLINE uint32_t vote(uint32_t *slots, uint32_t slot_bits, fw_u8x16 difference, uint32_t weight) {
  uint64_t hash = hash_print(difference);
  uint32_t *slot = &slots[hash >> (64 - slot_bits)];
  uint32_t tag = (uint32_t)(hash >> 14) & ~VOTE_MASK;
  uint32_t held = *slot;
  uint32_t is_same = -(uint32_t)((held ^ tag) <= VOTE_MASK);
  uint32_t stays = is_same | -(uint32_t)((held & VOTE_MASK) > weight);
  *slot = ((held + (weight & is_same)) & stays) | ((tag | weight) & ~stays);
  return (held & VOTE_MASK & is_same) + weight;
}

/* Votes for `unit` times one class plus each class that is yet to have its turn. */
FW_INLINE void vote_with_multiple(fw_planner *planner, const fw_voter *own, uint32_t unit,
                                  bool has_two) {
  uint32_t *slots = planner->slots;
  uint32_t slot_bits = planner->slot_bits;
  fw_u8x16 print = add_print(planner->ring, (fw_u8x16){0}, own->print, unit);
  fw_u8x16 states = (fw_u8x16){0} + (uint8_t)planner->ring->states;
  uint32_t weight = own->weight;
  uint32_t most_votes = planner->most_votes;
  const fw_voter *end = planner->voters + planner->class_count;
  for (const fw_voter *other = own + 1; other < end; other++) {
    fw_u8x16 sum =
        has_two ? (fw_u8x16)(print ^ other->print) : fw_add_digits(print, other->print, states);
    uint32_t votes = vote(slots, slot_bits, sum, weight < other->weight ? weight : other->weight);
    if (votes <= most_votes) continue;
    planner->most_votes = most_votes = votes;
    planner->elected = (fw_join){other->term, own->term, unit};
  }
}

static void vote_with_class(fw_planner *planner, fw_work *work) {
  static const uint8_t FIXING_WEIGHTS[] = {2, 4, 6};
  const fw_ring *ring = planner->ring;
  uint32_t count = planner->class_count;
  uint32_t turn = planner->cursor++;
  const fw_voter *own = &planner->voters[turn];
  uint32_t votes = vote(planner->slots, planner->slot_bits, own->print,
                        own->weight * FIXING_WEIGHTS[planner->recipe % 3] / 2);
  if (votes > planner->most_votes) {
    planner->most_votes = votes;
    planner->elected = (fw_join){own->term, own->term, 0};
  }
  for (uint32_t unit = 1; unit < ring->states; unit++) {
    if (ring->divisor[unit] == 1) vote_with_multiple(planner, own, unit, ring->states == 2);
  }
  uint32_t pairs = (count - turn) * (ring->states - 1);
  *work -= 20 + PAIR_WORK * pairs;
  if (pairs >= planner->pairs_left || planner->cursor == count) {
    open_level(planner, work);
  } else {
    planner->pairs_left -= pairs;
  }
}

static void narrow_term(fw_planner *planner, fw_work *work) {
  fw_plan *plan = planner->plan;
  uint32_t term = planner->cursor++;
  uint8_t *signature = signature_of(planner, term);
  uint32_t digit = signature[planner->pivot];
  plan->levels[plan->level_count - 1].pattern[term] = digit;
  fw_add_multiple(planner->ring, signature, planner->change, digit, planner->terms->stride);
  planner->prints[term] =
      add_print(planner->ring, planner->prints[term], planner->change_print, digit);
  *work -= 12 + (digit ? fw_row_work(planner->terms->stride) : 0);
  if (planner->cursor < plan->term_count) return;
  planner->stage = FW_JOINING;
  planner->cursor = 0;
}

static void offset_level(fw_planner *planner, fw_work *work) {
  const fw_ring *ring = planner->ring;
  fw_plan *plan = planner->plan;
  fw_level *level = &plan->levels[++planner->cursor];
  uint32_t first = fw_first_offset(level);
  level->offsets = fw_reserve_zeros(&plan->arena, fw_padded(plan->join_count) - first);
  for (uint32_t i = first; level->offsets && i < plan->join_count; i++) {
    const fw_join *joined = &plan->joins[i];
    uint32_t left = level->pattern[plan->leaders[joined->left]];
    uint32_t right = level->pattern[plan->leaders[joined->right]];
    level->offsets[i - first] = (right + (ring->states - joined->unit) * left) % ring->states;
  }
  *work -= 50 + 4 * (plan->join_count - first);
}

bool fw_extend_plan(fw_planner *planner, fw_work *work) {
  static void (*const STAGES[])(fw_planner *, fw_work *) = {
      [FW_PRINTING] = print_term,   [FW_JOINING] = join_class,      [FW_VOTING] = vote_with_class,
      [FW_NARROWING] = narrow_term, [FW_OFFSETTING] = offset_level,
  };
  STAGES[planner->stage](planner, work);
  return planner->plan->arena.failed ||
         (planner->stage == FW_OFFSETTING && planner->cursor + 1 == planner->plan->level_count);
}
