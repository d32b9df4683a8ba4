/* Rows of digits modulo the number of states: a byte a digit, padded with zeros to whole vectors.
 */
#ifndef FW_LIGHTS_DIGITS_H
#define FW_LIGHTS_DIGITS_H

#include "../lanes.h"
#include "../solver.h"

enum { FW_BLOCK = 16 };

typedef struct {
  uint32_t states;
  fw_u8x16 times[FW_MAX_STATES];  /* times[a][b] is a * b */
  uint8_t divisor[FW_MAX_STATES]; /* the greatest that a digit shares with `states` */
} fw_ring;

/* All solutions of a board: `base` plus any sum of the quiet patterns. */
typedef struct {
  uint32_t stride; /* the cells, padded */
  uint32_t count;
  uint8_t *base;
  uint8_t *patterns;
} fw_coset;

FW_INLINE uint32_t fw_padded(uint32_t length) {
  return (length + FW_BLOCK - 1) / FW_BLOCK * FW_BLOCK;
}

FW_INLINE uint8_t *fw_pattern_at(const fw_coset *coset, uint32_t index) {
  return coset->patterns + (size_t)index * coset->stride;
}

/* The work of one pass over a row. */
FW_INLINE fw_work fw_row_work(uint32_t length) { return 6 + length / 20; }

FW_INLINE fw_u8x16 fw_add_digits(fw_u8x16 a, fw_u8x16 b, fw_u8x16 states) {
  fw_u8x16 sum = a + b;
  return fw_min_u8(sum, sum - states);
}

void fw_ring_init(fw_ring *ring, uint32_t states);

/* row += factor * other, for a factor below `states`. The rows may be the same. */
void fw_add_multiple(const fw_ring *ring, uint8_t *row, const uint8_t *other, uint32_t factor,
                     uint32_t length);

/* The total of `meaning[digit]` over the digits of row + factor * other. Meanings are below 16. */
uint32_t fw_weigh_sum(const fw_ring *ring, fw_u8x16 meaning, const uint8_t *row,
                      const uint8_t *other, uint32_t factor, uint32_t length);

/* The total of a row's digits: the presses of a solution. */
uint32_t fw_digit_total(const fw_ring *ring, const uint8_t *row, uint32_t length);

/* The greatest divisor that `states` shares with all digits: `states` itself for a zero row. */
uint32_t fw_row_divisor(const fw_ring *ring, const uint8_t *row, uint32_t length);

#endif
