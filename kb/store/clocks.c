/* Each report votes for the offsets at which an earlier writer has a game like it. The offset with
 * the most votes is taken if chance cannot explain it, and the reports that are left vote again. */
#include "store/clocks.h"

#include <stdlib.h>
#include <string.h>

#include "bwkb/store.h"
#include "store/fit.h"
#include "store/order.h"

enum {
    UNKNOWN_ZONE_SECONDS = 14 * 3600, /* in the error of a time that states no zone */
    VAGUEST_SECONDS = 2 * 3600,       /* a larger error tells nothing about a clock */
    ZONE_STEP_MINUTES = 15,
    MOST_OFFSET_MINUTES = ZONE_SECONDS / 60,
    CLOCK_OFFSETS = 2 * MOST_OFFSET_MINUTES + 1,
    MOST_OFFSETS_TAKEN = 8, /* in a row of games without a day's break, as on a ladder */
    MOST_COMPARISONS = 1 << 21,
    CONVINCING_GAMES = 3
};

struct timed_claim {
    struct claim *claim;
    int32_t error; /* without that of an unknown zone */
    bool is_matched;
};

struct timed_span {
    struct timed_claim *at;
    int32_t count;
};

struct offset_votes {
    int32_t games;
    int32_t alike; /* those that agree in their map and, at least roughly, in their length */
    int32_t same;  /* and closely */
    int32_t voter; /* the last one */
};

/* `ours` are of one writer, and `theirs` of the writers before it. Both are in order of time. */
struct clock_vote {
    struct timed_span ours, theirs;
    struct offset_votes *offsets;
    int32_t voters, stride;
};

/* A bot's own clock counts in UTC, and a server's is the least likely to. */
static int compare_by_writer(const void *first, const void *second)
{
    const struct claim *a = ((const struct timed_claim *)first)->claim;
    const struct claim *b = ((const struct timed_claim *)second)->claim;
    ORDER_BY(a->origin == BWKB_FROM_TOURNAMENT, b->origin == BWKB_FROM_TOURNAMENT);
    ORDER_BY(a->origin > BWKB_FROM_CHECKPOINT, b->origin > BWKB_FROM_CHECKPOINT);
    ORDER_BY(a->writer, b->writer);
    ORDER_BY(a->time, b->time);
    ORDER_BY(a->identity, b->identity);
    return 0;
}

static int compare_by_time(const void *first, const void *second)
{
    const struct claim *a = ((const struct timed_claim *)first)->claim;
    const struct claim *b = ((const struct timed_claim *)second)->claim;
    ORDER_BY(a->time, b->time);
    ORDER_BY(a->identity, b->identity);
    return 0;
}

