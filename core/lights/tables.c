/* A saturated margin only lowers the cost of the worse shift, so its bounds are still safe. */
#include "tables.h"

/* On boards with more cells than this, margins would saturate too often to prune well. */
enum { MAX_NARROW_CELLS = 8192 };

static void set_table(fw_tables *tables, uint32_t table, const int32_t *costs, fw_u8x16 shifts) {
  uint32_t states = tables->ring->states;
  if (tables->margins) {
    int32_t margin = costs[1] - costs[0];
    margin = margin > INT8_MAX ? INT8_MAX : margin;
    margin = margin < -INT8_MAX ? -INT8_MAX : margin;
    fw_i8x16 turned = (fw_i8x16)-shifts;
    tables->margins[table] = (((fw_i8x16){0} + (int8_t)margin) ^ turned) - turned;
    return;
  }
  for (uint32_t lane = 0; lane < FW_LANES; lane++) {
    fw_i32x4 *entries = tables->entries + lane / 4 * tables->quad_size + table * (states + 1);
    int32_t least = INT32_MAX;
    for (uint32_t shift = 0; shift < states; shift++) {
      entries[shift][lane % 4] = costs[(shift + shifts[lane]) % states];
      if (costs[shift] < least) least = costs[shift];
    }
    entries[states][lane % 4] = least;
  }
}

void fw_set_term(fw_tables *tables, uint32_t term, fw_u8x16 shifts) {
  set_table(tables, term, tables->costs + term * tables->ring->states, shifts);
}

bool fw_start_tables(fw_tables *tables, const fw_ring *ring, const fw_plan *plan,
                     const int32_t *costs, fw_arena *home) {
  *tables = (fw_tables){.ring = ring, .plan = plan, .costs = costs, .forbidden = 1};
  for (uint32_t term = 0; term < plan->term_count; term++) {
    int32_t least = INT32_MAX;
    int32_t most = 0;
    for (uint32_t shift = 0; shift < ring->states; shift++, costs++) {
      if (*costs < least) least = *costs;
      if (*costs > most) most = *costs;
    }
    tables->least_total += least;
    tables->forbidden += most;
  }
  size_t count = fw_first_joined(plan, ring) + plan->join_count;
  tables->quad_size = count * (ring->states + 1);
  if (ring->states == 2 && tables->least_total + tables->forbidden <= MAX_NARROW_CELLS) {
    tables->margins = fw_reserve(home, count * sizeof(fw_i8x16));
  } else {
    tables->entries = fw_reserve(home, FW_QUADS * tables->quad_size * sizeof(fw_i32x4));
  }
  if (!tables->margins && !tables->entries) return false;
  for (uint32_t step = 1; step <= ring->states; step++) {
    int32_t fence[FW_MAX_STATES] = {0};
    for (uint32_t shift = 0; shift < ring->states; shift++) {
      fence[shift] = shift % step ? tables->forbidden : 0;
    }
    set_table(tables, plan->term_count + step - 1, fence, (fw_u8x16){0});
  }
  return true;
}

FW_INLINE uint32_t lanes_below(fw_i32x4 bounds, int32_t limit) {
  return fw_mask_i32(bounds < limit);
}

static uint32_t join_margins(const fw_tables *tables, const fw_level *level, const uint8_t *offsets,
                             const fw_bounds *before, fw_bounds *after, int32_t limit) {
  const fw_join *joins = tables->plan->joins;
  const fw_i8x16 *margins = tables->margins;
  fw_i8x16 *joined = tables->margins + fw_first_joined(tables->plan, tables->ring);
  fw_u8x16 losses = {0};
  for (uint32_t i = level->first_join, end = level->end_join; i < end; i++) {
    fw_i8x16 turned = -((fw_i8x16){0} + (int8_t)offsets[i]);
    fw_i8x16 left = margins[joins[i].left];
    fw_i8x16 right = fw_add_saturated_i8(margins[joins[i].right] ^ turned, -turned);
    joined[i] = fw_add_saturated_i8(left, right);
    fw_u8x16 weaker = fw_min_u8(fw_abs_i8(left), fw_abs_i8(right));
    losses = fw_add_saturated_u8(losses, weaker & (fw_u8x16)((left ^ right) < 0));
  }
  fw_i32x4 wide[FW_QUADS];
  fw_widen_u8(losses, wide);
  uint32_t live = 0;
#pragma GCC unroll 4
  for (uint32_t quad = 0; quad < FW_QUADS; quad++) {
    after->quads[quad] = before->quads[quad] + wide[quad];
    live |= lanes_below(after->quads[quad], limit) << (4 * quad);
  }
  return live;
}

static fw_i32x4 join_entries(const fw_tables *tables, const fw_level *level, const uint8_t *offsets,
                             fw_i32x4 *entries) {
  uint32_t states = tables->ring->states;
  size_t size = states + 1;
  fw_i32x4 *joined =
      entries + (fw_first_joined(tables->plan, tables->ring) + level->first_join) * size;
  fw_i32x4 losses = {0};
  for (uint32_t i = level->first_join; i < level->end_join; i++, joined += size) {
    fw_join join = tables->plan->joins[i];
    const fw_i32x4 *left = entries + join.left * size;
    const fw_i32x4 *right = entries + join.right * size;
    uint32_t right_shift = offsets[i];
    fw_i32x4 least = joined[0] = left[0] + right[right_shift];
    for (uint32_t shift = 1; shift < states; shift++) {
      right_shift += right_shift + join.unit < states ? join.unit : join.unit - states;
      joined[shift] = left[shift] + right[right_shift];
      least = fw_min_i32(least, joined[shift]);
    }
    joined[states] = least;
    losses += least - left[states] - right[states];
  }
  return losses;
}

uint32_t fw_join_level(const fw_tables *tables, const fw_level *level, const uint8_t *offsets,
                       const fw_bounds *before, fw_bounds *after, int32_t limit) {
  if (tables->margins) return join_margins(tables, level, offsets, before, after, limit);
  uint32_t live = 0;
  for (uint32_t quad = 0; quad < FW_QUADS; quad++) {
    fw_i32x4 bounds = before->quads[quad];
    if (lanes_below(bounds, limit)) {
      bounds += join_entries(tables, level, offsets, tables->entries + quad * tables->quad_size);
    }
    after->quads[quad] = bounds;
    live |= lanes_below(bounds, limit) << (4 * quad);
  }
  return live;
}
