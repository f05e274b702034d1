/* One row a game, from any sources and in any order. */
#include "store/databases.h"
#include "support/random.h"

static bwkb_report own_report(const char *key, int64_t time)
{
    return report_of(BWKB_FROM_BOT, key, "Us", "Them", time);
}

static bwkb_report official_report(const char *key, int64_t time)
{
    bwkb_report report = report_of(BWKB_FROM_TOURNAMENT, key, "Us", "Them", time);
    report.map = "sscai/(4)Python1.3.scx";
    return report;
}

/* Gives "games|doubtful reports" after importing the two. */
static const char *link_two(bwkb_report first, bwkb_report second)
{
    bwkb *kb = open_fresh("two.db");
    bwkb_report reports[] = {first, second};
    import_reports(kb, "file", reports, 2);
    bwkb_close(kb);
    return ask("two.db", "SELECT count(*), (SELECT count(*) FROM doubtful_matches) FROM games");
}

static void the_official_result_corrects_the_bots_own(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("l.db");
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    char id[32];
    snprintf(id, sizeof id, "%s", ask("l.db", "SELECT game FROM games"));
    bwkb_report official[] = {official_report("1", NOON - 30), official_report("2", NOON + 5000)};
    official[0].result = official[1].result = BWKB_LOSS;
    official[0].ending = BWKB_ENDED_BY_SLOW_FRAMES;
    official[1].ending = BWKB_ENDED_BY_CRASH;
    official[0].culprit = official[1].culprit = 0;
    bwkb_changes changes = import_reports(kb, "results", official, 2);
    assert_true(changes.added == 1 && changes.corrected == 1 && changes.known == 0);
    assert_answer("l.db",
                  "SELECT winner, ending, culprit, opening, reports FROM games ORDER BY time",
                  "Them|slow frames|Us|pool|2\nThem|crash|Us||1");
    assert_answer("l.db", "SELECT game FROM games WHERE reports = 2", id);
    assert_answer("l.db", "SELECT origin, result, overruled FROM reports ORDER BY time",
                  "tournament|loss|0\nbot|win|1\ntournament|loss|0");
    assert_answer("l.db", "SELECT player, opening, games, wins FROM opening_results",
                  "Us|pool|1|0");
    assert_answer("l.db", "SELECT result FROM viewpoints", "loss");

    changes = import_reports(kb, "results", official, 2);
    assert_true(changes.known == 2 && changes.corrected == 0 && changes.number == BWKB_UNSET);
    bwkb_close(kb);
}

static bwkb_report bare_record(const char *key, int32_t result, const char *opening)
{
    bwkb_report record = report_of(BWKB_FROM_LEARNING_FILE, key, "Us", "Them", BWKB_UNSET);
    record.frames = BWKB_UNSET;
    record.format = "stardust";
    record.map = NULL;
    record.sequence = (unsigned char)*key;
    record.result = result;
    record.opening[0] = opening;
    return record;
}

static void records_without_time_or_length_count_once(void **state)
{
    (void)state;
    const bwkb_report records[] = {
        bare_record("a", BWKB_WIN, "first"), bare_record("b", BWKB_LOSS, "second"),
        bare_record("c", BWKB_WIN, "third"), bare_record("d", BWKB_LOSS, "stopped"),
        bare_record("e", BWKB_LOSS, "unlisted")};
    bwkb_report rows[] = {official_report("1", NOON), official_report("2", NOON + 9000),
                          official_report("3", NOON + 18000), official_report("4", NOON + 27000)};
    rows[1].result = BWKB_LOSS;
    rows[3].ending = BWKB_ENDED_BY_TIME_LIMIT;
    bwkb *kb = open_fresh("l.db");
    import_reports(kb, "records", records, COUNT_OF(records));
    import_reports(kb, "results", rows, COUNT_OF(rows));
    bwkb_close(kb);
    assert_answer("l.db", "SELECT opening, result FROM games ORDER BY time",
                  "unlisted|loss\nfirst|win\nsecond|loss\nthird|win\nstopped|win");
    assert_answer("l.db", "SELECT games, wins FROM matchups WHERE player = 'Us'", "5|3");

    /* The bot kept that file before it had bwkb, so its own later games are other ones. */
    kb = open_fresh("l.db");
    import_reports(kb, "records", records, 1);
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    import_reports(kb, "results", rows, 1);
    bwkb_close(kb);
    assert_answer("l.db", "SELECT opening, reports FROM games ORDER BY time", "first|1\npool|2");
}

