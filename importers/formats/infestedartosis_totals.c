/* InfestedArtosis's OPPONENT_RACE.json, until October 2025: totals for each opener. */
#include <stdio.h>
#include <string.h>

#include "importers/learning/json_totals.h"

static const char newer_key[] = "openerRecord";
static const char older_key[] = "opponentStrategies";

static enum fit recognise(struct input *input)
{
    return json_head_has(input, newer_key) || json_head_has(input, older_key) ? FIT_CERTAIN
                                                                              : FIT_NO;
}

/* The file's other totals, such as those for later builds, count the same games again. */
static bool read_totals(struct learning_file *file, json_t *root)
{
    const char *name;
    const char *race = "";
    if (!json_take(file->input, "the file", root, "{s:s, s?s}", "name", &name, "race", &race))
        return false;
    learning_set_opponent(file, name);
    json_t *openers =
        json_object_get(root, json_object_get(root, newer_key) ? newer_key : older_key);
    if (!json_is_object(openers))
        return input_fail_at(file->input, 0, "expected an object under \"%s\"", newer_key);

    char key[48];
    snprintf(key, sizeof key, "infestedartosis %.16s", race);
    struct json_totals totals = {.file = file};
    const char *opener;
    json_t *record;
    json_object_foreach (openers, opener, record) {
        bool is_total = strcmp(opener, "wins") == 0 || strcmp(opener, "losses") == 0;
        if (!is_total && !json_totals_add(&totals, key, opener, record))
            return false;
    }
    /* Some versions keep the total of all games among the openers. */
    json_t *overall = json_object_get(root, "wins") ? root : openers;
    return !json_object_get(overall, "wins") || json_totals_add_rest(&totals, key, overall);
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "InfestedArtosis", "");
    json_t *root = json_read(input);
    bool good = root && read_totals(&file, root);
    json_decref(root);
    return good;
}

const struct format infestedartosis_totals_format = {
    .name = "infestedartosis-totals",
    .about = "InfestedArtosis's older totals (OPPONENT_RACE.json)",
    .recognise = recognise,
    .read = read_file,
};
