#include "scout.h"

/* About a year. */
static const double HOPELESS_WORK = 3e16;
/* A shorter proof is over before anyone reads a lower bound. */
static const double WORK_WORTH_A_BOUND = 2e7;

/* From this many rows on, a first bound comes before the tree: setting that up can take
 * longer, and its forecast can be far too low. */
enum { ROWS_WORTH_AN_EARLY_BOUND = 44 };

/* A good answer prunes the proof, but this work cannot be shared. So its share falls from a
 * sixteenth of a short proof to a two-hundredth of a long one, and it ends within a second. */
static double work_for_answers(double proof) {
  double share = proof / 16 < 2e5 + proof / 200 ? proof / 16 : 2e5 + proof / 200;
  return share < 3e8 ? share : 3e8;
}

static fw_work seek_answer(fw_scout *scout, fw_ledger *ledger) {
  fw_work work = fw_tabu_step(&scout->tabu, ledger);
  scout->spent_on_answers += work;
  return work;
}

static fw_status raise_bound(fw_scout *scout, const fw_ledger *ledger, const uint8_t *order,
                             fw_work *work) {
  fw_work before = *work;
  fw_status status = scout->spectrum.is_done
                         ? fw_strips_step(&scout->strips, ledger->grid, order, work)
                         : fw_spectrum_step(&scout->spectrum, ledger->grid, ledger->tails, work);
  scout->spent_on_bounds += before - *work;
  bool strips_lead = scout->strips.bound > scout->spectrum.bound;
  scout->lower_bound = strips_lead ? scout->strips.bound : scout->spectrum.bound;
  return status;
}

fw_status fw_scout_guess(fw_scout *scout, fw_ledger *ledger, fw_work *work) {
  fw_status status = FW_OK;
  if (scout->has_answer) {
    status = raise_bound(scout, ledger, NULL, work);
  } else {
    *work -= seek_answer(scout, ledger);
    /* A few moves past the first local minimum, or the end of the shorter run of a tiny board. */
    scout->has_answer = scout->tabu.moves_since_gain > 8 || scout->tabu.moves_since_gain == 0;
  }
  bool wants_bound = ledger->grid->rows.count >= ROWS_WORTH_AN_EARLY_BOUND && !scout->lower_bound &&
                     !scout->spectrum.is_done;
  scout->has_guessed = scout->has_answer && !wants_bound;
  return status;
}

fw_status fw_scout_step(fw_scout *scout, fw_ledger *ledger, fw_tree *tree, const uint8_t *order,
                        fw_work *work) {
  fw_forecast *forecast = &scout->forecast;
  if (!forecast->is_ready) {
    *work -= fw_forecast_step(forecast, tree, ledger->tails);
    scout->forecast_tails = ledger->tails;
    scout->next_forecast = 2 * scout->spent_on_answers;
    if (forecast->is_ready) scout->is_hopeless = forecast->work > HOPELESS_WORK;
    return FW_OK;
  }
  bool wants_answers =
      scout->is_hopeless || (double)scout->spent_on_answers < work_for_answers(forecast->work);
  bool wants_bounds = forecast->work > WORK_WORTH_A_BOUND && !scout->strips.is_done;
  bool is_due = !wants_answers || scout->spent_on_answers >= scout->next_forecast;
  if (is_due && ledger->tails < scout->forecast_tails && forecast->samples) {
    *forecast = (fw_forecast){0};
  } else if (wants_bounds && (wants_answers ? scout->spent_on_bounds < scout->spent_on_answers
                                            : !scout->spectrum.is_done)) {
    return raise_bound(scout, ledger, order, work);
  } else if (wants_answers) {
    *work -= seek_answer(scout, ledger);
  } else {
    scout->is_done = true;
  }
  return FW_OK;
}

void fw_scout_close(fw_scout *scout) {
  fw_spectrum_close(&scout->spectrum);
  fw_strips_close(&scout->strips);
}
