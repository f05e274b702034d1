/* Bounds the time of the enemy's Nth unit, building or research. */
#include "rules/eval/judge.h"

/* The `wanted` smallest frames that were offered, in order. */
struct podium {
    int32_t frames[RULES_MAX_COUNT];
    int32_t count, wanted;
    int32_t item; /* of the last one offered that got a place */
};

static void podium_init(struct podium *podium, int32_t wanted)
{
    podium->count = 0;
    podium->wanted = max32(wanted, 1);
    podium->item = NONE;
}

static void podium_offer(struct podium *podium, int32_t frame, int32_t item)
{
    bool full = podium->count == podium->wanted;
    if (frame == BWKB_NEVER || (full && frame >= podium->frames[podium->count - 1]))
        return;
    int32_t at = full ? podium->count - 1 : podium->count++;
    for (; at > 0 && podium->frames[at - 1] > frame; at--)
        podium->frames[at] = podium->frames[at - 1];
    podium->frames[at] = frame;
    podium->item = item;
}

static int32_t podium_last(const struct podium *podium)
{
    return podium->count && podium->count == podium->wanted ? podium->frames[podium->count - 1]
                                                            : BWKB_NEVER;
}

static int32_t entry_seen_at(const struct judge *judge, const struct entry *entry,
                             const struct subject *subject)
{
    if (subject->within)
        return entry_is_in(judge, entry, subject) ? entry->placed_at : BWKB_NEVER;
    int32_t first = subject->places ? BWKB_NEVER : entry->met_at;
    for (int32_t place = 0; subject->places >> place; place++) {
        if (subject->places >> place & 1U)
            first = min32(first, entry->entered[place]);
    }
    return first;
}

/* How long after its start the verb applies to a thing, when nothing holds it up. */
static int32_t verb_delay(enum verb verb, const struct item *type)
{
    if (verb == VERB_STARTED || (verb == VERB_SEEN && item_is(type, TRAIT_BUILDING)))
        return 0;
    return type->frames + (verb == VERB_ARRIVES ? SIGHTING_LOG_CROSSING : 0);
}

/* What is under way is taken to be done when it is due. */
static int32_t started_or_done(struct frame_bounds by, enum verb verb, const struct item *type)
{
    return verb == VERB_STARTED ? by.started : min32(by.done, frame_plus(by.started, type->frames));
}

static int32_t entry_time(const struct judge *judge, const struct entry *entry, enum verb verb,
                          const struct subject *subject)
{
    if (verb == VERB_SEEN && entry->slot != NONE)
        return entry_seen_at(judge, entry, subject);
    if (!entry_is_in(judge, entry, subject))
        return BWKB_NEVER;
    if (entry->slot == NONE)
        return entry->met_at + verb_delay(verb, &judge->game->facts->items[entry->item]);
    if (verb == VERB_ARRIVES)
        return entry->arrives_by;
    if (subject->places && entry->flew_in)
        return BWKB_NEVER;
    struct frame_bounds by = infer_unit_times(judge->game->inference, entry->slot, entry->item);
    /* An attack with buildings was made, even if we beat it off before they were finished. */
    if (verb == VERB_STARTED && subject->places && (entry->places >> PLACE_PROXY & 1U))
        return min32(by.started, entry->met_at);
    return started_or_done(by, verb, &judge->game->facts->items[entry->item]);
}

/* A unit that has been several of the things counts once, as the earliest of them. */
static bool entry_is_outdone(const struct judge *judge, const struct entry *entry, int32_t frame,
                             enum verb verb, const struct subject *subject)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    if (entry->slot == NONE || subject->count == 1 || subject->things.items.count == 1)
        return false;
    const struct entry *other =
        sighting_log_entry(sightings, sightings->first_of_slot.at[entry->slot]);
    for (; other; other = sighting_log_entry(sightings, other->next_of_slot)) {
        if (other == entry || !things_have(&subject->things, other->item))
            continue;
        int32_t other_frame = entry_time(judge, other, verb, subject);
        if (other_frame < frame || (other_frame == frame && other < entry))
            return true;
    }
    return false;
}

