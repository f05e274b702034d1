/* Imports, their sources, undoing and merging. */
#include "store/databases.h"

static bwkb_report numbered(const char *key)
{
    return report_of(BWKB_FROM_TOURNAMENT, key, "Us", "Them", NOON);
}

static void a_file_goes_in_whole_or_not_at_all(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("i.db");
    const char *const files[] = {"first", "bad", "last"};
    assert_ok(kb, bwkb_import_begin(kb, "three files"));
    for (int i = 0; i < 3; i++) {
        bwkb_report report = numbered(files[i]);
        assert_ok(kb, bwkb_source_begin(kb, files[i], "test"));
        assert_ok(kb, bwkb_add_report(kb, &report));
        report.player[1] = files[i];
        assert_ok(kb, bwkb_add_report(kb, &report));
        assert_ok(kb, bwkb_source_end(kb, i != 1));
    }
    bwkb_changes changes = {.size = sizeof changes};
    assert_ok(kb, bwkb_import_end(&changes, kb, 1));
    assert_true(changes.number == 1 && changes.added == 4 && changes.known == 0);
    assert_answer("i.db", "SELECT opponent, games FROM matchups WHERE player = 'Us' ORDER BY 1",
                  "Them|2\nfirst|1\nlast|1");
    assert_answer("i.db", "SELECT note, files FROM imports", "three files|2");
    bwkb_close(kb);
}

static void a_long_file_counts_its_repeats_and_can_be_taken_back(void **state)
{
    (void)state;
    enum { ROWS = 70000, DISTINCT = 69000 };
    bwkb *kb = open_fresh("i.db");
    int32_t count = 0;
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    assert_ok(kb, bwkb_source_begin(kb, "long", "test"));
    for (int i = 0; i < ROWS; i++) {
        char key[16];
        snprintf(key, sizeof key, "%d", i % DISTINCT);
        bwkb_report report = numbered(key);
        assert_ok(kb, bwkb_add_report(kb, &report));
    }
    assert_ok(kb, bwkb_select(&count, kb, NULL));
    assert_int_equal(count, DISTINCT);
    assert_ok(kb, bwkb_source_end(kb, 0));
    assert_ok(kb, bwkb_select(&count, kb, NULL));
    assert_int_equal(count, 0);
    bwkb_close(kb);
}

static void a_dry_run_counts_and_stores_nothing(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("i.db");
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_LOSS);
    char *before = contents_of("i.db");
    bwkb_report report = numbered("1");
    bwkb_changes changes = {.size = sizeof changes};
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    assert_ok(kb, bwkb_source_begin(kb, "file", "test"));
    assert_ok(kb, bwkb_add_report(kb, &report));
    assert_ok(kb, bwkb_source_end(kb, 1));
    assert_ok(kb, bwkb_import_end(&changes, kb, 0));
    assert_true(changes.corrected == 1 && changes.number == BWKB_UNSET);
    char *after = contents_of("i.db");
    assert_string_equal(before, after);
    free(before);
    free(after);
    bwkb_close(kb);
}

static void a_report_with_a_bad_event_leaves_nothing(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("i.db");
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    event.what = BWKB_EVENT_TECH;
    event.type = 999;
    bwkb_report bad = numbered("bad");
    bwkb_report good = numbered("good");
    bad.events[1] = &event;
    bad.event_count[1] = 1;
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    assert_ok(kb, bwkb_source_begin(kb, "file", "test"));
    assert_int_equal(bwkb_add_report(kb, &bad), BWKB_EINVAL);
    assert_contains(bwkb_error(kb), "event 1: ");
    assert_ok(kb, bwkb_add_report(kb, &good));
    assert_ok(kb, bwkb_source_end(kb, 1));
    assert_ok(kb, bwkb_import_end(NULL, kb, 1));
    assert_answer("i.db", "SELECT key FROM reports", "good");
    assert_answer("i.db", "SELECT sum(wins) FROM standings", "1");
    bwkb_close(kb);
}

