#include "faults/jobs.h"

#include "storage.h"
#include "store/database.h"
#include "support/engine.h"
#include "tournament/files.h"
#include "tournament/ground.h"

#define DATABASE "work/write/bot.db"

enum { EARLIER_GAMES = 3, LATER = NOON + 100000 };

/* Reading the facts and rules for each fault would take most of the time, so one handle serves
 * every job but the first, and only its store is opened anew. */
static bwkb *kb;
static struct fault current;
static const char *database, *new_database, *tournament, *others[2];
static bwkb_sighting dragoon;
static uint64_t restored_hash;

static int32_t open_store(const char *path)
{
    bwkb_config config = {sizeof config, path == tournament ? BWKB_OPEN_TOURNAMENT : 0, path, NULL};
    return storage_open(kb, &config);
}

/* The game goes on after a failed checkpoint, and a failed end can be repeated. */
static int32_t finish_game(bwkb_game *game)
{
    static const char *const openings[] = {"pool", "hatch"};
    int32_t opening = 0;
    TRY(bwkb_choose(&opening, game, "opening", openings, COUNT_OF(openings)));
    TRY(bwkb_frame_begin(game, 6000));
    TRY(bwkb_see(game, &dragoon));
    bwkb_checkpoint(game);
    TRY(bwkb_frame_begin(game, 9000));
    int32_t status = bwkb_game_end(game, BWKB_LOSS);
    if (status != BWKB_OK && current.effect == FAIL_ONCE)
        assert_int_equal(status = bwkb_game_end(game, BWKB_LOSS), BWKB_OK);
    return status;
}

static int32_t play_game(bwkb *handle)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.enemy = "Them";
    start.self_race = BWKB_ZERG;
    start.enemy_race = BWKB_PROTOSS;
    start.width = start.height = 64;
    start.time = LATER;
    start.seed = 1;
    start.id = "later";
    bwkb_game *game = NULL;
    TRY(bwkb_game_start(&game, handle, &start));
    int32_t status = finish_game(game);
    bwkb_game_free(game);
    return status;
}

static int32_t open_whole(void)
{
    bwkb *handle = NULL;
    int32_t status = bwkb_open(&handle, database);
    bwkb_close(handle);
    return status;
}

static int32_t create(void)
{
    return open_store(new_database);
}

static int32_t save_in_database(void)
{
    TRY(open_store(database));
    return play_game(kb);
}

static int32_t save_at_tournament(void)
{
    TRY(open_store(tournament));
    int32_t status = play_game(kb);
    /* A lack of memory is not to be taken for damage. */
    if (current.point != WRITE && bwkb_warning_count(kb) > 0)
        fail_msg("point %d: %s", (int)current.at, bwkb_warning_at(kb, 0));
    return status;
}

static int32_t add_reports(void)
{
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    event.what = BWKB_EVENT_SEE;
    event.frame = 6000;
    event.id = 1;
    event.type = dragoon.type;
    bwkb_report seen = report_of(BWKB_FROM_BOT, "seen", "Us", "Them", LATER);
    seen.events[0] = &event;
    seen.event_count[0] = 1;
    bwkb_report correction = report_of(BWKB_FROM_TOURNAMENT, "1", "Them", "Us", NOON);
    TRY(bwkb_source_begin(kb, "results", "test"));
    TRY(bwkb_add_report(kb, &seen));
    TRY(bwkb_add_report(kb, &correction));
    return bwkb_source_end(kb, 1);
}

static int32_t add_others(void)
{
    TRY(bwkb_merge(kb, others[0]));
    return bwkb_merge(kb, others[1]);
}

static int32_t import_with(int32_t (*add)(void))
{
    TRY(open_store(database));
    TRY(bwkb_import_begin(kb, NULL));
    int32_t status = add();
    int32_t ended = bwkb_import_end(NULL, kb, status == BWKB_OK);
    return status == BWKB_OK ? ended : status;
}

static int32_t import(void)
{
    return import_with(add_reports);
}

static int32_t merge(void)
{
    return import_with(add_others);
}

static int32_t migrate(void)
{
    is_later_version = true;
    return open_store(database);
}

