/* Which solver takes which board. */
#include "solver.h"

fw_status fw_choose_solver(const fw_board *board, fw_method method, const fw_solver **solver) {
  (void)board;
  (void)method;
  *solver = NULL;
  return FW_METHOD_RULES;
}
