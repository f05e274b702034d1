#ifndef KB_STORE_ORDER_H
#define KB_STORE_ORDER_H

/* One step of a comparison for qsort: returns if the two values differ. */
#define ORDER_BY(a, b)                                                                             \
    do {                                                                                           \
        if ((a) != (b))                                                                            \
            return (a) < (b) ? -1 : 1;                                                             \
    } while (0)

#endif
