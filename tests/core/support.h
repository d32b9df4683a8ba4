/* Shared by the native tests. Each *_test.c is a program that exits with 0 if all holds. */
#ifndef FW_TEST_SUPPORT_H
#define FW_TEST_SUPPORT_H

#include <stdio.h>
#include <stdlib.h>

#include "../../core/flipwise.h"
#include "../../core/random.h"

#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)

static inline void check_that(bool holds, const char *text, const char *file, int line) {
  if (holds) return;
  (void)fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
  abort();
}

/* Steps a new search to its end, in small uneven budgets. The caller closes it. */
fw_search *solve_alone(const fw_board *board, fw_method method, fw_cache *cache);

/* The same, with every round's parts dealt in a random order to `helper_count` helpers, which
 * trade findings at random and are sometimes lost in the middle of a part. */
fw_search *solve_shared(const fw_board *board, fw_method method, uint32_t helper_count,
                        fw_random *random);

#endif
