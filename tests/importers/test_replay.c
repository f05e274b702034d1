/* The container, the lobby and the winner, on replays that the test writes. */
#include "importers/replay/replay.h"
#include "importers/replay_writer.h"
#include "support/test.h"

enum { SEED = 1500000000, PROBE = 64 };

static struct replay replay;

/* Gives the error, or NULL. */
static const char *read_bytes(const uint8_t *bytes, size_t size)
{
    static char error[256];
    replay_free(&replay);
    struct input *input = input_from_bytes("t.rep", bytes, size);
    bool read = replay_read(&replay, input);
    snprintf(error, sizeof error, "%s", read ? "" : input_error(input));
    input_close(input);
    return read ? NULL : error;
}

static const char *read_draft(struct replay_draft *draft, enum replay_version version)
{
    struct byte_buffer file = draft_finish(draft, version);
    const char *error = read_bytes(file.at, file.size);
    free(file.at);
    return error;
}

static uint8_t add_player(struct replay_draft *draft, const char *name, int orders)
{
    uint8_t id = draft_human(draft, name, BWKB_PROTOSS);
    for (int i = 0; i < orders; i++)
        draft_block(draft, 10, id, 0x1f, PROBE, 0);
    return id;
}

static void every_version_is_read(void **state)
{
    (void)state;
    for (int version = VERSION_1_16; version <= VERSION_1_21; version++) {
        struct replay_draft draft = draft_start("\x03 Fighting \x04Spirit ", SEED);
        add_player(&draft, "Bisu", 2000); /* more than one chunk */
        draft_computer(&draft, "Garm Brood", BWKB_ZERG);
        assert_null(read_draft(&draft, version));
        assert_string_equal(replay.map_name, "Fighting Spirit");
        assert_int_equal(replay.time, SEED);
        assert_int_equal(replay.frames, 20000);
        assert_int_equal(replay.map.height, 112);
        assert_int_equal(replay.player_count, 2);
        assert_string_equal(replay.players[0].name, "Bisu");
        assert_int_equal(replay.players[0].command_count, 2000);
        assert_int_equal(replay.players[1].race, BWKB_ZERG);
        assert_true(replay.players[1].computer);
    }
}

static void text_becomes_utf8(void **state)
{
    (void)state;
    const char *const titles[][2] = {
        {"투혼 1.3", "투혼 1.3"},
        {"\xc5\xf5\xc8\xa5 1.3", "투혼 1.3"},
        {"Caf\xe9", "Café"},
        {"0123456789012345678901234567890\xed", "0123456789012345678901234567890"},
    };
    for (size_t i = 0; i < sizeof titles / sizeof *titles; i++) {
        struct replay_draft draft = draft_start(titles[i][0], 0);
        add_player(&draft, "A name of more than 24 bytes", 0);
        assert_null(read_draft(&draft, VERSION_1_21));
        assert_string_equal(replay.map_name, titles[i][1]);
        assert_string_equal(replay.players[0].name, "A name of more than 24 bytes");
        assert_int_equal(replay.time, BWKB_UNSET);
    }
}

static void the_seed_of_openbw_is_no_time(void **state)
{
    (void)state;
    struct replay_draft draft = draft_start("m", SEED);
    memcpy(draft.header + 0x48, "openbw game", sizeof "openbw game");
    assert_null(read_draft(&draft, VERSION_1_16));
    assert_int_equal(replay.time, BWKB_UNSET);
}

static void a_plain_chunk_may_begin_like_zlib(void **state)
{
    (void)state;
    struct replay_draft draft = draft_start("m", SEED);
    uint8_t id = add_player(&draft, "a", 0);
    draft_block(&draft, 0x9c78, id, 0x1f, PROBE, 0);
    assert_null(read_draft(&draft, VERSION_1_18));
    assert_int_equal(replay.players[0].commands[0].frame, 0x9c78);
}

static void an_unknown_command_hides_only_its_block(void **state)
{
    (void)state;
    struct replay_draft draft = draft_start("m", SEED);
    uint8_t id = add_player(&draft, "a", 0);
    draft_block(&draft, 5, id, 0x1f, PROBE, 0, id, 0xee, id, 0x1f, PROBE, 0);
    draft_block(&draft, 6, id, 0x63, 1, 9, 9, 0, 0, id, 0x1f, PROBE, 0);
    assert_null(read_draft(&draft, VERSION_1_21));
    assert_int_equal(replay.players[0].command_count, 2);
}

static void a_cut_is_refused_only_before_the_commands_end(void **state)
{
    (void)state;
    for (int version = VERSION_1_16; version <= VERSION_1_21; version++) {
        struct replay_draft draft = draft_start("m", SEED);
        add_player(&draft, "a", 8);
        struct byte_buffer file = draft_finish(&draft, version);
        buffer_add(&file, "SKIN\3\0\0\0abc", 11);
        size_t size = 0;
        for (const char *error; (error = read_bytes(file.at, size)); size++)
            assert_contains(error, "cut short");
        assert_true(replay.lacks_map);
        for (; size <= file.size; size++) {
            assert_null(read_bytes(file.at, size));
            assert_string_equal(replay.players[0].name, "a");
            assert_int_equal(replay.players[0].command_count, 8);
            assert_int_equal(replay.map.height, replay.lacks_map ? 96 : 112);
        }
        assert_false(replay.lacks_map);
        free(file.at);
    }
}

