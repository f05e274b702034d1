/* Text in a replay, whose code page is not recorded. */
#ifndef IMPORTERS_REPLAY_TEXT_H
#define IMPORTERS_REPLAY_TEXT_H

#include <stddef.h>
#include <stdint.h>

enum { REPLAY_MAX_FIELD = 96, REPLAY_TEXT_BYTES = 3 * REPLAY_MAX_FIELD + 1 };

/* Turns a field of at most REPLAY_MAX_FIELD bytes into UTF-8, without colour codes and padding. */
void replay_text(char out[REPLAY_TEXT_BYTES], const uint8_t *field, size_t size);

#endif
