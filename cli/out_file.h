/* A file that a command writes. It gets its name only once it is whole, and never that of a
 * database or of one of the command's inputs. */
#ifndef CLI_OUT_FILE_H
#define CLI_OUT_FILE_H

#include <stdio.h>

#include "cli/command.h"

struct out_file {
    FILE *stream;
    const char *path;
    char *target, *temporary; /* NULL for standard output, a pipe or a device */
};

/* Gives an exit status, after printing why `path` must not be written. NULL is allowed. */
int out_file_check(const struct invocation *invocation, const char *path);

/* Checks the path and opens it, or standard output for NULL. Gives an exit status. */
int out_file_open(struct out_file *out, const struct invocation *invocation, const char *path);

/* Keeps what was written only if `status` is EXIT_SUCCESS. Gives the exit status. */
int out_file_close(struct out_file *out, int status);

#endif
