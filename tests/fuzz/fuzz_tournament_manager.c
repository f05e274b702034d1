/* The Tournament Manager's raw and detailed results. */
#include "tool_support/fuzz_import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"tm-detailed", "tm-raw-text", "tm-raw-json", "tm-js",
                                          NULL};
    fuzz_import(formats, "results.txt", data, size);
    return 0;
}
