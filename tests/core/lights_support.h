/* Lights boards under any rules, and checks of a search that share nothing with the solver. */
#ifndef FW_TEST_LIGHTS_SUPPORT_H
#define FW_TEST_LIGHTS_SUPPORT_H

#include "support.h"

typedef struct {
  fw_spec spec;
  uint32_t count; /* of cells */
  uint8_t *cells;
  uint8_t *target;
  uint8_t *locked;
  uint32_t *wiring;
  fw_board *board;
} lights_board;

/* What a reference solver says. `presses` is -1 without a solution. */
typedef struct {
  int32_t presses;
  double solutions;
} lights_minimum;

/* All lights off, under the size, states, goal, pattern and wrap of `rules`. */
lights_board make_lights(fw_spec rules);
/* Any rules at all, and any position. */
lights_board random_lights(uint32_t rows, uint32_t cols, uint32_t states, fw_random *random);
void wire_press(lights_board *lights, uint32_t press, const uint32_t *cells, uint32_t count);
void scramble_lights(lights_board *lights, uint32_t presses, fw_random *random);
/* Call after changing the cells or the rules. */
void remake_lights(lights_board *lights);
void free_lights(lights_board *lights);

/* Whether a press changes a cell, straight from the definition of the rules. */
bool press_reaches(const lights_board *lights, uint32_t press, uint32_t cell);
/* How far a cell stands past its goal, which for FW_GOAL_SAME is taken as 0. */
uint32_t excess_of(const lights_board *lights, uint32_t cell);

/* Replays a search's answer against its report, and returns the move list, to be freed. */
uint8_t *replay_lights(const lights_board *lights, const fw_search *search);
/* Checks the witness by its definition, and returns its number of cells. */
uint32_t check_witness(const lights_board *lights, const fw_search *search);

/* Checks the bounds after every step, the final report, and that helpers, other budgets and a cache
 * all lead to the same answer. Returns whether the search opened a round. */
bool check_lights(const lights_board *lights, lights_minimum expected, fw_cache *cache,
                  fw_random *random);

#endif