/* An order for a lair adds nothing to a count of hatcheries and lairs. */
static bool order_adds_nothing(const struct judge *judge, int32_t item,
                               const struct subject *subject)
{
    return subject->count > 1 && subject->things.items.count > 1 &&
           (item = infer_counts_as(judge->game->inference, item)) != NONE &&
           things_have(&subject->things, item);
}

static struct span nth_entry(const struct judge *judge, enum verb verb,
                             const struct subject *subject, bool of_orders)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    const struct facts *facts = judge->game->facts;
    int32_t race = judge->evaluation->race;
    struct podium podium;
    podium_init(&podium, subject->count);
    bool follows_meeting = of_orders || verb == VERB_SEEN || verb == VERB_ARRIVES;
    bool at_home = !subject->places || (subject->places >> PLACE_ENEMY_MAIN & 1U);
    if (of_orders && at_home && verb != VERB_ARRIVES && facts_is_race(facts, race)) {
        struct item_list start = facts->races[race].start;
        for (int32_t i = 0; i < start.count; i++) {
            if (things_have(&subject->things, start.at[i]))
                podium_offer(&podium, 0, start.at[i]);
        }
    }
    for (int32_t i = 0; i < subject->things.items.count; i++) {
        int32_t item = subject->things.items.at[i];
        const struct entry *entry = sighting_log_entry(sightings, sightings->first_of_item[item]);
        if (entry && of_orders && order_adds_nothing(judge, item, subject))
            continue;
        for (; entry; entry = sighting_log_entry(sightings, entry->next_of_item)) {
            if (follows_meeting && entry->met_at > podium_last(&podium))
                break;
            if ((entry->slot == NONE) != of_orders)
                continue;
            int32_t frame = entry_time(judge, entry, verb, subject);
            if (frame != BWKB_NEVER && !entry_is_outdone(judge, entry, frame, verb, subject))
                podium_offer(&podium, frame, item);
        }
    }
    struct span span = span_between(0, podium_last(&podium));
    span.item = podium.item;
    return span;
}

static void tighten_by_inference(struct span *span, const struct judge *judge, enum verb verb,
                                 const struct subject *subject)
{
    struct inference *inference = judge->game->inference;
    for (int32_t i = 0; !subject->places && i < subject->things.items.count; i++) {
        int32_t item = subject->things.items.at[i];
        if (infer_status(inference, item) == BWKB_NOT_KNOWN || verb == VERB_ARRIVES ||
            (verb == VERB_SEEN && subject->count > 1))
            continue;
        int32_t frame =
            verb == VERB_SEEN
                ? infer_known(inference, item).first_seen
                : started_or_done(infer_nth_uncancelled(inference, item, subject->count), verb,
                                  &judge->game->facts->items[item]);
        if (frame >= 0 && frame < span->latest) {
            span->latest = frame;
            span->item = item;
        }
    }
}

/* The least time from a start to the verb, over all the things. */
static int32_t least_delay(const struct judge *judge, enum verb verb, const struct subject *subject)
{
    int32_t least = BWKB_NEVER;
    for (int32_t i = 0; verb != VERB_STARTED && i < subject->things.items.count; i++)
        least =
            min32(least, verb_delay(verb, &judge->game->facts->items[subject->things.items.at[i]]));
    return verb == VERB_STARTED ? 0 : least;
}

static int32_t earliest_by_tech_tree(const struct judge *judge, enum verb verb,
                                     const struct subject *subject)
{
    int32_t least = BWKB_NEVER;
    for (int32_t i = 0; i < subject->things.items.count; i++) {
        struct frame_bounds from =
            infer_earliest(judge->game->inference, subject->things.items.at[i]);
        least = min32(least, verb == VERB_DONE || verb == VERB_ARRIVES ? from.done : from.started);
    }
    return least;
}

static bool may_be_in(const struct judge *judge, const struct entry *entry,
                      const struct subject *subject)
{
    return entry->x == BWKB_UNSET || entry_is_in(judge, entry, subject);
}

