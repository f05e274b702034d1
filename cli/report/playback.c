#include "cli/report/playback.h"

#include <bwkb/tool.h>
#include <math.h>
#include <stdlib.h>

#include "cli/output.h"
#include "cli/rule_json.h"
#include "importers/alloc.h"

/* In frames. Nothing is estimated or advised past two hours. */
enum { STEP = 240, LAST_STEP = 2 * 60 * 1440 };

enum part { LEARNED, EVIDENCE, ADVICE, ESTIMATES, TERRAIN, BASES, BUILDINGS, DEATHS, OWN, PARTS };

static const struct {
    const char *key, *columns;
} parts[PARTS] = {
    [LEARNED] = {"learned", "frame name level status started_by reason"},
    [EVIDENCE] = {"evidence", "name text"},
    [ADVICE] = {"advice", "until ready_by frame name get count"},
    [ESTIMATES] = {"estimates",
                   "frame workers workers_low workers_high army army_low army_high bases mostly"},
    [TERRAIN] = {"terrain", "width height runs"},
    [BASES] = {"bases", "x y place"},
    [BUILDINGS] = {"buildings", "frame name x y"},
    [DEATHS] = {"deaths", "frame name x y"},
    [OWN] = {"own", "frame name count under_way"}};

struct playback {
    bwkb *kb;
    bwkb_game *game;
    json_t *rows[PARTS];
    json_t *noted; /* From a key for each thing that is noted only once, to its row. */
    const json_t *plans;
    size_t next_plan;
    int32_t next_step, known_count;
    bool saw_new_type;
};

static json_t *add_row(struct playback *playback, enum part part, json_t *row)
{
    json_array_append_new(playback->rows[part], row);
    return row;
}

static json_t *name_of(const struct playback *playback, int32_t kind, int32_t type)
{
    return json_text(bwkb_name(playback->kb, kind, type));
}

static bwkb_item item_of(const struct playback *playback, int32_t kind, int32_t type)
{
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    (void)bwkb_item_get(&item, playback->kb, kind, type, 1);
    return item;
}

/* A thing is noted when it is first inferred, and again when it is first seen. */
static void note_learned(struct playback *playback)
{
    int32_t count = bwkb_known_count(playback->game);
    if (count == playback->known_count && !playback->saw_new_type)
        return;
    playback->known_count = count;
    playback->saw_new_type = false;
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    for (int32_t i = 0; bwkb_known_at(&known, playback->game, i) == BWKB_OK; i++) {
        char key[64];
        snprintf(key, sizeof key, "%d %d %d %d", known.kind, known.type, known.level, known.status);
        if (json_object_get(playback->noted, key))
            continue;
        const char *reason = NULL;
        if (known.status == BWKB_INFERRED)
            (void)bwkb_known_reason(&reason, playback->game, known.kind, known.type, known.level);
        json_t *row =
            json_pack("[i o i s i o]", bwkb_game_frame(playback->game),
                      name_of(playback, known.kind, known.type), known.level,
                      bwkb_known_status_name(known.status), known.started_by, json_text(reason));
        json_object_set(playback->noted, key, add_row(playback, LEARNED, row));
    }
}

/* The stored evidence is that of the game's end, so it is asked for again at the plan's own time.
 */
static void note_evidence(struct playback *playback, const char *name)
{
    int32_t plan = 0;
    bwkb_verdict verdict;
    bwkb_verdict_init(&verdict, sizeof verdict);
    if (bwkb_rule_find(&plan, playback->kb, BWKB_PLAN, name) == BWKB_OK &&
        bwkb_rule_verdict(&verdict, playback->game, plan) == BWKB_OK && verdict.state == BWKB_YES)
        add_row(playback, EVIDENCE,
                json_pack("[oo]", json_text(name), json_text(verdict.evidence)));
}

/* A row lasts while the tactic is advised without a break. Its deadline follows the scouting until
 * it has passed. */
