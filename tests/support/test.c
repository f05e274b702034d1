#include "support/test.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/system.h"

static struct arena paths;
static const char *scratch;

void check_ok(int32_t status, const bwkb *kb, const char *call, const char *file, int line)
{
    if (status == BWKB_OK)
        return;
    print_error("%s gave %d: %s\n", call, (int)status, bwkb_error(kb));
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
    _fail(file, line);
}

int open_test_kb(void **state)
{
    bwkb *kb = NULL;
    int32_t status = bwkb_open(&kb, NULL);
    if (status != BWKB_OK)
        print_error("%s\n", bwkb_error(kb));
    *state = kb;
    return status;
}

int close_test_kb(void **state)
{
    bwkb_close(*state);
    return 0;
}

int32_t type_of(bwkb *kb, const char *name)
{
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    assert_ok(kb, bwkb_item_find(&item, kb, BWKB_ANY_KIND, name));
    return item.type;
}

bwkb_game *start_test_game(bwkb *kb, int32_t self_race, int32_t enemy_race)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    start.self = "Us";
    start.enemy = "Them";
    start.self_race = self_race;
    start.enemy_race = enemy_race;
    start.seed = 1;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

bwkb_sighting sighting_of(bwkb *kb, int32_t id, const char *type)
{
    bwkb_sighting sighting;
    bwkb_sighting_init(&sighting, sizeof sighting);
    sighting.id = id;
    sighting.type = type_of(kb, type);
    return sighting;
}

void see_at(bwkb *kb, bwkb_game *game, int32_t frame, int32_t id, const char *type)
{
    bwkb_sighting sighting = sighting_of(kb, id, type);
    assert_ok(kb, bwkb_frame_begin(game, frame));
    assert_ok(kb, bwkb_see(game, &sighting));
}

const char *shared_path(const char *name)
{
    const char *path = file_join(&paths, BWKB_SHARED, name);
    if (!path || access(path, R_OK) != 0)
        skip();
    return path;
}

static void remove_tree(const char *folder)
{
    struct folder_entry *entries = NULL;
    int32_t count = 0;
    struct error error;
    if (file_list(&entries, &count, &paths, folder, &error) != BWKB_OK)
        return;
    for (int32_t i = 0; i < count; i++) {
        if (entries[i].is_folder)
            remove_tree(entries[i].path);
        else
            system_remove(entries[i].path);
    }
    rmdir(folder);
}

static void remove_scratch(void)
{
    remove_tree(scratch);
}

const char *scratch_path(const char *name)
{
    if (!scratch) {
        static char folder[64];
        snprintf(folder, sizeof folder, "scratch-%ld", (long)getpid());
#ifdef _WIN32
        mkdir(folder);
#else
        mkdir(folder, 0700);
#endif
        scratch = folder;
        atexit(remove_scratch);
    }
    return file_join(&paths, scratch, name);
}

const char *write_scratch(const char *name, const char *text)
{
    struct error error;
    const char *path = scratch_path(name);
    if (file_publish(path, scratch_path("partial"), text, strlen(text), &error) != BWKB_OK)
        fail_msg("%s", error.message);
    return path;
}
