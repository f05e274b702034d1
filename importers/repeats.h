/* Numbers the rows of a file that look alike, so that their keys differ and yet stay the same when
 * the file grows or is sorted another way. */
#ifndef IMPORTERS_REPEATS_H
#define IMPORTERS_REPEATS_H

#include <stddef.h>
#include <stdint.h>

/* Starts as zeroes. */
struct repeats {
    struct repeat *slots;
    size_t count, capacity;
};

/* How often `text` was counted before. */
uint32_t repeats_count(struct repeats *repeats, const char *text);
void repeats_free(struct repeats *repeats);

#endif
