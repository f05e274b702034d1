#include "games/truth.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Ids from here on were never given out by BWAPI. */
enum { FIRST_UNSEEN_ID = 1000000 };

static void give_up(const char *why)
{
    fprintf(stderr, "%s\n", why);
    abort();
}

int32_t real_item_named(const struct facts *facts, int32_t kinds, const char *name)
{
    struct error error;
    int32_t item = NONE;
    if (name && facts_find(&item, facts, kinds, name, &error) != BWKB_OK)
        give_up(error.message);
    return item;
}

static const char *text_at(const json_t *line, const char *key)
{
    return json_string_value(json_object_get(line, key));
}

static int32_t number_at(const json_t *line, const char *key)
{
    return (int32_t)json_integer_value(json_object_get(line, key));
}

static bool says(const json_t *line, const char *key, const char *word)
{
    return text_at(line, key) && strcmp(text_at(line, key), word) == 0;
}

static bool set_add(struct type_set *set, int32_t type)
{
    if (type == NONE || item_list_has((struct item_list){set->at, set->count}, type))
        return false;
    if (set->count == MOST_TYPES_OF_A_UNIT)
        give_up("a unit has had too many types");
    set->at[set->count++] = type;
    return true;
}

static void set_remove(struct type_set *set, int32_t type)
{
    for (int32_t i = 0; i < set->count; i++) {
        if (set->at[i] == type)
            set->at[i] = set->at[--set->count];
    }
}

/* The type that this one still counts as, or NONE. */
static int32_t earlier_form(const struct facts *facts, int32_t type)
{
    static const char *const forms[][2] = {
        {"Zerg_Lair", "Zerg_Hatchery"},
        {"Zerg_Hive", "Zerg_Lair"},
        {"Zerg_Greater_Spire", "Zerg_Spire"},
        {"Terran_Siege_Tank_Siege_Mode", "Terran_Siege_Tank_Tank_Mode"}};
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        if (strcmp(facts->items[type].name, forms[i][0]) == 0)
            return real_item_named(facts, BWKB_UNIT, forms[i][1]);
    }
    return NONE;
}

static int32_t hatched_together(const struct facts *facts, int32_t type)
{
    return item_is(&facts->items[type], TRAIT_TWO_IN_ONE_EGG) ? 2 : 1;
}

struct real_unit *real_truth_unit(struct real_truth *truth, int32_t id)
{
    int32_t index = id < FIRST_UNSEEN_ID ? 2 * id : 2 * (id - FIRST_UNSEEN_ID) + 1;
    if (!ARRAY_RESERVE(truth->units, index + 1))
        give_up("out of memory");
    while (truth->units.count <= index)
        truth->units.at[truth->units.count++] = (struct real_unit){
            .type = NONE, .into = NONE, .seen_as = NONE, .seen_at = NONE, .type_when_seen = NONE};
    return &truth->units.at[index];
}

static void count_start(struct real_truth *truth, int32_t item, const json_t *line)
{
    truth->items[item].started = min32(truth->items[item].started, number_at(line, "frame"));
    truth->items[item].starts += hatched_together(truth->facts, item);
    if (!item_is(&truth->facts->items[item], TRAIT_RESOURCE_DEPOT))
        return;
    struct real_depot *depot = ARRAY_ADD(truth->depots);
    if (!depot)
        give_up("out of memory");
    *depot = (struct real_depot){number_at(line, "x"), number_at(line, "y")};
}

static void count_finish(struct real_truth *truth, int32_t item, const json_t *line)
{
    truth->items[item].finished = min32(truth->items[item].finished, number_at(line, "frame"));
}

static void apply_unit_line(struct real_truth *truth, const json_t *line)
{
    const struct facts *facts = truth->facts;
    struct real_unit *unit = real_truth_unit(truth, number_at(line, "id"));
    int32_t type = real_item_named(facts, BWKB_UNIT, text_at(line, "type"));
    bool cancelled = says(line, "event", "cancel");
    bool died = says(line, "event", "death");
    bool new_owner = says(line, "event", "owner");
    bool gone = died || (cancelled && !json_is_true(json_object_get(line, "survives"))) ||
                (new_owner && !says(line, "to", "enemy"));
    unit->known = true;
    unit->type = gone ? NONE : type;
    unit->into = real_item_named(facts, BWKB_UNIT, text_at(line, "into"));
    unit->changed_at = number_at(line, "frame");
    for (int32_t form = unit->type; form != NONE; form = earlier_form(facts, form))
        set_add(&unit->has_been, form);
    if (cancelled || died) { /* The same id may start the same thing again. */
        set_remove(&unit->counted_as, type);
        set_remove(&unit->counted_as, unit->into);
    }
    if (gone || cancelled)
        return;
    if (new_owner || says(line, "event", "finish"))
        count_finish(truth, type, line);
    /* The second of an egg was counted with the egg. */
    if (says(line, "event", "finish") ||
        (says(line, "event", "start") && hatched_together(facts, type) == 2))
        return;
    if (set_add(&unit->counted_as, type))
        count_start(truth, type, line);
    if (set_add(&unit->counted_as, unit->into))
        count_start(truth, unit->into, line);
}

