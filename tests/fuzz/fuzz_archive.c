/* Any file: unpacking, and the search for its format. */
#include "tool_support/fuzz_import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_import(NULL, "download", data, size);
    return 0;
}
