/* Writes small replays, so that the reader is tested without real ones. */
#ifndef TESTS_IMPORTERS_REPLAY_WRITER_H
#define TESTS_IMPORTERS_REPLAY_WRITER_H

#include "importers/replay/container.h"

enum replay_version { VERSION_1_16, VERSION_1_18, VERSION_1_21 };

struct byte_buffer {
    uint8_t *at;
    size_t size, capacity;
};

struct replay_draft {
    uint8_t header[REPLAY_HEADER_BYTES];
    char long_names[REPLAY_SLOTS][REPLAY_LONG_NAME_BYTES];
    struct byte_buffer commands, map;
    int player_count;
};

void buffer_add(struct byte_buffer *buffer, const void *bytes, size_t size);

/* A melee game of 20,000 frames on a map of 128 by 112 tiles, which the header rounds down. */
struct replay_draft draft_start(const char *map, uint32_t seed);
/* Gives the player's id, which is not its slot. */
uint8_t draft_human(struct replay_draft *draft, const char *name, int race);
void draft_computer(struct replay_draft *draft, const char *name, int race);

/* Adds a block of these bytes: a player's id, a code and its payload, once or more. */
#define draft_block(draft, frame, ...)                                                             \
    draft_bytes(draft, frame, (const uint8_t[]){__VA_ARGS__},                                      \
                sizeof((const uint8_t[]){__VA_ARGS__}))
void draft_bytes(struct replay_draft *draft, uint32_t frame, const uint8_t *bytes, size_t size);

/* Adds a section to the map or, without bytes, only its name and length. */
void draft_section(struct replay_draft *draft, const char *name, int32_t length, const void *bytes);
/* Places a unit that holds 1,500 resources on the map. The players' slots count from 0. */
void draft_unit(struct replay_draft *draft, uint32_t type, uint8_t owner, uint32_t x, uint32_t y);

/* Packs the draft and frees it. Free the file's bytes. */
struct byte_buffer draft_finish(struct replay_draft *draft, enum replay_version version);

#endif
