/* The model-written inference cases, through the public API. */
#include "infer/scene.h"

static int32_t race_under(bwkb *kb, const struct node *map, const char *key)
{
    int32_t race = BWKB_UNKNOWN_RACE;
    assert_ok(kb, bwkb_race_find(&race, kb, node_get(map, key)->text));
    return race;
}

static int32_t count_remembered(bwkb *kb, bwkb_game *game, const char *type)
{
    int32_t count = 0;
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    for (int32_t i = 0; i < bwkb_unit_count(game); i++) {
        assert_ok(kb, bwkb_unit_at(&unit, game, i));
        count += unit.enemy && unit.type == type_of(kb, type);
    }
    return count;
}

static int32_t differs(const struct node *test, const char *what, const char *name, long got,
                       long expected)
{
    if (got != expected)
        print_message("%s: %s %s is %ld, not %ld\n", node_get(test, "name")->text, what, name, got,
                      expected);
    return got != expected;
}

static int32_t count_faults(bwkb *kb, const struct node *test)
{
    bwkb_game *game =
        start_test_game(kb, race_under(kb, test, "self"), race_under(kb, test, "enemy"));
    const struct node *events = node_get(test, "events");
    const struct node *alive = node_get(test, "alive");
    const struct node *started = node_get(test, "started_by");
    int32_t faults = 0;
    for (int32_t i = 0; i < node_length(events); i++)
        feed_node(kb, game, node_at(events, i));
    for (int32_t ever = 0; ever <= 1; ever++) {
        const struct node *names = node_get(test, ever ? "ever" : "never");
        for (int32_t i = 0; i < node_length(names); i++) {
            const char *name = node_at(names, i)->text;
            bwkb_known known = known_of(kb, game, name);
            faults += differs(test, "had", name, bwkb_ever_had(game, known.kind, known.type), ever);
        }
    }
    for (int32_t i = 0; alive && i < alive->count; i++) {
        const char *name = alive->keys[i]->text;
        faults += differs(test, "alive", name, count_remembered(kb, game, name),
                          strtol(alive->values[i]->text, NULL, 10));
    }
    for (int32_t i = 0; started && i < started->count; i++) {
        const char *name = started->keys[i]->text;
        faults += differs(test, "started_by", name, known_of(kb, game, name).started_by,
                          strtol(started->values[i]->text, NULL, 10));
    }
    if (node_get(test, "race"))
        faults += differs(test, "the", "race", bwkb_enemy_race(game), race_under(kb, test, "race"));
    bwkb_game_free(game);
    return faults;
}

static void every_case_passes(void **state)
{
    const char *path = shared_path("cases/inference.jsonl");
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char line[8192];
    int32_t cases = 0;
    int32_t faults = 0;
    for (; fgets(line, sizeof line, file); cases++) {
        struct arena arena = {0};
        struct error error;
        const struct node *test = NULL;
        assert_int_equal(document_parse(&test, &arena, path, line, strlen(line), &error), BWKB_OK);
        faults += count_faults(*state, test);
        arena_free(&arena);
    }
    fclose(file);
    print_message("%d cases\n", (int)cases);
    assert_true(cases > 0);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_case_passes)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