static void a_match_needs_enough_to_agree(void **state)
{
    (void)state;
    bwkb_report own = own_report("a", NOON);
    assert_string_equal(link_two(own, official_report("1", NOON + 180)), "1|0");
    assert_string_equal(link_two(own, official_report("1", NOON + 3600)), "1|0");
    assert_string_equal(link_two(own, official_report("1", NOON + 4050)), "2|2");
    assert_string_equal(link_two(own, official_report("1", NOON + 86400)), "2|0");
    assert_string_equal(link_two(own, official_report("1", BWKB_UNSET)), "1|0");
    assert_string_equal(link_two(own, own_report("b", NOON)), "2|0");

    bwkb_report other = official_report("1", NOON);
    other.map = "Destination";
    assert_string_equal(link_two(own, other), "2|2");
    other = official_report("1", NOON);
    other.frames = 20000;
    assert_string_equal(link_two(own, other), "2|2");
    other = official_report("1", NOON);
    own.race[1] = BWKB_ZERG;
    other.race[1] = BWKB_TERRAN;
    assert_string_equal(link_two(own, other), "2|0");

    other = official_report("1", NOON + 7200);
    other.time_error = 14 * 3600;
    assert_string_equal(link_two(own, other), "1|0");
    other.map = NULL;
    other.frames = BWKB_UNSET;
    assert_string_equal(link_two(own, other), "2|2");
}

static void two_games_that_fit_alike_stay_apart(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("l.db");
    bwkb_report reports[] = {own_report("a", NOON), own_report("b", NOON + 60),
                             official_report("1", NOON + 30)};
    bwkb_changes changes = import_reports(kb, "file", reports, 3);
    assert_true(changes.added == 3 && changes.doubtful == 3);
    assert_answer("l.db", "SELECT DISTINCT reason FROM doubtful_matches", "several games fit");
    bwkb_close(kb);
}

static void the_closer_length_tells_neighbours_apart(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("l.db");
    bwkb_report reports[] = {own_report("a", NOON), own_report("b", NOON + 60),
                             official_report("1", NOON + 30), official_report("2", NOON + 90)};
    reports[1].frames = reports[3].frames = 10100;
    bwkb_changes changes = import_reports(kb, "file", reports, 4);
    assert_true(changes.added == 2 && changes.doubtful == 0);
    assert_answer("l.db", "SELECT count(DISTINCT frames) FROM reports GROUP BY game", "1\n1");
    bwkb_close(kb);
}

static void both_bots_reports_make_one_game(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("l.db");
    bwkb_report reports[] = {own_report("a", NOON),
                             report_of(BWKB_FROM_BOT, "a", "Them", "Us", NOON + 1)};
    reports[0].opening[0] = "pool";
    reports[1].opening[0] = "gate";
    reports[1].result = BWKB_LOSS;
    import_reports(kb, "file", reports, 2);
    assert_answer("l.db", "SELECT player, opening, games, wins FROM opening_results ORDER BY 1",
                  "Them|gate|1|0\nUs|pool|1|1");
    bwkb_close(kb);
}

static void only_games_with_a_result_count(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("l.db");
    bwkb_report reports[] = {official_report("1", NOON), official_report("2", NOON),
                             official_report("3", NOON), official_report("4", NOON)};
    reports[1].result = BWKB_NO_RESULT;
    reports[2].result = BWKB_DRAW;
    reports[3].ending = BWKB_NEVER_STARTED;
    import_reports(kb, "file", reports, 4);
    assert_answer("l.db", "SELECT count(*) FROM games", "4");
    assert_answer("l.db", "SELECT player, games, wins, losses, draws FROM standings ORDER BY 1",
                  "Them|2|0|1|1\nUs|2|1|0|1");
    bwkb_close(kb);
}

