#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/answer.h"
#include "cli/out_file.h"
#include "importers/alloc.h"
#include "importers/games_csv.h"
#include "importers/repeats.h"
#include "importers/trace_report.h"

static struct {
    char *format, *out, *self, *opponent, *game;
    int reports;
} given;

static const struct poptOption own_options[] = {
    {"format", 0, POPT_ARG_STRING, &given.format, 0, "what to write (default: csv)", "csv|trace"},
    {"out", 0, POPT_ARG_STRING, &given.out, 0,
     "the CSV file, or the folder for traces (default: standard output)", "PATH"},
    {"self", 0, POPT_ARG_STRING, &given.self, 0, "only this player's games", "NAME"},
    {"opponent", 0, POPT_ARG_STRING, &given.opponent, 0, "only games against this one", "NAME"},
    {"game", 0, POPT_ARG_STRING, &given.game, 0, "only games whose id starts like this", "ID"},
    {"reports", 0, POPT_ARG_NONE, &given.reports, 0,
     "a CSV row for each source's report, not for each game", NULL},
    POPT_TABLEEND};

static int write_csv(const struct invocation *invocation, bwkb *kb, int32_t count)
{
    struct out_file out;
    int status = out_file_open(&out, invocation, given.out);
    if (status != EXIT_SUCCESS)
        return status;
    bwkb_report game;
    bwkb_report_init(&game, sizeof game);
    games_write_header(out.stream);
    for (int32_t i = 0; i < count && !ferror(out.stream); i++) {
        if (bwkb_selected_at(&game, kb, i) != BWKB_OK)
            return out_file_close(&out, fail_with(kb));
        games_write_row(out.stream, &game);
    }
    return out_file_close(&out, EXIT_SUCCESS);
}

/* Named by the game's id, as a player's name can hold anything. Its other side gets "-2". */
static char *trace_path(struct repeats *written, const char *game)
{
    unsigned earlier = repeats_count(written, game);
    return earlier ? need_text("%s/%s-%u.jsonl", given.out, game, earlier + 1)
                   : need_text("%s/%s.jsonl", given.out, game);
}

static int write_traces(const struct invocation *invocation, bwkb *kb, int32_t count,
                        json_t *sources)
{
    if (!given.out && count != 1)
        return fail("%d traces match, and standard output takes one; choose with --game and "
                    "--self, or name a folder with --out",
                    (int)count);
    if (given.out && mkdir(given.out, ACCESSPERMS) != 0 && errno != EEXIST)
        return fail("%s: %s", given.out, strerror(errno));
    struct repeats written = {0};
    bwkb_report game;
    bwkb_report_init(&game, sizeof game);
    int status = EXIT_SUCCESS;
    for (int32_t i = 0; i < count && status == EXIT_SUCCESS; i++) {
        if (bwkb_selected_at(&game, kb, i) != BWKB_OK) {
            status = fail_with(kb);
            break;
        }
        char *path = given.out ? trace_path(&written, game.game) : NULL;
        struct out_file out;
        status = out_file_open(&out, invocation, path);
        if (status == EXIT_SUCCESS)
            status = out_file_close(
                &out, trace_write(out.stream, kb, &game, sources) ? EXIT_SUCCESS : fail_with(kb));
        free(path);
    }
    repeats_free(&written);
    return status;
}

static void print_outcome(const struct invocation *invocation, bool wants_traces, int32_t count)
{
    const char *noun = wants_traces ? "trace" : given.reports ? "report" : "game";
    json_t *answer = json_pack("{ss so si}", "format", wants_traces ? "trace" : "csv", "out",
                               json_text(given.out), "written", count);
    answer_line(invocation, answer, "Wrote %d %s%s to %s.", (int)count, noun, count == 1 ? "" : "s",
                given.out);
}

static int export_from(bwkb *kb, const struct invocation *invocation, bool wants_traces)
{
    bwkb_selection selection;
    bwkb_selection_init(&selection, sizeof selection);
    selection.what = wants_traces    ? BWKB_SELECT_PLAYABLE
                     : given.reports ? BWKB_SELECT_REPORTS
                                     : BWKB_SELECT_GAMES;
    selection.player = given.self;
    selection.opponent = given.opponent;
    selection.game = given.game;
    int32_t count = 0;
    json_t *sources = wants_traces ? trace_note_sources(kb, &selection) : NULL;
    int status = bwkb_select(&count, kb, &selection) != BWKB_OK ? fail_with(kb)
                 : wants_traces ? write_traces(invocation, kb, count, sources)
                                : write_csv(invocation, kb, count);
    json_decref(sources);
    if (status == EXIT_SUCCESS && given.out)
        print_outcome(invocation, wants_traces, count);
    return status;
}

static int run(const struct invocation *invocation)
{
    bool wants_traces = given.format && strcmp(given.format, "trace") == 0;
    if (given.format && !wants_traces && strcmp(given.format, "csv") != 0)
        return fail_usage(invocation, "--format needs csv or trace");
    if (wants_traces && given.reports)
        return fail_usage(invocation, "--reports is for CSV only");
    if (invocation->json && !given.out)
        return fail_usage(invocation, "--json needs --out, as it takes standard output itself");
    if (out_file_check(invocation, given.out) != EXIT_SUCCESS)
        return EXIT_USAGE;
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY | BWKB_OPEN_NO_RULES);
    if (!kb)
        return EXIT_FAILURE;
    int status = export_from(kb, invocation, wants_traces);
    bwkb_close(kb);
    return status;
}

const struct command export_command = {
    .name = "export",
    .summary = "write the stored games as CSV or as traces",
    .examples = "bwkb export --db bot.db --self MyBot --out games.csv\n"
                "bwkb export --db bot.db --format trace --opponent Skynet --out traces/",
    .shared = NEEDS_DB | TAKES_FACTS | TAKES_FILTERS,
    .options = own_options,
    .run = run,
};
