#include "tool_support/fuzz_import.h"

#include <stdlib.h>
#include <string.h>

#include "importers/import.h"

static void dry_run(const struct format *format, bool is_forced, const char *path,
                    const uint8_t *bytes, size_t length)
{
    static bwkb *kb;
    if (!kb && bwkb_open(&kb, NULL) != BWKB_OK)
        abort();
    struct import_options options = {.self = "Us", .format = format};
    struct import *import = import_begin(kb, &options, NULL);
    if (!import)
        abort();
    struct input *input = input_from_bytes(path, bytes, length);
    import_input(import, input, is_forced);
    input_close(input);
    /* No file, however bad, may break the import as a whole. */
    if (!import_end(import, false))
        abort();
    import_free(import);
}

void fuzz_import(const char *const *formats, const char *path, const uint8_t *bytes, size_t length)
{
    if (!formats)
        dry_run(NULL, true, path, bytes, length);
    for (size_t i = 0; formats && formats[i]; i++)
        dry_run(format_named(formats[i]), i == 0, path, bytes, length);
}
