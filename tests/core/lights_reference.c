#include "lights_reference.h"

#include <string.h>

enum { MAX_FREE = 26 };

/* Equations modulo a prime: each row holds the unknowns' digits, and then what they must add up to.
 */
typedef struct {
  uint32_t prime;
  uint32_t equations;
  uint32_t unknowns;
  uint8_t *digits;
} matrix;

/* One solution, and then a basis of the differences between solutions. */
typedef struct {
  uint32_t prime;
  bool exists;
  uint32_t dimension;
  uint32_t size;
  uint32_t length;
  uint8_t *vectors[1 + MAX_FREE];
} space;

static void *zeros(size_t size) {
  void *bytes = calloc(size, 1);
  CHECK(bytes != NULL);
  return bytes;
}

static uint8_t *row_of(const matrix *system, size_t row) {
  return system->digits + row * (system->unknowns + 1);
}

static void add_row(const matrix *system, uint32_t to, uint32_t from) {
  uint8_t *sum = row_of(system, to);
  const uint8_t *other = row_of(system, from);
  uint32_t prime = system->prime;
  for (uint32_t i = 0, last = system->unknowns; i <= last; i++)
    sum[i] = (sum[i] + other[i]) % prime;
}

static bool take_pivot(const matrix *system, uint32_t rank, uint32_t unknown) {
  uint32_t found = rank;
  while (found < system->equations && !row_of(system, found)[unknown]) found++;
  if (found == system->equations) return false;
  if (found != rank) add_row(system, rank, found);
  for (uint32_t row = 0; row < system->equations; row++) {
    while (row != rank && row_of(system, row)[unknown]) add_row(system, row, rank);
  }
  return true;
}

static uint8_t quotient(uint32_t value, uint32_t divisor, uint32_t prime) {
  uint8_t result = 0;
  while (result * divisor % prime != value % prime) result++;
  return result;
}

static space solve_system(matrix system) {
  uint32_t *pivots = zeros(system.unknowns * sizeof *pivots);
  uint32_t columns[1 + MAX_FREE] = {system.unknowns};
  space all = {.prime = system.prime, .exists = true, .size = 1, .length = system.unknowns};
  uint32_t rank = 0;
  for (uint32_t unknown = 0; unknown < system.unknowns; unknown++) {
    if (take_pivot(&system, rank, unknown)) {
      pivots[rank++] = unknown;
    } else {
      CHECK(all.dimension < MAX_FREE);
      columns[++all.dimension] = unknown;
      all.size *= all.prime;
    }
  }
  for (uint32_t i = rank; i < system.equations; i++) all.exists &= !row_of(&system, i)[columns[0]];
  for (uint32_t i = 0; i <= all.dimension; i++) {
    all.vectors[i] = zeros(system.unknowns + 1);
    all.vectors[i][columns[i]] = system.prime - 1;
    for (uint32_t row = 0; row < rank; row++) {
      const uint8_t *digits = row_of(&system, row);
      all.vectors[i][pivots[row]] = quotient(digits[columns[i]], digits[pivots[row]], system.prime);
    }
  }
  free(pivots);
  free(system.digits);
  return all;
}

/* Under the goal "same", the last unknown is what all cells end at. Holes and locks are held at 0.
 */
static space solve_by_cells(const lights_board *lights, uint32_t prime) {
  matrix system = {prime, 2 * lights->count, lights->count + (lights->spec.goal == FW_GOAL_SAME),
                   0};
  system.digits = zeros((size_t)system.equations * (system.unknowns + 1));
  for (uint32_t cell = 0; cell < lights->count; cell++) {
    bool is_hole = lights->cells[cell] == FW_HOLE;
    row_of(&system, lights->count + cell)[cell] = is_hole || lights->locked[cell];
    if (is_hole) continue;
    uint8_t *row = row_of(&system, cell);
    for (uint32_t press = 0; press < lights->count; press++) {
      row[press] = press_reaches(lights, press, cell);
    }
    row[lights->count] = 1;
    row[system.unknowns] = (lights->spec.states - excess_of(lights, cell)) % prime;
  }
  space all = solve_system(system);
  all.length = lights->count;
  return all;
}

/* A classic chase on bytes. Returns the presses, with the lights that stay on as one more row. */
static uint8_t *chase(const lights_board *lights, const uint8_t *first_row, bool with_lights) {
  uint32_t cols = lights->spec.cols;
  bool is_inverted = lights->spec.goal == FW_GOAL_SAME && first_row[cols];
  uint8_t *presses = memcpy(zeros(lights->count + cols), first_row, cols);
  for (uint32_t cell = 0, col = 0; cell < lights->count;
       cell++, col = col + 1 < cols ? col + 1 : 0) {
    presses[cell + cols] = is_inverted ^ (with_lights && excess_of(lights, cell)) ^ presses[cell] ^
                           (col > 0 && presses[cell - 1]) ^ (col + 1 < cols && presses[cell + 1]) ^
                           (cell >= cols && presses[cell - cols]);
  }
  return presses;
}

