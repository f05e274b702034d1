#include "store/match.h"

#include <stdlib.h>

#include "base/array.h"
#include "bwkb/store.h"
#include "store/clocks.h"
#include "store/fit.h"
#include "store/order.h"
#include "store/report_row.h"

enum { MAX_NEIGHBOURS = 4000, MAX_FITS = 32 };

struct claim_state {
    uint64_t writer_bit;
    uint64_t writers;     /* in its game, if it is the game's root */
    uint8_t witnesses;    /* the same for a bit of each player that has recorded it */
    uint64_t once, twice; /* writers with a claim that fits it */
    int32_t fits;
    bool crowded; /* it has more neighbours than were looked at */
};

struct claim_place {
    int64_t value;
    int32_t claim;
};

struct matching {
    struct claim *claims;
    struct claim_state *states;
    struct claim_place *places;
    int32_t count;
    bool any_untimed;
    uint64_t writers, untimed, unmeasured; /* all, and those with a claim that lacks the value */
    ARRAY(struct claim_fit) fits;
};

static int32_t distrust_of(const struct claim *claim)
{
    static const int32_t origins[] = {BWKB_FROM_TOURNAMENT, BWKB_FROM_BOT, BWKB_FROM_LEARNING_FILE,
                                      BWKB_FROM_REPLAY, BWKB_FROM_DATA_SET};
    int32_t rank = 0;
    while (rank < COUNT_OF(origins) && origins[rank] != claim->origin)
        rank++;
    return rank;
}

int claim_compare_trust(const struct claim *a, const struct claim *b)
{
    ORDER_BY(distrust_of(a), distrust_of(b));
    ORDER_BY(a->winner == BWKB_UNSET, b->winner == BWKB_UNSET);
    ORDER_BY(a->event_sides == 0, b->event_sides == 0);
    ORDER_BY(a->frames_error, b->frames_error);
    ORDER_BY(b->frames, a->frames);
    ORDER_BY(a->time_error, b->time_error); /* A file may be read again with its zone. */
    ORDER_BY(a->identity, b->identity);
    ORDER_BY(a->digest, b->digest);
    return 0;
}

static int compare_revisions(const void *first, const void *second)
{
    const struct claim *a = first;
    const struct claim *b = second;
    ORDER_BY(a->identity, b->identity);
    return claim_compare_trust(a, b);
}

static int compare_claim_places(const void *first, const void *second)
{
    const struct claim_place *a = first;
    const struct claim_place *b = second;
    ORDER_BY(a->value, b->value);
    return a->claim - b->claim;
}

static bool note_fit(struct matching *matching, int32_t a, int32_t b)
{
    struct claim_state *first = &matching->states[a];
    struct claim_state *second = &matching->states[b];
    struct claim_fit fit = judge_fit(&matching->claims[a], &matching->claims[b]);
    if (fit.grade == FIT_APART)
        return true;
    if (first->fits >= MAX_FITS && second->fits > 0 && fit.grade == FIT_DOUBTFUL)
        return true;
    if (first->fits >= MAX_FITS && second->fits > 0 && fit.grade == FIT_LOOSE) {
        first->crowded = second->crowded = true;
        return true;
    }
    first->fits++;
    second->fits++;
    fit.a = a;
    fit.b = b;
    struct claim_fit *added = ARRAY_ADD(matching->fits);
    if (added)
        *added = fit;
    return added != NULL;
}

/* How far a claim looks. Of two claims the one that looks farther finds their fit. */
static int64_t claim_reach(const struct matching *matching, const struct claim *claim, bool by_time)
{
    if (by_time)
        return 2 * (int64_t)claim->time_error + NEAR_SECONDS;
    return 2 * (int64_t)claim->frames_error + (matching->any_untimed ? CRASH_FRAMES : CLOSE_FRAMES);
}

static bool look_around(struct matching *matching, int32_t at, int32_t count, bool by_time,
                        int32_t step)
{
    const struct claim_place *places = matching->places;
    int32_t a = places[at].claim;
    const struct claim *claim = &matching->claims[a];
    int64_t reach = claim_reach(matching, claim, by_time);
    for (int32_t i = at + step; i >= 0 && i < count; i += step) {
        int32_t b = places[i].claim;
        const struct claim *other = &matching->claims[b];
        int64_t gap = gap_between(places[i].value, places[at].value);
        if (gap > reach)
            break;
        if (gap_between(i, at) > MAX_NEIGHBOURS || matching->states[a].fits > 8 * MAX_FITS) {
            matching->states[a].crowded |=
                by_time ? gap <= NEAR_SECONDS : matching->any_untimed && gap <= CLOSE_FRAMES;
            break;
        }
        int64_t other_reach = claim_reach(matching, other, by_time);
        bool ours = reach > other_reach || (reach == other_reach && step > 0);
        if (ours && claim->writer != other->writer && times_meet(claim, other) == by_time &&
            !note_fit(matching, a, b))
            return false;
    }
    return true;
}

