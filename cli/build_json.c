#include "cli/build_json.h"

#include <math.h>
#include <stdio.h>

#include "cli/output.h"

static const char *const slot_names[] = {
    [BWKB_SLOT_OPENER] = "opener", [BWKB_SLOT_TECH] = "tech", [BWKB_SLOT_CURRENT] = "current"};

json_t *json_build(bwkb_game *game)
{
    bwkb_build builds[BWKB_MAX_BUILDS];
    int32_t count = 0;
    json_t *slots = json_object();
    json_t *runners_up = NULL;
    for (int slot = 0; slot <= BWKB_SLOT_CURRENT; slot++)
        json_object_set_new(slots, slot_names[slot], json_null());
    bwkb_build_init(builds, sizeof *builds);
    bwkb_builds(&count, builds, BWKB_MAX_BUILDS, game);
    for (const bwkb_build *build = builds; build < builds + count; build++) {
        json_t *answer = json_pack("{so sf}", "name", json_text(build->name), "probability",
                                   floor(build->probability * 1000) / 1000);
        if (build->rank > 0) {
            json_array_append_new(runners_up, answer);
            continue;
        }
        runners_up = json_array();
        json_object_set_new(answer, "runners_up", runners_up);
        json_object_set_new(slots, slot_names[build->slot], answer);
    }
    return slots;
}

static json_t *runners_up_in_words(const json_t *runners_up)
{
    json_t *words = json_string("");
    for (size_t i = 0; i < json_array_size(runners_up); i++) {
        const json_t *answer = json_array_get(runners_up, i);
        json_t *longer = json_sprintf(
            "%s%s%s %.0f%%", json_string_value(words), i ? ", " : "", text_in(answer, "name"),
            100 * json_number_value(json_object_get(answer, "probability")));
        json_decref(words);
        words = longer;
    }
    return words;
}

void print_build(const json_t *build)
{
    static const struct column columns[] = {{"slot", "slot", CELL_TEXT},
                                            {"plan", "name", CELL_TEXT},
                                            {"chance", "probability", CELL_PERCENT},
                                            {"or else", "runners_up", CELL_TEXT},
                                            {0}};
    json_t *rows = json_array();
    for (int slot = 0; slot <= BWKB_SLOT_CURRENT; slot++) {
        json_t *answer = json_object_get(build, slot_names[slot]);
        if (!json_is_object(answer))
            continue;
        json_t *row = json_copy(answer);
        json_object_set_new(row, "slot", json_string(slot_names[slot]));
        json_object_set_new(row, "runners_up",
                            runners_up_in_words(json_object_get(answer, "runners_up")));
        json_array_append_new(rows, row);
    }
    if (json_array_size(rows)) {
        putchar('\n');
        print_heading("What they are playing");
        print_table(rows, columns);
    }
    json_decref(rows);
}
