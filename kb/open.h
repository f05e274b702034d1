/* A handle lives until it is closed and its last game is freed. */
#ifndef KB_OPEN_H
#define KB_OPEN_H

#include "base/handles.h"

INTERNAL void free_handle_if_unused(bwkb *kb);

#endif
