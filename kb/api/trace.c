/* Writes events as JSON Lines. SQLite's formatter is used because it ignores the locale. */
#include <sqlite3.h>

#include "api/handles.h"
#include "base/file.h"
#include "base/text.h"

/* The keys of an event's fields, where it has them. */
struct trace_keys {
    const char *event, *type, *amount, *extra, *value, *name;
};

static const struct trace_keys trace_keys[] = {
    [BWKB_EVENT_SEE] = {"see", .type = "type", .amount = "resources"},
    [BWKB_EVENT_HIDE] = {.event = "hide"},
    [BWKB_EVENT_DESTROY] = {.event = "destroy"},
    [BWKB_EVENT_CAPTURE] = {"capture", .type = "type"},
    [BWKB_EVENT_TECH] = {"tech", .type = "name"},
    [BWKB_EVENT_BULLET] = {"bullet", .type = "name"},
    [BWKB_EVENT_UPGRADE] = {"upgrade", .type = "name", .amount = "level"},
    [BWKB_EVENT_ORDER] = {"order", .type = "name", .amount = "level"},
    [BWKB_EVENT_BASE] = {"base", .amount = "radius", .extra = "ground_distance"},
    [BWKB_EVENT_SCOUT] = {"scout", .amount = "since"},
    [BWKB_EVENT_VACATE] = {.event = "vacate"},
    [BWKB_EVENT_OWN] = {"own", .type = "name", .amount = "count", .extra = "under_way"},
    [BWKB_EVENT_VALUE] = {"value", .value = "value", .name = "name"},
    [BWKB_EVENT_CHOICE] = {"choice", .value = "chance", .name = "decision"},
    [BWKB_EVENT_USE] = {"use", .name = "tactic"},
    [BWKB_EVENT_EFFECT] = {"effect", .amount = "used_at", .value = "value", .name = "tactic"},
    [BWKB_EVENT_LABEL] = {"label", .name = "plan"},
    [BWKB_EVENT_TERRAIN] = {.event = "terrain"},
};

/* JSON has no string for bytes that are not UTF-8, so those become a list of numbers. */
static void trace_string(sqlite3_str *out, const char *text, size_t length)
{
    bool is_text = text_is_utf8(text, length);
    sqlite3_str_appendall(out, is_text ? "\"" : "[");
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (!is_text)
            sqlite3_str_appendf(out, i ? ", %d" : "%d", byte);
        else if (byte < ' ' || byte == '"' || byte == '\\')
            sqlite3_str_appendf(out, "\\u%04x", byte);
        else
            sqlite3_str_append(out, text + i, 1);
    }
    sqlite3_str_appendall(out, is_text ? "\"" : "]");
}

static void trace_text_field(sqlite3_str *out, const char *key, const char *text)
{
    if (!key || !text)
        return;
    sqlite3_str_appendf(out, ", \"%s\": ", key);
    trace_string(out, text, strlen(text));
}

static void trace_number_field(sqlite3_str *out, const char *key, int32_t value)
{
    if (key && value != BWKB_UNSET)
        sqlite3_str_appendf(out, ", \"%s\": %d", key, value);
}

static void trace_flags(sqlite3_str *out, const bwkb_event *event)
{
    static const char *const sighting[] = {
        "completed", "detected", "cloaked", "burrowed", "stimmed",  "hallucination", "lifted",
        "powered",   "disabled", "blind",   "busy",     "ensnared", "neutral",       NULL};
    static const char *const base[] = {"start",         "our_main", "our_natural", "enemy_main",
                                       "enemy_natural", "island",   "ours",        NULL};
    static const char *const scout[] = {"whole", NULL};
    const char *const *keys = event->what == BWKB_EVENT_BASE ? base : scout;
    uint32_t negated = 0;
    if (event->what == BWKB_EVENT_SEE) {
        keys = sighting;
        negated = BWKB_UNFINISHED | BWKB_UNDETECTED | BWKB_UNPOWERED;
    }
    for (uint32_t bit = 0; keys[bit]; bit++) {
        if ((event->flags >> bit) & 1U)
            sqlite3_str_appendf(out, ", \"%s\": %s", keys[bit],
                                (negated >> bit) & 1U ? "false" : "true");
    }
}