static void apply_research_line(struct real_truth *truth, const json_t *line)
{
    int32_t item = text_at(line, "tech")
                       ? real_item_named(truth->facts, BWKB_TECH, text_at(line, "tech"))
                       : real_item_named(truth->facts, BWKB_UPGRADE, text_at(line, "upgrade")) +
                             number_at(line, "level") - 1;
    truth->items[item].is_free |= json_is_true(json_object_get(line, "free"));
    if (says(line, "event", "start") || truth->items[item].is_free)
        count_start(truth, item, line);
    if (says(line, "event", "finish"))
        count_finish(truth, item, line);
}

static void apply_census(struct real_truth *truth, const json_t *line)
{
    truth->census_at = number_at(line, "frame");
    truth->gathered[0] = number_at(line, "minerals_gathered");
    truth->gathered[1] = number_at(line, "gas_gathered");
    truth->banked[0] = number_at(line, "minerals");
    truth->banked[1] = number_at(line, "gas");
    memset(truth->completed, 0, sizeof truth->completed);
    json_t *completed = json_object_get(line, "completed");
    for (void *at = json_object_iter(completed); at; at = json_object_iter_next(completed, at)) {
        int32_t item = real_item_named(truth->facts, BWKB_UNIT, json_object_iter_key(at));
        truth->completed[item] = (int32_t)json_integer_value(json_object_iter_value(at));
    }
}

static void read_next_line(struct real_truth *truth)
{
    const char *text = input_line(truth->input);
    json_decref(truth->next);
    truth->next = text ? json_loads(text, 0, NULL) : NULL;
    if (text && !truth->next)
        input_fail(truth->input, "this is no JSON");
    if (input_error(truth->input))
        give_up(input_error(truth->input));
}

void real_truth_open(struct real_truth *truth, const struct facts *facts, const char *path)
{
    *truth = (struct real_truth){.facts = facts, .input = input_open(path), .census_at = NONE};
    for (int32_t i = 0; i < facts->count; i++)
        truth->items[i].started = truth->items[i].finished = BWKB_NEVER;
    read_next_line(truth);
}

void real_truth_close(struct real_truth *truth)
{
    json_decref(truth->next);
    input_close(truth->input);
    free(truth->units.at);
    free(truth->depots.at);
}

void real_truth_advance(struct real_truth *truth, int32_t frame)
{
    for (; truth->next && number_at(truth->next, "frame") <= frame; read_next_line(truth)) {
        if (says(truth->next, "event", "census"))
            apply_census(truth, truth->next);
        else if (json_object_get(truth->next, "id"))
            apply_unit_line(truth, truth->next);
        else
            apply_research_line(truth, truth->next);
    }
}

void real_truth_note(struct real_truth *truth, const bwkb_event *event)
{
    if (event->what != BWKB_EVENT_SEE && event->what != BWKB_EVENT_DESTROY)
        return;
    struct real_unit *unit = real_truth_unit(truth, event->id);
    unit->seen_to_die = event->what == BWKB_EVENT_DESTROY;
    if (unit->seen_to_die)
        return;
    unit->seen_as = facts_item(truth->facts, BWKB_UNIT, event->type);
    unit->seen_at = event->frame;
    unit->type_when_seen = unit->type;
}

void real_truth_count(int32_t counts[FACTS_MAX_ITEMS], const struct real_truth *truth)
{
    memset(counts, 0, FACTS_MAX_ITEMS * sizeof *counts);
    for (int32_t i = 0; i < truth->units.count; i++) {
        const struct real_unit *unit = &truth->units.at[i];
        bool up_to_date =
            unit->seen_to_die || (unit->seen_as == unit->type && unit->seen_at >= unit->changed_at);
        for (int32_t form = unit->type; up_to_date && form != NONE;
             form = earlier_form(truth->facts, form))
            counts[form]++;
        for (int32_t t = 0; !up_to_date && t < unit->has_been.count; t++)
            counts[unit->has_been.at[t]]++;
        if (unit->type != NONE && unit->into != NONE)
            counts[unit->into] += hatched_together(truth->facts, unit->into);
    }
}
