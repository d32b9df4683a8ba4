/* Coins: the fewest tails, then the fewest flips. docs/coins.md explains the methods. */
#ifndef FW_COINS_SOLVER_H
#define FW_COINS_SOLVER_H

#include "../solver.h"

extern const fw_solver fw_coins_solver;

#endif
