/* The real replays, against what screp reads from them. */
#include <jansson.h>

#include "importers/replay/orders.h"
#include "support/test.h"

enum {
    NAME,
    VERSION,
    FRAMES,
    MAP,
    PLAYERS,
    RACES,
    TEAMS,
    WINNER,
    BUILDS,
    FIRST_BUILDS,
    READ_BY,
    COLUMNS
};

struct expected {
    const char *text[COLUMNS];
    json_t *lists[COLUMNS];
};

static json_t *of_player(const struct expected *expected, int column, ptrdiff_t player)
{
    return json_array_get(expected->lists[column], (size_t)player);
}

static void check_player(bwkb *kb, const struct expected *expected,
                         const struct replay_player *player, int index)
{
    assert_string_equal(player->name, json_string_value(of_player(expected, PLAYERS, index)));
    assert_string_equal(bwkb_race_name(kb, player->race),
                        json_string_value(of_player(expected, RACES, index)));
    size_t builds = 0;
    for (size_t i = 0; i < player->command_count; i++) {
        const struct replay_command *command = &player->commands[i];
        if (command->verb != REPLAY_BUILD && command->verb != REPLAY_PLACE_EXIT)
            continue;
        json_t *build = json_array_get(of_player(expected, FIRST_BUILDS, index), builds++);
        if (!build)
            continue;
        assert_int_equal(command->type, type_of(kb, json_string_value(json_array_get(build, 0))));
        assert_int_equal(command->frame, json_integer_value(json_array_get(build, 1)));
    }
    assert_int_equal(builds, json_integer_value(of_player(expected, BUILDS, index)));
}

/* The game's interface keeps players from nearly all impossible orders. */
static void check_orders(bwkb *kb, const struct replay *replay, const struct replay_player *player,
                         struct input *input)
{
    struct replay_orders orders;
    assert_true(replay_orders(&orders, kb, replay, player, input));
    assert_true(orders.impossible <= 1 + orders.count / 20);
    free(orders.events);
}

/* Gives 1 for a duel. */
static int check_duel(bwkb *kb, const struct expected *expected, const struct replay *replay,
                      struct input *input)
{
    struct replay_duel duel;
    if (replay_find_duel(&duel, replay)) {
        assert_true(replay->player_count >= 4);
        return 0;
    }
    for (int side = 0; side < 2; side++)
        check_orders(kb, replay, duel.players[side], input);
    if (strcmp(expected->text[READ_BY], "direct") == 0)
        return 1; /* screp rejects this file, and so has made no guess. */
    json_int_t team =
        json_integer_value(of_player(expected, TEAMS, duel.players[0] - replay->players));
    long winner = strtol(expected->text[WINNER], NULL, 10);
    assert_int_equal(duel.result, !winner ? BWKB_NO_RESULT : winner == team ? BWKB_WIN : BWKB_LOSS);
    return 1;
}

static int check_file(bwkb *kb, const struct expected *expected)
{
    char name[256];
    snprintf(name, sizeof name, "data/replays/%s", expected->text[NAME]);
    print_message("%s\n", name);
    struct input *input = input_open(shared_path(name));
    struct replay replay;
    if (!replay_read(&replay, input))
        fail_msg("%s", input_error(input));
    assert_int_equal(replay.frames, strtol(expected->text[FRAMES], NULL, 10));
    /* screp reads only the first 26 of the title's 32 bytes. */
    assert_memory_equal(replay.map_name, expected->text[MAP], strlen(expected->text[MAP]));
    assert_int_equal(replay.player_count, json_array_size(expected->lists[PLAYERS]));
    for (int i = 0; i < replay.player_count; i++)
        check_player(kb, expected, &replay.players[i], i);
    int duels = check_duel(kb, expected, &replay, input);
    replay_free(&replay);
    input_close(input);
    return duels;
}

static void the_replays_equal_what_is_expected(void **state)
{
    struct input *list = input_open(shared_path("data/replays/expected.tsv"));
    int duels = 0;
    input_line(list);
    for (char *line; (line = input_line(list));) {
        struct expected expected;
        for (int i = 0; i < COLUMNS; i++) {
            expected.text[i] = strsep(&line, "\t");
            expected.lists[i] = json_loads(expected.text[i], 0, NULL);
        }
        duels += check_file(*state, &expected);
        for (int i = 0; i < COLUMNS; i++)
            json_decref(expected.lists[i]);
    }
    assert_true(duels > 0);
    input_close(list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_replays_equal_what_is_expected)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
