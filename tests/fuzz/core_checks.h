/* What must hold for every board and search, however they came about. */
#ifndef FW_FUZZ_CORE_CHECKS_H
#define FW_FUZZ_CORE_CHECKS_H

#include "../core/support.h"

/* A board, which owns the arrays of its spec, and what its searches have said so far. */
typedef struct {
  fw_spec spec;
  fw_board *board;
  int32_t floor;   /* the highest lower bound */
  int32_t ceiling; /* the lowest value, or INT32_MAX while no solution is known */
  uint8_t *final_moves;
  bool may_tie_otherwise; /* damaged findings can be sound, and tie by another rule */
} subject;

/* Zeros, in a block of exactly this size. */
void *allocate(size_t size);
void free_subject(subject *on);

void check_reach(const subject *on, uint32_t move);
/* No bound contradicts a value, of this search or of an earlier one. */
void check_report(subject *on, const fw_search *search);
/* Replays the answer or the witness. Finished searches by FW_AUTO must agree move for move. */
void check_answer(subject *on, const fw_search *search, fw_method method);

#endif
