#include "importers/trace.h"

#include <bwkb/tool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <xxhash.h>

#include "importers/alloc.h"
#include "importers/json.h"
#include "importers/replay/container.h"
#include "importers/trace_fields.h"

/* The two lines that are no events are numbered before the first and after the last. */
enum { START = 0, MOST_EVENT_KINDS = 32, END = MOST_EVENT_KINDS };

static bool check_facts(const struct fields *fields)
{
    const char *loaded = bwkb_facts_name(fields->kb);
    const char *facts = NULL;
    if (!field_text(&facts, fields, "facts"))
        return false;
    if (strcasecmp(facts ? facts : "bw", loaded) == 0)
        return true;
    if (!facts)
        return input_fail(fields->input,
                          "without \"facts\": \"%s\" in its start, this is a game of Brood War",
                          loaded);
    return input_fail(fields->input,
                      "this game was played with the facts \"%.40s\", not with \"%s\"; choose "
                      "them with --facts",
                      facts, loaded);
}

static bool read_start(bwkb_start *start, const struct fields *fields)
{
    return check_facts(fields) && fields_require(fields, "self self_race enemy enemy_race") &&
           field_text(&start->self, fields, "self") && field_text(&start->enemy, fields, "enemy") &&
           field_race(&start->self_race, fields, "self_race") &&
           field_race(&start->enemy_race, fields, "enemy_race") &&
           field_text(&start->map, fields, "map") && field_text(&start->id, fields, "id") &&
           field_text(&start->version, fields, "version") &&
           field_number(&start->width, fields, "width") &&
           field_number(&start->height, fields, "height") &&
           field_time(&start->time, fields, "time") &&
           field_flag(&start->flags, fields, "orders", BWKB_GAME_ORDERS, true);
}

static bool read_source(struct trace_source *source, const struct fields *fields)
{
    if (!field_text(&source->format, fields, "report_format"))
        return false;
    return !source->format || (fields_require(fields, "report_key report_origin report_side") &&
                               field_text(&source->key, fields, "report_key") &&
                               field_number(&source->origin, fields, "report_origin") &&
                               field_number(&source->side, fields, "report_side") &&
                               field_number(&source->time_error, fields, "time_error") &&
                               field_number(&source->frames_error, fields, "frames_error") &&
                               (source->side == 0 || source->side == 1 ||
                                input_fail(fields->input, "\"report_side\" must be 0 or 1")));
}

/* One digit for each tile, or NULL if the key is absent. */
static bool read_tile_digits(const char **out, const struct fields *fields, const char *key,
                             const char *digits, size_t count)
{
    if (!field_text(out, fields, key))
        return false;
    return !*out || (strlen(*out) == count && strspn(*out, digits) == count) ||
           input_fail(fields->input, "\"%s\" must have one of the digits %s for each of %zu tiles",
                      key, digits, count);
}

/* Without `buildable`, a tile is buildable if all of it is walkable. */
static bool read_terrain(bwkb_event *event, const struct fields *fields)
{
    const char *walkable = "";
    const char *height = NULL;
    const char *buildable = NULL;
    if (!field_text(&walkable, fields, "walkable"))
        return false;
    size_t count = strlen(walkable) / 4;
    if (count < 1 || count > 256 || strspn(walkable, "0123456789abcdefABCDEF") != 4 * count ||
        walkable[4 * count])
        return input_fail(fields->input,
                          "\"walkable\" must have four hex digits for each of 1 to 256 tiles");
    if (!read_tile_digits(&height, fields, "height", "012", count) ||
        !read_tile_digits(&buildable, fields, "buildable", "01", count))
        return false;
    bwkb_tile *tiles = need(calloc(count, sizeof *tiles));
    for (size_t i = 0; i < count; i++) {
        char digits[5] = {0};
        tiles[i].walkable = (uint16_t)strtoul(memcpy(digits, walkable + 4 * i, 4), NULL, 16);
        tiles[i].height = height ? (uint8_t)(height[i] - '0') : 0;
        tiles[i].buildable = buildable ? buildable[i] == '1' : tiles[i].walkable == UINT16_MAX;
    }
    event->tiles = tiles;
    event->amount = (int32_t)count;
    return true;
}

static bool read_particulars(bwkb_event *event, const struct fields *fields)
{
    static const char *const players[] = {"self", "enemy", NULL};
    switch (event->what) {
    case BWKB_EVENT_SEE:
        return field_number(&event->hp, fields, "hp") &&
               field_number(&event->shields, fields, "shields") &&
               field_number(&event->energy, fields, "energy") &&
               field_number(&event->cooldown, fields, "cooldown");
    case BWKB_EVENT_CAPTURE:
        return field_word(&event->amount, fields, "by", players);
    case BWKB_EVENT_CHOICE:
        return field_text(&event->option, fields, "option") &&
               field_lines(&event->options, fields, "options");
    case BWKB_EVENT_TERRAIN:
        return read_terrain(event, fields);
    default:
        return true;
    }
}

