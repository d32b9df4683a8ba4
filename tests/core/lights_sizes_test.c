/* Larger boards against textbook elimination, and a visit to every solution. */
#include "lights_reference.h"

typedef lights_minimum (*reference)(const lights_board *lights);

/* Checks the position as it stands, then a solvable one, and then one that is nearly solved. */
static uint32_t check_positions(lights_board lights, reference solve, fw_cache *cache,
                                fw_random *random) {
  uint32_t rounds = 0;
  for (uint32_t i = 0; i < 3; i++) {
    if (i > 0) scramble_lights(&lights, (i - 1) * (1 + lights.count / 8), random);
    rounds += check_lights(&lights, solve(&lights), cache, random);
  }
  free_lights(&lights);
  return rounds;
}

static lights_board lit_at_random(fw_spec rules, fw_random *random) {
  lights_board lights = make_lights(rules);
  for (uint32_t cell = 0; cell < lights.count; cell++) {
    lights.cells[cell] = fw_random_below(random, rules.states);
    lights.target[cell] = fw_random_below(random, rules.states);
  }
  remake_lights(&lights);
  return lights;
}

static void check_classic(uint32_t rows, uint32_t cols, uint32_t goal, fw_cache *cache,
                          fw_random *random) {
  fw_spec rules = {.rows = rows, .cols = cols, .states = 2, .goal = goal};
  check_positions(lit_at_random(rules, random), minimum_by_first_row, cache, random);
}

static void test_classic(fw_cache *cache, fw_random *random) {
  for (uint32_t rows = 1; rows <= 17; rows++) {
    for (uint32_t cols = 1; cols <= 17; cols++) {
      check_classic(rows, cols, fw_random_below(random, 4), cache, random);
    }
  }
  static const uint32_t EDGES[] = {63, 64, 65, 127, 128, 129};
  for (uint32_t i = 0; i < 6; i++) {
    for (uint32_t other = 1; other <= 11; other++) {
      check_classic(other, EDGES[i], other % 4, cache, random);
      check_classic(EDGES[i], other, (other + i) % 4, cache, random);
    }
  }
  /* Thin boards, and boards whose answers stay packed: walked, and summed into classes. */
  static const uint32_t SHAPES[][3] = {
      {19, 19, FW_GOAL_SAME},  {30, 30, FW_GOAL_OFF},   {63, 63, FW_GOAL_ON},
      {4096, 2, FW_GOAL_OFF},  {5, 515, FW_GOAL_OFF},   {514, 64, FW_GOAL_SAME},
      {4094, 9, FW_GOAL_SAME}, {3059, 11, FW_GOAL_ON},  {2056, 16, FW_GOAL_TARGET},
      {1599, 19, FW_GOAL_OFF}, {2199, 19, FW_GOAL_SAME}};
  for (uint32_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
    check_classic(SHAPES[i][0], SHAPES[i][1], SHAPES[i][2], cache, random);
  }
}

static void test_other_rules(fw_cache *cache, fw_random *random) {
  static const uint32_t STATES[] = {2, 3, 2, 5, 2, 3, 7};
  for (uint32_t i = 0; i < 140; i++) {
    uint32_t states = STATES[i % 7];
    uint32_t side = states == 2 ? 7 : 4;
    uint32_t rows = 2 + fw_random_below(random, side - 1);
    lights_board lights =
        random_lights(rows, 2 + fw_random_below(random, side - 1), states, random);
    check_positions(lights, minimum_by_cells, cache, random);
  }
}

static uint32_t check_rules(fw_spec rules, fw_cache *cache, fw_random *random) {
  return check_positions(lit_at_random(rules, random), minimum_by_cells, cache, random);
}

/* Groups that are too large to be simply walked. */
static void test_rounds(fw_cache *cache, fw_random *random) {
  static const uint32_t RULES[][6] = {
      {9, 11, 2, FW_GOAL_OFF, FW_LINE, 0},   {11, 8, 2, FW_GOAL_TARGET, FW_KING, 0},
      {12, 12, 2, FW_GOAL_SAME, FW_PLUS, 1}, {7, 7, 3, FW_GOAL_ON, FW_LINE, 0},
      {5, 5, 6, FW_GOAL_SAME, FW_PLUS, 1},   {4, 5, 6, FW_GOAL_OFF, FW_KING, 0},
      {2, 5, 10, FW_GOAL_SAME, FW_KING, 0}};
  uint32_t rounds = 0;
  for (uint32_t i = 0; i < sizeof RULES / sizeof *RULES; i++) {
    const uint32_t *rules = RULES[i];
    rounds += check_rules((fw_spec){.rows = rules[0],
                                    .cols = rules[1],
                                    .states = rules[2],
                                    .goal = rules[3],
                                    .pattern = rules[4],
                                    .wrap = rules[5]},
                          cache, random);
  }
  CHECK(rounds >= 5);
}

int main(void) {
  fw_random random = {12};
  fw_cache *cache = fw_cache_create();
  test_classic(cache, &random);
  test_other_rules(cache, &random);
  test_rounds(cache, &random);
  fw_cache_destroy(cache);
  return 0;
}
