/* A trace: one game as the library was told it. */
#include <stdlib.h>
#include <string.h>

#include "importers/import.h"
#include "importers/json.h"
#include "importers/trace_report.h"

/* Other logs have frames and events too. A trace also has the players' races or, if it lacks its
 * start and should be refused for that, sightings or an end. */
static enum fit recognise(struct input *input)
{
    const char *head = input_head(input, NULL);
    char first = head[strspn(head, " \t\r\n")];
    if ((first != '{' && first != '[') || !strcasestr(head, "\"event\"") ||
        !strcasestr(head, "\"frame\""))
        return FIT_NO;
    if (strcasestr(head, "\"self_race\"") || strcasestr(head, "\"enemy_race\""))
        return FIT_CERTAIN;
    return json_head_has(input, "self") || strcasestr(head, "\"see\"") ||
                   strcasestr(head, "\"end\"")
               ? FIT_POSSIBLE
               : FIT_NO;
}

static bool add_trace(struct import *import, struct input *input, const struct trace *trace)
{
    if (trace->source.format) {
        bwkb_report report = report_of_trace(trace);
        bool is_added = import_report(import, input, &report);
        free((void *)report.events[trace->source.side]);
        return is_added;
    }
    bwkb_game *game = trace_feed(import_kb(import), trace, input, BWKB_NEVER, BWKB_GAME_NO_HISTORY);
    bool is_added = game && import_game(import, input, game);
    bwkb_game_free(game);
    return is_added;
}

static bool read(struct import *import, struct input *input)
{
    struct trace trace;
    bool is_added =
        trace_read(&trace, import_kb(import), input) && add_trace(import, input, &trace);
    trace_free(&trace);
    return is_added;
}

const struct format trace_format = {
    .name = "trace",
    .about = "one game's events as JSON lines, as the library writes them",
    .recognise = recognise,
    .read = read,
    .for_any_game = true,
};
