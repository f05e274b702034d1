/* A checksum for database files that are written whole. An edit with SQLite takes it off. */
#ifndef KB_STORE_CHECKSUM_H
#define KB_STORE_CHECKSUM_H

#include "base/internal.h"

INTERNAL void checksum_write(unsigned char *bytes, size_t length);
/* Gives false if the checksum is wrong. Where there is none, `*out` is 0. */
INTERNAL bool checksum_read(uint32_t *out, const unsigned char *bytes, size_t length);

#endif
