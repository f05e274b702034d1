#include "store/databases.h"

#include <sqlite3.h>

bwkb *open_fresh(const char *name)
{
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.path = scratch_path(name);
    config.flags = BWKB_OPEN_NO_RULES;
    remove(config.path);
    bwkb *kb = NULL;
    int32_t status = bwkb_open_with(&kb, &config);
    assert_ok(kb, status);
    return kb;
}

static int append_row(void *text, int count, char **values, char **names)
{
    (void)names;
    for (int i = 0; i < count; i++)
        sqlite3_str_appendf(text, "%s%s", values[i] ? values[i] : "", i + 1 < count ? "|" : "\n");
    return 0;
}

static char *answer_of(const char *name, const char *sql)
{
    sqlite3 *db = NULL;
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_open(scratch_path(name), &db);
    sqlite3_busy_timeout(db, 10000);
    if (sqlite3_exec(db, sql, append_row, text, NULL) != SQLITE_OK)
        fail_msg("%s: %s", sql, sqlite3_errmsg(db));
    sqlite3_close(db);
    size_t length = (size_t)sqlite3_str_length(text);
    char *answer = calloc(length + 1, 1);
    if (answer && length)
        memcpy(answer, sqlite3_str_value(text), length - 1);
    sqlite3_free(sqlite3_str_finish(text));
    return answer;
}

const char *ask(const char *name, const char *sql)
{
    static char *answers[4];
    static int next;
    next = (next + 1) % 4;
    free(answers[next]);
    return answers[next] = answer_of(name, sql);
}

char *contents_of(const char *name)
{
    char *queries = answer_of(
        name, "SELECT printf('SELECT %Q; SELECT %s FROM %s ORDER BY %s;', v, columns, v, columns) "
              "FROM (SELECT m.name AS v, group_concat('\"' || c.name || '\"') AS columns "
              "FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'view' "
              "AND m.name NOT IN ('imports', 'sources') "
              "AND c.name <> 'source' GROUP BY m.name)");
    char *contents = answer_of(name, queries);
    free(queries);
    return contents;
}

void assert_same_contents(const char *name, const char *other)
{
    char *ours = contents_of(name);
    char *theirs = contents_of(other);
    size_t same = 0;
    while (ours[same] && ours[same] == theirs[same])
        same++;
    size_t from = same > 200 ? same - 200 : 0;
    if (ours[same] != theirs[same])
        fail_msg("%s has\n%.400s\nbut %s has\n%.400s", name, ours + from, other, theirs + from);
    free(ours);
    free(theirs);
}

bwkb_report report_of(int32_t origin, const char *key, const char *player, const char *opponent,
                      int64_t time)
{
    static const char *const formats[] = {NULL, "own", "own", "official", "learning", "rep", "set"};
    bwkb_report report;
    bwkb_report_init(&report, sizeof report);
    report.origin = origin;
    report.format = formats[origin];
    report.key = key;
    report.player[0] = player;
    report.player[1] = opponent;
    report.time = time;
    report.frames = 10000;
    report.map = "Python";
    report.result = BWKB_WIN;
    return report;
}

static bwkb_changes end_import(bwkb *kb)
{
    bwkb_changes changes;
    bwkb_changes_init(&changes, sizeof changes);
    assert_ok(kb, bwkb_import_end(&changes, kb, 1));
    return changes;
}

bwkb_changes import_reports(bwkb *kb, const char *path, const bwkb_report *reports, int count)
{
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    assert_ok(kb, bwkb_source_begin(kb, path, "test"));
    for (int i = 0; i < count; i++)
        assert_ok(kb, bwkb_add_report(kb, &reports[i]));
    assert_ok(kb, bwkb_source_end(kb, 1));
    return end_import(kb);
}

bwkb_changes merge_database(bwkb *kb, const char *name)
{
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    assert_ok(kb, bwkb_merge(kb, scratch_path(name)));
    return end_import(kb);
}

bwkb_game *start_saved_game(bwkb *kb, const char *enemy, int64_t time)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.enemy = enemy;
    start.self_race = BWKB_ZERG;
    start.enemy_race = BWKB_PROTOSS;
    start.map = "Python";
    start.time = time;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

void choose_opening(bwkb_game *game, const char *opening)
{
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    event.what = BWKB_EVENT_CHOICE;
    event.name = "opening";
    event.option = opening;
    assert_int_equal(bwkb_feed(game, &event), BWKB_OK);
}

void play_dragoon_game(bwkb *kb, const char *enemy, int64_t time, const char *opening,
                       int32_t result)
{
    bwkb_game *game = start_saved_game(kb, enemy, time);
    choose_opening(game, opening);
    see_at(kb, game, 6000, 1, "Dragoon");
    assert_ok(kb, bwkb_frame_begin(game, 10000));
    assert_ok(kb, bwkb_game_end(game, result));
    bwkb_game_free(game);
}
