/* Taking an import back. */
#ifndef KB_STORE_UNDO_H
#define KB_STORE_UNDO_H

#include "store/transaction.h"

/* `number` is the import's, or BWKB_UNSET for the last one. Sets `number` and `removed`. */
INTERNAL int32_t undo_import(bwkb_changes *changes, struct transaction *transaction,
                             int32_t number);

#endif
