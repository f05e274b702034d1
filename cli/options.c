#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

void options_of(struct options *options, const struct command *command)
{
    memset(options, 0, sizeof *options);
    struct poptOption *next = options->table;
    if (command->shared & TAKES_DB)
        *next++ =
            (struct poptOption){"db", 0, POPT_ARG_STRING, &options->db, 0, "the database", "FILE"};
    for (const struct poptOption *own = command->options; own && own->longName; own++)
        *next++ = *own;
    if (command->shared & TAKES_RULES)
        *next++ = (struct poptOption){"rules",
                                      0,
                                      POPT_ARG_ARGV,
                                      (void *)&options->rules,
                                      0,
                                      "add a rule file or folder; may be repeated",
                                      "PATH"};
    if (command->shared & TAKES_FACTS)
        *next++ = (struct poptOption){
            "facts", 0, POPT_ARG_STRING, &options->facts, 0, "use another game's facts", "FILE"};
    *next++ = (struct poptOption){
        "json", 0, POPT_ARG_NONE, &options->json, 0, "print one JSON value", NULL};
    *next =
        (struct poptOption){"help", 'h', POPT_ARG_NONE, &options->help, 0, "show this help", NULL};
}

void options_free(struct options *options)
{
    for (const struct poptOption *option = options->table; option->longName; option++) {
        unsigned type = option->argInfo & POPT_ARG_MASK;
        if (type == POPT_ARG_STRING)
            free(*(char **)option->arg);
        if (type != POPT_ARG_ARGV)
            continue;
        char **list = *(char ***)option->arg;
        for (int i = 0; list && list[i]; i++)
            free(list[i]);
        free((void *)list);
    }
}
