/* Coin boards past the reach of brute force, and searches that meet faults. */
#include <math.h>
#include <string.h>

#include "allocation.h"
#include "coins_support.h"

static coin_minimum proven_minimum(const coin_board *coins) {
  fw_search *search = solve_alone(coins->board, FW_AUTO, NULL);
  fw_report report = *fw_search_report(search);
  CHECK(report.standing == FW_OPTIMAL && report.moves_proven);
  free(replay_coins(coins, search));
  fw_search_close(search);
  return (coin_minimum){report.value, report.moves};
}

/* Turning a board a quarter changes the side, the order and the ring that the search uses. */
static void test_turned_boards(fw_random *random) {
  for (uint32_t i = 0; i < 2 * COINS_KINDS; i++) {
    if (i % COINS_KINDS == COINS_HADAMARD) continue;
    uint32_t side = 27 + fw_random_below(random, 10);
    coin_board coins = make_coins(i % COINS_KINDS, side, side, random);
    coin_board turned = make_coins(COINS_RANDOM, side, side, random);
    flip_at_random(&coins, random);
    for (uint32_t cell = 0; cell < side * side; cell++) {
      turned.cells[cell] = coins.cells[(side - 1 - cell % side) * side + cell / side];
    }
    repack_coins(&turned);
    coin_minimum first = proven_minimum(&coins);
    coin_minimum second = proven_minimum(&turned);
    CHECK(first.tails == second.tails && first.flips == second.flips);
    free_coins(&coins);
    free_coins(&turned);
  }
}

/* With a few tails in each line at most, undoing the flips that hid them is the only optimum. */
static void check_hidden_tails(uint32_t rows, uint32_t cols, uint32_t tails, fw_random *random) {
  coin_board coins = make_coins(COINS_RANDOM, rows, cols, random);
  memset(coins.cells, 0, (size_t)rows * cols);
  for (uint32_t i = 0; i < tails; i++) coins.cells[i % rows * cols + (7 * i + i / rows) % cols] = 1;
  for (uint32_t i = 0; i < 30; i++) flip_line(&coins, i * (rows + cols) / 30);
  coin_minimum found = proven_minimum(&coins);
  CHECK(found.tails == (int32_t)tails && found.flips == 30);
  free_coins(&coins);
}

/* Too many optima to keep: the flips come from a second search, which must not depend on the first.
 */
static void check_crowded(coin_board coins, int32_t tails, bool flips_are_proven,
                          fw_random *random) {
  fw_cache *cache = fw_cache_create();
  fw_search_close(solve_alone(coins.board, FW_AUTO, cache));
  flip_at_random(&coins, random);
  fw_search *searches[] = {solve_alone(coins.board, FW_AUTO, NULL),
                           solve_alone(coins.board, FW_AUTO, cache),
                           solve_shared(coins.board, FW_AUTO, 3, random)};
  uint8_t *expected = replay_coins(&coins, searches[0]);
  for (int i = 0; i < 3; i++) {
    const fw_report *report = fw_search_report(searches[i]);
    CHECK(report->standing == FW_OPTIMAL && report->value == tails);
    CHECK(report->moves_proven == flips_are_proven);
    CHECK(!flips_are_proven || i > 0 || report->moves == brute_force_coins(&coins).flips);
    uint8_t *moves = replay_coins(&coins, searches[i]);
    CHECK(memcmp(moves, expected, fw_board_move_count(coins.board)) == 0);
    free(moves);
    fw_search_close(searches[i]);
  }
  free(expected);
  free_coins(&coins);
  fw_cache_destroy(cache);
}

/* Paley's Hadamard board of 20 x 20, from the squares modulo 19. */
static coin_board make_paley(fw_random *random) {
  coin_board coins = make_coins(COINS_RANDOM, 20, 20, random);
  for (uint32_t cell = 0; cell < 400; cell++) coins.cells[cell] = cell >= 20 && cell % 20;
  for (uint32_t row = 0; row < 19; row++) {
    for (uint32_t k = 1; k < 19; k++) coins.cells[(row + 1) * 20 + 1 + (row + k * k) % 19] = 0;
  }
  repack_coins(&coins);
  return coins;
}

/* A few flips from an optimum, the flips are proven even where the tree could never be walked. */
static void test_flips_near_an_optimum(fw_random *random) {
  coin_board coins = make_coins(COINS_HADAMARD, 64, 64, random);
  fw_search *search = solve_alone(coins.board, FW_AUTO, NULL);
  uint8_t *moves = replay_coins(&coins, search);
  fw_search_close(search);
  for (uint32_t move = 0; move < 128; move++) {
    if (moves[move] != (move == 5 || move == 70)) flip_line(&coins, move);
  }
  CHECK(proven_minimum(&coins).flips == 2);
  free(moves);
  free_coins(&coins);
}