/* The last frame at which a building had not been started as any of the things; BWKB_NEVER if it
 * has been none of them there. It may have been one before we met it, as a sunken colony was a
 * creep colony. */
static int32_t building_not_started(const struct judge *judge, const struct entry *first,
                                    const struct subject *subject)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    const struct item *items = judge->game->facts->items;
    int32_t least = BWKB_NEVER;
    const struct entry *entry =
        sighting_log_entry(sightings, sightings->first_of_slot.at[first->slot]);
    for (; entry; entry = sighting_log_entry(sightings, entry->next_of_slot)) {
        if (!things_have(&subject->things, entry->item) || !may_be_in(judge, entry, subject))
            continue;
        int32_t by_progress =
            infer_unit_not_started(judge->game->inference, entry->slot, entry->item);
        least = min32(least, max32(entry->started_after, by_progress));
    }
    int32_t former = items[first->item].maker;
    if (former != NONE && !item_is(&items[first->item], TRAIT_ADDON) &&
        things_have(&subject->things, former) && may_be_in(judge, first, subject))
        least = min32(least, first->started_after);
    return least;
}

/* Each one that we know of was started after its place was last seen without it, and any other
 * after the last look. Gives NONE if the place was never looked at. */
static int32_t last_seen_without(const struct judge *judge, const struct subject *subject)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    int32_t last_look =
        subject->things.buildings ? sighting_log_last_look(sightings, subject) : NONE;
    if (last_look == NONE)
        return NONE;
    struct podium podium;
    podium_init(&podium, subject->count);
    const struct entry *first = sighting_log_entry(sightings, sightings->first_building);
    for (; first; first = sighting_log_entry(sightings, first->next_building))
        podium_offer(&podium, building_not_started(judge, first, subject), first->item);
    return min32(podium_last(&podium), last_look);
}

/* The earliest start of one building. One that was found finished can be of any age. */
static int32_t entry_earliest_start(const struct judge *judge, const struct entry *entry)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    struct inference *inference = judge->game->inference;
    if (entry->shows_age)
        return infer_unit_times(inference, entry->slot, entry->item).started;
    int32_t not_yet =
        max32(entry->started_after, infer_unit_not_started(inference, entry->slot, entry->item));
    const struct entry *other =
        sighting_log_entry(sightings, sightings->first_of_slot.at[entry->slot]);
    for (; other; other = sighting_log_entry(sightings, other->next_of_slot)) {
        if (other->met_at < entry->met_at) /* It was still a worker then, or not yet morphing. */
            not_yet = max32(not_yet, other->met_at);
    }
    return not_yet + 1;
}

/* The earliest time of the Nth, if no building is hidden but those that the count needs. */
static int32_t earliest_of_those_known(const struct judge *judge, enum verb verb,
                                       const struct subject *subject)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    struct podium podium;
    podium_init(&podium, subject->count);
    for (int32_t i = 0; i < subject->things.items.count; i++) {
        int32_t item = subject->things.items.at[i];
        int32_t delay = verb_delay(verb, &judge->game->facts->items[item]);
        const struct entry *entry = sighting_log_entry(sightings, sightings->first_of_item[item]);
        for (; entry; entry = sighting_log_entry(sightings, entry->next_of_item)) {
            if (entry->slot != NONE && entry_time(judge, entry, verb, subject) != BWKB_NEVER)
                podium_offer(&podium, frame_plus(entry_earliest_start(judge, entry), delay), item);
        }
    }
    return podium.count ? podium.frames[podium.count - 1] : 0;
}