static space solve_by_first_row(const lights_board *lights) {
  uint32_t cols = lights->spec.cols;
  matrix system = {2, cols, cols + (lights->spec.goal == FW_GOAL_SAME), NULL};
  system.digits = zeros((size_t)cols * (system.unknowns + 1));
  for (uint32_t unknown = 0; unknown <= system.unknowns; unknown++) {
    uint8_t first_row[FW_MAX_SIDE + 2] = {0};
    first_row[unknown] = unknown < system.unknowns;
    uint8_t *presses = chase(lights, first_row, unknown == system.unknowns);
    for (uint32_t col = 0; col < cols; col++) {
      row_of(&system, col)[unknown] = presses[lights->count + col];
    }
    free(presses);
  }
  space all = solve_system(system);
  for (uint32_t i = 0; i <= all.dimension; i++) {
    uint8_t *first_row = all.vectors[i];
    all.vectors[i] = chase(lights, first_row, i == 0);
    free(first_row);
  }
  all.length = lights->count;
  return all;
}

/* The Walsh-Hadamard transform gives every solution's unpressed cells less its pressed ones. */
static int32_t least_of_two_states(const space *all) {
  size_t count = (size_t)1 << all->dimension;
  int32_t *scores = zeros(count * sizeof *scores);
  for (uint32_t cell = 0; cell < all->length; cell++) {
    uint32_t signature = 0;
    for (uint32_t i = 0; i < all->dimension; i++) signature |= all->vectors[i + 1][cell] << i;
    scores[signature] += all->vectors[0][cell] ? -1 : 1;
  }
  for (size_t bit = 1; bit < count; bit *= 2) {
    for (size_t i = bit; i < count; i = (i + 1) | bit) {
      int32_t without = scores[i - bit];
      scores[i - bit] = without + scores[i];
      scores[i] = without - scores[i];
    }
  }
  int32_t best = INT32_MIN;
  for (size_t i = 0; i < count; i++) best = scores[i] > best ? scores[i] : best;
  free(scores);
  return ((int32_t)all->length - best) / 2;
}

/* Moves on to the next solution in Gray-code order; the steps count from 1. */
static void take_step(const space *all, uint32_t step) {
  uint32_t index = 1;
  for (; step % all->prime == 0; step /= all->prime) index++;
  for (uint32_t i = 0; index <= all->dimension && i < all->length; i++) {
    uint32_t sum = all->vectors[0][i] + all->vectors[index][i];
    all->vectors[0][i] = sum < all->prime ? sum : sum - all->prime;
  }
}

/* Visits every pair of a solution modulo an odd prime and, for 6 or 10 states, one modulo 2. */
static int32_t least_of_all(const space *odd, const space *even) {
  int32_t least = INT32_MAX;
  for (uint32_t step = 1; step <= odd->size * (even ? even->size : 1); step++) {
    int32_t presses = 0;
    for (uint32_t i = 0; i < odd->length; i++) {
      uint8_t digit = odd->vectors[0][i];
      presses += digit + (even && even->vectors[0][i] != digit % 2 ? odd->prime : 0);
    }
    if (presses < least) least = presses;
    take_step(odd, (step - 1) % odd->size + 1);
    if (even && step % odd->size == 0) take_step(even, step / odd->size);
  }
  return least;
}

static void free_space(const space *all) {
  for (uint32_t i = 0; i <= all->dimension; i++) free(all->vectors[i]);
}

static lights_minimum minimum_of(space all) {
  lights_minimum least = {-1, all.size};
  if (all.exists) {
    least.presses = all.prime == 2 ? least_of_two_states(&all) : least_of_all(&all, NULL);
  }
  free_space(&all);
  return least;
}

lights_minimum minimum_by_first_row(const lights_board *lights) {
  return minimum_of(solve_by_first_row(lights));
}

lights_minimum minimum_by_cells(const lights_board *lights) {
  uint32_t states = lights->spec.states;
  if (states != 6 && states != 10) return minimum_of(solve_by_cells(lights, states));
  space odd = solve_by_cells(lights, states / 2);
  space even = solve_by_cells(lights, 2);
  lights_minimum least = {odd.exists && even.exists ? least_of_all(&odd, &even) : -1,
                          odd.size * even.size};
  free_space(&odd);
  free_space(&even);
  return least;
}
