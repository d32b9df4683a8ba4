/* Local search among a board's solutions, which also proves boards that are nearly solved.
 *
 * A *sweep* brings the patterns to echelon form on an *information set*, some cells whose presses
 * decide all the others, and finds the solution that presses those cells least. Every other
 * solution presses one of them, so sweeps over disjoint sets add up to a lower bound. */
#ifndef FW_LIGHTS_LOCAL_H
#define FW_LIGHTS_LOCAL_H

#include "../random.h"
#include "arena.h"
#include "digits.h"

typedef enum { FW_COPYING, FW_SWEEPING, FW_LOOKING, FW_DESCENDING } fw_local_stage;

typedef struct {
  fw_arena arena;
  const fw_ring *ring;
  const fw_coset *source;
  fw_coset own; /* its base is the solution in hand */
  uint32_t capacity;
  uint32_t cost;    /* of the solution in hand */
  uint8_t *best;    /* the best that this search has met */
  uint32_t least;   /* its cost */
  uint32_t bound;   /* no solution costs less than this, unless `best` does */
  uint8_t *is_used; /* for each cell: it is in one of the disjoint sets */
  bool sets_are_disjoint;
  bool pivots_are_units;
  fw_local_stage stage;
  uint32_t cursor;
  uint32_t first_cell; /* of a sweep */
  uint32_t pivoted;    /* the patterns before this one have their cell in the set */
  uint32_t stop_at;    /* of a descent: a whole lap after its last step down */
  uint32_t descents;
  fw_random random;
} fw_local;

/* The coset has at least one pattern. */
bool fw_start_local(fw_local *local, const fw_ring *ring, const fw_coset *coset, uint32_t seed);
/* Never ends. */
void fw_search_locally(fw_local *local, fw_work *work);

#endif