static struct span scouted_event(struct judge *judge, enum verb verb, const struct subject *subject)
{
    bool inference_knows =
        (verb == VERB_STARTED || verb == VERB_DONE) && !subject->places &&
        (subject->count == 1 || (subject->things.items.count == 1 && !subject->things.buildings));
    struct span span =
        inference_knows ? span_between(0, BWKB_NEVER) : nth_entry(judge, verb, subject, false);
    tighten_by_inference(&span, judge, verb, subject);
    span.earliest = earliest_by_tech_tree(judge, verb, subject);
    int32_t without = subject->places ? last_seen_without(judge, subject) : NONE;
    if (without != NONE) {
        span.earliest = max32(span.earliest, without + 1 + least_delay(judge, verb, subject));
        span.looked_for = true;
    }
    if (subject->no_others && judge->mode == JUDGE_SIGHTINGS && span.latest != BWKB_NEVER) {
        span.earliest = max32(span.earliest, earliest_of_those_known(judge, verb, subject));
        span.earliest_guessed = true;
    }
    span.earliest = min32(span.earliest, span.latest); /* A sighting outranks a bound. */
    if (verb == VERB_SEEN && judge->mode == JUDGE_SIGHTINGS) {
        span.waiting = span.latest == BWKB_NEVER;
        span.earliest = span.waiting ? max32(span.earliest, judge->now) : span.latest;
        span.earliest_guessed = true;
    }
    return span;
}

/* A replay has the orders for workers. A timing table does not. */
static bool orders_are_whole(const struct judge *judge)
{
    const struct facts *facts = judge->game->facts;
    int32_t race = judge->evaluation->race;
    return judge_has_orders(judge) && facts_is_race(facts, race) &&
           facts->races[race].worker != NONE &&
           judge->evaluation->sightings.first_of_item[facts->races[race].worker];
}

int32_t judge_supply(const struct judge *judge, int32_t frame)
{
    if (!orders_are_whole(judge))
        return NONE;
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    const struct item *items = judge->game->facts->items;
    const struct race_facts *race = &judge->game->facts->races[judge->evaluation->race];
    bool workers_become_buildings =
        race->depot != NONE && item_is(&items[race->depot], TRAIT_PRODUCES_LARVA);
    int32_t doubled = 0;
    for (int32_t i = 0; i < race->start.count; i++)
        doubled += items[race->start.at[i]].unit.supply;
    for (int32_t i = 0; i < sightings->entries.count && sightings->entries.at[i].met_at < frame;
         i++) {
        const struct item *type = &items[sightings->entries.at[i].item];
        if (sightings->entries.at[i].slot != NONE)
            continue;
        doubled += type->unit.supply;
        if (workers_become_buildings && type->maker == race->worker)
            doubled -= items[race->worker].unit.supply;
    }
    return (max32(doubled, 0) + 1) / 2;
}

/* One order can be for several units, so only the first that is ordered is sure of its number. */
static bool orders_fix_the_number(const struct judge *judge, const struct subject *subject)
{
    if (subject->count == 1 || subject->things.buildings)
        return true;
    if (!orders_are_whole(judge))
        return false;
    struct item_list start = judge->game->facts->races[judge->evaluation->race].start;
    int32_t starting = 0;
    for (int32_t i = 0; i < start.count; i++)
        starting += things_have(&subject->things, start.at[i]);
    return subject->count <= starting + 1;
}

/* A build order has every building and research, but may have only the first unit of a type, and
 * no places. */
static struct span ordered_event(struct judge *judge, enum verb verb, const struct subject *subject)
{
    struct span span = nth_entry(judge, verb, subject, true);
    if (span.latest == BWKB_NEVER && !subject->places && subject->count == 1) {
        tighten_by_inference(&span, judge, verb == VERB_SEEN ? VERB_DONE : verb, subject);
        if (span.latest != BWKB_NEVER)
            return span;
    }
    if (subject->places || !orders_fix_the_number(judge, subject)) {
        struct subject first = {.things = subject->things, .count = 1};
        struct span bound = ordered_event(judge, verb, &first);
        bound.latest = span.latest;
        bound.item = span.item;
        bound.looked_for = bound.looked_for && bound.earliest > judge->now;
        return bound;
    }
    span.looked_for = true;
    span.earliest = span.latest;
    if (span.latest == BWKB_NEVER && !judge->evaluation->ended) {
        span.earliest = judge->now + least_delay(judge, verb, subject);
        span.waiting = true;
    }
    return span;
}

struct span judge_event(struct judge *judge, enum verb verb, const struct subject *subject)
{
    return judge_has_orders(judge) ? ordered_event(judge, verb, subject)
                                   : scouted_event(judge, verb, subject);
}