/* Claims whose times meet find each other in order of time, and all others in order of length. */
static bool find_fits(struct matching *matching, bool by_time)
{
    int32_t count = 0;
    for (int32_t i = 0; i < matching->count; i++) {
        const struct claim *claim = &matching->claims[i];
        int64_t value = by_time ? claim->time : claim->frames;
        if (claim->superseded || value == BWKB_UNSET)
            continue;
        matching->places[count++] = (struct claim_place){value, i};
        matching->any_untimed |= claim->time == BWKB_UNSET;
    }
    qsort(matching->places, (size_t)count, sizeof *matching->places, compare_claim_places);
    for (int32_t at = 0; at < count; at++) {
        if (!look_around(matching, at, count, by_time, 1) ||
            !look_around(matching, at, count, by_time, -1))
            return false;
    }
    return true;
}

static int32_t game_root(const struct matching *matching, int32_t claim)
{
    while (matching->claims[claim].game != claim)
        claim = matching->claims[claim].game;
    return claim;
}

/* Whether the two games have no writer in common, and so could still be one. */
static bool fit_is_open(const struct matching *matching, const struct claim_fit *fit)
{
    return !(matching->states[game_root(matching, fit->a)].writers &
             matching->states[game_root(matching, fit->b)].writers);
}

static void join_games(struct matching *matching, const struct claim_fit *fit)
{
    int32_t root = min32(game_root(matching, fit->a), game_root(matching, fit->b));
    int32_t joined = max32(game_root(matching, fit->a), game_root(matching, fit->b));
    matching->claims[joined].game = root;
    matching->states[root].writers |= matching->states[joined].writers;
    matching->states[root].witnesses |= matching->states[joined].witnesses;
}

static void count_rival(struct claim_state *state, const struct claim_state *other)
{
    state->twice |= state->once & other->writer_bit;
    state->once |= other->writer_bit;
}

static void link_unrivalled(struct matching *matching, enum fit_grade grade)
{
    struct claim_state *states = matching->states;
    for (int32_t i = 0; i < matching->count; i++)
        states[i].once = states[i].twice = 0;
    for (int32_t i = 0; i < matching->fits.count; i++) {
        const struct claim_fit *fit = &matching->fits.at[i];
        if (fit->grade <= (int8_t)grade && fit_is_open(matching, fit)) {
            count_rival(&states[fit->a], &states[fit->b]);
            count_rival(&states[fit->b], &states[fit->a]);
        }
    }
    for (int32_t i = 0; i < matching->fits.count; i++) {
        const struct claim_fit *fit = &matching->fits.at[i];
        const struct claim_state *a = &states[fit->a];
        const struct claim_state *b = &states[fit->b];
        bool rivalled = (a->twice & b->writer_bit) || (b->twice & a->writer_bit) ||
                        (grade != FIT_EXACT && (a->crowded || b->crowded));
        if (fit->grade > (int8_t)grade || rivalled || !fit_is_open(matching, fit))
            continue;
        join_games(matching, fit);
    }
}

/* What it takes to pair off a claim without a time, from the most to the least. */
enum pairing { PAIR_SAME_LENGTH, PAIR_SAME_WINNER, PAIR_OVERRULING, PAIR_ROUGH_LENGTH };

static bool may_pair_off(const struct claim *a, const struct claim *b, enum pairing pairing)
{
    if ((a->time != BWKB_UNSET && b->time != BWKB_UNSET) ||
        (pairing != PAIR_OVERRULING && winners_differ(a, b)))
        return false;
    if (pairing == PAIR_ROUGH_LENGTH)
        return judge_likeness(a, b) >= LIKE_ROUGHLY;
    return judge_fit(a, b).grade <= (pairing == PAIR_SAME_LENGTH ? FIT_CLOSE : FIT_LOOSE);
}

