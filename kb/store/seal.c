/* A checksum for files that are written whole. It stands in for SQLite's change counter, which may
 * have any value. Its last byte is 0, so an edit by SQLite, which counts up, takes the seal off. */
#include <string.h>
#include <xxhash.h>

#include "store/tables.h"

enum { SEAL_BYTES = 4, COUNTER_AT = 24, COUNTER_COPY_AT = 92, SQLITE_HEADER_BYTES = 100 };

static void compute_seal(unsigned char seal[SEAL_BYTES], const unsigned char *bytes, size_t length)
{
    uint64_t hash = XXH3_64bits(bytes + SQLITE_HEADER_BYTES, length - SQLITE_HEADER_BYTES);
    hash = XXH3_64bits_withSeed(bytes + COUNTER_AT + SEAL_BYTES,
                                COUNTER_COPY_AT - COUNTER_AT - SEAL_BYTES, hash);
    seal[0] = (unsigned char)(hash >> 16 | 0x80);
    seal[1] = (unsigned char)(hash >> 8);
    seal[2] = (unsigned char)hash;
    seal[3] = 0;
}

void seal_write(unsigned char *bytes, size_t length)
{
    compute_seal(bytes + COUNTER_AT, bytes, length);
    memcpy(bytes + COUNTER_COPY_AT, bytes + COUNTER_AT, SEAL_BYTES);
}

bool seal_read(uint32_t *out, const unsigned char *bytes, size_t length)
{
    *out = 0;
    if (length < SQLITE_HEADER_BYTES || bytes[COUNTER_AT] < 0x80 || bytes[COUNTER_AT + 3] != 0)
        return true;
    unsigned char seal[SEAL_BYTES];
    compute_seal(seal, bytes, length);
    memcpy(out, seal, SEAL_BYTES);
    return memcmp(seal, bytes + COUNTER_AT, SEAL_BYTES) == 0;
}
