/* Answers the tests that compare numbers. */
#include <math.h>

#include "infer/tree.h"
#include "rules/eval/judge.h"

enum { LIVE_POLL_FRAMES = BWKB_FRAMES_PER_SECOND };

struct amount {
    double least, most;
};

static bool entry_is_present(const struct judge *judge, const struct entry *entry,
                             const struct subject *subject)
{
    const struct unit *unit = &judge->game->memory->units.at[entry->slot];
    if ((unit->flags & subject->states) != subject->states ||
        (subject->places && unit->presence == PRESENCE_MOVED))
        return false;
    int32_t item = unit->type;
    while (item != NONE && !things_have(&subject->things, item))
        item = infer_counts_as(judge->game->inference, item);
    return item == entry->item && entry_is_in(judge, entry, subject);
}

static const struct type_count *count_type(const struct judge *judge, int32_t item)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    struct inference *inference = judge->game->inference;
    const struct memory *memory = judge->game->memory;
    struct type_count *count = &judge->evaluation->type_counts[item];
    uint32_t changes = judge->evaluation->unit_news + (uint32_t)infer_changes(inference) + 1;
    if (count->counted_at == changes)
        return count;
    *count = (struct type_count){.counted_at = changes};
    struct entry *entry = sighting_log_entry(sightings, sightings->first_of_item[item]);
    for (; entry; entry = sighting_log_entry(sightings, entry->next_of_item)) {
        const struct unit *unit = entry->slot == NONE ? NULL : &memory->units.at[entry->slot];
        if (unit && unit_counts(memory, unit) && !(unit->flags & BWKB_HALLUCINATION)) {
            entry->next_living = count->first_living;
            count->first_living = (int32_t)(entry - sightings->entries.at) + 1;
        }
    }
    /* Only a building or a research is sure to be there without having been seen. */
    const struct item *type = &judge->game->facts->items[item];
    if ((type->kind != BWKB_UNIT || item_is(type, TRAIT_BUILDING)) &&
        infer_status(inference, item) != BWKB_NOT_KNOWN)
        count->inferred = infer_census(inference, item).now;
    return count;
}

int32_t judge_count(const struct judge *judge, const struct subject *subject)
{
    const struct sighting_log *sightings = &judge->evaluation->sightings;
    int32_t remembered = 0;
    int32_t inferred = 0;
    for (int32_t i = 0; i < subject->things.items.count; i++) {
        const struct type_count *count = count_type(judge, subject->things.items.at[i]);
        const struct entry *entry = sighting_log_entry(sightings, count->first_living);
        for (; entry; entry = sighting_log_entry(sightings, entry->next_living))
            remembered += entry_is_present(judge, entry, subject);
        if (!subject->places && !subject->states)
            inferred = max32(inferred, count->inferred);
    }
    return max32(remembered, inferred);
}

/* A unit counts in any of its forms, as a tank does while it is sieged. */
static int32_t own_amount(const struct judge *judge, const struct quantity *quantity)
{
    const struct things *things = &quantity->subject.things;
    const struct own_count *counts = judge->game->own->counts;
    const struct tree_node *nodes = judge->game->kb->tech_tree->nodes;
    int64_t sum = 0;
    for (int32_t i = 0; i < things->items.count; i++) {
        int32_t item = things->items.at[i];
        for (int32_t form = item; form != NONE; form = nodes[form].next_form) {
            if (form == item || (nodes[form].source == item && !things_have(things, form)))
                sum += counts[form].done + (quantity->under_way ? counts[form].under_way : 0);
        }
    }
    return sum < INT32_MAX ? (int32_t)sum : INT32_MAX;
}

/* What changes without an event worth keeping is read again every second of play. */
static bool measured_amount(double *out, struct judge *judge, const struct quantity *quantity)
{
    int32_t next_poll = judge->now - judge->now % LIVE_POLL_FRAMES + LIVE_POLL_FRAMES;
    if (quantity_is_live(quantity) && !judge_has_orders(judge))
        judge_wake(judge, max32(next_poll, judge->evaluation->next_frame));
    return ask_measure(out, judge->evaluation, quantity, judge->now);
}

static struct amount amount_of(struct judge *judge, const struct quantity *quantity)
{
    const struct own *own = judge->game->own;
    double number = quantity->number;
    bool known = quantity->has_number;
    int32_t value = NONE;
    switch (quantity->kind) {
    case QUANTITY_NUMBER:
        break;
    case QUANTITY_HAS:
        number = judge_count(judge, &quantity->subject) * quantity->times;
        return (struct amount){number, judge->mode == JUDGE_APPARENT ? number : HUGE_VAL};
    case QUANTITY_OWN:
        number = own_amount(judge, quantity);
        known = true;
        break;
    case QUANTITY_VALUE:
        value = own_find_value(own, quantity->name);
        number = value == NONE ? number : own->values[value].value;
        known |= value != NONE;
        break;
    default:
        known |= measured_amount(&number, judge, quantity);
    }
    number *= quantity->times;
    return known ? (struct amount){number, number} : (struct amount){-HUGE_VAL, HUGE_VAL};
}

double judge_quantity(struct judge *judge, const struct quantity *quantity)
{
    return amount_of(judge, quantity).least;
}

static enum certainty is_at_most(struct amount a, struct amount b, bool strict)
{
    if (strict ? a.most < b.least : a.most <= b.least)
        return YES_FOR_NOW;
    return (strict ? a.least >= b.most : a.least > b.most) ? NO_FOR_NOW : UNDECIDED;
}

/* A building's place can be seen empty, and some things cannot exist yet. */
static bool must_have_none(struct judge *judge, const struct subject *subject)
{
    struct subject first = *subject;
    first.count = 1;
    first.places = first.things.buildings ? first.places : 0;
    struct span span = judge_event(judge, VERB_STARTED, &first);
    if (span.latest != BWKB_NEVER)
        return false;
    if (!span.waiting)
        judge_wake(judge, span.earliest);
    return span.waiting || span.earliest > judge->now;
}

void judge_amount(struct finding *found, struct judge *judge)
{
    const struct clause *clause = found->clause;
    struct amount amount = amount_of(judge, clause->quantity);
    if (clause->quantity->kind == QUANTITY_HAS && amount.least == 0 && amount.most > 0 &&
        must_have_none(judge, &clause->quantity->subject))
        amount.most = 0;
    found->amount = amount.least > -HUGE_VAL ? amount.least : (double)NAN;
    found->truth = YES_FOR_NOW;
    for (int32_t i = 0; i < clause->limit_count; i++) {
        const struct limit *limit = &clause->limits[i];
        struct amount bound = amount_of(judge, limit->quantity);
        enum certainty truth = limit->reversed ? is_at_most(bound, amount, limit->strict)
                                               : is_at_most(amount, bound, limit->strict);
        found->truth = truth < found->truth ? truth : found->truth;
    }
}
