#include <stdio.h>
#include <string.h>

#include "tool_support/fuzz_import.h"

/* These formats also read the file's name, so the first line is taken for it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"steamhammer",
                                          "aiur",
                                          "bananabrain",
                                          "ecgberht",
                                          "infestedartosis",
                                          "mcrave",
                                          "purplewave",
                                          "stardust",
                                          "tyr",
                                          "infestedartosis-totals",
                                          "ualbertabot",
                                          "ualbertabot-2013",
                                          NULL};
    const uint8_t *end = size ? memchr(data, '\n', size) : NULL;
    if (!end)
        return 0;
    char name[128];
    snprintf(name, sizeof name, "%.*s", (int)(end - data), (const char *)data);
    size_t forced = size % (sizeof formats / sizeof *formats - 1);
    size -= (size_t)(end + 1 - data);
    fuzz_import(NULL, name, end + 1, size);
    fuzz_import((const char *const[]){formats[forced], NULL}, name, end + 1, size);
    return 0;
}
