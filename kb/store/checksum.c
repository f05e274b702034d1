/* The checksum stands in for SQLite's change counter, which may have any value. Its last byte is 0,
 * so an edit by SQLite, which counts up, takes it off. */
#include "store/checksum.h"

#include <string.h>
#include <xxhash.h>

enum { CHECKSUM_BYTES = 4, COUNTER_AT = 24, COUNTER_COPY_AT = 92, SQLITE_HEADER_BYTES = 100 };

static void compute_checksum(unsigned char checksum[CHECKSUM_BYTES], const unsigned char *bytes,
                             size_t length)
{
    uint64_t hash = XXH3_64bits(bytes + SQLITE_HEADER_BYTES, length - SQLITE_HEADER_BYTES);
    hash = XXH3_64bits_withSeed(bytes + COUNTER_AT + CHECKSUM_BYTES,
                                COUNTER_COPY_AT - COUNTER_AT - CHECKSUM_BYTES, hash);
    checksum[0] = (unsigned char)(hash >> 16 | 0x80);
    checksum[1] = (unsigned char)(hash >> 8);
    checksum[2] = (unsigned char)hash;
    checksum[3] = 0;
}

void checksum_write(unsigned char *bytes, size_t length)
{
    compute_checksum(bytes + COUNTER_AT, bytes, length);
    memcpy(bytes + COUNTER_COPY_AT, bytes + COUNTER_AT, CHECKSUM_BYTES);
}

bool checksum_read(uint32_t *out, const unsigned char *bytes, size_t length)
{
    *out = 0;
    if (length < SQLITE_HEADER_BYTES || bytes[COUNTER_AT] < 0x80 || bytes[COUNTER_AT + 3] != 0)
        return true;
    unsigned char checksum[CHECKSUM_BYTES];
    compute_checksum(checksum, bytes, length);
    memcpy(out, checksum, CHECKSUM_BYTES);
    return memcmp(checksum, bytes + COUNTER_AT, CHECKSUM_BYTES) == 0;
}
