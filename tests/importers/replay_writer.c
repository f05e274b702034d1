#include "importers/replay_writer.h"

#include <stdlib.h>
#include <string.h>

#include <zlib.h>

#include "importers/alloc.h"

enum { CHUNK_BYTES = 8192, SMALLEST_PACKED = 32 };

void buffer_add(struct byte_buffer *buffer, const void *bytes, size_t size)
{
    buffer->at = need_room(buffer->at, &buffer->capacity, buffer->size + size + 1, 1);
    memcpy(buffer->at + buffer->size, bytes, size);
    buffer->size += size;
}

static void put_u32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

static void add_u32(struct byte_buffer *buffer, size_t value)
{
    uint8_t bytes[4];
    put_u32(bytes, (uint32_t)value);
    buffer_add(buffer, bytes, sizeof bytes);
}

struct replay_draft draft_start(const char *map, uint32_t seed)
{
    struct replay_draft draft = {.header = {[0] = 1, [0x34] = 128, [0x36] = 96, [0x3c] = 2}};
    put_u32(draft.header + 0x01, 20000);
    put_u32(draft.header + 0x08, seed);
    memcpy(draft.header + 0x61, map, strnlen(map, 32));
    return draft;
}

static void add_slot(struct replay_draft *draft, uint32_t id, uint8_t kind, const char *name,
                     int race)
{
    uint8_t *slot = draft->header + 0xa1 + 36 * draft->player_count;
    put_u32(slot, (uint32_t)draft->player_count);
    put_u32(slot + 4, id);
    slot[8] = kind;
    slot[9] = (uint8_t)race;
    memcpy(slot + 11, name, strnlen(name, 24));
    memcpy(draft->long_names[draft->player_count++], name, strnlen(name, REPLAY_LONG_NAME_BYTES));
}

uint8_t draft_human(struct replay_draft *draft, const char *name, int race)
{
    uint8_t id = (uint8_t)(7 - draft->player_count);
    add_slot(draft, id, 2, name, race);
    return id;
}

void draft_computer(struct replay_draft *draft, const char *name, int race)
{
    add_slot(draft, UINT32_MAX, 1, name, race);
}

void draft_bytes(struct replay_draft *draft, uint32_t frame, const uint8_t *bytes, size_t size)
{
    add_u32(&draft->commands, frame);
    buffer_add(&draft->commands, &(uint8_t){(uint8_t)size}, 1);
    buffer_add(&draft->commands, bytes, size);
}

void draft_section(struct replay_draft *draft, const char *name, int32_t length, const void *bytes)
{
    buffer_add(&draft->map, name, 4);
    add_u32(&draft->map, (uint32_t)length);
    if (bytes)
        buffer_add(&draft->map, bytes, (size_t)length);
}

void draft_unit(struct replay_draft *draft, uint32_t type, uint8_t owner, uint32_t x, uint32_t y)
{
    uint8_t record[36] = {[14] = 0x10, [16] = owner};
    put_u32(record + 4, x | y << 16);
    put_u32(record + 8, type);
    put_u32(record + 20, 1500);
    draft_section(draft, "UNIT", sizeof record, record);
}

static void put_bits(uint8_t *to, size_t *used, unsigned bits, int count)
{
    for (int i = 0; i < count; i++, (*used)++)
        to[*used / 8] |= (uint8_t)((bits >> i & 1) << *used % 8);
}

/* An implode stream of literals alone: valid, though longer than its text. */
static size_t implode(uint8_t *to, const uint8_t *plain, size_t size)
{
    size_t used = 0;
    put_bits(to, &used, 0x0600, 16);
    for (size_t i = 0; i < size; i++)
        put_bits(to, &used, (unsigned)plain[i] << 1, 9);
    put_bits(to, &used, 0xff01, 16); /* the longest length, which ends the stream */
    return (used + 7) / 8;
}

static void add_chunk(struct byte_buffer *file, const uint8_t *plain, size_t size,
                      enum replay_version version)
{
    uint8_t packed[2 * CHUNK_BYTES] = {0};
    uLongf length = sizeof packed;
    if (version == VERSION_1_16)
        length = implode(packed, plain, size);
    else
        compress(packed, &length, plain, size);
    bool stays_plain = size < SMALLEST_PACKED || length == size;
    add_u32(file, stays_plain ? size : length);
    buffer_add(file, stays_plain ? plain : packed, stays_plain ? size : length);
}

static void add_section(struct byte_buffer *file, const void *plain, size_t size,
                        enum replay_version version)
{
    if (!size)
        return;
    add_u32(file, ~crc32_z(0, plain, size));
    add_u32(file, (size + CHUNK_BYTES - 1) / CHUNK_BYTES);
    for (size_t done = 0; done < size; done += CHUNK_BYTES)
        add_chunk(file, (const uint8_t *)plain + done,
                  size - done < CHUNK_BYTES ? size - done : CHUNK_BYTES, version);
}

static void add_sized_section(struct byte_buffer *file, const void *plain, size_t size,
                              enum replay_version version)
{
    uint8_t size_bytes[4];
    put_u32(size_bytes, (uint32_t)size);
    add_section(file, size_bytes, sizeof size_bytes, version);
    add_section(file, plain, size, version);
}

struct byte_buffer draft_finish(struct replay_draft *draft, enum replay_version version)
{
    draft_section(draft, "DIM ", 4, "\x80\0\x70\0");
    struct byte_buffer file = {0};
    add_section(&file, version == VERSION_1_21 ? "seRS" : "reRS", 4, version);
    if (version == VERSION_1_21)
        add_u32(&file, 0);
    add_section(&file, draft->header, sizeof draft->header, version);
    add_sized_section(&file, draft->commands.at, draft->commands.size, version);
    add_sized_section(&file, draft->map.at, draft->map.size, version);
    if (version != VERSION_1_16)
        add_section(&file, draft->long_names, sizeof draft->long_names, version);
    free(draft->commands.at);
    free(draft->map.at);
    draft->commands = draft->map = (struct byte_buffer){0};
    return file;
}