static void pair_off_by(struct matching *matching, int32_t count, enum pairing pairing)
{
    const struct claim_place *places = matching->places;
    int32_t widest_error = 0;
    for (int32_t i = 0; i < matching->count; i++)
        widest_error = max32(widest_error, matching->claims[i].frames_error);
    int64_t reach =
        2 * (int64_t)widest_error + (pairing == PAIR_ROUGH_LENGTH ? CRASH_FRAMES : CLOSE_FRAMES);
    for (int32_t at = 0; at < count; at++) {
        const struct claim *claim = &matching->claims[places[at].claim];
        for (int32_t i = at + 1; i < min32(count, at + MAX_NEIGHBOURS); i++) {
            const struct claim_fit fit = {.a = places[at].claim, .b = places[i].claim};
            const struct claim *other = &matching->claims[fit.b];
            if (other->frames - claim->frames > reach)
                break;
            if (fit_is_open(matching, &fit) && may_pair_off(claim, other, pairing))
                join_games(matching, &fit);
        }
    }
}

static bool most_untimed_are_linked(const struct matching *matching)
{
    int32_t lead = 0;
    for (int32_t i = 0; i < matching->count; i++) {
        const struct claim *claim = &matching->claims[i];
        bool is_linked =
            matching->states[game_root(matching, i)].writers != matching->states[i].writer_bit;
        if (claim->time == BWKB_UNSET && !claim->superseded)
            lead += is_linked ? 1 : -1;
    }
    return lead > 0;
}

/* Without a time, games of one length on one map look alike. Which belongs to which cannot be told,
 * but leaving them apart would count them all twice. So they are paired off in order. */
static void pair_off_untimed(struct matching *matching)
{
    int32_t count = 0;
    for (int32_t i = 0; i < matching->count; i++) {
        const struct claim *claim = &matching->claims[i];
        int64_t order = claim->time != BWKB_UNSET ? claim->time : claim->sequence + INT64_C(1);
        if (!claim->superseded && claim->frames != BWKB_UNSET)
            matching->places[count++] =
                (struct claim_place){(int64_t)claim->frames * (INT64_C(1) << 38) + order, i};
    }
    qsort(matching->places, (size_t)count, sizeof *matching->places, compare_claim_places);
    for (int32_t pairing = PAIR_SAME_LENGTH; pairing < PAIR_ROUGH_LENGTH; pairing++)
        pair_off_by(matching, count, (enum pairing)pairing);
    if (most_untimed_are_linked(matching))
        pair_off_by(matching, count, PAIR_ROUGH_LENGTH);
}

static bool have_nothing_to_compare(const struct claim *a, const struct claim *b)
{
    return (a->time == BWKB_UNSET || b->time == BWKB_UNSET) &&
           (a->frames == BWKB_UNSET || b->frames == BWKB_UNSET);
}

/* Whether a writer that is missing from the claim's game has claims with nothing to compare. */
static bool is_unmatchable(const struct matching *matching, int32_t index)
{
    const struct claim *claim = &matching->claims[index];
    uint64_t blind = claim->time == BWKB_UNSET && claim->frames == BWKB_UNSET ? matching->writers
                     : claim->time == BWKB_UNSET                              ? matching->unmeasured
                     : claim->frames == BWKB_UNSET                            ? matching->untimed
                                                   : matching->untimed & matching->unmeasured;
    return blind & ~matching->states[game_root(matching, index)].writers;
}

/* A game that the same player has recorded in another way is more likely from before or after it
 * changed its ways. A bot can be wrong about the winner only if the game did not end normally. */
static bool may_be_record_of(const struct matching *matching, const struct claim_fit *fit,
                             bool overruling)
{
    const struct claim *record = &matching->claims[fit->a];
    const struct claim *other = &matching->claims[fit->b];
    return (overruling ? other->ending != BWKB_ENDED_NORMALLY : record->winner == other->winner) &&
           other->ending != BWKB_NEVER_STARTED && have_nothing_to_compare(record, other) &&
           fit_is_open(matching, fit) &&
           !(matching->states[game_root(matching, fit->a)].witnesses &
             matching->states[game_root(matching, fit->b)].witnesses) &&
           could_be_one_game(record, other);
}

/* A learning file may have no time or length to compare. As with a tally, its games are then taken
 * to be among those that a tournament or the other bot has listed, in the same order. */
static void pair_off_records(struct matching *matching)
{
    const struct claim *claims = matching->claims;
    struct claim_place *places = matching->places;
    int32_t count = 0;
    for (int32_t i = 0; i < matching->count; i++) {
        int64_t order = claims[i].time != BWKB_UNSET ? claims[i].time : claims[i].sequence;
        if (!claims[i].superseded && (claims[i].origin == BWKB_FROM_LEARNING_FILE ||
                                      claims[i].origin == BWKB_FROM_TOURNAMENT))
            places[count++] = (struct claim_place){order, i};
    }
    qsort(places, (size_t)count, sizeof *places, compare_claim_places);
    for (int32_t overruling = 0; overruling < 2; overruling++) {
        for (int32_t at = 0; at < count; at++) {
            struct claim_fit fit = {.a = places[at].claim};
            if (claims[fit.a].origin != BWKB_FROM_LEARNING_FILE)
                continue;
            for (int32_t i = 0; i < count && is_unmatchable(matching, fit.a); i++) {
                fit.b = places[i].claim;
                if (may_be_record_of(matching, &fit, overruling))
                    join_games(matching, &fit);
            }
        }
    }
}

