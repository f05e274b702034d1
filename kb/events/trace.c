/* SQLite's formatter is used because it ignores the locale. */
#include "events/trace.h"

#include <sqlite3.h>

#include "base/system.h"
#include "base/text.h"
#include "events/format.h"
#include "facts/api.h"

bwkb_start start_defaults(void)
{
    return (bwkb_start){.size = sizeof(bwkb_start),
                        .self = "",
                        .enemy = "",
                        .self_race = BWKB_UNKNOWN_RACE,
                        .enemy_race = BWKB_UNKNOWN_RACE,
                        .width = BWKB_UNSET,
                        .height = BWKB_UNSET};
}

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
    const bwkb_flag_format *flag = NULL;
    for (int32_t i = 0; (flag = flag_format(i)) != NULL; i++) {
        if (flag->what == event->what && (event->flags & flag->flag))
            sqlite3_str_appendf(out, ", \"%s\": %s", flag->key, flag->opposite ? "false" : "true");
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
    const bwkb_event_format *keys = event_format(event->what);
    if (!keys)
        return FAIL(&kb->error, BWKB_EINVAL, "%d is no kind of event", (int)event->what);
    sqlite3_str_appendf(out, "{\"frame\": %d, \"event\": \"%s\"", event->frame, keys->event);
    trace_number_field(out, keys->id, event->id);
    if (event->tiles)
        trace_tiles(out, event->tiles, event->amount);
    if (keys->type) {
        int32_t item = NONE;
        TRY(api_item(&item, kb, keys->kinds == TREE_KINDS ? event->kind : keys->kinds, event->type,
                     1));
        trace_text_field(out, keys->type, kb->facts->items[item].name);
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

static void trace_start(sqlite3_str *out, const bwkb *kb, const bwkb_start *start)
{
    struct tm utc;
    char time[32];
    sqlite3_str_appendall(out, "{\"frame\": 0, \"event\": \"start\"");
    trace_text_field(out, "facts", kb->facts->is_brood_war ? NULL : kb->facts->name);
    trace_text_field(out, "self", start->self ? start->self : "");
    trace_text_field(out, "self_race", facts_race_name(kb->facts, start->self_race));
    trace_text_field(out, "enemy", start->enemy ? start->enemy : "");
    trace_text_field(out, "enemy_race", facts_race_name(kb->facts, start->enemy_race));
    trace_text_field(out, "map", start->map);
    trace_number_field(out, "width", start->width);
    trace_number_field(out, "height", start->height);
    if (start->time > 0 && system_utc(&utc, start->time) &&
        strftime(time, sizeof time, "%Y-%m-%dT%H:%M:%SZ", &utc))
        trace_text_field(out, "time", time);
    trace_text_field(out, "id", start->id);
    trace_text_field(out, "version", start->version);
    sqlite3_str_appendall(out, start->flags & BWKB_GAME_ORDERS ? ", \"orders\": true}\n" : "}\n");
}

int32_t format_trace(const char **out, bwkb *kb, const bwkb_start *start, const bwkb_event *events,
                     int32_t count, int32_t last_frame, int32_t result)
{
    static const char *const results[] = {"none", "win", "loss", "draw"};
    sqlite3_str *text = sqlite3_str_new(NULL);
    trace_start(text, kb, start);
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

int32_t bwkb_trace_format(const char **out, bwkb *kb, const bwkb_start *start,
                          const bwkb_event *events, int32_t count, int32_t last_frame,
                          int32_t result)
{
    TRY(api_check(kb, out && sized_valid(start) && (count <= 0 || sized_valid(events))));
    if (result < BWKB_UNSET || result > BWKB_DRAW)
        return FAIL(&kb->error, BWKB_EINVAL, "%d is no result", (int)result);
    bwkb_start full_start = start_defaults();
    SIZED_READ(full_start, start);
    return format_trace(out, kb, &full_start, events, count, last_frame, result);
}
