/* AIUR's OPPONENT.txt, one number a line. For maps of 2 to 8 players there is a block each: its
 * games, then the wins and the losses of each mood. */
#include <stdio.h>

#include "importers/learning/learning.h"
#include "importers/learning/lines.h"

enum { MOODS = 6, BLOCK = 1 + 2 * MOODS, FEWEST_PLAYERS = 2, BLOCKS = 7 };
enum { UALBERTABOT_COUNTS = 6 };

static const char *const moods[MOODS] = {"Cheese",   "Rush",  "Aggressive",
                                         "FastExpo", "Macro", "Defensive"};

static int64_t sum_of_moods(const int32_t *block, int count)
{
    int64_t sum = 0;
    for (int i = 1; i < count; i++)
        sum += block[i];
    return sum;
}

static enum fit recognise(struct input *input)
{
    struct counts counts;
    if (!counts_peek(&counts, input) || counts.count < UALBERTABOT_COUNTS)
        return FIT_NO;
    /* Cut short, it must not pass for UAlbertaBot's. But AIUR varies its moods, so a
     * number and five zeroes are the wins of an opening that never lost. */
    int64_t games = sum_of_moods(counts.at, counts.count < BLOCK ? counts.count : BLOCK);
    if (counts.count == UALBERTABOT_COUNTS && games == 0)
        return FIT_NO;
    if (counts.count <= BLOCK ? games <= counts.at[0] : games == counts.at[0])
        return FIT_LIKELY;
    return counts.count == BLOCK * BLOCKS ? FIT_POSSIBLE : FIT_NO;
}

static bool add_block(struct learning_file *file, const int32_t *block, int players)
{
    if (sum_of_moods(block, BLOCK) != block[0])
        return input_fail_at(file->input, 0,
                             "the wins and losses on maps for %d players do not add "
                             "up to their %d games",
                             players, block[0]);
    char key[32];
    snprintf(key, sizeof key, "aiur %d players", players);
    for (int i = 0; i < MOODS; i++) {
        if (!learning_add_total(file, key, moods[i], block[1 + 2 * i], block[2 + 2 * i]))
            return false;
    }
    return true;
}

static bool read_file(struct import *import, struct input *input)
{
    struct learning_file file;
    learning_open(&file, import, input, "AIUR", "");
    struct counts counts;
    if (!counts_read(&counts, input))
        return false;
    if (counts.count != BLOCK * BLOCKS)
        return input_fail(input,
                          "expected %d numbers, found %d: AIUR's file is cut short, or this one "
                          "needs --format ualbertabot-2013",
                          BLOCK * BLOCKS, counts.count);
    for (int i = 0; i < BLOCKS; i++) {
        if (!add_block(&file, counts.at + i * BLOCK, FEWEST_PLAYERS + i))
            return false;
    }
    return true;
}

const struct format aiur_format = {
    .name = "aiur",
    .about = "AIUR's totals for each mood (OPPONENT.txt)",
    .recognise = recognise,
    .read = read_file,
};
