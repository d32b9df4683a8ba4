/* The default solver for Lights, under any rules. docs/lights.md explains its methods. */
#ifndef FW_LIGHTS_SOLVER_H
#define FW_LIGHTS_SOLVER_H

#include "../solver.h"

extern const fw_solver fw_lights_solver;

#endif
