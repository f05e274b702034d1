/* The files of rules/ and schema/, which the build compiles into the library. */
#ifndef KB_BASE_EMBEDDED_H
#define KB_BASE_EMBEDDED_H

#include "base/internal.h"

struct embedded_file {
    const char *path; /* such as "rules/facts/units.yaml" */
    const char *text; /* ends with a NUL */
    size_t length;
};

/* Gives the file after `previous` (NULL for the first) whose path starts with `prefix`, in order of
 * paths, or NULL after the last. */
INTERNAL const struct embedded_file *embedded_next(const char *prefix,
                                                   const struct embedded_file *previous);

/* A hash of the library's sources, which the build makes too. */
INTERNAL uint64_t engine_hash(void);

#endif
