/* The compressed and checksummed sections of a replay file. */
#ifndef IMPORTERS_REPLAY_CONTAINER_H
#define IMPORTERS_REPLAY_CONTAINER_H

#include "importers/input.h"

enum {
    REPLAY_MAX_BYTES = 64 << 20, /* of the file, and of each section when unpacked */
    REPLAY_SLOTS = 12,
    REPLAY_HEADER_BYTES = 633,
    REPLAY_LONG_NAME_BYTES = 96
};

struct replay_section {
    uint8_t *at; /* free it, even after a failure */
    size_t size;
};

struct replay_sections {
    uint8_t header[REPLAY_HEADER_BYTES];
    uint8_t long_names[REPLAY_SLOTS][REPLAY_LONG_NAME_BYTES]; /* zeroes before 1.18 */
    struct replay_section commands;
    struct replay_section map; /* empty if the file is cut short in it */
};

bool replay_has_magic(struct input *input);

/* Gives false after input_fail(). */
bool replay_unpack(struct replay_sections *out, struct input *input);

#endif
