/* What is known of an item, as a caller gets it. */
#ifndef KB_INFER_API_H
#define KB_INFER_API_H

#include "base/handles.h"
#include "infer/infer.h"

INTERNAL bwkb_known describe_known(bwkb_game *game, int32_t item);

#endif
