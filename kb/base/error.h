/* The message of a failed call. */
#ifndef KB_BASE_ERROR_H
#define KB_BASE_ERROR_H

#include "base/internal.h"

struct error {
    char message[1024];
};

/* The arguments may point into the old message. */
INTERNAL void error_write(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets the message and gives `status`. A macro, so that static analysis sees the status. */
#define FAIL(error, status, ...) (error_write(error, __VA_ARGS__), (status))
#define FAIL_MEMORY(error) FAIL(error, BWKB_ENOMEM, "out of memory")

#endif
