#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

static const struct poptOption *own_option(const struct command *command, const char *name)
{
    for (const struct poptOption *own = command->options; own && own->longName; own++) {
        if (strcmp(own->longName, name) == 0)
            return own;
    }
    return NULL;
}

const char *own_option_text(const struct command *command, const char *name)
{
    const struct poptOption *own = own_option(command, name);
    return own ? *(char **)own->arg : NULL;
}

void options_of(struct options *options, const struct command *command)
{
    memset(options, 0, sizeof *options);
    struct poptOption *next = options->table;
    if (command->shared & TAKES_DB)
        *next++ =
            (struct poptOption){"db", 0, POPT_ARG_STRING, &options->db, 0, "the database", "FILE"};
    for (const struct poptOption *own = command->options; own && own->longName; own++)
        *next++ = *own;
    const struct poptOption filters[] = {
        {"since", 0, POPT_ARG_STRING, &options->since, 0, "only games from this year, day or time",
         "DATE"},
        {"until", 0, POPT_ARG_STRING, &options->until, 0, "only games up to this year, day or time",
         "DATE"},
        {"version", 0, POPT_ARG_STRING, &options->version, 0,
         "only games of this version of the bot", "NAME"},
        {"map", 0, POPT_ARG_STRING, &options->map, 0, "only games on this map", "NAME"}};
    for (size_t i = 0; command->shared & TAKES_FILTERS && i < sizeof filters / sizeof *filters;
         i++) {
        if (!own_option(command, filters[i].longName))
            *next++ = filters[i];
    }
    if (command->shared & TAKES_RULES)
        *next++ = (struct poptOption){"rules",
                                      0,
                                      POPT_ARG_ARGV,
                                      (void *)&options->rules,
                                      0,
                                      "add a rule file or folder; may be repeated",
                                      "PATH"};
    if (command->shared & TAKES_FACTS)
        *next++ = (struct poptOption){"facts",         0, POPT_ARG_STRING,
                                      &options->facts, 0, "the game: bw, sc2, or a facts file",
                                      "GAME"};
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
