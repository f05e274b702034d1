/* The plain CSV of games, with its dates and lengths. */
#include "tool_support/fuzz_import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"csv", NULL};
    fuzz_import(formats, "games.csv", data, size);
    return 0;
}
