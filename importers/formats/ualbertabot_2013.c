/* UAlbertaBot's OPPONENT.txt until 2015: the wins and then the losses of each opening, one number
 * a line. The bot had three openings, and its forks have more. */
#include <stdio.h>

#include "importers/learning/learning.h"
#include "importers/learning/lines.h"

enum { OWN_OPENINGS = 3, MOST_OPENINGS = 12 };

static enum fit recognise(struct input *input)
{
    struct counts counts;
    return counts_peek(&counts, input) && counts.count >= 2 * OWN_OPENINGS &&
                   counts.count <= 2 * MOST_OPENINGS
               ? FIT_POSSIBLE
               : FIT_NO;
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "UAlbertaBot", "");
    struct counts counts;
    if (!counts_read(&counts, input))
        return false;
    if (counts.count % 2 || counts.count < 2 * OWN_OPENINGS)
        return input_fail(input,
                          "expected wins and losses for at least %d openings, found %d numbers",
                          OWN_OPENINGS, counts.count);

    for (int i = 0; i < counts.count / 2; i++) {
        char name[24];
        snprintf(name, sizeof name, "opening %d", i + 1);
        if (!learning_add_total(&file, "ualbertabot-2013", name, counts.at[2 * i],
                                counts.at[2 * i + 1]))
            return false;
    }
    return true;
}

const struct format ualbertabot_2013_format = {
    .name = "ualbertabot-2013",
    .about = "UAlbertaBot's older totals, one number a line (OPPONENT.txt)",
    .recognise = recognise,
    .read = read_file,
};
