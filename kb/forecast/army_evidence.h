/* What a game shows of the enemy's army, as the numbers that the estimate is made from. They come
 * only from events that a stored game keeps, so it gives the same answers as the live one. */
#ifndef KB_FORECAST_ARMY_EVIDENCE_H
#define KB_FORECAST_ARMY_EVIDENCE_H

#include "bwkb/army.h"
#include "forecast/history.h"
#include "infer/infer.h"
#include "map/bases.h"

/* Each is the square root of a count, of supply or of minutes, which tames the extremes. "Recent"
 * things fade over a minute or two. */
enum army_input {
    ARMY_MINUTES,
    ARMY_EARLY_MINUTES,
    ARMY_LATE_MINUTES,
    ARMY_MINUTES_AHEAD,
    ARMY_HALFWAY_MINUTES, /* the time halfway to the frame that is asked about */
    ARMY_SUPPLY_REMEMBERED,
    ARMY_SUPPLY_FOUND,
    ARMY_SUPPLY_FOUND_RECENTLY,
    ARMY_SUPPLY_LOST,
    ARMY_SUPPLY_LOST_RECENTLY,
    ARMY_SUPPLY_ROOM,
    ARMY_WORKERS_REMEMBERED,
    ARMY_WORKERS_FOUND_RECENTLY,
    ARMY_WORKERS_LOST,
    ARMY_WORKERS_LOST_RECENTLY,
    ARMY_BUILDINGS_FOUND_RECENTLY,
    ARMY_BUILDINGS_LOST,
    ARMY_DEPOTS,
    ARMY_DEPOTS_LOST,
    ARMY_EXPANSION_MINUTES,
    ARMY_PRODUCERS,
    ARMY_PRODUCER_MINUTES,
    ARMY_DEFENCES,
    ARMY_BUILDING_TYPES,
    ARMY_RESEARCH,
    ARMY_SINCE_NEW_UNIT,
    ARMY_SINCE_MAIN_SCOUTED,
    ARMY_SINCE_NATURAL_SCOUTED,
    ARMY_INPUTS
};

/* What decides a type's share of the hidden army. Amounts are logarithms. */
enum army_type_input {
    ARMY_TYPE_KNOWN,
    ARMY_TYPE_REMEMBERED,
    ARMY_TYPE_FOUND_RECENTLY,
    ARMY_TYPE_LOST,
    ARMY_TYPE_TECH_MISSING,
    ARMY_TYPE_TECH_KNOWN,
    ARMY_TYPE_TECH_NEW,
    ARMY_TYPE_PRODUCERS,
    ARMY_TYPE_INPUTS
};

/* The names that the table of priors uses. */
INTERNAL const char *army_input_name(enum army_input input);
INTERNAL const char *army_type_input_name(enum army_type_input input);

struct army_type_evidence {
    int32_t item, race;
    double supply, value; /* of one */
    int32_t remembered, lost, at_most;
    int32_t found;                       /* alive or not */
    uint8_t games_with[HISTORY_MAX_NTH]; /* the past games that had shown the Nth by this time */
    int32_t usual;                       /* how many at least three quarters of them had shown */
    bool can_be_hidden; /* its race can have made one by the frame that is asked about */
    double inputs[ARMY_TYPE_INPUTS];
};

struct army_evidence {
    int32_t self_race, enemy_race; /* the latter is NONE until it is known */
    double minutes, minutes_ahead;
    double inputs[ARMY_INPUTS];
    int32_t workers, workers_lost, workers_at_most;
    int32_t starting_workers;
    int32_t past_games; /* that `usual` comes from */
    struct army_type_evidence types[BWKB_MAX_ARMY_TYPES];
    int32_t type_count;
};

/* The parts of a game that are read. */
struct army_sources {
    const struct memory *memory;
    const struct bases *bases;
    struct inference *inference;
    const struct history *history;
    int32_t self_race;
};

/* Gathers what is known at `now` for an estimate at `frame`. Linear in the units seen. */
INTERNAL void army_gather_evidence(struct army_evidence *out, const struct army_sources *sources,
                                   int32_t now, int32_t frame);

/* The index in `types` of the type that `item` counts as, or NONE. */
INTERNAL int32_t army_find_type(const struct army_evidence *evidence,
                                const struct army_sources *sources, int32_t item);

#endif
