#include "lights_support.h"

#include <math.h>
#include <string.h>

lights_board make_lights(fw_spec rules) {
  lights_board lights = {.spec = rules, .count = rules.rows * rules.cols};
  lights.cells = calloc(lights.count, 1);
  lights.target = calloc(lights.count, 1);
  lights.locked = calloc(lights.count, 1);
  CHECK(lights.cells && lights.target && lights.locked);
  lights.spec.cells = lights.cells;
  lights.spec.target = lights.target;
  lights.spec.locked = lights.locked;
  remake_lights(&lights);
  return lights;
}

void wire_press(lights_board *lights, uint32_t press, const uint32_t *cells, uint32_t count) {
  uint32_t at = lights->spec.wiring_length;
  lights->spec.wiring_length += 2 + count;
  uint32_t *wiring = realloc(lights->wiring, lights->spec.wiring_length * sizeof *wiring);
  CHECK(wiring != NULL);
  lights->spec.wiring = lights->wiring = wiring;
  wiring[at] = press;
  wiring[at + 1] = count;
  memcpy(wiring + at + 2, cells, count * sizeof *cells);
}

static bool one_in(uint32_t odds, fw_random *random) { return fw_random_below(random, odds) == 0; }

lights_board random_lights(uint32_t rows, uint32_t cols, uint32_t states, fw_random *random) {
  fw_spec rules = {.rows = rows, .cols = cols, .states = states};
  rules.goal = fw_random_below(random, 4);
  rules.pattern = one_in(4, random) ? FW_PLUS : fw_random_below(random, 6);
  rules.wrap = one_in(3, random);
  lights_board lights = make_lights(rules);
  bool has_holes = one_in(3, random);
  bool has_locks = one_in(4, random);
  bool has_wiring = one_in(4, random);
  for (uint32_t cell = 0; cell < lights.count; cell++) {
    lights.cells[cell] = has_holes && one_in(5, random) ? FW_HOLE : fw_random_below(random, states);
    lights.target[cell] = fw_random_below(random, states);
    lights.locked[cell] = has_locks && one_in(5, random);
    uint32_t wired[4];
    for (uint32_t i = 0; i < 4; i++) wired[i] = fw_random_below(random, lights.count);
    if (has_wiring && one_in(2, random))
      wire_press(&lights, cell, wired, fw_random_below(random, 5));
  }
  remake_lights(&lights);
  return lights;
}

void scramble_lights(lights_board *lights, uint32_t presses, fw_random *random) {
  uint8_t *cells = malloc(lights->count);
  CHECK(cells && fw_board_scramble(lights->board, fw_random_next(random), presses, cells) == FW_OK);
  memcpy(lights->cells, cells, lights->count);
  free(cells);
  remake_lights(lights);
}

void remake_lights(lights_board *lights) {
  fw_board_destroy(lights->board);
  CHECK(fw_board_create(&lights->spec, &lights->board) == FW_OK);
}

void free_lights(lights_board *lights) {
  fw_board_destroy(lights->board);
  free(lights->cells);
  free(lights->target);
  free(lights->locked);
  free(lights->wiring);
}

static bool pattern_holds(uint32_t pattern, int32_t down, int32_t right) {
  int32_t rows = abs(down);
  int32_t cols = abs(right);
  switch (pattern) {
    case FW_PLUS:
      return rows + cols <= 1;
    case FW_X:
      return rows == cols && rows <= 1;
    case FW_KING:
      return rows <= 1 && cols <= 1;
    case FW_KNIGHT:
      return rows * cols == 2 || rows + cols == 0;
    case FW_LINE:
      return rows == 0 || cols == 0;
    default:
      return rows + cols <= 1 || (down == right && rows == 1);
  }
}

bool press_reaches(const lights_board *lights, uint32_t press, uint32_t cell) {
  const fw_spec *spec = &lights->spec;
  if (lights->locked[press] || lights->cells[press] == FW_HOLE) return false;
  if (lights->cells[cell] == FW_HOLE) return false;
  for (uint32_t at = 0; at < spec->wiring_length; at += 2 + spec->wiring[at + 1]) {
    if (spec->wiring[at] != press) continue;
    bool is_listed = false;
    for (uint32_t i = 0; i < spec->wiring[at + 1]; i++)
      is_listed |= spec->wiring[at + 2 + i] == cell;
    return is_listed;
  }
  int32_t down = (int32_t)(cell / spec->cols) - (int32_t)(press / spec->cols);
  int32_t right = (int32_t)(cell % spec->cols) - (int32_t)(press % spec->cols);
  int32_t laps = spec->wrap ? 2 : 0;
  for (int32_t i = -laps; i <= laps; i++) {
    for (int32_t j = -laps; j <= laps; j++) {
      if (pattern_holds(spec->pattern, down + i * spec->rows, right + j * spec->cols)) return true;
    }
  }
  return false;
}