static void a_later_tally_replaces_an_earlier_one(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("l.db");
    bwkb_tally later = {sizeof later, 10, 4, 0, NULL, "Us", "Them", "pool"};
    bwkb_tally earlier = {sizeof earlier, 6, 3, 0, NULL, "Us", "Them", "pool"};
    assert_ok(kb, bwkb_add_tally(kb, &later));
    assert_ok(kb, bwkb_add_tally(kb, &earlier));
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_WIN);
    assert_answer("l.db", "SELECT player, games, wins, tallied FROM matchups ORDER BY 1",
                  "Them|10|6|1\nUs|10|4|1");
    assert_answer("l.db", "SELECT count(*) FROM games", "1");
    later.wins = 11;
    assert_int_equal(bwkb_add_tally(kb, &later), BWKB_EINVAL);
    bwkb_close(kb);
}

enum { PLAYED = 60, MOST_REPORTS = 4 * PLAYED };

struct season {
    bwkb_report reports[MOST_REPORTS];
    char keys[PLAYED][8];
    int count;
};

/* Each game has its official row, and perhaps either bot's own report and a replay. Bots that think
 * they won are overruled. With little `spacing`, matches are in doubt. */
static void make_season(struct season *season, struct random *seed, int spacing)
{
    static const char *const bots[] = {"Ann", "Bob", "Cy"};
    season->count = 0;
    for (int game = 0; game < PLAYED; game++) {
        int winner = random_below(seed, 3);
        int loser = (winner + 1 + random_below(seed, 2)) % 3;
        int frames = 9000 + random_below(seed, spacing);
        snprintf(season->keys[game], sizeof *season->keys, "%d", game);
        for (int source = 0; source < 4; source++) {
            static const int32_t origins[] = {BWKB_FROM_TOURNAMENT, BWKB_FROM_BOT, BWKB_FROM_BOT,
                                              BWKB_FROM_REPLAY};
            if (source > 0 && random_below(seed, 3) == 0)
                continue;
            bwkb_report report =
                report_of(origins[source], season->keys[game], bots[source == 2 ? loser : winner],
                          bots[source == 2 ? winner : loser], NOON + game * spacing + 10 * source);
            report.frames = frames + source;
            report.opening[0] = origins[source] == BWKB_FROM_BOT ? bots[game % 3] : NULL;
            season->reports[season->count++] = report;
        }
    }
}

static void shuffle_season(struct season *season, struct random *seed)
{
    for (int i = season->count - 1; i > 0; i--) {
        int other = random_below(seed, i + 1);
        bwkb_report kept = season->reports[i];
        season->reports[i] = season->reports[other];
        season->reports[other] = kept;
    }
}

static void import_in_pieces(const char *name, struct season *season, struct random *seed)
{
    bwkb *kb = open_fresh(name);
    shuffle_season(season, seed);
    for (int first = 0; first < season->count; first += 15) {
        int left = season->count - first;
        char path[16];
        snprintf(path, sizeof path, "%d", first);
        import_reports(kb, path, season->reports + first, left < 15 ? left : 15);
    }
    bwkb_close(kb);
}

static void any_order_gives_the_same_games(void **state)
{
    (void)state;
    static struct season season;
    for (uint64_t round = 0; round < 4; round++) {
        struct random seed = {round};
        bool crowded = round % 2;
        make_season(&season, &seed, crowded ? 40 : 20000);
        bwkb *kb = open_fresh("whole.db");
        import_reports(kb, "file", season.reports, season.count);
        bwkb_close(kb);
        import_in_pieces("pieces.db", &season, &seed);
        assert_same_contents("whole.db", "pieces.db");
        assert_answer("whole.db", "SELECT count(*) > 0 FROM doubtful_matches", crowded ? "1" : "0");
        if (!crowded)
            assert_answer("whole.db", "SELECT count(*) FROM games", "60");
        assert_answer("pieces.db",
                      "SELECT player, opponent, count(won), sum(won) FROM results GROUP BY 1, 2 "
                      "EXCEPT SELECT player, opponent, games, wins FROM matchups",
                      "");
    }
}

static void undoing_any_import_leaves_what_the_others_give(void **state)
{
    (void)state;
    static struct season season;
    struct random seed = {7};
    make_season(&season, &seed, 200);
    import_in_pieces("pieces.db", &season, &seed);
    bwkb *kb = NULL;
    assert_int_equal(bwkb_open(&kb, scratch_path("pieces.db")), BWKB_OK);
    for (int32_t import = 1; import <= 3; import++)
        assert_ok(kb, bwkb_undo(NULL, kb, import));
    bwkb_close(kb);
    kb = open_fresh("rest.db");
    import_reports(kb, "file", season.reports + 45, season.count - 45);
    bwkb_close(kb);
    assert_same_contents("rest.db", "pieces.db");
}

