#include "chase.h"

#include "../lanes.h"

void fw_add_line(fw_line *line, const fw_line *other) {
  for (size_t i = 0; i < sizeof line->words / sizeof *line->words; i += 2) {
    *(fw_u64x2 *)&line->words[i] ^= *(const fw_u64x2 *)&other->words[i];
  }
}

uint32_t fw_count_line(const fw_lamps *lamps, const fw_line *line) {
  uint32_t count = 0;
  for (uint32_t i = 1; i <= lamps->row_words; i += 2) {
    count += __builtin_popcountll(line->words[i]) + __builtin_popcountll(line->words[i + 1]);
  }
  return count;
}

void fw_chase_row(const fw_lamps *lamps, fw_chase *chase, uint32_t row) {
  static const fw_line DARK;
  size_t words = lamps->row_words;
  const uint64_t *lit = lamps->lit ? lamps->lit + row * words : DARK.words;
  const uint64_t *front = fw_bits(fw_front(chase));
  uint64_t *next = fw_bits(fw_behind(chase));
  uint64_t inversion = -(uint64_t)lamps->is_inverted;
  size_t i = 0;
  for (; i + 1 < words; i += 2) {
    fw_u64x2 own = *(const fw_u64x2 *)(front + i);
    fw_u64x2 from_left = own << 1 | *(const fw_u64x2 *)(front + i - 1) >> 63;
    fw_u64x2 from_right = own >> 1 | *(const fw_u64x2 *)(front + i + 1) << 63;
    *(fw_u64x2 *)(next + i) ^=
        own ^ from_left ^ from_right ^ *(const fw_u64x2 *)(lit + i) ^ inversion;
  }
  if (i < words) {
    next[i] ^=
        front[i] ^ front[i] << 1 ^ *(front + i - 1) >> 63 ^ front[i] >> 1 ^ lit[i] ^ inversion;
  }
  next[words - 1] &= UINT64_MAX >> (-lamps->cols % 64);
  chase->front ^= 1;
}

uint32_t fw_chase_board(const fw_lamps *lamps, const fw_line *first, fw_line *left,
                        uint8_t *presses) {
  fw_chase chase = {.lines[0] = *first};
  uint32_t count = 0;
  for (size_t row = 0; row < lamps->rows; row++) {
    count += fw_count_line(lamps, fw_front(&chase));
    if (presses) fw_unpack_row(fw_bits(fw_front(&chase)), lamps->cols, presses + row * lamps->cols);
    fw_chase_row(lamps, &chase, row);
  }
  *left = *fw_front(&chase);
  return count;
}
