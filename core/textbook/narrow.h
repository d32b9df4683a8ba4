/* A board with a side so short that each line across it is one word. */
#ifndef FW_TEXTBOOK_NARROW_H
#define FW_TEXTBOOK_NARROW_H

#include "trial.h"

typedef struct {
  bool is_by_columns; /* a line is a column, not a row */
  uint32_t width;     /* of a line, at most FW_MAX_CHOICE_BITS */
  uint32_t count;
  /* Bit i of line j is cell i * bit_step + j * line_step. */
  uint32_t bit_step;
  uint32_t line_step;
  uint32_t lines[FW_MAX_SIDE]; /* a bit is set for tails, and for a light that is not at its goal */
} fw_narrow;

void fw_pack_narrow(const fw_board *board, bool by_columns, fw_narrow *narrow);

/* Makes a trial's state: the lines across its board's shorter side. Null when out of memory. */
fw_narrow *fw_prepare_narrow(fw_trial *trial, bool square_by_columns);

static inline uint32_t fw_full_line(const fw_narrow *narrow) { return (1U << narrow->width) - 1; }

#endif