static void aliases_join_games_and_can_be_taken_back(void **state)
{
    (void)state;
    static struct season season;
    struct random seed = {3};
    make_season(&season, &seed, 20000);
    for (int i = 0; i < season.count; i++) {
        bwkb_report *report = &season.reports[i];
        for (int side = 0; side < 2 && report->origin == BWKB_FROM_TOURNAMENT; side++)
            report->player[side] = *report->player[side] == 'A' ? "Zed" : report->player[side];
        report->map = report->origin == BWKB_FROM_REPLAY ? "Snake" : report->map;
    }
    const char *const names[] = {"never.db", "before.db", "after.db"};
    bwkb *kbs[3];
    for (int i = 0; i < 3; i++) {
        kbs[i] = open_fresh(names[i]);
        if (i != 1)
            import_reports(kbs[i], "file", season.reports, season.count);
        if (i != 0) {
            assert_ok(kbs[i], bwkb_alias(kbs[i], BWKB_ALIAS_PLAYER, "Zed", "Ann"));
            assert_ok(kbs[i], bwkb_alias(kbs[i], BWKB_ALIAS_MAP, "Snake", "Python"));
        }
    }
    import_reports(kbs[1], "file", season.reports, season.count);
    assert_answer("after.db", "SELECT count(*), count(DISTINCT map) FROM games", "60|1");
    assert_same_contents("before.db", "after.db");
    assert_ok(kbs[2], bwkb_alias(kbs[2], BWKB_ALIAS_PLAYER, "Zed", NULL));
    assert_ok(kbs[2], bwkb_alias(kbs[2], BWKB_ALIAS_MAP, "Snake", NULL));
    assert_same_contents("never.db", "after.db");
    for (int i = 0; i < 3; i++)
        bwkb_close(kbs[i]);
}

enum { SERIES = 40, INDIA = 5 * 3600 + 1800 };

/* One pair on one map, every half hour, so that each game meets another's row at the wrong time. */
static void make_series(struct season *season, int64_t offset, int32_t error, bool with_lengths)
{
    struct random seed = {5};
    season->count = 0;
    for (int game = 0; game < SERIES; game++) {
        snprintf(season->keys[game], sizeof *season->keys, "%d", game);
        bwkb_report own = own_report(season->keys[game], NOON + 1800 * game);
        bwkb_report row = official_report(own.key, own.time + offset - random_below(&seed, 60));
        own.frames = game % 4 ? 9000 + random_below(&seed, 3000) : 86400;
        own.result = row.result = BWKB_WIN + random_below(&seed, 2);
        row.frames = with_lengths ? own.frames : BWKB_UNSET;
        row.time_error = error;
        season->reports[season->count++] = own;
        season->reports[season->count++] = row;
    }
}

static void assert_series_is_linked(struct season *season)
{
    struct random seed = {9};
    bwkb *kb = open_fresh("whole.db");
    import_reports(kb, "file", season->reports, season->count);
    bwkb_close(kb);
    assert_answer("whole.db", "SELECT games FROM standings", "40\n40");
    assert_answer("whole.db", "SELECT count(*) FROM doubtful_matches", "0");
    import_in_pieces("pieces.db", season, &seed);
    assert_same_contents("whole.db", "pieces.db");
}

static void the_servers_zone_is_found_from_the_games(void **state)
{
    (void)state;
    static struct season season;
    for (int kind = 0; kind < 4; kind++) {
        make_series(&season, kind == 1 ? -7 * 3600 : INDIA, kind == 2 ? 14 * 3600 : 0, kind < 3);
        assert_series_is_linked(&season);
        assert_answer("whole.db", "SELECT DISTINCT count(DISTINCT key) FROM reports GROUP BY game",
                      "1");
        assert_answer("whole.db", "SELECT unixepoch(min(time)) FROM games", "1700000000");
    }
}

