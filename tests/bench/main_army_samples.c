/* Prints the samples of the real games that scripts/fit_army.py makes the army's priors from. */
#include "bench/army_samples.h"
#include "support/engine.h"

static void print_sample(const struct side *side, void *context)
{
    (void)context;
    struct army_sample sample;
    army_sample_take(&sample, side);
    army_sample_write(stdout, &sample, side->kb->facts);
}

int main(void)
{
    bwkb *kb = NULL;
    /* A table that lacks a new input is refused, so give it a row of zeroes first. */
    int32_t sides = bwkb_open(&kb, NULL) == BWKB_OK ? sides_visit(kb, print_sample, NULL) : 0;
    if (!sides)
        fprintf(stderr, "No games were read from %s. %s\n", BWKB_SHARED, bwkb_error(kb));
    bwkb_close(kb);
    return !sides;
}
