#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/answer.h"
#include "cli/views.h"
#include "importers/alloc.h"
#include "importers/input.h"
#include "importers/stop.h"

enum { TOURNAMENT_LIMIT_BYTES = 100 * 1000 * 1000, LARGEST_FILE = 1 << 29 };

struct checkup {
    json_t *problems;
    json_int_t files, bytes, games, without_result, without_events;
};

/* Takes over the message. */
static void add_problem(struct checkup *checkup, char *message)
{
    json_array_append_new(checkup->problems, json_text(message));
    free(message);
}

static void count_games(struct checkup *checkup, bwkb *kb)
{
    int32_t count = 0;
    int32_t status = bwkb_select(&count, kb, NULL);
    for (int32_t i = 0; i < count && status == BWKB_OK; i++) {
        bwkb_report game;
        bwkb_report_init(&game, sizeof game);
        status = bwkb_selected_at(&game, kb, i);
        checkup->games += status == BWKB_OK;
        checkup->without_result += status == BWKB_OK && game.result == BWKB_NO_RESULT;
    }
    sqlite3 *db = NULL;
    if (status != BWKB_OK || bwkb_views(&db, kb) != BWKB_OK) {
        add_problem(checkup, need_text("%s", bwkb_error(kb)));
        return;
    }
    json_t *rows = views_query(
        db, "SELECT count(DISTINCT game) AS games FROM viewpoints WHERE thinned > 0", NULL);
    checkup->without_events = integer_in(json_array_get(rows, 0), "games");
    json_decref(rows);
}

static bool check_tables(struct checkup *checkup, sqlite3 *db, const char *path)
{
    sqlite3_stmt *faults = NULL;
    int code = sqlite3_prepare_v2(
        db,
        "SELECT replace(integrity_check, char(10), ' ') FROM pragma_integrity_check(1) "
        "WHERE integrity_check <> 'ok' UNION ALL SELECT printf('a row of %s refers to no row of "
        "%s', \"table\", parent) FROM pragma_foreign_key_check",
        -1, &faults, NULL);
    code = code == SQLITE_OK ? sqlite3_step(faults) : code;
    if (code != SQLITE_DONE)
        add_problem(checkup,
                    need_text("%s: damaged: %s", path,
                              code == SQLITE_ROW ? (const char *)sqlite3_column_text(faults, 0)
                                                 : sqlite3_errstr(code)));
    sqlite3_finalize(faults);
    return code == SQLITE_DONE;
}

static void check_database(struct checkup *checkup, const char *path, const char *facts)
{
    bwkb_config config = {
        sizeof config, BWKB_OPEN_READ_ONLY | BWKB_OPEN_NO_RULES | BWKB_OPEN_ANY_GAME, path, facts};
    stop_cleanly_from_now(NULL);
    bwkb *kb = NULL;
    sqlite3 *db = NULL;
    if (bwkb_open_with(&kb, &config) != BWKB_OK || bwkb_views(&db, kb) != BWKB_OK)
        add_problem(checkup, need_text("%s", bwkb_error(kb)));
    else if (check_tables(checkup, db, path))
        count_games(checkup, kb);
    bwkb_close(kb);
}

static bool ends_with_any(const char *name, const char *const *endings)
{
    size_t length = strlen(name);
    while (*endings && (length < strlen(*endings) ||
                        strcasecmp(name + length - strlen(*endings), *endings) != 0))
        endings++;
    return *endings != NULL;
}

/* By its bytes alone, as a bot reads it. Opening it would take in a log that may not be its own. */
static void check_tournament_file(struct checkup *checkup, bwkb *kb, const char *path)
{
    struct input *input = input_open(path);
    size_t length = 0;
    const char *bytes = input_error(input) ? NULL : input_whole(input, LARGEST_FILE, &length);
    if (!bytes)
        add_problem(checkup, need_text("%s", input_error(input)));
    else if (bwkb_merge_bytes(kb, path, bytes, (int32_t)length) != BWKB_OK)
        add_problem(checkup, need_text("%s", bwkb_error(kb)));
    input_close(input);
}

