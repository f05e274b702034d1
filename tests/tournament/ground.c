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

void copy_file(const char *from, const char *to)
{
    size_t length = 0;
    char *bytes = read_path(&length, from);
    write_path(to, bytes, length);
    free(bytes);
}

void copy_folder(const char *from, const char *to)
{
    struct folder_entry *files = NULL;
    for (int32_t i = list_files(&files, from, "", 0) - 1; i >= 0; i--)
        copy_file(files[i].path, file_join(&texts, scratch_path(to), files[i].name));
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

bwkb_game *start_at(bwkb *kb, const char *enemy, int64_t time, uint32_t flags)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = flags;
    start.self = "Us";
    start.enemy = enemy;
    start.time = time;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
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
    bwkb_game *game = start_at(kb, enemy, NOON, BWKB_GAME_UNSAVED);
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