static void doubt_claim(struct claim *claim, int32_t doubt, int32_t other)
{
    if (claim->doubt == DOUBT_NONE || doubt < claim->doubt) {
        claim->doubt = (int8_t)doubt;
        claim->doubted = other;
    }
}

static void note_doubts(struct matching *matching)
{
    struct claim *claims = matching->claims;
    for (int32_t i = 0; i < matching->fits.count; i++) {
        const struct claim_fit *fit = &matching->fits.at[i];
        if (!fit_is_open(matching, fit))
            continue;
        doubt_claim(&claims[fit->a], fit->doubt, fit->b);
        doubt_claim(&claims[fit->b], fit->doubt, fit->a);
    }
    uint64_t timed = 0;
    uint64_t measured = 0;
    for (int32_t i = 0; i < matching->count; i++) {
        timed |= claims[i].time != BWKB_UNSET ? matching->states[i].writer_bit : 0;
        measured |= claims[i].frames != BWKB_UNSET ? matching->states[i].writer_bit : 0;
    }
    for (int32_t i = 0; i < matching->count; i++) {
        uint64_t compared = matching->states[game_root(matching, i)].writers |
                            (claims[i].time != BWKB_UNSET ? timed : 0) |
                            (claims[i].frames != BWKB_UNSET ? measured : 0);
        bool lacking = claims[i].time == BWKB_UNSET || claims[i].frames == BWKB_UNSET;
        if (lacking && !claims[i].superseded && (matching->writers & ~compared))
            doubt_claim(&claims[i], DOUBT_BLIND, NONE);
    }
}

/* Writers past the 64th share a bit, and so are never linked with each other. */
static void give_writer_bits(struct matching *matching)
{
    uint64_t writers[64];
    int32_t count = 0;
    for (int32_t i = 0; i < matching->count; i++) {
        int32_t bit = 0;
        while (bit < count && writers[bit] != matching->claims[i].writer)
            bit++;
        bit = min32(bit, COUNT_OF(writers) - 1);
        if (bit == count)
            writers[count++] = matching->claims[i].writer;
        if (origin_is_own(matching->claims[i].origin))
            matching->states[i].witnesses = (uint8_t)(1 << matching->claims[i].author);
        matching->states[i].writers = matching->states[i].writer_bit = UINT64_C(1) << bit;
        matching->writers |= UINT64_C(1) << bit;
        matching->untimed |= (uint64_t)(matching->claims[i].time == BWKB_UNSET) << bit;
        matching->unmeasured |= (uint64_t)(matching->claims[i].frames == BWKB_UNSET) << bit;
    }
}

static bool link_writers(struct claim *claims, int32_t count)
{
    struct matching matching = {.claims = claims,
                                .count = count,
                                .states = calloc((size_t)count, sizeof *matching.states),
                                .places = calloc((size_t)count, sizeof *matching.places)};
    bool done = matching.states && matching.places && align_clocks(claims, count) &&
                find_fits(&matching, true) && find_fits(&matching, false);
    if (done) {
        give_writer_bits(&matching);
        for (int32_t grade = FIT_EXACT; grade < FIT_DOUBTFUL; grade++)
            link_unrivalled(&matching, (enum fit_grade)grade);
        if (matching.any_untimed)
            pair_off_untimed(&matching);
        pair_off_records(&matching);
        note_doubts(&matching);
        for (int32_t i = 0; i < count; i++)
            claims[i].game = game_root(&matching, i);
    }
    free(matching.states);
    free(matching.places);
    free(matching.fits.at);
    return done;
}

bool match_claims(struct claim *claims, int32_t count, bool named)
{
    if (count > 1)
        qsort(claims, (size_t)count, sizeof *claims, compare_revisions);
    bool several_writers = false;
    for (int32_t i = 0; i < count; i++) {
        claims[i].superseded = i > 0 && claims[i].identity == claims[i - 1].identity;
        claims[i].game = claims[i].superseded ? claims[i - 1].game : i;
        claims[i].doubt = DOUBT_NONE;
        claims[i].doubted = NONE;
        several_writers |= claims[i].writer != claims[0].writer;
    }
    return !named || !several_writers || link_writers(claims, count);
}