static int32_t first_at_or_after(struct timed_span span, int64_t time)
{
    int32_t low = 0;
    for (int32_t high = span.count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (span.at[middle].claim->time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct timed_span timed_between(struct timed_span span, int64_t from, int64_t to)
{
    int32_t first = first_at_or_after(span, from);
    return (struct timed_span){span.at + first, first_at_or_after(span, to + 1) - first};
}

static struct timed_span timed_around(struct timed_span span, int64_t time, int64_t reach)
{
    return timed_between(span, time - reach, time + reach);
}

static void cast_votes(struct clock_vote *vote, const struct timed_claim *ours,
                       const struct timed_claim *theirs)
{
    enum likeness likeness = judge_likeness(ours->claim, theirs->claim);
    if (likeness == LIKE_NOT)
        return;
    int32_t gap = (int32_t)(ours->claim->time - theirs->claim->time) + ZONE_SECONDS;
    int32_t slack = NEAR_SECONDS + ours->error + theirs->error;
    int32_t last = min32((gap + slack) / 60, CLOCK_OFFSETS - 1);
    for (int32_t i = max32(gap - slack + 59, 0) / 60; i <= last; i++) {
        struct offset_votes *offset = &vote->offsets[i];
        if (offset->voter == vote->voters)
            continue;
        offset->voter = vote->voters;
        offset->games++;
        offset->alike += likeness >= LIKE_ROUGHLY;
        offset->same += likeness == LIKE_CLOSELY;
    }
}

static void collect_votes(struct clock_vote *vote)
{
    memset(vote->offsets, 0, CLOCK_OFFSETS * sizeof *vote->offsets);
    vote->voters = 0;
    for (int32_t i = 0, open = 0; i < vote->ours.count; i++) {
        const struct timed_claim *ours = &vote->ours.at[i];
        struct timed_span near = timed_around(vote->theirs, ours->claim->time, ZONE_SECONDS);
        if (ours->is_matched || near.count == 0 || open++ % vote->stride)
            continue;
        vote->voters++;
        for (int32_t k = 0; k < near.count; k++) {
            if (!near.at[k].is_matched)
                cast_votes(vote, ours, &near.at[k]);
        }
    }
}

static int32_t weight_of_offset(const struct offset_votes *offset)
{
    return offset->games + offset->alike + offset->same;
}

static bool is_zone_offset(int32_t index)
{
    return (index - MOST_OFFSET_MINUTES) % ZONE_STEP_MINUTES == 0;
}

static int compare_offsets(const struct offset_votes *offsets, int32_t a, int32_t b)
{
    ORDER_BY(weight_of_offset(&offsets[b]), weight_of_offset(&offsets[a]));
    ORDER_BY(is_zone_offset(b), is_zone_offset(a));
    return abs(a - MOST_OFFSET_MINUTES) - abs(b - MOST_OFFSET_MINUTES);
}

/* The greatest weight that is not on the slopes of the best offset. */
static int32_t weight_of_rival(const struct offset_votes *offsets, int32_t best)
{
    int32_t rival = 0;
    for (int32_t step = -1; step <= 1; step += 2) {
        bool on_slope = true;
        for (int32_t i = best + step; i >= 0 && i < CLOCK_OFFSETS; i += step) {
            int32_t weight = weight_of_offset(&offsets[i]);
            on_slope = on_slope && weight <= weight_of_offset(&offsets[i - step]);
            rival = on_slope ? rival : max32(rival, weight);
        }
    }
    return rival;
}

static bool is_convincing(const struct clock_vote *vote, int32_t best, bool is_first)
{
    const struct offset_votes *offset = &vote->offsets[best];
    int32_t weight = weight_of_offset(offset);
    int32_t rival = weight_of_rival(vote->offsets, best);
    int32_t fewer = min32(vote->voters, vote->theirs.count);
    if (weight <= rival)
        return false;
    if (offset->same >= CONVINCING_GAMES && weight > 2 * rival)
        return true;
    if (offset->games >= CONVINCING_GAMES && 4 * offset->games > 3 * fewer)
        return offset->alike >= CONVINCING_GAMES || is_zone_offset(best);
    /* So few games must be most of those that there are. */
    bool is_lone = vote->voters == 1 && vote->theirs.count == 1;
    return is_first && 2 * offset->games > fewer &&
           offset->same + (offset->alike > 1 || (offset->alike && is_lone)) > 0 &&
           (is_zone_offset(best) || offset->same > 1);
}

static void take_offset(struct clock_vote *vote, int32_t seconds)
{
    for (int32_t i = 0; i < vote->ours.count; i++) {
        struct timed_claim *ours = &vote->ours.at[i];
        if (ours->is_matched)
            continue;
        int64_t time = ours->claim->time - seconds;
        int32_t slack = NEAR_SECONDS + ours->error;
        struct timed_span near = timed_around(vote->theirs, time, slack + VAGUEST_SECONDS);
        for (int32_t k = 0; k < near.count; k++) {
            struct timed_claim *theirs = &near.at[k];
            if (gap_between(theirs->claim->time, time) > slack + theirs->error ||
                !could_be_one_game(ours->claim, theirs->claim))
                continue;
            ours->is_matched = theirs->is_matched = true;
            ours->claim->clock_offset = seconds;
            ours->claim->time_error = ours->error;
            theirs->claim->time_error = theirs->error;
        }
    }
}

static void align_row_of_games(struct clock_vote *vote)
{
    int64_t comparisons = 0;
    for (int32_t i = 0; i < vote->ours.count; i++)
        comparisons += timed_around(vote->theirs, vote->ours.at[i].claim->time, ZONE_SECONDS).count;
    vote->stride = (int32_t)(comparisons / MOST_COMPARISONS) + 1;
    for (int32_t round = 0; comparisons > 0 && round < MOST_OFFSETS_TAKEN; round++) {
        collect_votes(vote);
        int32_t best = MOST_OFFSET_MINUTES;
        for (int32_t i = 0; vote->voters > 0 && i < CLOCK_OFFSETS; i++)
            best = vote->offsets[i].games && compare_offsets(vote->offsets, i, best) < 0 ? i : best;
        if (!vote->offsets[best].games || !is_convincing(vote, best, round == 0))
            return;
        take_offset(vote, 60 * (best - MOST_OFFSET_MINUTES));
    }
}

/* Games that are more than a day apart may be of tournaments in different zones. */
static void align_writer(struct timed_span ours, struct timed_span theirs,
                         struct offset_votes *offsets)
{
    for (int32_t i = 0; i < theirs.count; i++)
        theirs.at[i].is_matched = false;
    for (int32_t first = 0, last = 0; first < ours.count; first = ++last) {
        while (last + 1 < ours.count && ours.at[last + 1].claim->time - ours.at[last].claim->time <=
                                            2 * (int64_t)ZONE_SECONDS)
            last++;
        struct clock_vote vote = {.ours = {ours.at + first, last + 1 - first},
                                  .theirs = timed_between(theirs,
                                                          ours.at[first].claim->time - ZONE_SECONDS,
                                                          ours.at[last].claim->time + ZONE_SECONDS),
                                  .offsets = offsets};
        align_row_of_games(&vote);
    }
    for (int32_t i = 0; i < ours.count; i++)
        ours.at[i].claim->time -= ours.at[i].claim->clock_offset;
}

static void align_writers(struct timed_span all, struct offset_votes *offsets)
{
    qsort(all.at, (size_t)all.count, sizeof *all.at, compare_by_writer);
    for (int32_t first = 0, end = 1; first < all.count; first = end++) {
        while (end < all.count && all.at[end].claim->writer == all.at[first].claim->writer &&
               all.at[end].claim->time >= all.at[end - 1].claim->time)
            end++;
        qsort(all.at, (size_t)first, sizeof *all.at, compare_by_time);
        align_writer((struct timed_span){all.at + first, end - first},
                     (struct timed_span){all.at, first}, offsets);
    }
}

bool align_clocks(struct claim *claims, int32_t count)
{
    struct timed_span all = {calloc((size_t)count, sizeof *all.at), 0};
    struct offset_votes *offsets = malloc(CLOCK_OFFSETS * sizeof *offsets);
    bool done = all.at && offsets;
    for (int32_t i = 0; done && i < count; i++) {
        int32_t error = claims[i].time_error;
        error -= error >= UNKNOWN_ZONE_SECONDS ? UNKNOWN_ZONE_SECONDS : 0;
        if (!claims[i].superseded && claims[i].time != BWKB_UNSET && error <= VAGUEST_SECONDS)
            all.at[all.count++] = (struct timed_claim){&claims[i], error, false};
    }
    if (done)
        align_writers(all, offsets);
    free(all.at);
    free(offsets);
    return done;
}
