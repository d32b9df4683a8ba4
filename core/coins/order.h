/* The order of rows around the ring. Rows that are alike score high together by chance, and so
 * slip through the cycle bound; they are set far apart. Twins stand together, as one heavy row. */
#ifndef FW_COINS_ORDER_H
#define FW_COINS_ORDER_H

#include "grid.h"

/* Starts zeroed. */
typedef struct {
  bool is_ready;
  uint8_t rows[FW_MAX_ROWS]; /* the result */

  uint8_t kinds[FW_MAX_ROWS]; /* the first row of the kind at each place */
  uint32_t steps;
  uint32_t width;  /* the kinds, rounded up to whole vectors */
  float *likeness; /* of the kinds at each two places */
  float *nearness; /* of each two places */
} fw_order;

fw_status fw_order_step(fw_order *order, const fw_grid *grid, fw_work *work);
void fw_order_close(fw_order *order);

#endif
