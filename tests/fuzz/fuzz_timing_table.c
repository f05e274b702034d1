#include "tool_support/fuzz_import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_import((const char *const[]){"timing-table", NULL}, "scmPvT.arff", data, size);
    return 0;
}