static bool read_event(bwkb_event *event, const struct fields *fields)
{
    const bwkb_event_format *layout = bwkb_event_format_get(event->what);
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    if (!fields_require(fields, layout->required) ||
        !field_item(&item, fields, layout->type, layout->kinds))
        return false;
    event->kind = item.kind;
    event->type = item.type;
    if (item.kind == BWKB_UPGRADE)
        event->amount = item.level;
    const bwkb_flag_format *flag = NULL;
    for (int32_t i = 0; (flag = bwkb_flag_format_at(i)); i++) {
        if (flag->what == event->what &&
            !field_flag(&event->flags, fields, flag->key, flag->flag, !flag->opposite))
            return false;
    }
    return field_number(&event->id, fields, layout->id) && field_number(&event->x, fields, "x") &&
           field_number(&event->y, fields, "y") &&
           (event->what == BWKB_EVENT_EFFECT ? field_frame : field_number)(&event->amount, fields,
                                                                           layout->amount) &&
           field_number(&event->extra, fields, layout->extra) &&
           field_real(&event->value, fields, layout->value) &&
           field_text(&event->name, fields, layout->name) && read_particulars(event, fields);
}

static bool check_place_in_trace(const struct trace *trace, struct input *input, int32_t what,
                                 int32_t frame)
{
    if (what == START && trace->start_line)
        return input_fail(input, "a second start; a trace holds one game");
    if (what != START && !trace->start_line)
        return input_fail(input, "a trace begins with a start event");
    if (trace->result != BWKB_UNSET)
        return input_fail(input, "an event after the end");
    if (frame < trace->last_frame)
        return input_fail(input, "frame %d comes after frame %d; frames must not go back", frame,
                          trace->last_frame);
    if (trace->count == TRACE_MAX_EVENTS)
        return input_fail(input, "more than the limit of %d events", TRACE_MAX_EVENTS);
    return true;
}

static bool read_event_name(int32_t *what, const struct fields *fields)
{
    const char *names[MOST_EVENT_KINDS + 2] = {"start"};
    int32_t count = 1;
    for (; bwkb_event_format_get(count); count++)
        names[count] = bwkb_event_format_get(count)->event;
    names[count] = "end";
    bool good = field_word(what, fields, "event", names);
    *what = *what == count ? END : *what;
    return good;
}

static bool read_line(struct trace *trace, const struct fields *fields)
{
    static const char *const results[] = {"none", "win|won|victory", "loss|lost|defeat", "draw|tie",
                                          NULL};
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    if (!json_is_object(fields->object))
        return input_fail(fields->input, "expected one event, as a JSON object");
    if (!fields_require(fields, "frame event") || !field_frame(&event.frame, fields, "frame") ||
        !read_event_name(&event.what, fields) ||
        !check_place_in_trace(trace, fields->input, event.what, event.frame))
        return false;
    trace->last_frame = event.frame;
    trace->last_line = input_line_number(fields->input);
    if (event.what == START) {
        trace->start_line = trace->last_line;
        return read_start(&trace->start, fields) && read_source(&trace->source, fields);
    }
    if (event.what == END)
        return fields_require(fields, "result") &&
               field_word(&trace->result, fields, "result", results);
    if (!read_event(&event, fields))
        return false;
    trace->lines =
        need_room(trace->lines, &trace->capacity, trace->count + 1, sizeof *trace->lines);
    trace->lines[trace->count++] = (struct trace_line){event, trace->last_line};
    return true;
}

/* Little-endian numbers, then texts with their NULs. Stored ids rest on this order. */
static void hash_values(XXH3_state_t *state, const int64_t *numbers, size_t count,
                        const char *const texts[4])
{
    for (size_t i = 0; i < count; i++) {
        uint8_t bytes[8];
        for (size_t byte = 0; byte < sizeof bytes; byte++)
            bytes[byte] = (uint8_t)((uint64_t)numbers[i] >> (8 * byte));
        XXH3_128bits_update(state, bytes, sizeof bytes);
    }
    for (size_t i = 0; i < 4; i++)
        XXH3_128bits_update(state, texts[i] ? texts[i] : "", texts[i] ? strlen(texts[i]) + 1 : 1);
}

