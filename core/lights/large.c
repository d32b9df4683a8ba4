/* Classic solutions without a byte for each cell: visited one by one, or summed into classes. */
#include "state.h"

enum { MAX_CLASS_PATTERNS = 64, MAX_CLASSES = 5 << 14, SLOT_BITS = 17, MAX_COUNTED_PATTERNS = 31 };

/* Goes through the solutions in Gray-code order. Too many to count are walked at random for ever.
 */
fw_status fw_walk_solutions(fw_lights *lights, fw_work *work) {
  fw_classic *classic = &lights->classic;
  uint32_t count = classic->pattern_count;
  uint32_t pattern = count > MAX_COUNTED_PATTERNS ? fw_random_below(&lights->random, count)
                                                  : (uint32_t)__builtin_ctz(++lights->cursor);
  if (pattern == count) {
    fw_raise_bound(lights, lights->search->report.value);
    return FW_OK;
  }
  fw_add_line(&classic->walker, &classic->patterns[pattern]);
  fw_offer_solution(lights, &classic->walker, work);
  return FW_OK;
}

static fw_status give_up_classes(fw_lights *lights) {
  if (lights->search->is_helper) return FW_BAD_FINDINGS;
  fw_arena_free(&lights->piece.arena);
  fw_give_up_proof(lights->search);
  return fw_go_to(lights, fw_walk_solutions);
}

static fw_status unpack_signature(fw_lights *lights, fw_work *work) {
  fw_terms *terms = &lights->piece.terms;
  size_t term = lights->cursor++;
  fw_unpack_row(&lights->classic.class_signatures[term], terms->stride,
                terms->signatures + term * terms->stride);
  *work -= 2 * terms->stride;
  return lights->cursor < terms->count ? FW_OK : fw_go_to(lights, fw_begin_plan);
}

static uint32_t add_term(fw_lights *lights, uint64_t signature) {
  fw_terms *terms = &lights->piece.terms;
  lights->classic.class_signatures[terms->count] = signature;
  memset(terms->costs + 2 * terms->count, 0, 2 * sizeof *terms->costs);
  return terms->count++;
}

/* The first terms are the bits of an answer, so no class is term 0, which marks an empty slot. */
static uint32_t term_for(fw_lights *lights, uint64_t signature) {
  const fw_classic *classic = &lights->classic;
  uint32_t slot = signature * 0x9e3779b97f4a7c15U >> (64 - SLOT_BITS);
  for (; classic->class_slots[slot]; slot = (slot + 1) % (1 << SLOT_BITS)) {
    uint32_t term = classic->class_slots[slot];
    if (classic->class_signatures[term] == signature) return term;
  }
  return classic->class_slots[slot] = add_term(lights, signature);
}

/* Signatures are chased like presses, with a bit for each pattern. */
static fw_status sum_row(fw_lights *lights, fw_work *work) {
  fw_classic *classic = &lights->classic;
  fw_terms *terms = &lights->piece.terms;
  size_t cols = classic->lamps.cols;
  uint32_t row = lights->cursor++;
  if (terms->count + cols > MAX_CLASSES) return give_up_classes(lights);
  const uint64_t *own = classic->signatures + row % 2 * (cols + 2);
  uint64_t *next = classic->signatures + (1 - row % 2) * (cols + 2);
  uint64_t inversion = classic->class_signatures[cols];
  for (size_t col = 0; col < cols; col++) {
    uint32_t term = term_for(lights, own[col + 1]);
    terms->costs[2 * term + !fw_bit_at(fw_front(&classic->chase), col)]++;
    next[col + 1] ^= own[col] ^ own[col + 1] ^ own[col + 2] ^ inversion;
  }
  fw_chase_row(&classic->lamps, &classic->chase, row);
  *work -= 50 + 5 * cols;
  if (lights->cursor < classic->lamps.rows) return FW_OK;
  terms->signatures = fw_reserve(&lights->piece.arena, (size_t)terms->count * terms->stride);
  return terms->signatures ? fw_begin_proof(lights, unpack_signature) : FW_NO_MEMORY;
}

/* The whole board is one piece. The bits of an answer are terms that cost nothing, so that a search
 * says how each of them shifts. */
fw_status fw_begin_classes(fw_lights *lights, fw_work *work) {
  fw_classic *classic = &lights->classic;
  fw_piece *piece = &lights->piece;
  fw_arena *arena = &piece->arena;
  uint32_t count = classic->pattern_count;
  uint32_t length = lights->answer_length;
  if (count > MAX_CLASS_PATTERNS) return give_up_classes(lights);
  classic->signatures = fw_reserve_zeros(arena, 2 * (length + 1) * sizeof(uint64_t));
  classic->class_signatures = fw_reserve(arena, MAX_CLASSES * sizeof(uint64_t));
  classic->class_slots = fw_reserve_zeros(arena, sizeof(uint32_t) << SLOT_BITS);
  piece->terms = (fw_terms){.stride = fw_padded(count), .depth = count};
  piece->terms.costs = fw_reserve(arena, 2 * sizeof(int32_t) * MAX_CLASSES);
  piece->places = fw_reserve(arena, length * sizeof(uint32_t));
  piece->coset =
      (fw_coset){fw_padded(length), count, fw_reserve_zeros(arena, fw_padded(length)), NULL};
  if (arena->failed) return FW_NO_MEMORY;
  piece->place_count = length;
  piece->terms.solutions = 1;
  for (uint32_t i = 0; i < count; i++) piece->terms.solutions *= 2;
  for (uint32_t bit = 0; bit < length; bit++) {
    uint64_t signature = 0;
    for (uint32_t i = 0; i < count; i++) {
      signature |= (uint64_t)fw_bit_at(&classic->patterns[i], bit) << i;
    }
    piece->places[bit] = add_term(lights, signature);
    piece->coset.base[bit] = fw_bit_at(&classic->base, bit);
    if (bit + 1 < length) classic->signatures[bit + 1] = signature;
  }
  classic->chase.lines[0] = classic->base;
  *work -= (1 << SLOT_BITS) + 2 * length * count;
  return fw_go_to(lights, sum_row);
}