static void note_advice(struct playback *playback)
{
    int32_t frame = bwkb_game_frame(playback->game);
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    for (int32_t i = 0; bwkb_advice_at(&advice, playback->game, i) == BWKB_OK; i++) {
        json_t *row = json_object_get(playback->noted, advice.tactic);
        if (row && json_integer_value(json_array_get(row, 0)) >= frame - STEP) {
            json_array_set_new(row, 0, json_integer(frame));
            if (advice.ready_by > frame && json_integer_value(json_array_get(row, 1)) >= frame)
                json_array_set_new(row, 1, json_optional(advice.ready_by));
        } else if (advice.type != BWKB_UNSET && advice.minerals >= 0) {
            row = json_pack("[i o i o o i]", frame, json_optional(advice.ready_by), advice.since,
                            json_text(advice.tactic), name_of(playback, advice.kind, advice.type),
                            advice.kind == BWKB_UNIT ? advice.count : advice.level);
            json_object_set(playback->noted, advice.tactic, add_row(playback, ADVICE, row));
        }
    }
}

static int count_enemy_bases(bwkb_game *game)
{
    int count = 0;
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    for (int32_t id = 0; id < bwkb_base_count(game); id++)
        count += bwkb_base_get(&base, game, id) == BWKB_OK && base.owner == BWKB_ENEMY;
    return count;
}

static void note_estimate(struct playback *playback)
{
    bwkb_army army;
    bwkb_army_type most;
    int32_t types = 0;
    bwkb_army_init(&army, sizeof army);
    bwkb_army_type_init(&most, sizeof most);
    if (bwkb_army_get(&army, playback->game, BWKB_UNSET) != BWKB_OK)
        return;
    (void)bwkb_army_types(&types, &most, 1, playback->game, BWKB_UNSET);
    json_t *row = add_row(playback, ESTIMATES, json_pack("[i]", bwkb_game_frame(playback->game)));
    const double amounts[] = {army.workers,
                              army.workers_low,
                              army.workers_high,
                              army.supply,
                              army.supply_low,
                              army.supply_high,
                              count_enemy_bases(playback->game)};
    for (size_t i = 0; i < sizeof amounts / sizeof *amounts; i++)
        json_array_append_new(row, json_integer(llround(amounts[i])));
    json_array_append_new(row, types && most.estimate >= 1 ? name_of(playback, BWKB_UNIT, most.type)
                                                           : json_null());
}

/* Ends the current frame, and takes the steps that come before `frame`. */
static void move_to(struct playback *playback, int32_t frame)
{
    note_learned(playback);
    for (;;) {
        const json_t *plan = json_array_get(playback->plans, playback->next_plan);
        bool is_plan = plan && integer_in(plan, "frame") <= playback->next_step;
        int32_t next = is_plan ? (int32_t)integer_in(plan, "frame") : playback->next_step;
        if (next >= frame || next >= LAST_STEP)
            return;
        (void)bwkb_frame_begin(playback->game, next);
        if (is_plan) {
            note_evidence(playback, text_in(plan, "plan"));
            playback->next_plan++;
            continue;
        }
        note_advice(playback);
        note_estimate(playback);
        playback->next_step += STEP;
    }
}

static json_t *row_of_unit(const struct playback *playback, const bwkb_unit *unit, int32_t frame)
{
    return json_pack("[i o o o]", frame, name_of(playback, BWKB_UNIT, unit->type),
                     json_optional(unit->x), json_optional(unit->y));
}

/* Call it before the event is fed. Larvae, eggs and the like cost next to nothing. */
static void note_event(struct playback *playback, const bwkb_event *event)
{
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    if (event->what == BWKB_EVENT_DESTROY &&
        bwkb_unit_get(&unit, playback->game, event->id) == BWKB_OK && unit.enemy &&
        !(unit.flags & BWKB_HALLUCINATION))
        add_row(playback, DEATHS, row_of_unit(playback, &unit, event->frame));
    if (event->what != BWKB_EVENT_OWN) {
        playback->saw_new_type |=
            event->what == BWKB_EVENT_SEE
                ? !bwkb_ever_seen(playback->game, BWKB_UNIT, event->type)
                : event->what != BWKB_EVENT_BULLET && event->type != BWKB_UNSET;
        return;
    }
    bwkb_item item = item_of(playback, event->kind, event->type);
    if (item.minerals + item.gas > 2 || item.supply > 0)
        add_row(playback, OWN,
                json_pack("[i o i i]", event->frame, name_of(playback, event->kind, event->type),
                          event->amount, event->extra > 0 ? event->extra : 0));
}

/* 'a' is a tile that mostly cannot be walked on, and 'b' to 'd' are the heights. */
static char letter_of(bwkb_tile tile)
{
    return (char)(__builtin_popcount(tile.walkable) < 8 ? 'a' : 'b' + tile.height);
}

