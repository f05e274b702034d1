/* Stands in for libFuzzer: gives a target each file of a folder, whole and cut in half. */
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv)
{
    struct arena arena = {0};
    struct error error = {"no seeds"};
    struct folder_entry *seeds = NULL;
    int32_t count = 0;
    bool good = argc == 2 && file_list(&seeds, &count, &arena, argv[1], &error) == BWKB_OK && count;
    for (int32_t i = 0; good && i < count; i++) {
        char *bytes = NULL;
        size_t length = 0;
        good = file_read(&bytes, &length, seeds[i].path, 1 << 24, &error) == BWKB_OK;
        if (good) {
            LLVMFuzzerTestOneInput((const uint8_t *)bytes, length);
            LLVMFuzzerTestOneInput((const uint8_t *)bytes, length / 2);
        }
        free(bytes);
    }
    if (!good)
        fprintf(stderr, "%s\n", error.message);
    arena_free(&arena);
    return !good;
}