static void the_last_command_corrects_a_wrong_length(void **state)
{
    (void)state;
    static const uint32_t lengths[][2] = {
        {9000, 9000}, {86400, 86400}, {0, 5000}, {1245000, 5000}, {0xcdcdcdcd, 5000}};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        struct replay_draft draft = draft_start("m", SEED);
        for (int byte = 0; byte < 4; byte++)
            draft.header[1 + byte] = (uint8_t)(lengths[i][0] >> 8 * byte);
        draft_block(&draft, 5000, add_player(&draft, "a", 1), 0x1f, PROBE, 0);
        assert_null(read_draft(&draft, VERSION_1_16));
        assert_int_equal(replay.frames, lengths[i][1]);
    }
}

static void damage_is_refused(void **state)
{
    (void)state;
    struct replay_draft draft = draft_start("m", SEED);
    struct byte_buffer file = draft_finish(&draft, VERSION_1_16);
    file.at[16] ^= 1;
    assert_contains(read_bytes(file.at, file.size), "header: the checksum is wrong");
    file.at[29] = 200;
    assert_contains(read_bytes(file.at, file.size), "header: a chunk does not unpack");
    free(file.at);

    draft_block(&draft, 9, 0, 0x05);
    draft_block(&draft, 8, 0, 0x05);
    assert_contains(read_draft(&draft, VERSION_1_16), "jump from frame 9 to 8");
    buffer_add(&draft.commands, "\1\0\0\0\5ab", 7);
    assert_contains(read_draft(&draft, VERSION_1_16), "break off");
}

static struct replay_duel duel_of(struct replay_draft *draft)
{
    struct replay_duel duel;
    assert_null(read_draft(draft, VERSION_1_21));
    assert_null(replay_find_duel(&duel, &replay));
    return duel;
}

static void the_first_to_leave_lost_or_else_the_saver(void **state)
{
    (void)state;
    struct replay_draft draft = draft_start("m", SEED);
    uint8_t first = add_player(&draft, "a", 0);
    uint8_t second = add_player(&draft, "b", 0);
    assert_int_equal(duel_of(&draft).result, BWKB_NO_RESULT);

    draft_block(&draft, 50, second, 0x57, 1);
    draft_block(&draft, 60, first, 0x57, 1);
    assert_int_equal(duel_of(&draft).result, BWKB_WIN);

    uint8_t chat[83] = {first, 0x5c, 1, 'g', 'g'};
    draft_bytes(&draft, 40, chat, sizeof chat);
    assert_int_equal(duel_of(&draft).result, BWKB_LOSS);

    draft_bytes(&draft, 40, chat, sizeof chat);
    draft_block(&draft, 50, second, 0x57, 1);
    assert_int_equal(duel_of(&draft).result, BWKB_WIN);
}

static void observers_are_left_out(void **state)
{
    (void)state;
    struct replay_draft draft = draft_start("m", SEED);
    uint8_t observer = add_player(&draft, "observer", 1);
    add_player(&draft, "a", 30);
    uint8_t loser = add_player(&draft, "b", 20);
    draft_block(&draft, 50, observer, 0x57, 1);
    draft_block(&draft, 60, loser, 0x57, 1);
    struct replay_duel duel = duel_of(&draft);
    assert_string_equal(duel.players[0]->name, "a");
    assert_string_equal(duel.players[1]->name, "b");
    assert_int_equal(duel.result, BWKB_WIN);
}

static void a_game_needs_exactly_two_players(void **state)
{
    (void)state;
    struct replay_duel duel;
    struct replay_draft draft = draft_start("m", SEED);
    add_player(&draft, "a", 30);
    assert_null(read_draft(&draft, VERSION_1_21));
    assert_string_equal(replay_find_duel(&duel, &replay), "a replay without an opponent");

    add_player(&draft, "b", 30);
    draft_computer(&draft, "c", BWKB_ZERG);
    draft_computer(&draft, "d", BWKB_ZERG);
    assert_null(read_draft(&draft, VERSION_1_21));
    assert_string_equal(replay_find_duel(&duel, &replay), "a team game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_version_is_read),
        cmocka_unit_test(text_becomes_utf8),
        cmocka_unit_test(the_seed_of_openbw_is_no_time),
        cmocka_unit_test(a_plain_chunk_may_begin_like_zlib),
        cmocka_unit_test(an_unknown_command_hides_only_its_block),
        cmocka_unit_test(a_cut_is_refused_only_before_the_commands_end),
        cmocka_unit_test(the_last_command_corrects_a_wrong_length),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(the_first_to_leave_lost_or_else_the_saver),
        cmocka_unit_test(observers_are_left_out),
        cmocka_unit_test(a_game_needs_exactly_two_players),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    replay_free(&replay);
    return failures;
}
