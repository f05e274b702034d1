#include "store/fit.h"

#include <string.h>

#include "bwkb/store.h"

enum agreement { AGREE_EXACTLY, AGREE_CLOSELY, AGREE_ROUGHLY, AGREE_UNKNOWN, AGREE_NOT };

static enum agreement agree_on_time(const struct claim *a, const struct claim *b)
{
    if (a->time == BWKB_UNSET || b->time == BWKB_UNSET)
        return AGREE_UNKNOWN;
    int64_t errors = (int64_t)a->time_error + b->time_error;
    int64_t gap = gap_between(a->time, b->time);
    if (!times_meet(a, b))
        return AGREE_NOT;
    if (gap <= SAME_SECONDS && errors < ZONE_SECONDS)
        return AGREE_EXACTLY; /* even in an unknown zone, which is then the same one */
    return errors <= SHARP_SECONDS ? AGREE_CLOSELY : AGREE_ROUGHLY;
}

static bool was_cut_short(const struct claim *claim)
{
    return claim->ending == BWKB_ENDED_BY_CRASH || claim->ending == BWKB_ENDED_BY_SLOW_FRAMES;
}

static enum agreement agree_on_length(const struct claim *a, const struct claim *b)
{
    if (a->frames == BWKB_UNSET || b->frames == BWKB_UNSET)
        return AGREE_UNKNOWN;
    int64_t gap = gap_between(a->frames, b->frames) - a->frames_error - b->frames_error;
    const struct claim *shorter = a->frames < b->frames ? a : b;
    if (gap <= CLOSE_FRAMES)
        return gap <= SAME_FRAMES ? AGREE_EXACTLY : AGREE_CLOSELY;
    if (shorter->origin == BWKB_FROM_CHECKPOINT)
        return AGREE_UNKNOWN;
    int32_t slack = was_cut_short(a) || was_cut_short(b) ? CRASH_FRAMES : NEAR_FRAMES;
    return gap <= slack ? AGREE_ROUGHLY : AGREE_NOT;
}

/* Titles add to file names and the other way round: "circuitbreakers", "iccupcircuitbreaker". */
static enum agreement agree_on_map(const struct claim *a, const struct claim *b)
{
    enum { ENOUGH_LETTERS = 5 };
    if (!a->map || !b->map)
        return AGREE_UNKNOWN;
    if (strcmp(a->map, b->map) == 0)
        return AGREE_EXACTLY;
    const char *shorter = strlen(a->map) < strlen(b->map) ? a->map : b->map;
    const char *longer = shorter == a->map ? b->map : a->map;
    return strlen(shorter) >= ENOUGH_LETTERS && strstr(longer, shorter) ? AGREE_CLOSELY : AGREE_NOT;
}

static bool claimed_races_differ(const struct claim *a, const struct claim *b)
{
    for (int32_t side = 0; side < 2; side++) {
        if (a->race[side] < BWKB_RANDOM && b->race[side] < BWKB_RANDOM &&
            a->race[side] != b->race[side])
            return true;
    }
    return false;
}

bool could_be_one_game(const struct claim *a, const struct claim *b)
{
    return agree_on_length(a, b) != AGREE_NOT && !claimed_races_differ(a, b) &&
           agree_on_map(a, b) != AGREE_NOT;
}

enum likeness judge_likeness(const struct claim *a, const struct claim *b)
{
    if (!could_be_one_game(a, b))
        return LIKE_NOT;
    enum agreement length = agree_on_length(a, b);
    /* All games that reach the frame limit have one length. */
    bool at_limit = a->ending == BWKB_ENDED_BY_TIME_LIMIT || b->ending == BWKB_ENDED_BY_TIME_LIMIT;
    if (length <= AGREE_CLOSELY)
        return at_limit || !a->map || !b->map ? LIKE_ROUGHLY : LIKE_CLOSELY;
    if (winners_differ(a, b))
        return LIKE_NOT;
    return length == AGREE_ROUGHLY && a->map && b->map ? LIKE_ROUGHLY : LIKE_FOR_ALL_WE_KNOW;
}

static struct claim_fit doubtful_if(bool worth_a_look, enum doubt doubt)
{
    return (struct claim_fit){.grade = worth_a_look ? FIT_DOUBTFUL : FIT_APART,
                              .doubt = (int8_t)doubt};
}

static struct claim_fit linking_fit(enum fit_grade grade)
{
    return (struct claim_fit){.grade = (int8_t)grade, .doubt = DOUBT_SEVERAL};
}

struct claim_fit judge_fit(const struct claim *a, const struct claim *b)
{
    enum agreement time = agree_on_time(a, b);
    enum agreement length = agree_on_length(a, b);
    if (claimed_races_differ(a, b) || (time >= AGREE_UNKNOWN && length >= AGREE_UNKNOWN))
        return doubtful_if(false, DOUBT_NONE);
    enum agreement map = agree_on_map(a, b);
    bool sharp_time = time <= AGREE_CLOSELY;
    bool sharp_length = length <= AGREE_CLOSELY;
    if (map == AGREE_NOT)
        return doubtful_if(sharp_time && length != AGREE_NOT, DOUBT_MAP);
    if (length == AGREE_NOT)
        return doubtful_if(sharp_time, DOUBT_LENGTH);
    if (time == AGREE_NOT)
        return doubtful_if(sharp_length && gap_between(a->time, b->time) <= ZONE_SECONDS,
                           DOUBT_TIME);
    if (time == AGREE_EXACTLY)
        return linking_fit(length == AGREE_ROUGHLY ? FIT_CLOSE : FIT_EXACT);
    if (sharp_time)
        return linking_fit(length == AGREE_ROUGHLY ? FIT_LOOSE : FIT_CLOSE);
    if (length == AGREE_UNKNOWN || map == AGREE_UNKNOWN)
        return doubtful_if(map != AGREE_UNKNOWN || sharp_length || time == AGREE_ROUGHLY,
                           DOUBT_WEAK);
    if (time == AGREE_ROUGHLY)
        return linking_fit(sharp_length ? FIT_CLOSE : FIT_LOOSE);
    /* Without a time, only the length tells two games on one map apart; so it must be close, and
     * to overrule a verdict the same. */
    bool overrules = winners_differ(a, b);
    if (length == AGREE_EXACTLY)
        return linking_fit(overrules ? FIT_LOOSE : FIT_CLOSE);
    return sharp_length && !overrules ? linking_fit(FIT_LOOSE) : doubtful_if(true, DOUBT_WEAK);
}
