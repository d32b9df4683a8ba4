/* Textbook elimination and a visit to every solution, sharing nothing with the solver. */
#ifndef FW_TEST_LIGHTS_REFERENCE_H
#define FW_TEST_LIGHTS_REFERENCE_H

#include "lights_support.h"

/* Classic boards. */
lights_minimum minimum_by_first_row(const lights_board *lights);
/* Any rules, where the states are a prime or twice an odd prime. */
lights_minimum minimum_by_cells(const lights_board *lights);

#endif