const struct job all_jobs[] = {{"opening", open_whole, false},
                               {"creating", create, false},
                               {"saving in a database", save_in_database, false},
                               {"saving at a tournament", save_at_tournament, true},
                               {"importing", import, false},
                               {"merging", merge, false},
                               {"migrating", migrate, false},
                               {0}};

static void make_database(const char *name, int64_t time, int32_t games)
{
    bwkb *handle = open_fresh(name);
    for (int32_t i = 0; i < games; i++)
        play_dragoon_game(handle, "Them", time + INT64_C(5000) * i, "pool", BWKB_WIN);
    bwkb_close(handle);
}

/* The tournament's next start has a file to empty, and games to merge into its archive. */
int prepare_jobs(void **state)
{
    (void)state;
    clear_ground("kept");
    clear_ground("other");
    clear_folder("kept/home");
    make_database("kept/home/bot.db", NOON, EARLIER_GAMES);
    make_database("other/other.db", NOON - 50000, 1);
    for (int32_t i = 0; i < 2 * BATCH_GAMES; i++) {
        play_at("kept", i ? "Them" : "Rival", NOON + 5000 * i);
        if (i == 0)
            hand_in("kept");
    }
    copy_folder("kept/write", "kept/read");
    play_at("other", "Rival", NOON - 60000);
    struct folder_entry *recent = NULL;
    assert_int_equal(list_files(&recent, "other/write", "game", 1), 1);
    others[0] = scratch_path("other/other.db");
    others[1] = recent->path;
    database = scratch_path(DATABASE);
    new_database = scratch_path("work/write/new.db");
    tournament = scratch_path("tournament");
    int32_t status = bwkb_open(&kb, NULL);
    dragoon = sighting_of(kb, 1, "Dragoon");
    storage_close(kb);
    return status;
}

int finish_jobs(void **state)
{
    (void)state;
    bwkb_close(kb);
    return 0;
}

static uint64_t hash_files(const struct job *job)
{
    return folder_hash(job->at_tournament ? "tournament/write" : "work/write");
}

bool files_changed(const struct job *job)
{
    return hash_files(job) != restored_hash;
}

void restore_files(const struct job *job)
{
    clear_ground(job->at_tournament ? "tournament" : "work");
    if (job->at_tournament)
        copy_folder("kept/read", "tournament/read");
    else
        copy_folder("kept/home", "work/write");
    restored_hash = hash_files(job);
}

int32_t run_job(int32_t *points, const struct job *job, struct fault fault)
{
    is_later_version = false;
    current = fault;
    fault_arm(fault);
    int32_t status = job->run();
    storage_close(kb);
    *points = fault_disarm();
    return status;
}

static void list_games(sqlite3_str *text, int32_t what)
{
    bwkb_selection selection = {.size = sizeof selection, .what = what};
    int32_t count = 0;
    assert_ok(kb, bwkb_select(&count, kb, &selection));
    for (int32_t i = 0; i < count; i++) {
        bwkb_report game = {.size = sizeof game};
        assert_ok(kb, bwkb_selected_at(&game, kb, i));
        if (game.result != BWKB_NO_RESULT)
            sqlite3_str_appendf(text, "%s at %lld: result %d, %d events\n", game.player[1],
                                (long long)game.time, game.result, game.event_count[0]);
    }
}

char *games_left(const struct job *job)
{
    if (job->at_tournament)
        copy_folder("tournament/write", "tournament/read");
    if (job->run == create) {
        assert_ok(kb, create());
        storage_close(kb);
    }
    is_later_version = job->run == migrate;
    sqlite3_str *text = sqlite3_str_new(NULL);
    assert_ok(kb, open_store(job->at_tournament ? tournament : database));
    list_games(text, BWKB_SELECT_GAMES);
    if (!job->at_tournament)
        assert_ok(kb, store_check_whole(kb->store));
    list_games(text, BWKB_SELECT_PLAYABLE);
    assert_int_equal(bwkb_warning_count(kb), 0);
    storage_close(kb);
    return sqlite3_str_finish(text);
}
