/* bwkb's own databases, such as the files that a bot leaves at a tournament. */
#include <string.h>
#include <unistd.h>

#include "importers/import.h"

enum { APPLICATION_ID_AT = 68, LARGEST_PACKED_DATABASE = 1 << 29 };

/* A tournament's file counts by its name, so that damage is reported. A killed bot leaves a .tmp.
 */
static enum fit recognise(struct input *input)
{
    size_t length = 0;
    const char *head = input_head(input, &length);
    bool is_marked = length > APPLICATION_ID_AT + 4 && strcmp(head, "SQLite format 3") == 0 &&
                     memcmp(head + APPLICATION_ID_AT, "bwkb", 4) == 0;
    return input_has_extension(input, ".bwkb") || (is_marked && !input_has_extension(input, ".tmp"))
               ? FIT_CERTAIN
               : FIT_NO;
}

/* A file on the disk is merged where it lies, as its newest games may be in a log beside it. */
static bool read_database(struct import *import, struct input *input)
{
    bwkb *kb = import_kb(import);
    const char *path = input_path(input);
    int32_t status = BWKB_OK;
    if (import_options(import)->excluded) {
        import_skip(import, "a database, to which --exclude cannot apply");
    } else if (!input_is_packed(input) && access(path, F_OK) == 0) {
        status = bwkb_merge(kb, path);
    } else {
        size_t length = 0;
        const char *bytes = input_whole(input, LARGEST_PACKED_DATABASE, &length);
        if (!bytes)
            return false;
        status = bwkb_merge_bytes(kb, path, bytes, (int32_t)length);
    }
    if (status == BWKB_OK)
        return true;
    const char *cause = bwkb_error(kb);
    if (strncmp(cause, path, strlen(path)) == 0)
        cause += strlen(path) + strspn(cause + strlen(path), ": ");
    return input_fail_at(input, 0, "%s", cause);
}

const struct format database_format = {
    .name = "bwkb",
    .about = "a database of bwkb's, or a file that it wrote at a tournament",
    .recognise = recognise,
    .read = read_database,
    .makes_source = true,
    .for_any_game = true,
};