static void other_games_of_the_same_day_are_not_taken_for_another_zone(void **state)
{
    (void)state;
    static struct season season;
    struct random seed = {2};
    make_series(&season, 900, 0, true);
    for (int i = 0; i < season.count; i++)
        season.reports[i].frames = 8000 + random_below(&seed, 20000);
    import_in_pieces("pieces.db", &season, &seed);
    assert_answer("pieces.db", "SELECT count(*) FROM games", "80");
}

static void games_without_a_time_count_once_though_they_look_alike(void **state)
{
    (void)state;
    static struct season season;
    make_series(&season, 0, 0, true);
    for (int i = 0; i < season.count; i += 2) {
        season.reports[i].time = BWKB_UNSET;
        season.reports[i].sequence = i;
        season.reports[i].frames_error = 24;
    }
    assert_series_is_linked(&season);
}

static void spellings_of_a_map_are_one_map(void **state)
{
    (void)state;
    static const char *const maps[] = {"(4)CircuitBreaker.scx", "(4)Circuit Breaker.scx",
                                       "Circuit Breaker"};
    static const char *const shown[] = {"(4)CircuitBreaker.scx|1", "(4)Circuit Breaker.scx|2",
                                        "Circuit Breaker|3"};
    const char *query = "SELECT map, games FROM map_results WHERE player = 'Us'";
    bwkb *kb = open_fresh("l.db");
    for (int i = 0; i < 3; i++) {
        bwkb_report report = own_report(maps[i], NOON + 3600 * i);
        report.map = maps[i];
        import_reports(kb, maps[i], &report, 1);
        assert_answer("l.db", query, shown[i]);
    }
    assert_ok(kb, bwkb_undo(NULL, kb, BWKB_UNSET));
    assert_answer("l.db", query, shown[1]);
    assert_ok(kb, bwkb_alias(kb, BWKB_ALIAS_MAP, "circuit_breaker", "CB"));
    assert_answer("l.db", query, "CB|2");
    assert_answer("l.db", "SELECT name FROM aliases", "circuit_breaker");
    bwkb_close(kb);
}

static void a_bots_games_give_the_totals_that_linking_gives(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("live.db");
    bwkb_report rows[] = {official_report("1", NOON), official_report("2", NOON + 3 * 86400)};
    import_reports(kb, "results", rows, 2);
    for (int64_t day = 0; day < 8; day++) {
        play_dragoon_game(kb, "Them", NOON + day * 86400, day % 2 ? "pool" : "hatch",
                          BWKB_WIN + (int32_t)(day % 3));
        play_dragoon_game(kb, "Us", NOON + day * 86400, "pool", BWKB_WIN + (int32_t)(day % 3));
    }
    bwkb_game *game = start_saved_game(kb, "Them", NOON + 9 * 86400);
    assert_ok(kb, bwkb_checkpoint(game));
    assert_ok(kb, bwkb_game_end(game, BWKB_WIN));
    bwkb_game_free(game);
    bwkb_close(kb);
    assert_answer("live.db", "SELECT games, wins FROM matchups WHERE opponent = 'Them'", "9|4");
    kb = open_fresh("merged.db");
    merge_database(kb, "live.db");
    bwkb_close(kb);
    assert_same_contents("live.db", "merged.db");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_official_result_corrects_the_bots_own),
        cmocka_unit_test(records_without_time_or_length_count_once),
        cmocka_unit_test(a_match_needs_enough_to_agree),
        cmocka_unit_test(two_games_that_fit_alike_stay_apart),
        cmocka_unit_test(the_closer_length_tells_neighbours_apart),
        cmocka_unit_test(both_bots_reports_make_one_game),
        cmocka_unit_test(only_games_with_a_result_count),
        cmocka_unit_test(a_later_tally_replaces_an_earlier_one),
        cmocka_unit_test(any_order_gives_the_same_games),
        cmocka_unit_test(undoing_any_import_leaves_what_the_others_give),
        cmocka_unit_test(aliases_join_games_and_can_be_taken_back),
        cmocka_unit_test(the_servers_zone_is_found_from_the_games),
        cmocka_unit_test(other_games_of_the_same_day_are_not_taken_for_another_zone),
        cmocka_unit_test(games_without_a_time_count_once_though_they_look_alike),
        cmocka_unit_test(spellings_of_a_map_are_one_map),
        cmocka_unit_test(a_bots_games_give_the_totals_that_linking_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
