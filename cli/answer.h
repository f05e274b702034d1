/* Prints a command's answer: as it is with --json, and otherwise for people.
 * Each function frees the answer and gives the exit status. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "cli/command.h"
#include "cli/output.h"

int answer_with(const struct invocation *invocation, json_t *answer,
                void (*print_text)(const json_t *answer));
int answer_table(const struct invocation *invocation, json_t *rows, const struct column *columns);
int answer_line(const struct invocation *invocation, json_t *answer, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The answer is the rows of a query on --db. */
int answer_query(const struct invocation *invocation, bwkb *kb, const char *sql,
                 const struct column *columns);

#endif
