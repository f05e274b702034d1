#include "infer/most.h"

#include "infer/state.h"

int32_t infer_at_most(struct inference *inference, int32_t item, int32_t frame)
{
    if (infer_earliest(inference, item).done > frame)
        return 0;
    return BWKB_MAX_UNITS;
}
