#include "allocation.h"

#include <stdlib.h>

static uint32_t countdown;
static bool has_failed;

void fail_allocation(uint32_t nth) {
  countdown = nth;
  has_failed = false;
}

bool allocation_has_failed(void) { return has_failed; }

static bool must_fail(void) {
  if (countdown == 0 || --countdown > 0) return false;
  has_failed = true;
  return true;
}

void *core_malloc(size_t size) { return must_fail() ? NULL : malloc(size); }

void *core_calloc(size_t count, size_t size) { return must_fail() ? NULL : calloc(count, size); }

void *core_realloc(void *memory, size_t size) { return must_fail() ? NULL : realloc(memory, size); }

void *core_aligned_alloc(size_t alignment, size_t size) {
  return must_fail() ? NULL : aligned_alloc(alignment, size);
}