static void trace_options(sqlite3_str *out, const char *options)
{
    sqlite3_str_appendall(out, ", \"options\": [");
    for (const char *option = options; *option;) {
        size_t length = strcspn(option, "\n");
        sqlite3_str_appendall(out, option == options ? "" : ", ");
        trace_string(out, option, length);
        option += length + (option[length] != '\0');
    }
    sqlite3_str_appendall(out, "]");
}

static void trace_tiles(sqlite3_str *out, const bwkb_tile *tiles, int32_t count)
{
    sqlite3_str_appendall(out, ", \"walkable\": \"");
    for (int32_t i = 0; i < count; i++)
        sqlite3_str_appendf(out, "%04x", tiles[i].walkable);
    sqlite3_str_appendall(out, "\", \"height\": \"");
    for (int32_t i = 0; i < count; i++)
        sqlite3_str_appendchar(out, 1, (char)('0' + tiles[i].height));
    sqlite3_str_appendall(out, "\", \"buildable\": \"");
    for (int32_t i = 0; i < count; i++)
        sqlite3_str_appendchar(out, 1, (char)('0' + tiles[i].buildable));
    sqlite3_str_appendall(out, "\"");
}

static int32_t trace_event(sqlite3_str *out, bwkb *kb, const bwkb_event *event)
{
    static const int32_t kinds[] = {[BWKB_EVENT_SEE] = BWKB_UNIT,
                                    [BWKB_EVENT_CAPTURE] = BWKB_UNIT,
                                    [BWKB_EVENT_TECH] = BWKB_TECH,
                                    [BWKB_EVENT_BULLET] = BWKB_BULLET,
                                    [BWKB_EVENT_UPGRADE] = BWKB_UPGRADE};
    if (event->what < BWKB_EVENT_SEE || event->what >= COUNT_OF(trace_keys))
        return FAIL(&kb->error, BWKB_EINVAL, "%d is no kind of event", (int)event->what);
    const struct trace_keys *keys = &trace_keys[event->what];
    sqlite3_str_appendf(out, "{\"frame\": %d, \"event\": \"%s\"", event->frame, keys->event);
    trace_number_field(out, event->what == BWKB_EVENT_TERRAIN ? "row" : "id", event->id);
    if (event->tiles)
        trace_tiles(out, event->tiles, event->amount);
    if (keys->type) {
        int32_t item = NONE;
        TRY(api_item(&item, kb, event->what < COUNT_OF(kinds) ? kinds[event->what] : event->kind,
                     event->type, 1));
        trace_text_field(out, keys->type, kb->facts.items[item].name);
    }
    if (event->what == BWKB_EVENT_CAPTURE)
        trace_text_field(out, "by", event->amount == BWKB_SELF ? "self" : "enemy");
    trace_text_field(out, keys->name, event->name);
    trace_text_field(out, "option", event->option);
    trace_number_field(out, "x", event->x);
    trace_number_field(out, "y", event->y);
    trace_number_field(out, "hp", event->hp);
    trace_number_field(out, "shields", event->shields);
    trace_number_field(out, "energy", event->energy);
    trace_number_field(out, "cooldown", event->cooldown);
    trace_number_field(out, keys->amount, event->amount);
    trace_number_field(out, keys->extra, event->extra);
    if (keys->value && (event->value != BWKB_UNSET || event->what == BWKB_EVENT_VALUE))
        sqlite3_str_appendf(out, ", \"%s\": %!.17g", keys->value, event->value);
    if (event->options)
        trace_options(out, event->options);
    trace_flags(out, event);
    sqlite3_str_appendall(out, "}\n");
    return BWKB_OK;
}

