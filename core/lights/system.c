/* Builds the Howell form. Each unknown's pivot starts as "states * unknown = 0", and Euclid's
 * algorithm combines it with each new equation, so no digit ever has to be inverted. The form's
 * merit is that any values which satisfy the later pivots extend to the earlier ones. */
#include "system.h"

#include "rules.h"

/* Walks across the shorter side. With wrap the lines come from both ends in turn, so that the lines
 * which the edges join lie together. */
static void order_cells(fw_system *system) {
  const fw_spec *spec = &system->board->spec;
  bool is_tall = spec->rows >= spec->cols;
  uint32_t lines = is_tall ? spec->rows : spec->cols;
  uint32_t across = system->board->cell_count / lines;
  for (uint32_t place = 0; place < system->stride; place++) {
    uint32_t line = place / across;
    uint32_t cell = place;
    if (line < lines) {
      if (spec->wrap) line = line % 2 ? lines - 1 - line / 2 : line / 2;
      cell = is_tall ? line * across + place % across : place % across * lines + line;
    }
    system->cell_at[place] = cell;
    system->place_of[cell] = place;
    /* What is no unknown is held at zero. */
    bool exists = place < system->board->cell_count && spec->cells[cell] != FW_HOLE &&
                  (system->unknowns == FW_FOR_WEIGHTS || fw_can_press(system->board, cell));
    system->pivots[place] = (fw_equation){.lead = exists ? spec->states : 1};
  }
}

bool fw_start_elimination(fw_system *system, const fw_board *board, const fw_ring *ring,
                          fw_unknowns unknowns) {
  fw_arena *arena = &system->arena;
  fw_arena_free(arena);
  size_t stride = fw_padded(board->cell_count);
  *system = (fw_system){.board = board,
                        .ring = ring,
                        .unknowns = unknowns,
                        .stride = stride,
                        .words = (stride + 63) / 64,
                        .previous_cell = FW_MAX_RULED_CELLS};
  system->cell_at = fw_reserve(arena, stride * sizeof(uint16_t));
  system->place_of = fw_reserve(arena, stride * sizeof(uint16_t));
  system->touches = fw_reserve_zeros(arena, stride * system->words * sizeof(uint64_t));
  system->pivots = fw_reserve(arena, stride * sizeof(fw_equation));
  system->unused_rows = fw_reserve(arena, (stride + 1) * stride);
  if (arena->failed) return false;
  order_cells(system);
  return true;
}

static void note_press(fw_system *system, uint32_t press, fw_work *work) {
  uint32_t reached[FW_MAX_RULED_CELLS];
  uint32_t count = fw_press_reach(system->board, press, reached);
  for (uint32_t i = 0; i < count; i++) {
    bool for_presses = system->unknowns == FW_FOR_PRESSES;
    size_t equation = for_presses ? reached[i] : press;
    uint32_t place = system->place_of[for_presses ? press : reached[i]];
    system->touches[equation * system->words + place / 64] |= (uint64_t)1 << (place % 64);
  }
  *work -= 50 + 5 * count;
}

static fw_equation blank_equation(fw_system *system) {
  if (!system->spare_row) {
    system->spare_row = system->unused_rows;
    system->unused_rows += system->stride;
  }
  return (fw_equation){.digits = memset(system->spare_row, 0, system->stride)};
}

static void add_cell(const fw_system *system, fw_equation *equation, uint32_t cell,
                     uint32_t factor) {
  uint32_t states = system->ring->states;
  for (uint32_t word = 0; word < system->words; word++) {
    for (uint64_t set = fw_touches(system, cell)[word]; set; set &= set - 1) {
      uint32_t place = word * 64 + __builtin_ctzll(set);
      equation->digits[place] = (equation->digits[place] + factor) % states;
      if (place >= equation->end) equation->end = fw_padded(place + 1);
    }
  }
  if (system->unknowns == FW_FOR_WEIGHTS) return;
  equation->constant = (equation->constant + factor * fw_excess(system->board, cell)) % states;
}

/* One turn of Euclid's algorithm on the unknown at `place`. */
static void reduce(fw_system *system, fw_equation *equation, uint32_t place, fw_work *work) {
  fw_equation *pivot = &system->pivots[place];
  uint32_t states = system->ring->states;
  uint32_t from = place / FW_BLOCK * FW_BLOCK;
  if (equation->lead < pivot->lead) {
    fw_equation larger = *pivot;
    *pivot = *equation;
    system->spare_row = larger.digits;
    *equation = larger.digits ? larger : blank_equation(system);
    equation->lead = larger.lead;
    *work -= system->stride / 4;
  }
  uint32_t factor = (states - equation->lead / pivot->lead) % states;
  equation->lead %= pivot->lead;
  if (!factor) return;
  fw_add_multiple(system->ring, equation->digits + from, pivot->digits + from, factor,
                  pivot->end - from);
  equation->constant = (equation->constant + factor * pivot->constant) % states;
  if (equation->end < pivot->end) equation->end = pivot->end;
  *work -= 10 + fw_row_work(pivot->end - from);
}

