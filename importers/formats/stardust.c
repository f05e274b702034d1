/* Stardust's stardust_OPPONENT.json: one object a line. It has the map's hash, but not its name. */
#include <stdlib.h>
#include <strings.h>

#include "importers/alloc.h"
#include "importers/json.h"
#include "importers/learning/learning.h"
#include "importers/learning/lines.h"

static enum fit recognise(struct input *input)
{
    bool has_name = strncasecmp(input_name(input), "stardust_", 9) == 0;
    if (json_head_has(input, "mapHash") && json_head_has(input, "won"))
        return has_name ? FIT_CERTAIN : FIT_LIKELY;
    char line[HEAD_LINE_BYTES];
    return has_name && line_peek_first(line, input) && line[0] == '{' && line[1] == '"'
               ? FIT_POSSIBLE
               : FIT_NO;
}

static bool add_game(struct learning_file *file, json_t *record)
{
    json_t *won = json_object_get(record, "won");
    if (!json_is_boolean(won))
        return input_fail(file->input, "expected an object in which \"won\" is true or false");
    bwkb_report game = learning_game(file, json_is_true(won));
    game.race[0] = BWKB_PROTOSS;
    json_t *first_strategy = json_array_get(json_object_get(record, "myStrategy"), 0);
    game.opening[0] = json_string_value(json_array_get(first_strategy, 1)); /* [frame, name] */

    char *text = need(json_dumps(record, JSON_COMPACT | JSON_SORT_KEYS));
    bool added = learning_add_next(file, &game, text);
    free(text);
    return added;
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "Stardust", "stardust_");
    const char *line;
    while (!input_error(input) && (line = line_next(input))) {
        json_t *record = json_read_line(input, line);
        if (record)
            add_game(&file, record);
        json_decref(record);
    }
    return !input_error(input);
}

const struct format stardust_format = {
    .name = "stardust",
    .about = "Stardust's games (stardust_OPPONENT.json)",
    .recognise = recognise,
    .read = read_file,
};