static void calls_out_of_order_are_refused(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("i.db");
    bwkb_report report = numbered("1");
    assert_int_equal(bwkb_import_end(NULL, kb, 1), BWKB_ESTATE);
    assert_int_equal(bwkb_source_begin(kb, "file", "test"), BWKB_ESTATE);
    assert_int_equal(bwkb_merge(kb, "other.db"), BWKB_ESTATE);
    assert_int_equal(bwkb_undo(NULL, kb, BWKB_UNSET), BWKB_ENOTFOUND);
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    assert_int_equal(bwkb_import_begin(kb, NULL), BWKB_ESTATE);
    assert_int_equal(bwkb_add_report(kb, &report), BWKB_ESTATE);
    assert_int_equal(bwkb_undo(NULL, kb, BWKB_UNSET), BWKB_ESTATE);
    assert_ok(kb, bwkb_source_begin(kb, "file", "test"));
    assert_ok(kb, bwkb_add_report(kb, &report));
    bwkb_close(kb);
    assert_answer("i.db", "SELECT count(*) FROM games", "0");
}

static void a_grown_file_adds_its_new_games_and_holds_the_old(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("i.db");
    bwkb_report reports[] = {numbered("1"), numbered("2"), numbered("3")};
    import_reports(kb, "file", reports, 2);
    bwkb_changes changes = import_reports(kb, "file", reports + 1, 2);
    assert_true(changes.added == 1 && changes.known == 1);
    assert_answer("i.db", "SELECT count(*) FROM reports", "3");
    assert_ok(kb, bwkb_undo(&changes, kb, 1));
    assert_true(changes.number == 1 && changes.removed == 1);
    assert_answer("i.db", "SELECT key FROM reports ORDER BY 1", "2\n3");
    assert_ok(kb, bwkb_undo(&changes, kb, BWKB_UNSET));
    assert_true(changes.number == 2 && changes.removed == 2);
    assert_answer("i.db", "SELECT count(*) FROM standings", "0");
    bwkb_close(kb);
}

static void snapshots_of_a_sliding_file_give_one_order(void **state)
{
    (void)state;
    bwkb_report reports[] = {numbered("1"), numbered("2"), numbered("3")};
    for (int newer_first = 0; newer_first < 2; newer_first++) {
        bwkb *kb = open_fresh("i.db");
        bwkb_report own = report_of(BWKB_FROM_BOT, "a", "Us", "Them", NOON + 5000);
        reports[1].time = own.time;
        import_reports(kb, "own", &own, 1);
        for (int turn = 0; turn < 2; turn++) {
            bwkb_report *window = reports + (turn ^ newer_first);
            window[0].sequence = 0;
            window[1].sequence = 1;
            import_reports(kb, "file", window, 2);
        }
        assert_answer("i.db", "SELECT sequence FROM games WHERE reports = 2", "1");
        bwkb_close(kb);
    }
}

static void undoing_a_verdict_restores_the_bots_own(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("i.db");
    play_dragoon_game(kb, "Them", NOON, "pool", BWKB_LOSS);
    char *before = contents_of("i.db");
    bwkb_report report = numbered("1");
    import_reports(kb, "file", &report, 1);
    assert_answer("i.db", "SELECT result FROM viewpoints", "win");
    assert_ok(kb, bwkb_undo(NULL, kb, BWKB_UNSET));
    char *after = contents_of("i.db");
    assert_string_equal(before, after);
    free(before);
    free(after);
    bwkb_close(kb);
}

/* Three machines, which disagree on an alias; one has only a checkpoint of another's game. */
static void fill_machines(void)
{
    bwkb *a = open_fresh("a.db");
    bwkb *b = open_fresh("b.db");
    bwkb *c = open_fresh("c.db");
    bwkb_game *game = start_saved_game(a, "Them", NOON);
    see_at(a, game, 3000, 1, "Zealot");
    assert_ok(a, bwkb_checkpoint(game));
    merge_database(b, "a.db");
    see_at(a, game, 10000, 2, "Dragoon");
    assert_ok(a, bwkb_game_end(game, BWKB_LOSS));
    bwkb_game_free(game);
    play_dragoon_game(b, "Them2", NOON + 90000, "pool", BWKB_WIN);
    bwkb_report official = numbered("1");
    bwkb_tally tally = {sizeof tally, 10, 4, 0, NULL, "Us", "Other", "pool"};
    import_reports(c, "results", &official, 1);
    assert_ok(c, bwkb_add_tally(c, &tally));
    assert_ok(b, bwkb_alias(b, BWKB_ALIAS_PLAYER, "Them2", "Them"));
    assert_ok(c, bwkb_alias(c, BWKB_ALIAS_PLAYER, "Them", "Them2"));
    bwkb_close(a);
    bwkb_close(b);
    bwkb_close(c);
}

