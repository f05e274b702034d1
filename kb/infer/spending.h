/* What the enemy must have spent, whatever it cancelled out of our sight. */
#ifndef KB_INFER_SPENDING_H
#define KB_INFER_SPENDING_H

#include "infer/infer.h"

/* A sum of prices stops here, so that no sum of two overflows. */
enum { MOST_SPENT = INT32_MAX / 4 };

struct spending {
    int32_t minerals, gas;
};

/* `with_copies` takes the units that may be hallucinations as real. Linear in the tech tree and the
 * units seen. */
INTERNAL struct spending infer_spending(struct inference *inference, bool with_copies);

#endif