/* The tiles row by row, as runs such as "a12b3". */
static void note_terrain(struct playback *playback)
{
    const bwkb_tile *tiles = NULL;
    int32_t width = 0, height = 0;
    if (bwkb_terrain_get(&tiles, &width, &height, playback->game) != BWKB_OK)
        return;
    size_t count = (size_t)width * (size_t)height, room = 2 * count + 1, used = 0;
    char *runs = need(calloc(room, 1));
    for (size_t from = 0, to = 0; from < count; from = to) {
        while (to < count && letter_of(tiles[to]) == letter_of(tiles[from]))
            to++;
        used += (size_t)snprintf(runs + used, room - used, "%c%d", letter_of(tiles[from]),
                                 (int)(to - from));
    }
    add_row(playback, TERRAIN, json_pack("[iis]", width, height, runs));
    free(runs);
}

static void note_places(struct playback *playback)
{
    bwkb_base base;
    bwkb_unit unit;
    bwkb_base_init(&base, sizeof base);
    bwkb_unit_init(&unit, sizeof unit);
    for (int32_t id = 0; id < bwkb_base_count(playback->game); id++) {
        if (bwkb_base_get(&base, playback->game, id) == BWKB_OK)
            add_row(playback, BASES,
                    json_pack("[iis?]", base.x, base.y,
                              base.roles & BWKB_BASE_OUR_MAIN        ? "our main"
                              : base.roles & BWKB_BASE_OUR_NATURAL   ? "our natural"
                              : base.roles & BWKB_BASE_ENEMY_MAIN    ? "their main"
                              : base.roles & BWKB_BASE_ENEMY_NATURAL ? "their natural"
                                                                     : NULL));
    }
    for (int32_t i = 0; bwkb_unit_at(&unit, playback->game, i) == BWKB_OK; i++) {
        if (unit.enemy && item_of(playback, BWKB_UNIT, unit.type).building)
            add_row(playback, BUILDINGS, row_of_unit(playback, &unit, unit.first_seen));
    }
}

/* The game has had the events of frame 0. */
static void play_on(struct playback *playback, const bwkb_report *report)
{
    for (int32_t i = 0; i < report->event_count[0]; i++) {
        const bwkb_event *event = &report->events[0][i];
        if (event->frame > bwkb_game_frame(playback->game))
            move_to(playback, event->frame);
        note_event(playback, event);
        if (event->frame > 0 && bwkb_feed(playback->game, event) != BWKB_OK)
            break;
    }
    int32_t last = bwkb_game_frame(playback->game);
    move_to(playback, (report->frames > last ? report->frames : last) + 1);
    note_terrain(playback);
    note_places(playback);
}

static bool find_side(bwkb_report *report, bwkb *kb, const struct stored_side *side)
{
    bwkb_selection selection;
    bwkb_selection_init(&selection, sizeof selection);
    bwkb_report_init(report, sizeof *report);
    selection.what = BWKB_SELECT_PLAYABLE;
    selection.game = side->game;
    selection.player = side->player;
    selection.opponent = side->opponent;
    int32_t count = 0;
    (void)bwkb_select(&count, kb, &selection);
    for (int32_t i = 0; i < count && bwkb_selected_at(report, kb, i) == BWKB_OK; i++) {
        if (((report->flags & BWKB_GAME_ORDERS) != 0) == side->orders)
            return true;
    }
    return false;
}

void write_playback(struct table_writer *writer, bwkb *kb, const struct stored_side *side)
{
    bwkb_report report;
    struct playback playback = {
        .kb = kb, .plans = side->plans, .next_step = side->orders ? LAST_STEP : 0};
    if (!find_side(&report, kb, side) || bwkb_play(&playback.game, kb, &report, 0, 0) != BWKB_OK) {
        write_text(writer, "null");
        return;
    }
    playback.noted = json_object();
    for (int part = 0; part < PARTS; part++)
        playback.rows[part] = json_array();
    play_on(&playback, &report);
    for (int part = 0; part < PARTS; part++) {
        write_text(writer, part ? ",\"" : "{\"");
        write_text(writer, parts[part].key);
        write_text(writer, "\":");
        write_rows(writer, parts[part].columns, playback.rows[part]);
        json_decref(playback.rows[part]);
    }
    write_text(writer, "}");
    json_decref(playback.noted);
    bwkb_game_free(playback.game);
}
