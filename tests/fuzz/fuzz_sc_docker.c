/* A game folder of sc-docker. Form feeds part its files, and the last ones may be missing. */
#include <stdlib.h>
#include <string.h>

#include "importers/import.h"

static const char *const paths[] = {"game/result.json",        "game/logs_0/unit_events.csv",
                                    "game/logs_0/frames.csv",  "game/logs_0/scores.json",
                                    "game/logs_1/scores.json", NULL};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bwkb *kb;
    if (!kb && bwkb_open(&kb, NULL) != BWKB_OK)
        abort();
    struct import_options options = {.format = format_named("sc-docker")};
    struct import *import = import_begin(kb, &options, NULL);
    if (!import)
        abort();
    size_t start = 0;
    for (const char *const *path = paths; *path && start < size; path++) {
        const uint8_t *end = memchr(data + start, '\f', size - start);
        size_t length = end ? (size_t)(end - data) - start : size - start;
        struct input *input = input_from_bytes(*path, data + start, length);
        import_input(import, input, true);
        input_close(input);
        start += length + 1;
    }
    if (!import_end(import, false))
        abort();
    import_free(import);
    return 0;
}
