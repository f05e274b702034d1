/* SQLite's header has a change counter, a copy of it, and the version of the SQLite that last wrote
 * the file. Any edit rewrites all three. So a fixed mark in the first two says that the third is a
 * checksum. Files of format 1 have 23 bits of it in the counter, between a set bit and a zero byte.
 */
#include "store/checksum.h"

#include <string.h>
#include <xxhash.h>

enum {
    COUNTER_AT = 24,
    AFTER_COUNTER = 28,
    COUNTER_COPY_AT = 92,
    VERSION_AT = 96,
    SQLITE_HEADER_BYTES = 100
};

static const unsigned char checksum_mark[] = {'b', 'w', 'k', 'b'};

static uint32_t compute_checksum(const unsigned char *bytes, size_t length)
{
    uint64_t hash = XXH3_64bits(bytes + SQLITE_HEADER_BYTES, length - SQLITE_HEADER_BYTES);
    return (uint32_t)XXH3_64bits_withSeed(bytes + AFTER_COUNTER, COUNTER_COPY_AT - AFTER_COUNTER,
                                          hash);
}

static uint32_t header_number(const unsigned char *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

void checksum_write(unsigned char *bytes, size_t length)
{
    memcpy(bytes + COUNTER_AT, checksum_mark, sizeof checksum_mark);
    memcpy(bytes + COUNTER_COPY_AT, checksum_mark, sizeof checksum_mark);
    uint32_t checksum = compute_checksum(bytes, length);
    for (int32_t i = 0; i < 4; i++)
        bytes[VERSION_AT + i] = (unsigned char)(checksum >> (24 - 8 * i));
}

bool checksum_read(uint32_t *out, const unsigned char *bytes, size_t length)
{
    const uint32_t top_bit = UINT32_C(1) << 31;
    *out = 0;
    if (length < SQLITE_HEADER_BYTES)
        return true;
    uint32_t counter = header_number(bytes + COUNTER_AT);
    if (memcmp(bytes + COUNTER_COPY_AT, checksum_mark, sizeof checksum_mark) == 0) {
        *out = compute_checksum(bytes, length);
        return *out == header_number(bytes + VERSION_AT);
    }
    if (counter < top_bit || (counter & UINT8_MAX) != 0)
        return true;
    *out = compute_checksum(bytes, length) << 8 | top_bit;
    return *out == counter;
}
