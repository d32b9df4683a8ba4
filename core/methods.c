/* Which solver takes which board. */
#include "coins/solver.h"
#include "lights/solver.h"
#include "solver.h"

fw_status fw_choose_solver(const fw_board *board, fw_method method, const fw_solver **solver) {
  *solver = NULL;
  if (method != FW_AUTO) return FW_METHOD_RULES;
  *solver = board->spec.puzzle == FW_COINS ? &fw_coins_solver : &fw_lights_solver;
  return FW_OK;
}
