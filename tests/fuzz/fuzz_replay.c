#include <stdlib.h>
#include <string.h>

#include "importers/replay_writer.h"
#include "tool_support/fuzz_import.h"

static const char *const formats[] = {"replay", NULL};

/* Checksums keep a fuzzer out of a file, so other bytes are packed as its header and commands. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < REPLAY_HEADER_BYTES || memcmp(data + 13, "eRS", 3) == 0) {
        fuzz_import(formats, "game.rep", data, size);
        return 0;
    }
    struct replay_draft draft = {0};
    memcpy(draft.header, data, REPLAY_HEADER_BYTES);
    buffer_add(&draft.commands, data + REPLAY_HEADER_BYTES, size - REPLAY_HEADER_BYTES);
    struct byte_buffer file = draft_finish(&draft, VERSION_1_16);
    fuzz_import(formats, "game.rep", file.at, file.size);
    free(file.at);
    return 0;
}
