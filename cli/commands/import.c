#include "importers/import.h"
#include "cli/answer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/import_summary.h"
#include "cli/players.h"
#include "cli/progress.h"
#include "importers/alloc.h"
#include "importers/values.h"

static struct {
    char *self, *format, *frame_limit, *slow_frames, *dates, *zone;
    char **excluded;
    int dry_run, list_formats;
} given;

static const struct poptOption own_options[] = {
    {"self", 0, POPT_ARG_STRING, &given.self, 0, "the bot that wrote the learning files", "NAME"},
    {"format", 0, POPT_ARG_STRING, &given.format, 0, "read only this format", "NAME"},
    {"list-formats", 0, POPT_ARG_NONE, &given.list_formats, 0, "list the formats, and stop", NULL},
    {"dry-run", 0, POPT_ARG_NONE, &given.dry_run, 0, "show what would change", NULL},
    {"exclude", 0, POPT_ARG_ARGV, (void *)&given.excluded, 0,
     "leave out this player's games; may be repeated", "NAME"},
    {"frame-limit", 0, POPT_ARG_STRING, &given.frame_limit, 0,
     "where a Tournament Manager stopped games (default: 86400 or 85714)", "FRAMES"},
    {"slow-frames", 0, POPT_ARG_STRING, &given.slow_frames, 0,
     "how many slow frames lost there, for each timer (default: 320,10,1)", "N,N,N"},
    {"dates", 0, POPT_ARG_STRING, &given.dates, 0, "how to read 01/02/2025", "dmy|mdy"},
    {"zone", 0, POPT_ARG_STRING, &given.zone, 0, "the zone of times that state none", "+HH:MM"},
    POPT_TABLEEND};

struct listener {
    struct progress progress;
    json_t *failures;
};

static void on_progress(void *data, double share, const char *path)
{
    progress_show(&((struct listener *)data)->progress, share, path);
}

static void on_failure(void *data, const char *path, const char *message)
{
    struct listener *listener = data;
    progress_clear(&listener->progress);
    report_bad_file(listener->failures, path, message);
}

static int list_formats(const struct invocation *invocation)
{
    static const struct column columns[] = {
        {"format", "format", CELL_TEXT}, {"what it is", "about", CELL_TEXT}, {0}};
    json_t *rows = json_array();
    for (const struct format *const *format = all_formats; *format; format++)
        json_array_append_new(
            rows, json_pack("{ss ss}", "format", (*format)->name, "about", (*format)->about));
    return answer_table(invocation, rows, columns);
}

static bool parse_positive(int32_t *out, const char *text)
{
    return parse_integer(out, text) && *out > 0;
}

static bool parse_bounds(struct import_options *options, char *list)
{
    for (const char *bound; (bound = strsep(&list, ","));) {
        if (options->timer_count == IMPORT_MAX_TIMERS ||
            !parse_positive(&options->timer_bounds[options->timer_count++], bound))
            return false;
    }
    return true;
}

/* Gives what is wrong, or NULL. */
static const char *take_options(struct import_options *options)
{
    options->self = given.self;
    options->excluded = (const char *const *)given.excluded;
    options->dates.has_zone = given.zone != NULL;
    if (given.self && !*given.self)
        return "--self needs a name";
    if (given.format && !(options->format = format_named(given.format)))
        return "--format needs one of the names that --list-formats shows";
    if (given.frame_limit && !parse_positive(&options->frame_limit, given.frame_limit))
        return "--frame-limit needs a number of frames, such as 86400";
    if (given.slow_frames && !parse_bounds(options, given.slow_frames))
        return "--slow-frames needs one to eight counts, such as 320,10,1";
    if (given.zone && !parse_zone(&options->dates.zone, given.zone))
        return "--zone needs an offset such as +01:00, or UTC";
    if (given.dates && !is_one_of(given.dates, "dmy|mdy"))
        return "--dates needs dmy or mdy";
    if (given.dates)
        options->dates.order = is_one_of(given.dates, "dmy") ? DAY_FIRST : MONTH_FIRST;
    return NULL;
}

static int import_into(bwkb *kb, const struct invocation *invocation, struct import_options options)
{
    struct listener listener = {0};
    options.listener = &listener;
    options.on_failure = on_failure;
    options.on_progress = progress_is_wanted() ? on_progress : NULL;
    char *note = need_text("import %s%s", invocation->arguments[0],
                           invocation->argument_count > 1 ? " ..." : "");
    struct import *import = import_begin(kb, &options, note);
    free(note);
    if (!import)
        return fail_with(kb);
    listener.failures = json_array();
    import_paths(import, invocation->arguments, invocation->argument_count);
    const struct import_summary *summary = import_end(import, !given.dry_run);
    progress_clear(&listener.progress);
    int status = summary ? answer_summary(invocation, summary, listener.failures, given.dry_run)
                         : fail_with(kb);
    if (summary && summary->changes.number != BWKB_UNSET && !invocation->json)
        suggest_aliases(kb);
    import_free(import);
    json_decref(listener.failures);
    return status;
}

static int run(const struct invocation *invocation)
{
    if (given.list_formats)
        return list_formats(invocation);
    struct import_options options = {.database = invocation->db};
    const char *problem = !invocation->db                   ? "--db FILE is missing"
                          : invocation->argument_count == 0 ? "expected PATH..."
                                                            : take_options(&options);
    if (problem)
        return fail_usage(invocation, "%s", problem);
    struct invocation target = *invocation;
    if (given.dry_run && access(target.db, F_OK) != 0)
        options.database = target.db = NULL; /* A dry run does not even create the database. */
    bwkb *kb = open_kb(&target, 0);
    if (!kb)
        return EXIT_FAILURE;
    int status = import_into(kb, invocation, options);
    bwkb_close(kb);
    return status;
}

const struct command import_command = {
    .name = "import",
    .arguments = "PATH...",
    .summary = "add traces, tournament results, learning files, replays or timing tables",
    .examples = "bwkb import --db bot.db downloads/\n"
                "bwkb import --db bot.db --self MyBot read.7z\n"
                "bwkb import --db bot.db --dry-run --exclude BrokenBot detailed_results.txt",
    .shared = TAKES_DB | TAKES_RULES | TAKES_FACTS | NAMES_ITS_GAME,
    .most = ANY_NUMBER,
    .options = own_options,
    .run = run,
};
