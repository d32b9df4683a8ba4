/* Chasing a classic board: each row of presses is forced by the two before it, since only it can
 * still change the lights of the row between. */
#ifndef FW_LIGHTS_CHASE_H
#define FW_LIGHTS_CHASE_H

#include "../solver.h"

/* A row of bits, from words[1] on. Zero words on either side let it be shifted a vector at a time.
 */
typedef struct {
  uint64_t words[FW_MAX_SIDE / 64 + 4];
} fw_line;

/* The lights to put out. */
typedef struct {
  uint32_t rows;
  uint32_t cols;
  uint32_t row_words;
  const uint64_t *lit; /* packed like a board; null for none */
  bool is_inverted;    /* every light is the opposite of what `lit` says */
} fw_lamps;

/* Two neighbouring rows of presses on their way up or down the board. */
typedef struct {
  fw_line lines[2];
  uint32_t front; /* which of them leads */
} fw_chase;

static inline uint64_t *fw_bits(fw_line *line) { return line->words + 1; }
static inline fw_line *fw_front(fw_chase *chase) { return &chase->lines[chase->front]; }
static inline fw_line *fw_behind(fw_chase *chase) { return &chase->lines[!chase->front]; }

static inline bool fw_bit_at(const fw_line *line, uint32_t index) {
  return line->words[1 + index / 64] >> (index % 64) & 1;
}

static inline void fw_flip_bit(fw_line *line, uint32_t index) {
  line->words[1 + index / 64] ^= (uint64_t)1 << (index % 64);
}

static inline fw_work fw_line_work(const fw_lamps *lamps) { return 12 + lamps->row_words; }

void fw_add_line(fw_line *line, const fw_line *other);
uint32_t fw_count_line(const fw_lamps *lamps, const fw_line *line);

/* With the front on `row`, moves on to the presses that put out that row's lights. From the edge it
 * moves off the board, and the front is then the lights that stay on. */
void fw_chase_row(const fw_lamps *lamps, fw_chase *chase, uint32_t row);

/* Chases down from the presses of the first row, and returns the number of all presses. Writes the
 * lights left in the last row, and a byte for each cell unless `presses` is null. */
uint32_t fw_chase_board(const fw_lamps *lamps, const fw_line *first, fw_line *left,
                        uint8_t *presses);

#endif
