#include "api/handles.h"

const struct part *threat_part(void)
{
    static const struct part part = {0};
    return &part;
}
