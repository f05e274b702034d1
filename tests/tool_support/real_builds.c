#include "tool_support/real_builds.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/replay/orders.h"
#include "importers/timing/table.h"
#include "importers/trace.h"
#include "support/engine.h"

const char *const real_source_names[] = {"timing tables", "replays", "traces"};

struct visit {
    bwkb *kb;
    real_build_visitor *visitor;
    void *context;
    int32_t count;
    struct real_build build;
};

static int32_t item_of_event(const struct facts *facts, const bwkb_event *event)
{
    int32_t kind = event->what == BWKB_EVENT_SEE ? BWKB_UNIT : event->kind;
    int32_t item = facts_item(facts, kind, event->type);
    return kind == BWKB_UPGRADE ? facts_level(facts, item, max32(event->amount, 1)) : item;
}

static void note_orders(struct visit *visit, const bwkb_event *orders, int32_t count)
{
    const struct facts *facts = visit->kb->facts;
    int32_t *first_order = visit->build.first_order;
    for (int32_t i = 0; i < count && orders[i].what == BWKB_EVENT_ORDER; i++) {
        int32_t item = item_of_event(facts, &orders[i]);
        first_order[item] = min32(first_order[item], orders[i].frame);
    }
    struct item_list start = facts->races[visit->build.race].start;
    for (int32_t i = 0; i < start.count; i++)
        first_order[start.at[i]] = NONE;
}

static void show_build(struct visit *visit, const bwkb_event *events, int32_t count)
{
    if (count == 0)
        return;
    visit->build.events = events;
    visit->build.count = count;
    visit->visitor(visit->kb, &visit->build, visit->context);
    visit->count++;
}

static void visit_table(struct visit *visit, struct input *input)
{
    const struct facts *facts = visit->kb->facts;
    struct real_build *build = &visit->build;
    struct timing_table table;
    struct timing_row row;
    for (bool open = timing_open(&table, visit->kb, input); open && timing_next(&row, &table);) {
        memset(build->first_order, NONE, sizeof build->first_order);
        for (const bwkb_item *item = table.columns; item < table.columns + table.column_count;
             item++)
            build->first_order[facts_item(facts, item->kind, item->type) + item->level - 1] =
                BWKB_NEVER;
        build->race = table.race;
        build->place = input_line_number(input);
        note_orders(visit, row.events, row.event_count);
        show_build(visit, row.events, max32(row.event_count - 1, 0)); /* The last is its label. */
    }
}

/* Shows the orders of both players or, with a trace, that for the player of the trace's race. */
static void visit_replay(struct visit *visit, struct input *input, const bwkb_event *sightings,
                         int32_t count)
{
    const struct facts *facts = visit->kb->facts;
    struct real_build *build = &visit->build;
    struct replay replay;
    struct replay_duel duel;
    bool is_duel = replay_read(&replay, input) && !replay_find_duel(&duel, &replay);
    for (int side = 0; is_duel && side < 2; side++) {
        struct replay_orders orders;
        if ((sightings && duel.players[side]->race != build->race) ||
            !replay_orders(&orders, visit->kb, &replay, duel.players[side], input))
            continue;
        for (int32_t i = 0; i < facts->tree_count; i++)
            build->first_order[i] = facts->items[i].maker == NONE ? NONE : BWKB_NEVER;
        build->race = duel.players[side]->race;
        build->place = side + 1;
        note_orders(visit, orders.events, orders.count);
        show_build(visit, sightings ? sightings : orders.events, sightings ? count : orders.count);
        free(orders.events);
    }
    replay_free(&replay);
}

static void visit_own_replay(struct visit *visit, struct input *input)
{
    visit_replay(visit, input, NULL, 0);
}

/* These traces never say whether a building was finished, and some were not. */
static bwkb_event cautious_sighting(const struct facts *facts, bwkb_event sighting)
{
    if (item_is(&facts->items[item_of_event(facts, &sighting)], TRAIT_BUILDING))
        sighting.flags |= BWKB_UNFINISHED;
    return sighting;
}

/* A trace is checked against the replay of the same game, whose name ends with the trace's. */
static void visit_trace(struct visit *visit, struct input *input)
{
    const char *name = input_name(input);
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/data/replays/*%.*s.rep", BWKB_SHARED,
             (int)strcspn(name, "."), name);
    struct trace trace;
    glob_t found = {0};
    if (trace_read(&trace, visit->kb, input) && glob(pattern, 0, NULL, &found) == 0) {
        bwkb_event *sightings = calloc(trace.count, sizeof *sightings);
        int32_t count = 0;
        for (size_t i = 0; sightings && i < trace.count; i++) {
            if (trace.lines[i].event.what == BWKB_EVENT_SEE)
                sightings[count++] = cautious_sighting(visit->kb->facts, trace.lines[i].event);
        }
        struct input *replay = input_open(found.gl_pathv[0]);
        visit->build.race = trace.start.enemy_race;
        visit_replay(visit, replay, sightings, count);
        input_close(replay);
        free(sightings);
    }
    globfree(&found);
    trace_free(&trace);
}

int32_t real_builds_visit(bwkb *kb, enum real_source source, real_build_visitor *visit,
                          void *context)
{
    static const struct {
        const char *pattern;
        void (*read)(struct visit *, struct input *);
    } sources[] = {{BWKB_SHARED "/data/timings/*.arff", visit_table},
                   {BWKB_SHARED "/data/replays/*.rep", visit_own_replay},
                   {BWKB_SHARED "/data/traces/*.jsonl", visit_trace}};
    struct visit state = {.kb = kb, .visitor = visit, .context = context};
    glob_t found = {0};
    glob(sources[source].pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct input *input = input_open(found.gl_pathv[i]);
        state.build.path = input_name(input);
        sources[source].read(&state, input);
        input_close(input);
    }
    globfree(&found);
    return state.count;
}

bwkb_game *real_build_play(bwkb *kb, const struct real_build *build, double hidden,
                           struct random *random, bool shown[FACTS_MAX_ITEMS])
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    start.enemy_race = build->race;
    bwkb_game *game = NULL;
    int32_t status = bwkb_game_start(&game, kb, &start);
    memset(shown, 0, FACTS_MAX_ITEMS * sizeof *shown);
    for (int32_t i = 0; status == BWKB_OK && i < build->count; i++) {
        if (random_real(random) < hidden)
            continue;
        shown[item_of_event(kb->facts, &build->events[i])] = true;
        status = bwkb_feed(game, &build->events[i]);
    }
    if (status != BWKB_OK) {
        fprintf(stderr, "%s: %s\n", build->path, bwkb_error(kb));
        abort();
    }
    return game;
}