uint32_t excess_of(const lights_board *lights, uint32_t cell) {
  uint32_t states = lights->spec.states;
  uint32_t goals[] = {0, states - 1, 0, lights->target[cell]};
  return (lights->cells[cell] + states - goals[lights->spec.goal]) % states;
}

uint8_t *replay_lights(const lights_board *lights, const fw_search *search) {
  uint8_t *moves = malloc(lights->count);
  lights_board played = *lights;
  played.cells = malloc(lights->count);
  CHECK(moves && played.cells);
  fw_search_moves(search, moves);
  fw_board_play(lights->board, moves, played.cells);
  uint32_t presses = 0;
  uint32_t ending = lights->spec.goal == FW_GOAL_SAME ? UINT32_MAX : 0;
  for (uint32_t cell = 0; cell < lights->count; cell++) {
    bool is_hole = lights->cells[cell] == FW_HOLE;
    CHECK(moves[cell] < (is_hole || lights->locked[cell] ? 1 : lights->spec.states));
    if (is_hole) continue;
    presses += moves[cell];
    if (ending == UINT32_MAX) ending = played.cells[cell];
    CHECK(excess_of(&played, cell) == ending);
  }
  const fw_report *report = fw_search_report(search);
  CHECK(report->value == (int32_t)presses && report->moves == presses);
  free(played.cells);
  return moves;
}

uint32_t check_witness(const lights_board *lights, const fw_search *search) {
  uint32_t states = lights->spec.states;
  uint8_t *weights = malloc(lights->count);
  CHECK(weights && fw_search_witness(search, weights) == FW_OK);
  uint32_t gap = 0;
  uint32_t total = 0;
  uint32_t cells = 0;
  for (uint32_t cell = 0; cell < lights->count; cell++) {
    CHECK(weights[cell] < (lights->cells[cell] == FW_HOLE ? 1 : states));
    gap += weights[cell] * excess_of(lights, cell);
    total += weights[cell];
    cells += weights[cell] > 0;
    uint32_t reached[FW_MAX_SIDE];
    uint32_t change = 0;
    for (uint32_t i = fw_board_reach(lights->board, cell, reached); i-- > 0;) {
      change += weights[reached[i]];
    }
    CHECK(change % states == 0);
  }
  CHECK(gap % states != 0);
  CHECK(lights->spec.goal != FW_GOAL_SAME || total % states == 0);
  free(weights);
  return cells;
}

static void check_same_answer(const lights_board *lights, const uint8_t *moves, fw_search *other) {
  CHECK(fw_search_report(other)->standing == FW_OPTIMAL);
  uint8_t *other_moves = replay_lights(lights, other);
  CHECK(memcmp(moves, other_moves, lights->count) == 0);
  free(other_moves);
  fw_search_close(other);
}

static double solution_count(const fw_report *report) {
  const uint32_t *powers = report->solution_powers;
  return pow(2, powers[0]) * pow(3, powers[1]) * pow(5, powers[2]) * pow(7, powers[3]);
}

bool check_lights(const lights_board *lights, lights_minimum expected, fw_cache *cache,
                  fw_random *random) {
  fw_search *search = NULL;
  CHECK(fw_search_open(lights->board, FW_AUTO, NULL, &search) == FW_OK);
  const fw_report *report = fw_search_report(search);
  while (report->stage != FW_DONE) {
    CHECK(fw_search_step(search, 0) == FW_OK);
    if (report->value < 0) continue;
    CHECK(report->lower_bound <= expected.presses && expected.presses <= report->value);
    CHECK(report->standing == (report->stage == FW_DONE ? FW_OPTIMAL : FW_BEST_FOUND));
  }
  CHECK(report->value == expected.presses);
  bool had_round = report->parts > 0;
  if (expected.presses < 0) {
    CHECK(report->standing == FW_UNSOLVABLE);
    check_witness(lights, search);
  } else {
    CHECK(report->lower_bound == report->value && report->moves_proven);
    CHECK(fabs(solution_count(report) / expected.solutions - 1) < 1e-9);
    uint8_t *moves = replay_lights(lights, search);
    check_same_answer(lights, moves, solve_alone(lights->board, FW_AUTO, cache));
    if (had_round)
      check_same_answer(lights, moves, solve_shared(lights->board, FW_AUTO, 3, random));
    free(moves);
  }
  fw_search_close(search);
  return had_round;
}
