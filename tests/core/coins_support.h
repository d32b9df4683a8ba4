/* Coin boards of many kinds, and a brute force that shares nothing with the solver. */
#ifndef FW_TEST_COINS_SUPPORT_H
#define FW_TEST_COINS_SUPPORT_H

#include "support.h"

typedef enum {
  COINS_RANDOM,
  COINS_SKEWED,
  COINS_LOW_RANK,
  COINS_NOISY_LOW_RANK,
  COINS_QUADRANT,
  COINS_HADAMARD,
  COINS_DIAGONAL,
  COINS_KINDS
} coin_kind;

typedef struct {
  fw_spec spec;
  uint8_t *cells;
  fw_board *board;
} coin_board;

typedef struct {
  int32_t tails;
  uint32_t flips;
} coin_minimum;

coin_board make_coins(coin_kind kind, uint32_t rows, uint32_t cols, fw_random *random);
/* Call after changing `cells`. */
void repack_coins(coin_board *coins);
void flip_line(coin_board *coins, uint32_t move);
void flip_at_random(coin_board *coins, fw_random *random);
void free_coins(coin_board *coins);

/* Tries every set of flips on the shorter side. */
coin_minimum brute_force_coins(const coin_board *coins);

/* Replays a search's answer against its report, and returns the move list, to be freed. */
uint8_t *replay_coins(const coin_board *coins, const fw_search *search);

#endif
