/* Native builds send the core's allocations here (see native.js), so that one can be made to fail.
 */
#ifndef FW_TEST_ALLOCATION_H
#define FW_TEST_ALLOCATION_H

#include <stdbool.h>
#include <stdint.h>

/* Makes the core's `nth` allocation from here on fail, counting from 1. With 0, none does. */
void fail_allocation(uint32_t nth);
bool allocation_has_failed(void);

#endif
