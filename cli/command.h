/* The interface of a subcommand. commands/NAME.c defines `const struct command NAME_command`, and
 * the build lists it. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <bwkb/tool.h>
#include <popt.h>
#include <stdbool.h>

enum { EXIT_USAGE = 2, ANY_NUMBER = 1 << 30 };

/* The options that several commands share. Every command takes --json and --help. */
enum {
    TAKES_DB = 1,
    NEEDS_DB = 3,
    TAKES_RULES = 4,
    TAKES_FACTS = 8,
    TAKES_FILTERS = 16,
    WORKS_WITHOUT_GAMES = 32,
    NAMES_ITS_GAME = 64 /* Without --facts it means Brood War, and not the database's game. */
};

struct invocation {
    const struct command *command;
    const char *const *arguments; /* what is left after the options */
    int argument_count;
    const char *db, *facts;
    const char *const *rules; /* ends with NULL */
    bwkb_filter filter;
    char filter_text[256]; /* its options as they were given, or "" */
    bool json;
};

struct command {
    const char *name;
    const char *arguments; /* as the usage line shows them, such as "PATH..." */
    const char *summary;
    const char *examples;                            /* whole command lines, one a line */
    int shared;                                      /* TAKES_ and NEEDS_ flags */
    int least, most;                                 /* arguments */
    const struct poptOption *options;                /* its own, or NULL; text is POPT_ARG_STRING */
    int (*run)(const struct invocation *invocation); /* gives the exit status */
};

/* All commands, ending with NULL. */
extern const struct command *const all_commands[];

/* Each prints "bwkb: message" to standard error and gives the exit status: 1, or 2 for usage. */
int fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
int fail_usage(const struct invocation *invocation, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
int fail_with(const bwkb *kb);

bool is_same_file(const char *one, const char *other);
bool has_database_name(const char *path);

/* Opens --db, or a database in memory, with --facts, --rules and the filters. `flags` are
 * BWKB_OPEN_ flags for --db. Gives NULL after it has printed why. */
bwkb *open_kb(const struct invocation *invocation, uint32_t flags);

#endif
