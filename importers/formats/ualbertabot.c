/* UAlbertaBot's OPPONENT.txt since 2015: "opening wins losses" in each line. */
#include <string.h>

#include "importers/learning/learning.h"
#include "importers/learning/lines.h"
#include "importers/values.h"

/* Its openings are named like Protoss_DTRush. */
static bool starts_with_race(char *line)
{
    char *gap = strchr(line, '_');
    if (!gap)
        return false;
    *gap = 0;
    return is_one_of(line, "protoss|terran|zerg");
}

static enum fit recognise(struct input *input)
{
    const char *head = input_head(input, NULL);
    char line[HEAD_LINE_BYTES];
    int totals = 0;
    while (line_peek(line, &head)) {
        int32_t wins;
        int32_t losses;
        if (!line_total(&wins, &losses, line) || strpbrk(line, " \t,;:") ||
            parse_integer(&wins, line))
            return totals > 1 && !*head ? FIT_POSSIBLE : FIT_NO; /* cut within its last line */
        if (starts_with_race(line))
            return FIT_LIKELY;
        totals += input_has_extension(input, ".txt");
    }
    return totals ? FIT_POSSIBLE : FIT_NO;
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "UAlbertaBot", "");
    char *line;
    while ((line = line_next(input))) {
        int32_t wins;
        int32_t losses;
        if (!line_total(&wins, &losses, line))
            return input_fail(input, "expected an opening, its wins and its losses");
        if (!learning_add_total(&file, "ualbertabot", line, wins, losses))
            return false;
    }
    return !input_error(input);
}

const struct format ualbertabot_format = {
    .name = "ualbertabot",
    .about = "UAlbertaBot's totals for each opening (OPPONENT.txt)",
    .recognise = recognise,
    .read = read_file,
};
