/* Finds the first row of a classic solution by polynomials over GF(2), in place of elimination.
 *
 * Let F(0) = 1, F(1) = x and F(i + 1) = x F(i) + F(i - 1), and let cell i of a row stand for F(i)
 * at x + 1. Pressing a row then multiplies it by x, modulo F(cols) at x + 1, and chasing multiplies
 * the first row by F(rows). */
#ifndef FW_LIGHTS_POLYNOMIAL_H
#define FW_LIGHTS_POLYNOMIAL_H

#include "chase.h"

/* Bit i of a line is the coefficient of x^i. */
typedef struct {
  fw_line divisor;    /* the greatest that F(rows) shares with the modulus */
  fw_line inverse;    /* times F(rows), it is the divisor */
  fw_line quiet;      /* times F(rows), it is zero */
  uint32_t dimension; /* of the quiet patterns: the divisor's degree */
} fw_shape;

void fw_factor_shape(fw_shape *shape, const fw_lamps *lamps);

/* Writes a first row that puts out the lights which a plain chase leaves, if there is one. */
bool fw_solve_first_row(const fw_shape *shape, const fw_lamps *lamps, const fw_line *left,
                        fw_line *first);

/* Writes the first rows of `dimension` independent quiet patterns. */
void fw_quiet_rows(const fw_shape *shape, const fw_lamps *lamps, fw_line *rows);

#endif