static void insert(fw_system *system, fw_equation equation, fw_work *work) {
  for (uint32_t from = 0; from < equation.end;) {
    uint32_t set = fw_mask_u8((fw_u8x16)(*(fw_u8x16 *)(equation.digits + from) != 0));
    if (!set) {
      from += FW_BLOCK;
      continue;
    }
    uint32_t place = from + __builtin_ctz(set);
    equation.lead = equation.digits[place];
    while (equation.lead) reduce(system, &equation, place, work);
  }
  system->contradicts |= equation.constant != 0;
  *work -= 100 + system->stride / 4;
}

/* Under the goal "same", each cell has only to end like the one before. */
static void insert_cell(fw_system *system, uint32_t cell, fw_work *work) {
  const fw_spec *spec = &system->board->spec;
  if (spec->cells[cell] == FW_HOLE) return;
  fw_equation equation = blank_equation(system);
  add_cell(system, &equation, cell, 1);
  if (system->unknowns == FW_FOR_PRESSES && spec->goal == FW_GOAL_SAME) {
    uint32_t previous = system->previous_cell;
    system->previous_cell = cell;
    if (previous == FW_MAX_RULED_CELLS) return;
    add_cell(system, &equation, previous, spec->states - 1);
  }
  insert(system, equation, work);
}

/* Weights that add up to zero give every uniform board the same total. */
static void insert_zero_total(fw_system *system, fw_work *work) {
  fw_equation equation = blank_equation(system);
  equation.end = system->stride;
  for (uint32_t place = 0; place < system->board->cell_count; place++) {
    equation.digits[place] = system->board->spec.cells[system->cell_at[place]] != FW_HOLE;
  }
  insert(system, equation, work);
}

bool fw_eliminate(fw_system *system, fw_work *work) {
  uint32_t cells = system->board->cell_count;
  uint32_t step = system->cursor++;
  if (step < cells) {
    note_press(system, step, work);
  } else if (step < 2 * cells) {
    insert_cell(system, system->cell_at[step - cells], work);
  } else if (system->unknowns == FW_FOR_WEIGHTS && system->board->spec.goal == FW_GOAL_SAME) {
    insert_zero_total(system, work);
  }
  return step == 2 * cells || system->contradicts;
}

bool fw_start_substitution(fw_system *system, fw_coset *coset, fw_arena *home) {
  size_t stride = system->stride;
  uint32_t count = 0;
  for (uint32_t place = 0; place < stride; place++) count += system->pivots[place].lead > 1;
  system->cursor = stride;
  system->patterns_left = count;
  system->values = fw_reserve(&system->arena, stride * fw_padded(count + 1));
  uint8_t *rows = fw_reserve(home, (count + 1) * stride);
  if (!system->values || !rows) return false;
  *coset = (fw_coset){stride, count, rows, rows + stride};
  return true;
}

/* Finds one unknown, last first, in the base and in all patterns at once. */
bool fw_substitute(fw_system *system, fw_coset *coset, fw_work *work) {
  uint32_t states = system->ring->states;
  uint32_t place = --system->cursor;
  const fw_equation *pivot = &system->pivots[place];
  size_t length = fw_padded(coset->count + 1);
  uint8_t *values = memset(system->values + place * length, 0, length);
  values[0] = pivot->constant;
  for (uint32_t later = place + 1; later < pivot->end; later++) {
    if (!pivot->digits[later]) continue;
    fw_add_multiple(system->ring, values, system->values + later * length, pivot->digits[later],
                    length);
    *work -= fw_row_work(length);
  }
  uint8_t solved[FW_MAX_STATES] = {0};
  for (uint32_t sum = 1; sum < states; sum++) solved[sum] = (states - sum) / pivot->lead;
  uint32_t own_pattern = pivot->lead > 1 ? system->patterns_left-- : UINT32_MAX;
  for (size_t i = 0; i <= coset->count; i++) {
    values[i] = i == own_pattern ? states / pivot->lead : solved[values[i]];
    coset->base[i * coset->stride + system->cell_at[place]] = values[i];
  }
  *work -= 50 + 5 * coset->count + (pivot->end > place ? 2 * (pivot->end - place) : 0);
  return place == 0;
}
