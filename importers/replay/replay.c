#include "importers/replay/replay.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Offsets and sizes in the header, and in each of its slots. */
enum {
    HEADER_FRAMES = 0x01,
    HEADER_SEED = 0x08,
    HEADER_WIDTH = 0x34,
    HEADER_HEIGHT = 0x36,
    HEADER_TYPE = 0x3c,
    HEADER_HOST = 0x48,
    HEADER_MAP = 0x61,
    HEADER_SLOTS = 0xa1,
    MAP_BYTES = 32
};
enum {
    SLOT_ID = 4,
    SLOT_KIND = 8,
    SLOT_RACE = 9,
    SLOT_NAME = 11,
    NAME_BYTES = 25,
    SLOT_BYTES = 36
};

enum { KIND_COMPUTER = 1, KIND_HUMAN = 2, TYPE_MAP_SETTINGS = 10 };
enum { START_OF_1998 = 883612800, DAY_SECONDS = 86400 };
enum { LATE_COMMAND_FRAMES = 240, LONGEST_IDLE_FRAMES = 2 * 3600 * BWKB_FRAMES_PER_SECOND };

/* The game seeds its dice with the clock. OpenBW takes any number, and names itself as the host. */
static int64_t start_time(const uint8_t *header)
{
    static const char openbw[] = "openbw game";
    int64_t seed = u32_at(header + HEADER_SEED);
    if (memcmp(header + HEADER_HOST, openbw, sizeof openbw) == 0)
        return BWKB_UNSET;
    return seed >= START_OF_1998 && seed <= time(NULL) + DAY_SECONDS ? seed : BWKB_UNSET;
}

static int32_t tiles_at(const uint8_t *at)
{
    return u16_at(at) >= 1 && u16_at(at) <= REPLAY_MAX_TILES ? u16_at(at) : BWKB_UNSET;
}

static void read_slot(struct replay *replay, const uint8_t *slot, const uint8_t *long_name)
{
    const uint8_t *name = slot + SLOT_NAME;
    if (!*name || (slot[SLOT_KIND] != KIND_COMPUTER && slot[SLOT_KIND] != KIND_HUMAN))
        return;
    struct replay_player *player = &replay->players[replay->player_count++];
    player->slot = u16_at(slot);
    player->id = u32_at(slot + SLOT_ID);
    player->computer = slot[SLOT_KIND] == KIND_COMPUTER;
    player->race = slot[SLOT_RACE] <= BWKB_PROTOSS ? slot[SLOT_RACE] : BWKB_UNKNOWN_RACE;
    /* A long name's field may hold leftovers, so it counts only if it continues the short one. */
    if (memcmp(long_name, name, strnlen((const char *)name, NAME_BYTES)) == 0)
        replay_text(player->name, long_name, REPLAY_LONG_NAME_BYTES);
    else
        replay_text(player->name, name, NAME_BYTES);
}

static void read_header(struct replay *replay, const struct replay_sections *sections)
{
    const uint8_t *header = sections->header;
    replay->seed = u32_at(header + HEADER_SEED);
    replay->time = start_time(header);
    replay->map.width = tiles_at(header + HEADER_WIDTH);
    replay->map.height = tiles_at(header + HEADER_HEIGHT);
    replay->map_settings = u16_at(header + HEADER_TYPE) == TYPE_MAP_SETTINGS;
    replay_text(replay->map_name, header + HEADER_MAP, MAP_BYTES);
    for (size_t i = 0; i < REPLAY_SLOTS; i++)
        read_slot(replay, header + HEADER_SLOTS + i * SLOT_BYTES, sections->long_names[i]);
    uint32_t used_slots = 0;
    for (int i = 0; i < replay->player_count; i++)
        used_slots |= replay->players[i].slot < REPLAY_SLOTS ? 1U << replay->players[i].slot : 0;
    replay_read_map(&replay->map, (struct bytes){sections->map.at, sections->map.size}, used_slots);
    replay->lacks_map = sections->map.size == 0;
}

/* Old versions wrote a wrong length in the header. The last command then ends the game. */
static void take_stated_length(struct replay *replay, uint32_t stated)
{
    int64_t idle = (int64_t)stated - replay->frames;
    if (idle >= -LATE_COMMAND_FRAMES && idle <= LONGEST_IDLE_FRAMES && stated <= BWKB_MAX_FRAME)
        replay->frames = (int32_t)stated;
}

bool replay_read(struct replay *replay, struct input *input)
{
    memset(replay, 0, sizeof *replay);
    struct replay_sections sections;
    if (replay_unpack(&sections, input)) {
        read_header(replay, &sections);
        struct bytes commands = {sections.commands.at, sections.commands.size};
        replay->frames =
            replay_read_commands(replay->players, replay->player_count, commands, input);
        take_stated_length(replay, u32_at(sections.header + HEADER_FRAMES));
    }
    free(sections.commands.at);
    free(sections.map.at);
    return !input_error(input);
}

void replay_free(struct replay *replay)
{
    for (int i = 0; i < replay->player_count; i++)
        free(replay->players[i].commands);
    free(replay->map.units);
    memset(replay, 0, sizeof *replay);
}
