#include "api/handles.h"

const struct part *learn_part(void)
{
    static const struct part part = {0};
    return &part;
}
