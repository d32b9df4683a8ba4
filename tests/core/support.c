#include "support.h"

enum { MAX_HELPERS = 8, SMALL_BUDGET = 50000 };

fw_search *solve_alone(const fw_board *board, fw_method method, fw_cache *cache) {
  fw_search *search = NULL;
  CHECK(fw_search_open(board, method, cache, &search) == FW_OK);
  fw_random random = {1};
  while (fw_search_report(search)->stage != FW_DONE) {
    CHECK(fw_search_step(search, fw_random_below(&random, SMALL_BUDGET)) == FW_OK);
  }
  return search;
}

static uint8_t *findings_of(const fw_search *search, size_t *size) {
  *size = fw_search_findings(search, NULL);
  uint8_t *bytes = malloc(*size + 1);
  CHECK(bytes != NULL && fw_search_findings(search, bytes) == *size);
  return bytes;
}

static void pass_findings(const fw_search *from, fw_search *to) {
  size_t size = 0;
  uint8_t *bytes = findings_of(from, &size);
  CHECK(fw_search_merge(to, bytes, size) == FW_OK);
  free(bytes);
}

static fw_search *join(const fw_board *board, fw_method method, const fw_search *lead) {
  size_t size = 0;
  uint8_t *bytes = findings_of(lead, &size);
  fw_search *helper = NULL;
  CHECK(fw_search_join(board, method, NULL, bytes, size, &helper) == FW_OK);
  free(bytes);
  return helper;
}

static void share_round(const fw_board *board, fw_method method, fw_search *lead,
                        uint32_t helper_count, fw_random *random) {
  fw_search *helpers[MAX_HELPERS] = {0};
  uint32_t first = fw_search_report(lead)->parts_done;
  uint32_t end = fw_search_report(lead)->parts;
  while (first < end) {
    fw_search **helper = &helpers[fw_random_below(random, helper_count)];
    if (!*helper) *helper = join(board, method, lead);
    if (fw_random_below(random, 2)) pass_findings(lead, *helper);
    uint32_t count = 1 + fw_random_below(random, (end - first + 2) / 3);
    bool from_front = fw_random_below(random, 2);
    fw_search_assign(*helper, from_front ? first : end - count, count);
    bool lost = fw_random_below(random, 8) == 0;
    do {
      CHECK(fw_search_step(*helper, fw_random_below(random, SMALL_BUDGET)) == FW_OK);
    } while (!lost && fw_search_report(*helper)->stage != FW_DONE);
    if (lost) {
      fw_search_close(*helper);
      *helper = NULL;
      continue;
    }
    pass_findings(*helper, lead);
    fw_search_credit(lead, count);
    first += from_front ? count : 0;
    end -= from_front ? 0 : count;
  }
  for (uint32_t i = 0; i < helper_count; i++) fw_search_close(helpers[i]);
}

fw_search *solve_shared(const fw_board *board, fw_method method, uint32_t helper_count,
                        fw_random *random) {
  CHECK(helper_count >= 1 && helper_count <= MAX_HELPERS);
  fw_search *lead = NULL;
  CHECK(fw_search_open(board, method, NULL, &lead) == FW_OK);
  while (fw_search_report(lead)->stage != FW_DONE) {
    if (fw_search_report(lead)->stage == FW_ROUND) {
      share_round(board, method, lead, helper_count, random);
    } else {
      CHECK(fw_search_step(lead, 0) == FW_OK);
    }
  }
  return lead;
}
