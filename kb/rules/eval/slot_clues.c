#include "rules/eval/slot_clues.h"

#include <math.h>

/* The chance that a thing which had been started was found: in a build order, */
#define NOTICED_IN_ORDERS 0.98
/* by a look at its usual place, */
#define NOTICED_BY_A_LOOK 0.9
/* while we found another building, */
#define NOTICED_IN_PASSING 0.5
/* or by meeting the enemy a good while after its start. */
#define NOTICED_IN_TIME 0.7
/* Starts go together, so each counts for less than it would alone. */
#define CLUE_WEIGHT 0.75
/* No one clue rules a plan out, as a player may do anything. */
#define WORST_CLUE_FIT 0.02

enum {
    CLUE_SLACK = 2 * BWKB_FRAMES_PER_SECOND, /* of a start that is read from hit points */
    CLUE_SHOWS_AFTER = 150 * BWKB_FRAMES_PER_SECOND
};

void slot_clues_init(struct slot_clues *clues, struct judge *judge)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    const struct entry *unit = sighting_log_entry(sightings, sightings->entries.count);
    const struct entry *building = sighting_log_entry(sightings, sightings->first_building);
    clues->judge = judge;
    clues->met_unit_at = unit ? unit->met_at : NONE;
    clues->met_building_at = building ? building->met_at : NONE;
    clues->gathered = NULL;
}

static double noticed_by(const struct prior_timing *timing, int32_t frame, double chance)
{
    return frame > 0 ? chance * prior_by(timing, frame) : 0;
}

static double clue_fit(const struct slot_clues *clues, const struct slot_clue *clue,
                       const struct prior_timing *timing)
{
    if (clue->latest != BWKB_NEVER)
        return prior_by(timing, clue->latest + CLUE_SLACK) -
               prior_by(timing, clue->earliest - CLUE_SLACK);
    if (judge_has_orders(clues->judge))
        return 1 - noticed_by(timing, clues->judge->now, NOTICED_IN_ORDERS);
    double noticed = noticed_by(timing, clues->met_unit_at - CLUE_SHOWS_AFTER, NOTICED_IN_TIME);
    if (clue->is_building) {
        noticed = fmax(noticed, noticed_by(timing, clue->looked_at, NOTICED_BY_A_LOOK));
        noticed = fmax(noticed, noticed_by(timing, clues->met_building_at, NOTICED_IN_PASSING));
    }
    return 1 - noticed;
}

/* When we found a finished building depends on our scout, so it is only an upper bound. */
static struct slot_clue gather_clue(struct judge *judge, const struct prior_start *start)
{
    const struct item *type = &judge->game->facts->items[start->item];
    struct subject subject = {
        .things = {.items = {&start->item, 1},
                   .buildings = item_is(type, TRAIT_BUILDING),
                   .depots = item_is(type, TRAIT_RESOURCE_DEPOT) && start->nth > 1},
        .count = start->nth,
        .no_others = item_is(type, TRAIT_BUILDING)};
    judge->mode = JUDGE_SIGHTINGS;
    struct span span = judge_event(judge, VERB_STARTED, &subject);
    judge->mode = JUDGE_CERTAIN;
    struct slot_clue clue = {min32(span.earliest, span.latest), span.latest, NONE,
                             subject.things.buildings, 0};
    if (span.latest == BWKB_NEVER && clue.is_building) {
        subject.count = 1;
        subject.places = 1U << (subject.things.depots ? PLACE_ENEMY_NATURAL : PLACE_ENEMY_MAIN);
        clue.looked_at = sighting_log_last_look(&judge->evaluation->sightings, &subject);
    }
    return clue;
}

double slot_clues_fit(struct slot_clues *clues, const struct prior *plan)
{
    const struct prior_clues *wanted = plan->clues;
    for (int32_t i = 0; clues->gathered != wanted && i < wanted->count; i++) {
        clues->at[i] = gather_clue(clues->judge, &wanted->starts[i]);
        clues->at[i].overall_fit = clue_fit(clues, &clues->at[i], &wanted->overall[i]);
    }
    clues->gathered = wanted;
    double fit = 1;
    for (int32_t i = 0; i < wanted->count; i++) {
        const struct slot_clue *clue = &clues->at[i];
        if (clue->overall_fit > 0)
            fit *= WORST_CLUE_FIT + (1 - WORST_CLUE_FIT) *
                                        clue_fit(clues, clue, &plan->clue_timings[i]) /
                                        clue->overall_fit;
    }
    return pow(fit, CLUE_WEIGHT);
}
