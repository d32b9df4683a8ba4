/* Which solver takes which board. */
#include "coins/solver.h"
#include "solver.h"

fw_status fw_choose_solver(const fw_board *board, fw_method method, const fw_solver **solver) {
  *solver = board->spec.puzzle == FW_COINS && method == FW_AUTO ? &fw_coins_solver : NULL;
  return *solver ? FW_OK : FW_METHOD_RULES;
}
