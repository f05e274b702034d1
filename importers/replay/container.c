#include "importers/replay/container.h"

#include <stdlib.h>
#include <string.h>

#include <libdynamite.h>
#include <zlib.h>

#include "importers/alloc.h"
#include "importers/replay/bytes.h"

enum { CHUNK_BYTES = 8192, MAGIC_OFFSET = 12, ZLIB_FIRST_BYTE = 0x78 };

struct container {
    struct input *input;
    struct bytes bytes;
    bool is_remastered; /* Only its use of zlib tells 1.18 to 1.20 from 1.16. */
    const char *cut_in; /* the section in which the file ended, or NULL */
};

struct explosion {
    struct bytes from;
    uint8_t *to;
    size_t room;
};

static size_t read_imploded(void *buffer, size_t size, void *cookie)
{
    const uint8_t *bytes = bytes_take(&((struct explosion *)cookie)->from, size);
    if (!bytes)
        return 0;
    memcpy(buffer, bytes, size);
    return size;
}

static size_t write_exploded(void *buffer, size_t size, void *cookie)
{
    struct explosion *explosion = cookie;
    if (size > explosion->room)
        return 0;
    memcpy(explosion->to, buffer, size);
    explosion->to += size;
    explosion->room -= size;
    return size;
}

static bool unpack_chunk(uint8_t *to, size_t size, struct container *container, struct bytes from)
{
    /* The length decides first, because plain bytes can begin like a zlib stream. */
    if (from.left == size) {
        memcpy(to, from.at, size);
        return true;
    }
    if (from.left < 2)
        return false;
    if (from.at[0] == ZLIB_FIRST_BYTE) {
        container->is_remastered = true;
        uLongf unpacked = size;
        return uncompress(to, &unpacked, from.at, from.left) == Z_OK && unpacked == size;
    }
    /* libdynamite trusts the second byte, the size of its dictionary. */
    if (from.at[0] != 0 || from.at[1] < 4 || from.at[1] > 6)
        return false;
    struct explosion explosion = {from, to, size};
    return dynamite_explode(read_imploded, write_exploded, &explosion) == DYNAMITE_SUCCESS &&
           explosion.room == 0;
}

static bool note_cut(struct container *container, const char *section)
{
    container->cut_in = section;
    return false;
}

static bool fail_damaged(struct container *container, const char *section, const char *how)
{
    return input_fail_at(container->input, 0, "the replay is damaged in its %s: %s", section, how);
}

/* Takes a length and that many bytes. */
static bool take_counted(struct bytes *out, struct bytes *from)
{
    const uint8_t *length = bytes_take(from, 4);
    out->left = length ? u32_at(length) : 0;
    out->at = length ? bytes_take(from, out->left) : NULL;
    return out->at != NULL;
}

/* Unpacks a section of `size` plain bytes. */
static bool read_section(uint8_t *to, size_t size, struct container *container, const char *name)
{
    if (size == 0)
        return true;
    const uint8_t *head = bytes_take(&container->bytes, 8);
    if (!head)
        return note_cut(container, name);
    if (u32_at(head + 4) != (size - 1) / CHUNK_BYTES + 1)
        return fail_damaged(container, name, "the number of chunks is wrong");

    for (size_t done = 0; done < size; done += CHUNK_BYTES) {
        struct bytes chunk;
        if (!take_counted(&chunk, &container->bytes))
            return note_cut(container, name);
        size_t plain = size - done < CHUNK_BYTES ? size - done : CHUNK_BYTES;
        if (!unpack_chunk(to + done, plain, container, chunk))
            return fail_damaged(container, name, "a chunk does not unpack");
    }
    if ((uint32_t)~crc32_z(0, to, size) != u32_at(head))
        return fail_damaged(container, name, "the checksum is wrong");
    return true;
}

/* Reads a section that holds a size, and then one of that size. */
static bool read_sized(struct replay_section *out, struct container *container, const char *name)
{
    uint8_t size[4] = {0};
    if (!read_section(size, sizeof size, container, name))
        return false;
    out->size = u32_at(size);
    if (out->size > REPLAY_MAX_BYTES)
        return input_fail_at(container->input, 0,
                             "the replay's %s would unpack past the limit of %d MB", name,
                             REPLAY_MAX_BYTES >> 20);
    out->at = need(malloc(out->size + 1));
    return read_section(out->at, out->size, container, name);
}

bool replay_has_magic(struct input *input)
{
    size_t length;
    const char *head = input_head(input, &length);
    return length >= MAGIC_OFFSET + 4 && u32_at((const uint8_t *)head + 4) == 1 &&
           (!memcmp(head + MAGIC_OFFSET, "reRS", 4) || !memcmp(head + MAGIC_OFFSET, "seRS", 4));
}

static bool read_game_sections(struct replay_sections *out, struct container *container)
{
    uint8_t magic[4] = {0};
    if (!read_section(magic, sizeof magic, container, "start"))
        return false;
    if (magic[0] == 's') { /* Since 1.21, the offset of the last blocks follows. */
        container->is_remastered = true;
        if (!bytes_take(&container->bytes, 4))
            return note_cut(container, "start");
    }
    return read_section(out->header, sizeof out->header, container, "header") &&
           read_sized(&out->commands, container, "commands");
}

bool replay_unpack(struct replay_sections *out, struct input *input)
{
    memset(out, 0, sizeof *out);
    if (!replay_has_magic(input))
        return input_fail_at(input, 0, "this is no replay, or one that is cut short");
    struct container container = {.input = input};
    container.bytes.at =
        (const uint8_t *)input_whole(input, REPLAY_MAX_BYTES, &container.bytes.left);
    if (!container.bytes.at || !read_game_sections(out, &container))
        return container.cut_in &&
               input_fail_at(input, 0, "the replay is cut short in its %s", container.cut_in);
    /* The game is whole by now, so the file may end anywhere in what follows. */
    if (!read_sized(&out->map, &container, "map"))
        out->map.size = 0;
    else if (container.is_remastered &&
             !read_section((uint8_t *)out->long_names, sizeof out->long_names, &container, "names"))
        memset(out->long_names, 0, sizeof out->long_names);
    return !input_error(input);
}
