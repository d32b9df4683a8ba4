/* The cost tables of a plan's classes, for up to sixteen choices at once: one in each lane. Joining
 * two classes *loses* the amount by which the least cost of both exceeds the sum of their own. */
#ifndef FW_LIGHTS_TABLES_H
#define FW_LIGHTS_TABLES_H

#include "plan.h"

enum { FW_LANES = 16, FW_QUADS = 4 };

/* For each lane, a number of presses that no choice below a node can beat. */
typedef struct {
  fw_i32x4 quads[FW_QUADS];
} fw_bounds;

typedef struct {
  const fw_ring *ring;
  const fw_plan *plan;
  const int32_t *costs;
  int32_t least_total; /* of each term at its own best shift */
  int32_t forbidden;   /* more than any choice costs */
  /* Either signed bytes, for two states: what shift 1 costs more than shift 0, saturated. */
  fw_i8x16 *margins;
  /* Or exact: for each quad of lanes and each table, the cost of each shift and then the least. */
  fw_i32x4 *entries;
  size_t quad_size;
} fw_tables;

bool fw_start_tables(fw_tables *tables, const fw_ring *ring, const fw_plan *plan,
                     const int32_t *costs, fw_arena *home);

/* Fills a term's table, where each lane starts from its own shift. */
void fw_set_term(fw_tables *tables, uint32_t term, fw_u8x16 shifts);

/* Makes a level's joins, and writes the bounds that their losses lead to. Returns a bit for each
 * lane that stays below `limit`; the other lanes' tables may be left stale. */
uint32_t fw_join_level(const fw_tables *tables, const fw_level *level, const uint8_t *offsets,
                       const fw_bounds *before, fw_bounds *after, int32_t limit);

static inline fw_work fw_level_work(const fw_tables *tables, const fw_level *level) {
  uint32_t joins = level->end_join - level->first_join;
  return tables->margins ? 12 + joins : 20 + joins * (4 + 3 * tables->ring->states);
}

#endif
