/* The cost tables of a plan's classes, for up to sixteen choices at once: one in each lane. A table
 * holds what each shift costs beyond the class's best. Joining two classes *loses* the amount by
 * which the least cost of both exceeds the sum of their own. */
#ifndef FW_LIGHTS_TABLES_H
#define FW_LIGHTS_TABLES_H

#include "plan.h"

enum { FW_LANES = 16, FW_QUADS = 4 };

/* A number for each lane. Lane i is element i / 4 of quad i % 4, as it lies in a vector of bytes.
 */
typedef struct {
  fw_i32x4 quads[FW_QUADS];
} fw_wide;

typedef struct {
  const fw_ring *ring;
  const fw_plan *plan;
  const int32_t *costs;
  int32_t least_total; /* of each term at its own best shift */
  fw_u8x16 *entries;   /* for each table and shift, saturated */
  fw_wide *margins;    /* in their place on huge boards: what shift 1 costs more than shift 0 */
} fw_tables;

bool fw_start_tables(fw_tables *tables, const fw_ring *ring, const fw_plan *plan,
                     const int32_t *costs, fw_arena *home);

/* Fills a term's table, where each lane starts from its own shift. */
void fw_set_term(fw_tables *tables, uint32_t term, fw_u8x16 shifts);

/* Makes a level's joins. `bounds` are the presses that no choice can beat before them; writes those
 * after them to bounds[1], and says whether any lane stays below `limit`. */
bool fw_join_level(const fw_tables *tables, const fw_level *level, const uint8_t *offsets,
                   fw_wide *bounds, int32_t limit);

FW_INLINE fw_work fw_level_work(const fw_tables *tables, const fw_level *level) {
  uint32_t joins = level->end_join - level->first_join;
  return 20 + joins * (tables->margins ? 5 : 2 * tables->ring->states - 2);
}

#endif
