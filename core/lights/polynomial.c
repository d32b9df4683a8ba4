#include "polynomial.h"

#include "../lanes.h"

static const fw_line ONE = {.words[1] = 1};

/* -1 for zero. The degree is known to be `at_most`. */
static int32_t degree_of(const fw_line *polynomial, int32_t at_most) {
  for (int32_t word = at_most / 64; word >= 0; word--) {
    uint64_t bits = polynomial->words[1 + word];
    if (bits) return 64 * word + 63 - __builtin_clzll(bits);
  }
  return -1;
}

/* sum += other * x^shift, where the degree of `other` is at most `degree`. */
static void add_shifted(fw_line *sum, const fw_line *other, uint32_t degree, uint32_t shift) {
  uint64_t *to = fw_bits(sum) + shift / 64;
  uint32_t bits = shift % 64;
  for (size_t i = 0; i <= (degree + bits) / 64; i += 2) {
    fw_u64x2 carried = *(const fw_u64x2 *)&other->words[i] >> 1 >> (63 - bits);
    *(fw_u64x2 *)(to + i) ^= *(const fw_u64x2 *)&other->words[i + 1] << bits | carried;
  }
}

/* Sums F(i) over the set bits i below `count`, at x + 1 or at x, by Clenshaw's recurrence. */
static void sum_series(const fw_line *bits, uint32_t count, bool at_x_plus_one, fw_line *sum) {
  fw_chase terms = {0};
  for (uint32_t degree = 0; degree < count; degree++) {
    add_shifted(fw_behind(&terms), fw_front(&terms), degree ? degree - 1 : 0, 1);
    if (at_x_plus_one) add_shifted(fw_behind(&terms), fw_front(&terms), degree, 0);
    terms.front ^= 1;
    *fw_bits(fw_front(&terms)) ^= fw_bit_at(bits, count - 1 - degree);
  }
  *sum = *fw_front(&terms);
}

static void series_term(uint32_t index, bool at_x_plus_one, fw_line *term) {
  fw_line bits = {0};
  fw_flip_bit(&bits, index);
  sum_series(&bits, index + 1, at_x_plus_one, term);
}

/* A remainder in Euclid's algorithm, which equals `factor` times F(rows). */
typedef struct {
  fw_line value;
  fw_line factor;
  int32_t degree;
  int32_t factor_degree;
} rest;

/* Reduces `a` modulo `b`, and takes the same multiple of b's factor from a's. */
static void reduce(rest *a, const rest *b) {
  while (a->degree >= b->degree) {
    int32_t shift = a->degree - b->degree;
    add_shifted(&a->value, &b->value, b->degree, shift);
    a->degree = degree_of(&a->value, a->degree);
    if (b->factor_degree < 0) continue;
    add_shifted(&a->factor, &b->factor, b->factor_degree, shift);
    if (a->factor_degree < b->factor_degree + shift) a->factor_degree = b->factor_degree + shift;
  }
}

void fw_factor_shape(fw_shape *shape, const fw_lamps *lamps) {
  rest rests[2] = {{.factor = ONE, .degree = lamps->rows},
                   {.degree = lamps->cols, .factor_degree = -1}};
  series_term(lamps->rows, false, &rests[0].value);
  series_term(lamps->cols, true, &rests[1].value);
  uint32_t last = 1;
  for (; rests[last].degree >= 0; last ^= 1) reduce(&rests[!last], &rests[last]);
  shape->divisor = rests[!last].value;
  shape->inverse = rests[!last].factor;
  shape->quiet = rests[last].factor;
  shape->dimension = rests[!last].degree;
}

/* Multiplies a row of cells by a polynomial, by Horner's rule. */
static void multiply_row(const fw_lamps *lamps, const fw_line *polynomial, fw_line *row) {
  fw_lamps addend = {.cols = lamps->cols, .row_words = lamps->row_words};
  fw_chase chase = {0};
  for (int32_t power = degree_of(polynomial, FW_MAX_SIDE); power >= 0; power--) {
    addend.lit = fw_bit_at(polynomial, power) ? fw_bits(row) : NULL;
    memset(fw_bits(fw_behind(&chase)), 0, lamps->row_words * sizeof(uint64_t));
    fw_chase_row(&addend, &chase, 0);
  }
  *row = *fw_front(&chase);
}

bool fw_solve_first_row(const fw_shape *shape, const fw_lamps *lamps, const fw_line *left,
                        fw_line *first) {
  *first = *left;
  if (shape->dimension) {
    rest divisor = {.value = shape->divisor, .factor = ONE, .degree = shape->dimension};
    rest lights = {0};
    sum_series(left, lamps->cols, true, &lights.value);
    lights.degree = degree_of(&lights.value, lamps->cols);
    reduce(&lights, &divisor);
    if (lights.degree >= 0) return false;
    *first = ONE;
    multiply_row(lamps, &lights.factor, first);
  }
  multiply_row(lamps, &shape->inverse, first);
  return true;
}

void fw_quiet_rows(const fw_shape *shape, const fw_lamps *lamps, fw_line *rows) {
  fw_lamps dark = {.cols = lamps->cols, .row_words = lamps->row_words};
  fw_chase chase = {.lines[0] = ONE};
  if (shape->dimension) multiply_row(lamps, &shape->quiet, fw_front(&chase));
  for (uint32_t i = 0; i < shape->dimension; i++) {
    rows[i] = *fw_front(&chase);
    fw_chase_row(&dark, &chase, 0);
  }
}
