/* The whole Coins solver against brute force: alone, shared, and from a cache. */
#include <string.h>

#include "coins_support.h"

static void check_same(const coin_board *coins, fw_search *search, const uint8_t *expected) {
  uint8_t *moves = replay_coins(coins, search);
  CHECK(memcmp(moves, expected, fw_board_move_count(coins->board)) == 0);
  free(moves);
  fw_search_close(search);
}

/* Also checks that helpers and a cache lead to the very same flips. */
static void check_minimum(const coin_board *coins, coin_minimum minimum, fw_cache *cache,
                          fw_random *random) {
  fw_search *search = solve_alone(coins->board, FW_AUTO, NULL);
  const fw_report *report = fw_search_report(search);
  CHECK(report->standing == FW_OPTIMAL && report->moves_proven);
  CHECK(report->value == minimum.tails && report->moves == minimum.flips);
  uint8_t *moves = replay_coins(coins, search);
  fw_search_close(search);
  uint32_t helpers = 1 + fw_random_below(random, 3);
  check_same(coins, solve_shared(coins->board, FW_AUTO, helpers, random), moves);
  check_same(coins, solve_alone(coins->board, FW_AUTO, cache), moves);
  free(moves);
}

/* The second position finds the first one's proof in the cache. */
static void check_two_positions(coin_kind kind, uint32_t rows, uint32_t cols, fw_cache *cache,
                                fw_random *random) {
  coin_board coins = make_coins(kind, rows, cols, random);
  check_minimum(&coins, brute_force_coins(&coins), cache, random);
  flip_at_random(&coins, random);
  check_minimum(&coins, brute_force_coins(&coins), cache, random);
  free_coins(&coins);
}

static void test_small_boards(fw_cache *cache, fw_random *random) {
  for (uint32_t i = 0; i < 700; i++) {
    uint32_t rows = 1 + fw_random_below(random, 16);
    check_two_positions(i % COINS_KINDS, rows, 1 + fw_random_below(random, 16), cache, random);
  }
}

static void test_boards_with_several_parts(fw_cache *cache, fw_random *random) {
  for (uint32_t i = 0; i < 3 * COINS_KINDS; i++) {
    uint32_t rows = 16 + fw_random_below(random, 4);
    check_two_positions(i % COINS_KINDS, rows, 17 + fw_random_below(random, 24), cache, random);
  }
}

static void test_long_boards(fw_cache *cache, fw_random *random) {
  static const uint32_t LENGTHS[] = {63, 64, 65, 127, 129, 255, 256, 257, 1000, 4095, 4096};
  for (uint32_t i = 0; i < 33; i++) {
    uint32_t length = LENGTHS[i % 11];
    uint32_t width = 1 + fw_random_below(random, length < 1000 ? 13 : 9);
    check_two_positions(i % COINS_KINDS, i % 2 ? width : length, i % 2 ? length : width, cache,
                        random);
  }
  for (uint32_t kind = 0; kind < COINS_KINDS; kind++) {
    check_two_positions(kind, 13 + kind % 3, 640 + kind, cache, random);
  }
}

static void test_example(fw_random *random) {
  coin_board coins = make_coins(COINS_RANDOM, 3, 3, random);
  memcpy(coins.cells, (uint8_t[]){0, 0, 1, 1, 0, 0, 1, 0, 1}, 9);
  repack_coins(&coins);
  check_minimum(&coins, (coin_minimum){2, 2}, NULL, random);
  free_coins(&coins);
}

int main(void) {
  fw_random random = {2};
  fw_cache *cache = fw_cache_create();
  test_example(&random);
  test_small_boards(cache, &random);
  test_boards_with_several_parts(cache, &random);
  test_long_boards(cache, &random);
  fw_cache_destroy(cache);
  return 0;
}
