/* The files of BASIL and SSCAIT. */
#include "tool_support/fuzz_import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"basil-games", "basil-history", "basil-csv",
                                          "sscait-api",  "sscait-table",  NULL};
    fuzz_import(formats, "games.json", data, size);
    return 0;
}
