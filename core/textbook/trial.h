/* What the textbook methods share: each numbers its choices from 0, and tries every one. */
#ifndef FW_TEXTBOOK_TRIAL_H
#define FW_TEXTBOOK_TRIAL_H

#include "../solver.h"

typedef struct {
  int32_t value; /* -1 where the choice solves nothing */
  uint32_t moves;
} fw_score;

typedef struct fw_trial fw_trial;

typedef struct {
  /* Makes `state`, as one allocation, and sets `bits` and `choice_work`. Called until `is_ready`.
   */
  fw_status (*prepare)(fw_trial *trial, fw_work *work);
  fw_score (*score)(fw_trial *trial, uint32_t choice);
  void (*moves)(fw_trial *trial, uint32_t choice, uint8_t *moves);
} fw_trial_method;

struct fw_trial {
  const fw_board *board;
  void *state;
  bool is_ready;
  uint32_t bits; /* there are 2^bits choices */
  uint32_t choice_work;
  uint32_t solution_bits; /* solvable Lights has 2^solution_bits solutions */

  /* The rest belongs to trial.c. */
  const fw_trial_method *method;
  uint32_t part;
  uint32_t best;
};

extern const fw_trial_method fw_first_row_method, fw_gauss_method, fw_rows_method;
extern const fw_solver fw_first_row_solver, fw_gauss_solver, fw_rows_solver;

#endif