/* gmtime() shares one buffer between threads, and its safe forms differ between platforms. */
static void trace_time(sqlite3_str *out, int64_t time)
{
    int days = (int)(time / 86400) + 719468; /* since 1 March of the year 0 */
    int seconds = (int)(time % 86400);
    int day = days % 146097;
    int year = (day - day / 1460 + day / 36524 - day / 146096) / 365;
    day -= 365 * year + year / 4 - year / 100;
    int month = (5 * day + 2) / 153;
    sqlite3_str_appendf(out, ", \"time\": \"%04d-%02d-%02dT%02d:%02d:%02dZ\"",
                        year + days / 146097 * 400 + (month >= 10), (month + 2) % 12 + 1,
                        day - (153 * month + 2) / 5 + 1, seconds / 3600, seconds / 60 % 60,
                        seconds % 60);
}

static void trace_start(sqlite3_str *out, const bwkb *kb, const bwkb_start *start)
{
    const int64_t year_10000 = 253402300800;
    sqlite3_str_appendall(out, "{\"frame\": 0, \"event\": \"start\"");
    trace_text_field(out, "self", start->self ? start->self : "");
    trace_text_field(out, "self_race", bwkb_race_name(kb, start->self_race));
    trace_text_field(out, "enemy", start->enemy ? start->enemy : "");
    trace_text_field(out, "enemy_race", bwkb_race_name(kb, start->enemy_race));
    trace_text_field(out, "map", start->map);
    trace_number_field(out, "width", start->width);
    trace_number_field(out, "height", start->height);
    if (start->time > 0 && start->time < year_10000)
        trace_time(out, start->time);
    trace_text_field(out, "id", start->id);
    trace_text_field(out, "version", start->version);
    sqlite3_str_appendall(out, start->flags & BWKB_GAME_ORDERS ? ", \"orders\": true}\n" : "}\n");
}

int32_t bwkb_trace_format(const char **out, bwkb *kb, const bwkb_start *start,
                          const bwkb_event *events, int32_t count, int32_t last_frame,
                          int32_t result)
{
    static const char *const results[] = {"none", "win", "loss", "draw"};
    TRY(api_check(kb, out && sized_valid(start) && (count <= 0 || sized_valid(events))));
    if (result < BWKB_UNSET || result > BWKB_DRAW)
        return FAIL(&kb->error, BWKB_EINVAL, "%d is no result", (int)result);
    bwkb_start full_start;
    bwkb_start_init(&full_start, sizeof full_start);
    SIZED_READ(full_start, start);
    sqlite3_str *text = sqlite3_str_new(NULL);
    trace_start(text, kb, &full_start);
    int32_t status = BWKB_OK;
    for (int32_t i = 0; i < count && status == BWKB_OK; i++) {
        bwkb_event event = event_defaults(BWKB_UNSET, 0);
        sized_copy(&event, (const char *)events + (size_t)i * events->size, events, sizeof event);
        status = trace_event(text, kb, &event);
        last_frame = max32(last_frame, event.frame);
    }
    if (result != BWKB_UNSET)
        sqlite3_str_appendf(text, "{\"frame\": %d, \"event\": \"end\", \"result\": \"%s\"}\n",
                            max32(last_frame, 0), results[result]);
    if (status == BWKB_OK && sqlite3_str_errcode(text) != SQLITE_OK)
        status = FAIL_MEMORY(&kb->error);
    sqlite3_free(kb->trace_text);
    *out = kb->trace_text = sqlite3_str_finish(text);
    return status == BWKB_OK && !*out ? FAIL_MEMORY(&kb->error) : status;
}

int32_t bwkb_game_write_trace(bwkb_game *game, const char *path)
{
    const char *text = NULL;
    TRY(api_check_game(game, path != NULL));
    struct journal *journal = &game->journal;
    TRY(journal_gather(journal, &game->memory, true, &game->kb->error));
    TRY(bwkb_trace_format(&text, game->kb, &game->start, journal->gathered.at,
                          journal->gathered.count, game->frame,
                          game->ended ? game->result : BWKB_UNSET));
    if (journal->moves.count) /* The caller may be reading the events without them. */
        TRY(journal_gather(journal, &game->memory, false, &game->kb->error));
    char *temporary = sqlite3_mprintf("%s.tmp", path);
    int32_t status = temporary ? file_publish(path, temporary, text, strlen(text), &game->kb->error)
                               : FAIL_MEMORY(&game->kb->error);
    sqlite3_free(temporary);
    return status;
}