static void test_moves_need_no_second_proof(fw_random *random) {
  fw_cache *cache = fw_cache_create();
  coin_board coins = make_coins(COINS_RANDOM, 36, 38, random);
  for (uint32_t move = 0; move < 74; move += 9) {
    flip_line(&coins, move);
    fw_search *search = solve_alone(coins.board, FW_AUTO, cache);
    CHECK(fw_search_report(search)->moves_proven);
    CHECK((fw_search_report(search)->parts == 0) == (move > 0));
    fw_search_close(search);
  }
  free_coins(&coins);
  fw_cache_destroy(cache);
}

static void test_hopeless_board(fw_random *random) {
  coin_board coins = make_coins(COINS_RANDOM, 200, 256, random);
  fw_search *search = NULL;
  CHECK(fw_search_open(coins.board, FW_AUTO, NULL, &search) == FW_OK);
  CHECK(fw_search_step(search, 30000000) == FW_OK);
  const fw_report *report = fw_search_report(search);
  CHECK(isinf(report->work) && report->stage == FW_ALONE && report->standing == FW_BEST_FOUND);
  CHECK(report->lower_bound > report->value * 0.95);
  free(replay_coins(&coins, search));
  fw_search_close(search);
  free_coins(&coins);
}

static fw_search *open_at_round(const coin_board *coins) {
  fw_search *lead = NULL;
  CHECK(fw_search_open(coins->board, FW_AUTO, NULL, &lead) == FW_OK);
  while (fw_search_report(lead)->stage != FW_ROUND) CHECK(fw_search_step(lead, 0) == FW_OK);
  return lead;
}

static void test_bad_findings(fw_random *random) {
  coin_board coins = make_coins(COINS_RANDOM, 30, 30, random);
  coin_board other = make_coins(COINS_RANDOM, 30, 30, random);
  fw_search *lead = open_at_round(&coins);
  size_t size = fw_search_findings(lead, NULL);
  uint8_t *bytes = calloc(size + 1, 1);
  CHECK(bytes != NULL && fw_search_findings(lead, bytes) == size);
  for (size_t wrong = 0; wrong <= size + 1; wrong++) {
    CHECK(fw_search_merge(lead, bytes, wrong) == (wrong == size ? FW_OK : FW_BAD_FINDINGS));
  }
  for (size_t at = 0; at < size; at++) {
    bytes[at] ^= 0xff;
    CHECK(fw_search_merge(lead, bytes, size) == FW_BAD_FINDINGS);
    bytes[at] ^= 0xff;
  }
  fw_search *helper = NULL;
  CHECK(fw_search_join(other.board, FW_AUTO, NULL, bytes, size, &helper) == FW_BAD_FINDINGS);
  while (fw_search_report(lead)->stage != FW_DONE) CHECK(fw_search_step(lead, 100000) == FW_OK);
  CHECK(fw_search_report(lead)->value == proven_minimum(&coins).tails);
  fw_search_close(lead);
  free(bytes);
  free_coins(&coins);
  free_coins(&other);
}

/* Fails each allocation of a search in turn. Only the cache's may go unreported. */
static void check_without_memory(coin_board coins, uint32_t budget) {
  bool has_failed = true;
  for (uint32_t nth = 1; has_failed; nth++) {
    fw_cache *cache = fw_cache_create();
    fw_search *search = NULL;
    fail_allocation(nth);
    fw_status status = fw_search_open(coins.board, FW_AUTO, cache, &search);
    if (status == FW_OK) status = fw_search_step(search, budget);
    has_failed = allocation_has_failed();
    fail_allocation(0);
    CHECK(status == FW_OK || (has_failed && status == FW_NO_MEMORY));
    CHECK(status != FW_OK || !has_failed || fw_search_report(search)->moves_proven);
    if (search && fw_search_report(search)->value >= 0) free(replay_coins(&coins, search));
    fw_search_close(search);
    fw_cache_destroy(cache);
  }
  free_coins(&coins);
}

int main(void) {
  fw_random random = {4};
  test_turned_boards(&random);
  check_hidden_tails(120, 120, 40, &random);
  check_hidden_tails(255, 253, 700, &random);
  check_hidden_tails(256, 4096, 1000, &random);
  check_hidden_tails(4096, 70, 300, &random);
  check_crowded(make_paley(&random), 160, true, &random);
  check_crowded(make_coins(COINS_HADAMARD, 64, 64, &random), 1792, false, &random);
  test_flips_near_an_optimum(&random);
  test_moves_need_no_second_proof(&random);
  test_hopeless_board(&random);
  test_bad_findings(&random);
  check_without_memory(make_coins(COINS_RANDOM, 27, 27, &random), 10000000);
  check_without_memory(make_coins(COINS_RANDOM, 14, 700, &random), 10000000);
  check_without_memory(make_coins(COINS_RANDOM, 60, 60, &random), 1200000);
  return 0;
}
