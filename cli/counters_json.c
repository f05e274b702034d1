#include "cli/counters_json.h"

#include <stdio.h>

#include "cli/output.h"

json_t *json_counters(bwkb *kb, bwkb_game *game)
{
    bwkb_counter counters[BWKB_MAX_COUNTERS];
    int32_t count = 0;
    json_t *rows = json_array();
    bwkb_counter_init(counters, sizeof *counters);
    (void)bwkb_counters(&count, counters, BWKB_MAX_COUNTERS, game, BWKB_UNSET);
    for (const bwkb_counter *one = counters; one < counters + count; one++)
        json_array_append_new(rows, json_pack("{ss sf sf sf si si si so}", "type",
                                              bwkb_name(kb, BWKB_UNIT, one->type), "score",
                                              one->score, "strength", one->strength, "can_hit",
                                              one->can_hit, "ready_in", one->ready_in, "minerals",
                                              one->minerals, "gas", one->gas, "detector",
                                              json_text(bwkb_name(kb, BWKB_UNIT, one->detector))));
    return rows;
}

void print_counters(const json_t *counters)
{
    enum { SHOWN_COUNTERS = 3 };
    static const struct column columns[] = {{"unit", "type", CELL_TEXT},
                                            {"strength", "strength", CELL_PERCENT},
                                            {"can hit", "can_hit", CELL_PERCENT},
                                            {"next one in", "ready_in", CELL_TIME},
                                            {"minerals", "minerals", CELL_NUMBER},
                                            {"gas", "gas", CELL_NUMBER},
                                            {0}};
    if (!json_array_size(counters))
        return;
    json_t *best = json_array();
    for (size_t i = 0; i < json_array_size(counters) && i < SHOWN_COUNTERS; i++)
        json_array_append(best, json_array_get(counters, i));
    putchar('\n');
    print_heading("What beats that army");
    print_table(best, columns);
    const char *detector = text_in(json_array_get(counters, 0), "detector");
    if (detector)
        printf("Each of them needs a detector. The quickest is %s.\n", detector);
    json_decref(best);
}