/* A folder's fts_number adds up the bytes in it. */
static void check_entry(struct checkup *checkup, bwkb *kb, FTSENT *entry)
{
    static const char *const logs[] = {
        ".db-wal",     ".db-journal",     ".bwkb-wal", ".bwkb-journal",
        ".sqlite-wal", ".sqlite-journal", NULL};
    const char *path = entry->fts_path;
    bool is_file = entry->fts_info == FTS_F;
    bool is_folder = entry->fts_info == FTS_DP;
    if (is_file || is_folder)
        entry->fts_parent->fts_number += is_file ? entry->fts_statp->st_size : entry->fts_number;
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS) {
        add_problem(checkup, need_text("%s: %s", path, strerror(entry->fts_errno)));
    } else if (is_folder && !strcmp(entry->fts_name, "write") && access(path, W_OK) != 0) {
        add_problem(checkup, need_text("%s: %s, so no game can be saved", path, strerror(errno)));
    } else if (is_folder && !strcmp(entry->fts_name, "read") &&
               entry->fts_number > TOURNAMENT_LIMIT_BYTES) {
        add_problem(checkup, need_text("%s: over the 100 MB that tournaments allow", path));
    } else if (is_file && entry->fts_statp->st_size > 0 && ends_with_any(path, logs)) {
        add_problem(checkup, need_text("%s: a log, whose games a bot here does not see; copy a "
                                       "database only while it is closed",
                                       path));
    } else if (is_file && (entry->fts_level == FTS_ROOTLEVEL || has_database_name(path))) {
        checkup->files++;
        checkup->bytes += entry->fts_statp->st_size;
        check_tournament_file(checkup, kb, path);
    }
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void check_tournament(struct checkup *checkup, const char *path, const char *facts)
{
    bwkb_config config = {sizeof config, BWKB_OPEN_NO_RULES, NULL, facts};
    bwkb *kb = NULL;
    int32_t status = bwkb_open_with(&kb, &config);
    if (status == BWKB_OK)
        status = bwkb_import_begin(kb, NULL);
    char *roots[] = {(char *)path, NULL};
    FTS *tree = need(fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, by_name));
    for (FTSENT *entry; status == BWKB_OK && (entry = fts_read(tree));)
        check_entry(checkup, kb, entry);
    fts_close(tree);
    if (status == BWKB_OK && bwkb_import_end(NULL, kb, 1) == BWKB_OK)
        count_games(checkup, kb);
    else
        add_problem(checkup, need_text("%s", bwkb_error(kb)));
    bwkb_close(kb);
}

static void print_checkup(const json_t *answer)
{
    const json_t *problems = json_object_get(answer, "problems");
    long long games = integer_in(answer, "games");
    long long files = integer_in(answer, "files");
    printf("%lld game%s, %lld without a result, in %lld file%s of %.1f MB.\n", games,
           games == 1 ? "" : "s", (long long)integer_in(answer, "without_result"), files,
           files == 1 ? "" : "s", json_number_value(json_object_get(answer, "bytes")) / 1e6);
    if (integer_in(answer, "without_events") > 0)
        printf("To keep within a tournament's 100 MB, %lld of the oldest games have lost their "
               "events. Their results are kept.\n",
               (long long)integer_in(answer, "without_events"));
    if (json_array_size(problems) == 0)
        puts("Nothing is wrong.");
    fflush(stdout);
    for (size_t i = 0; i < json_array_size(problems); i++)
        fail("%s", json_string_value(json_array_get(problems, i)));
}

static int run(const struct invocation *invocation)
{
    if ((invocation->db != NULL) == (invocation->argument_count > 0))
        return fail_usage(invocation, "expected one PATH, or --db FILE");
    const char *path = invocation->db ? invocation->db : invocation->arguments[0];
    struct stat file;
    if (stat(path, &file) != 0)
        return fail("%s: %s", path, strerror(errno));
    if (!S_ISDIR(file.st_mode) && !S_ISREG(file.st_mode))
        return fail("%s: not a plain file or a folder", path);
    struct checkup checkup = {.problems = json_array()};
    if (S_ISDIR(file.st_mode) || file.st_size == 0 ||
        ends_with_any(path, (const char *const[]){".bwkb", NULL})) {
        check_tournament(&checkup, path, invocation->facts);
    } else {
        checkup.files = 1;
        checkup.bytes = file.st_size;
        check_database(&checkup, path, invocation->facts);
    }
    bool sound = json_array_size(checkup.problems) == 0;
    json_t *answer =
        json_pack("{sb sI sI sI sI sI so}", "ok", sound, "games", checkup.games, "without_result",
                  checkup.without_result, "without_events", checkup.without_events, "files",
                  checkup.files, "bytes", checkup.bytes, "problems", checkup.problems);
    answer_with(invocation, answer, print_checkup);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command doctor_command = {
    .name = "doctor",
    .arguments = "[PATH]",
    .summary = "check a database, or a tournament's bwapi-data folder",
    .examples = "bwkb doctor bot.db\n"
                "bwkb doctor --json bwapi-data/",
    .shared = TAKES_DB | TAKES_FACTS,
    .most = 1,
    .run = run,
};