static void name_by_content(struct trace *trace)
{
    const bwkb_start *start = &trace->start;
    const int64_t game[] = {start->time, start->self_race, start->enemy_race, trace->last_frame,
                            trace->result};
    XXH3_state_t *state = need(XXH3_createState());
    XXH3_128bits_reset(state);
    hash_values(state, game, sizeof game / sizeof *game,
                (const char *[]){start->self, start->enemy, start->map, start->version});
    for (size_t i = 0; i < trace->count; i++) {
        const bwkb_event *event = &trace->lines[i].event;
        int64_t value_bits = 0;
        memcpy(&value_bits, &event->value, sizeof value_bits);
        const int64_t numbers[] = {event->frame,   event->what,   event->id,    event->kind,
                                   event->type,    event->x,      event->y,     event->hp,
                                   event->shields, event->amount, event->flags, value_bits};
        hash_values(state, numbers, sizeof numbers / sizeof *numbers,
                    (const char *[]){event->name, event->option, event->options, NULL});
        for (int32_t x = 0; event->tiles && x < event->amount; x++) {
            bwkb_tile tile = event->tiles[x];
            const int64_t packed = tile.walkable | tile.height << 16 | tile.buildable << 24;
            hash_values(state, &packed, 1, (const char *[4]){NULL});
        }
    }
    XXH128_hash_t hash = XXH3_128bits_digest(state);
    XXH3_freeState(state);
    snprintf(trace->content_id, sizeof trace->content_id, "%016llx%016llx",
             (unsigned long long)hash.high64, (unsigned long long)hash.low64);
    trace->start.id = trace->content_id;
}

bool trace_read(struct trace *trace, bwkb *kb, struct input *input)
{
    *trace = (struct trace){.result = BWKB_UNSET, .texts = need(json_object())};
    bwkb_start_init(&trace->start, sizeof trace->start);
    trace->start.time = BWKB_UNSET;
    if (replay_has_magic(input))
        return input_fail_at(input, 0,
                             "this is a replay, which holds no sightings; a trace is needed");
    for (const char *line = input_line(input); line; line = input_line(input)) {
        if (!line[strspn(line, " \t\r")])
            continue;
        struct asked_keys asked;
        asked.found_count = asked.absent_count = 0;
        struct fields fields = {kb, input, json_read_line(input, line), trace->texts, &asked};
        bool good = fields.object && read_line(trace, &fields) && fields_check_spelling(&fields);
        json_decref(fields.object);
        if (!good)
            return false;
    }
    if (input_error(input) || !trace->start_line)
        return input_fail_at(input, 1, "the file is empty; a trace begins with a start event");
    if (!trace->start.id || !*trace->start.id)
        name_by_content(trace);
    return true;
}

void trace_free(struct trace *trace)
{
    for (size_t i = 0; i < trace->count; i++)
        free((void *)trace->lines[i].event.tiles);
    free(trace->lines);
    json_decref(trace->texts);
}

/* On failure, `*line` is the one that the game refused. */
static bool feed_events(int64_t *line, bwkb_game *game, const struct trace *trace, int32_t frame,
                        bool borrows_terrain)
{
    size_t in_frame_0 = 0;
    for (size_t i = 0; i < trace->count; i++) {
        in_frame_0 += trace->lines[i].event.frame == 0;
        borrows_terrain &= trace->lines[i].event.what != BWKB_EVENT_TERRAIN;
    }
    for (size_t i = 0; i < trace->count && trace->lines[i].event.frame <= frame; i++) {
        *line = trace->lines[i].number;
        if (bwkb_feed(game, &trace->lines[i].event) != BWKB_OK ||
            (borrows_terrain && i + 1 == in_frame_0 && bwkb_borrow_terrain(game) != BWKB_OK))
            return false;
    }
    *line = trace->last_line;
    bool ends = trace->result != BWKB_UNSET && frame >= trace->last_frame;
    int32_t last_frame = ends || frame == BWKB_NEVER ? trace->last_frame : frame;
    return bwkb_frame_begin(game, last_frame) == BWKB_OK &&
           (!ends || bwkb_game_end(game, trace->result) == BWKB_OK);
}

bwkb_game *trace_feed(bwkb *kb, const struct trace *trace, struct input *input, int32_t frame,
                      uint32_t flags)
{
    bwkb_start start = trace->start;
    start.flags |= flags | BWKB_GAME_UNSAVED;
    start.seed = XXH3_64bits(start.id, strlen(start.id)) | 1;
    bwkb_game *game = NULL;
    int64_t line = trace->start_line;
    if (bwkb_game_start(&game, kb, &start) == BWKB_OK &&
        feed_events(&line, game, trace, frame, !(flags & BWKB_GAME_NO_HISTORY)))
        return game;
    input_fail_at(input, line, "%s", bwkb_error(kb));
    bwkb_game_free(game);
    return NULL;
}

bwkb_game *trace_play(bwkb *kb, struct input *input, int32_t frame, uint32_t flags)
{
    struct trace trace;
    bwkb_game *game =
        trace_read(&trace, kb, input) ? trace_feed(kb, &trace, input, frame, flags) : NULL;
    trace_free(&trace);
    return game;
}