static void merging_in_any_order_gives_the_same(void **state)
{
    (void)state;
    static const char *const orders[] = {"abc", "acb", "bac", "bca", "cab", "cba"};
    fill_machines();
    for (int i = 0; i < 6; i++) {
        bwkb *kb = open_fresh(i ? "other.db" : "first.db");
        for (const char *machine = orders[i]; *machine; machine++)
            merge_database(kb, (char[]){*machine, '.', 'd', 'b', '\0'});
        assert_int_equal(merge_database(kb, "a.db").number, BWKB_UNSET);
        assert_int_equal(merge_database(kb, "b.db").added, 0);
        bwkb_close(kb);
        if (i)
            assert_same_contents("first.db", "other.db");
    }
    assert_answer("first.db", "SELECT opponent, games, wins FROM matchups WHERE player = 'Us'",
                  "Other|10|4\nThem|2|2");
    assert_answer("first.db", "SELECT count(*) FROM units", "3");
    assert_answer("first.db", "PRAGMA foreign_key_check", "");
}

static void a_merge_is_a_whole_copy_and_can_be_undone(void **state)
{
    (void)state;
    fill_machines();
    bwkb_close(open_fresh("empty.db"));
    bwkb *kb = open_fresh("copy.db");
    merge_database(kb, "b.db");
    assert_same_contents("copy.db", "b.db");
    assert_ok(kb, bwkb_undo(NULL, kb, BWKB_UNSET));
    assert_same_contents("copy.db", "empty.db");
    bwkb_close(kb);
}

static void a_fuller_copy_restores_a_thinned_game(void **state)
{
    (void)state;
    fill_machines();
    bwkb *kb = open_fresh("thin.db");
    merge_database(kb, "a.db");
    ask("thin.db", "DELETE FROM event; DELETE FROM unit; UPDATE viewpoint SET thinned = 1");
    merge_database(kb, "a.db");
    assert_same_contents("thin.db", "a.db");
    bwkb_close(kb);
}

static void aliases_chain_and_swap(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("i.db");
    const char *list = "SELECT name, same_as FROM aliases ORDER BY 1";
    assert_ok(kb, bwkb_alias(kb, BWKB_ALIAS_PLAYER, "a", "b"));
    assert_ok(kb, bwkb_alias(kb, BWKB_ALIAS_PLAYER, "b", "c"));
    assert_answer("i.db", list, "a|c\nb|c");
    assert_ok(kb, bwkb_alias(kb, BWKB_ALIAS_PLAYER, "c", "b"));
    assert_answer("i.db", list, "a|b\nc|b");
    assert_int_equal(bwkb_alias(kb, BWKB_ALIAS_PLAYER, "b", NULL), BWKB_ENOTFOUND);
    assert_int_equal(bwkb_alias(kb, BWKB_ALIAS_PLAYER, "b", "b"), BWKB_EINVAL);
    assert_int_equal(bwkb_alias(kb, BWKB_ALIAS_PLAYER, "", "b"), BWKB_EINVAL);
    assert_int_equal(bwkb_alias(kb, 3, "a", "b"), BWKB_EINVAL);
    bwkb_close(kb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_goes_in_whole_or_not_at_all),
        cmocka_unit_test(a_long_file_counts_its_repeats_and_can_be_taken_back),
        cmocka_unit_test(a_dry_run_counts_and_stores_nothing),
        cmocka_unit_test(a_report_with_a_bad_event_leaves_nothing),
        cmocka_unit_test(calls_out_of_order_are_refused),
        cmocka_unit_test(a_grown_file_adds_its_new_games_and_holds_the_old),
        cmocka_unit_test(snapshots_of_a_sliding_file_give_one_order),
        cmocka_unit_test(undoing_a_verdict_restores_the_bots_own),
        cmocka_unit_test(merging_in_any_order_gives_the_same),
        cmocka_unit_test(a_merge_is_a_whole_copy_and_can_be_undone),
        cmocka_unit_test(a_fuller_copy_restores_a_thinned_game),
        cmocka_unit_test(aliases_chain_and_swap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
