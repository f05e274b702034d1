/* A command's whole table of options: the shared ones that it takes, and its own. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/command.h"

enum { MAX_OPTIONS = 32 };

struct options {
    struct poptOption table[MAX_OPTIONS]; /* points into this struct, and ends with zeroes */
    char *db, *facts, *since, *until, *version, *map;
    char **rules;
    int json, help;
};

void options_of(struct options *options, const struct command *command);

/* The text that was given for one of the command's own options, or NULL. */
const char *own_option_text(const struct command *command, const char *name);

/* Frees the text that parsing has stored through the table. */
void options_free(struct options *options);

#endif
