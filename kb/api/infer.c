#include "api/handles.h"

const struct part *infer_part(void)
{
    static const struct part part = {0};
    return &part;
}
