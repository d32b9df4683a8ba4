/* A Lights search, as a chain of phases. A phase does one small piece of work, which never depends
 * on the budget, and may name the next phase; so every run takes the same path to the same answer.
 *
 *   classic.c, ruled.c   find all solutions as a coset, or that there are none
 *   large.c              takes classic boards that are too large for a coset of bytes
 *   pieces.c             splits a coset into independent pieces, and searches each locally
 *   proof.c              proves a piece by branch and bound
 */
#ifndef FW_LIGHTS_STATE_H
#define FW_LIGHTS_STATE_H

#include <math.h>

#include "local.h"
#include "polynomial.h"
#include "sparse.h"
#include "suspects.h"
#include "system.h"
#include "tree.h"
#include "vote.h"
#include "witness.h"

/* The rank of an answer that no part found. It wins every tie. */
enum { FW_BEFORE_ROUND = 0 };

/* A piece with no more solutions than this is simply walked. */
enum { FW_SMALL_PIECE = 1 << 16 };

typedef struct fw_lights fw_lights;
typedef fw_status (*fw_phase)(fw_lights *lights, fw_work *work);

/* A classic solution is known by its first row, and by whether it ends with all lights on rather
 * than off. That is one more bit, after the row's, and only the goal "same" sets it. */
typedef struct {
  fw_lamps lamps;
  fw_shape shape;
  fw_line base;
  fw_line *patterns; /* the quiet ones, and under the goal "same" one that inverts the board */
  uint32_t pattern_count;
  fw_line walker;
  fw_line witness; /* its last row */
  fw_packing packings[2];
  fw_pairs pairs;
  uint64_t *signatures; /* of two rows of cells */
  uint64_t *class_signatures;
  uint32_t *class_slots;
  fw_chase chase;
} fw_classic;

/* Cells whose presses can be chosen without regard to the others. */
typedef struct {
  fw_arena arena;
  fw_coset coset;
  fw_terms terms;
  fw_phase write_terms; /* fills them in, and goes on to fw_begin_plan */
  uint32_t *places;     /* where the first terms stand in an answer */
  uint32_t place_count; /* the other terms follow from these */
  int32_t outside;      /* the presses of the answer that are not in the piece */
} fw_piece;

/* What a helper must know to open the same round as its lead. */
typedef struct {
  uint32_t piece;     /* the name of the one in hand: one of its patterns */
  uint32_t recipe;    /* of the plan */
  uint32_t split;     /* the parts fix the levels up to this one; 0 outside a round */
  fw_choices choices; /* of the best plan */
} fw_round;

typedef struct {
  uint32_t count;    /* after the first */
  uint32_t best;     /* the recipe with the least estimate */
  double estimate;   /* of a whole walk */
  double first_cost; /* of planning by the first recipe */
  double allowance;  /* for the trial in hand */
  bool are_over;
} fw_trials;

struct fw_lights {
  fw_search *search;
  const fw_board *board;
  fw_ring ring;
  fw_arena arena;
  fw_phase phase;
  uint32_t cursor; /* 0 as a phase begins */
  fw_work spent;   /* likewise */

  /* An answer is a digit for each cell, or if `is_packed`, for each bit of a classic solution. */
  bool is_packed;
  uint32_t answer_length;
  uint8_t *answer;
  uint8_t *trial;
  uint32_t answer_rank; /* 1 more than the part that found it, or FW_BEFORE_ROUND */

  fw_classic classic;
  fw_system system;
  fw_coset coset;
  fw_witness witness;
  int32_t least_packing;

  fw_suspects suspects;
  uint16_t *owners;      /* for each cell, a pattern that holds it */
  uint16_t *parents;     /* a forest over the patterns, with a tree for each piece */
  int32_t *piece_bounds; /* by name */
  int32_t sum_of_bounds; /* with the presses that no pattern changes */
  uint32_t lap;          /* over the pieces */
  fw_piece piece;
  fw_local local;

  fw_planner planner;
  fw_plan plan;
  fw_tree tree;
  fw_random random;
  fw_trials trials;
  fw_round round;
  uint32_t part;
};

static inline fw_status fw_go_to(fw_lights *lights, fw_phase phase) {
  lights->phase = phase;
  lights->cursor = 0;
  lights->spent = 0;
  return FW_OK;
}

/* Goes on only if what the phase needs could be allocated. */
static inline fw_status fw_go_if(bool has_memory, fw_lights *lights, fw_phase phase) {
  return has_memory ? fw_go_to(lights, phase) : FW_NO_MEMORY;
}

static inline bool fw_has_given_up(const fw_lights *lights) {
  return lights->search->report.work == INFINITY;
}

/* solver.c */
void fw_raise_bound(fw_lights *lights, int32_t bound);
/* Makes `trial` the answer if it has fewer presses, or as many and a lower rank. */
void fw_offer_trial(fw_lights *lights, int32_t presses, uint32_t rank);
fw_status fw_refute(fw_lights *lights);

/* classic.c */
fw_status fw_open_classic(fw_lights *lights);
/* The presses of a solution, or -1 if it is none. Also writes them, unless `presses` is null. */
int32_t fw_chase_solution(const fw_lights *lights, const fw_line *solution, uint8_t *presses);
void fw_offer_solution(fw_lights *lights, const fw_line *solution, fw_work *work);
void fw_write_classic_witness(const fw_lights *lights, uint8_t *weights);

/* large.c */
fw_status fw_walk_solutions(fw_lights *lights, fw_work *work);
fw_status fw_begin_classes(fw_lights *lights, fw_work *work);

/* ruled.c */
fw_status fw_open_ruled(fw_lights *lights);
fw_status fw_seek_witness(fw_lights *lights);

/* pieces.c */
fw_status fw_begin_pieces(fw_lights *lights, fw_work *work);
fw_status fw_leave_piece(fw_lights *lights, fw_work *work);
void fw_raise_piece_bound(fw_lights *lights, int32_t bound);
/* Offers the answer with the piece's digits replaced. */
void fw_offer_piece(fw_lights *lights, const uint8_t *digits, int32_t presses, uint32_t rank);

static inline int32_t fw_piece_presses(const fw_lights *lights) {
  return lights->search->report.value - lights->piece.outside;
}

/* proof.c */
fw_status fw_begin_proof(fw_lights *lights, fw_phase write_terms);
fw_status fw_begin_plan(fw_lights *lights, fw_work *work);
void fw_begin_lights_part(fw_search *search, uint32_t part);
bool fw_run_lights_part(fw_search *search, fw_work *work);

#endif
