#include "tournament/ground.h"

#include <xxhash.h>

#include "base/system.h"
#include "forecast/history.h"
#include "support/engine.h"
#include "tournament/tournament.h"

static struct arena texts;
static struct error failure;

const char *text_of(const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return arena_copy(&texts, text);
}

int32_t list_files(struct folder_entry **out, const char *folder, const char *prefix, int64_t least)
{
    struct folder_entry *entries = NULL;
    int32_t count = 0;
    int32_t kept = 0;
    if (file_list(&entries, &count, &texts, scratch_path(folder), &failure) != BWKB_OK)
        fail_msg("%s", failure.message);
    for (int32_t i = 0; i < count; i++) {
        if (!strncmp(entries[i].name, prefix, strlen(prefix)) && entries[i].bytes >= least)
            entries[kept++] = entries[i];
    }
    if (out)
        *out = entries;
    return kept;
}

void clear_folder(const char *folder)
{
    struct folder_entry *files = NULL;
    system_make_folder(scratch_path(folder));
    for (int32_t i = list_files(&files, folder, "", 0) - 1; i >= 0; i--)
        assert_true(system_remove(files[i].path));
}

void clear_ground(const char *ground)
{
    system_make_folder(scratch_path(ground));
    clear_folder(text_of("%s/AI", ground));
    clear_folder(text_of("%s/read", ground));
    clear_folder(text_of("%s/write", ground));
}

char *read_path(size_t *length, const char *path)
{
    char *bytes = NULL;
    if (file_read(&bytes, length, path, 1 << 28, &failure) != BWKB_OK)
        fail_msg("%s", failure.message);
    return bytes;
}

void write_path(const char *path, const char *bytes, size_t length)
{
    FILE *file = system_open(path, true);
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    fclose(file);
}

static bool is_empty_in(const char *folder, const char *name, struct arena *arena)
{
    int64_t bytes = 0;
    bool is_folder = false;
    return folder && system_stat(&bytes, &is_folder, file_join(arena, folder, name)) && bytes == 0;
}

void copy_changes(const char *from, const char *to, const char *known)
{
    struct arena arena = {0};
    struct folder_entry *files = NULL;
    int32_t count = 0;
    const char *target = scratch_path(to);
    known = known ? scratch_path(known) : NULL;
    assert_int_equal(file_list(&files, &count, &arena, scratch_path(from), &failure), BWKB_OK);
    for (int32_t i = 0; i < count; i++) {
        if (files[i].bytes == 0 && is_empty_in(known, files[i].name, &arena))
            continue;
        size_t length = 0;
        char *bytes = read_path(&length, files[i].path);
        write_path(file_join(&arena, target, files[i].name), bytes, length);
        free(bytes);
    }
    arena_free(&arena);
}

void copy_folder(const char *from, const char *to)
{
    copy_changes(from, to, to);
}

void clear_folder_of_games(const char *folder)
{
    struct arena arena = {0};
    struct folder_entry *files = NULL;
    int32_t count = 0;
    assert_int_equal(file_list(&files, &count, &arena, scratch_path(folder), &failure), BWKB_OK);
    for (int32_t i = 0; i < count; i++)
        assert_true(files[i].bytes == 0 || system_remove(files[i].path));
    arena_free(&arena);
}

void hand_in(const char *ground)
{
    copy_folder(text_of("%s/write", ground), text_of("%s/read", ground));
    clear_folder(text_of("%s/write", ground));
}

int64_t folder_bytes(const char *folder)
{
    struct folder_entry *files = NULL;
    int64_t bytes = 0;
    for (int32_t i = list_files(&files, folder, "", 0) - 1; i >= 0; i--)
        bytes += files[i].bytes;
    return bytes;
}

uint64_t folder_hash(const char *folder)
{
    struct folder_entry *files = NULL;
    uint64_t hash = 0;
    for (int32_t i = list_files(&files, folder, "", 0) - 1; i >= 0; i--) {
        size_t length = 0;
        char *bytes = read_path(&length, files[i].path);
        hash = XXH3_64bits_withSeed(files[i].name, strlen(files[i].name), hash);
        hash = XXH3_64bits_withSeed(bytes, length, hash);
        free(bytes);
    }
    return hash;
}

bwkb *open_ground(const char *ground)
{
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.path = scratch_path(ground);
    config.flags = BWKB_OPEN_TOURNAMENT | BWKB_OPEN_NO_RULES;
    bwkb *kb = NULL;
    int32_t status = bwkb_open_with(&kb, &config);
    assert_ok(kb, status);
    return kb;
}

bwkb *open_small_ground(const char *ground, int64_t archive_bytes, int64_t folder_bytes)
{
    bwkb *kb = open_ground(ground);
    kb->tournament->archive_bytes = archive_bytes;
    kb->tournament->folder_bytes = folder_bytes;
    return kb;
}

void play_at(const char *ground, const char *enemy, int64_t time)
{
    bwkb *kb = open_ground(ground);
    play_dragoon_game(kb, enemy, time, "pool", BWKB_WIN);
    bwkb_close(kb);
}

int32_t games_remembered(bwkb_game *game, bool against_others)
{
    const struct history *history = game->own_history;
    int32_t count = 0;
    for (int32_t i = 0; i < history->games.count; i++) {
        const struct past_game *past = &history->games.at[i];
        count += past->result != BWKB_NO_RESULT && past->same_opponent != against_others;
    }
    return count;
}

int32_t count_remembered(bwkb *kb, const char *enemy, bool against_others)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED;
    start.self = "Us";
    start.enemy = enemy;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    int32_t count = games_remembered(game, against_others);
    bwkb_game_free(game);
    return count;
}

void assert_games(bwkb *kb, const int64_t *times, int32_t count)
{
    int32_t listed = 0;
    int32_t found = 0;
    assert_ok(kb, bwkb_select(&listed, kb, NULL));
    for (int32_t i = 0; i < listed; i++) {
        bwkb_report game;
        bwkb_report_init(&game, sizeof game);
        assert_ok(kb, bwkb_selected_at(&game, kb, i));
        if (game.result == BWKB_NO_RESULT)
            continue;
        assert_in_range(found, 0, count - 1);
        assert_int_equal(game.time, times[found++]);
    }
    assert_int_equal(found, count);
}
