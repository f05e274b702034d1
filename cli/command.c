#include "cli/command.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/filters.h"
#include "cli/output.h"
#include "importers/stop.h"

#define ENTRY(name) extern const struct command name##_command;
#include "commands.inc"
#undef ENTRY

const struct command *const all_commands[] = {
#define ENTRY(name) &name##_command,
#include "commands.inc"
#undef ENTRY
    NULL};

int fail(const char *format, ...)
{
    if (stop_is_asked()) /* That is the cause, whatever the message says. */
        return EXIT_FAILURE;
    va_list arguments;
    va_start(arguments, format);
    fputs("bwkb: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return EXIT_FAILURE;
}

int fail_usage(const struct invocation *invocation, const char *format, ...)
{
    const char *name = invocation->command->name;
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "bwkb %s: ", name);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\nTry 'bwkb %s --help'.\n", name);
    va_end(arguments);
    return EXIT_USAGE;
}

int fail_with(const bwkb *kb)
{
    return fail("%s", bwkb_error(kb));
}

bwkb *open_kb(const struct invocation *invocation, uint32_t flags)
{
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.path = invocation->db;
    config.facts_path = invocation->facts;
    config.flags = invocation->db ? flags : flags & BWKB_OPEN_NO_RULES;
    if (!(invocation->command->shared & NAMES_ITS_GAME))
        config.flags |= BWKB_OPEN_ANY_GAME;
    if (invocation->db)
        stop_cleanly_from_now(invocation->db);
    bwkb *kb = NULL;
    int32_t status = bwkb_open_with(&kb, &config);
    set_clock(bwkb_frames_per_minute(kb));
    if (status == BWKB_OK && has_filters(&invocation->filter)) {
        status = bwkb_keep_games(kb, &invocation->filter);
        if (status == BWKB_ENOTFOUND && (invocation->command->shared & WORKS_WITHOUT_GAMES))
            status = BWKB_OK;
    }
    for (const char *const *path = invocation->rules; *path && status == BWKB_OK; path++)
        status = bwkb_rules_load(kb, *path);
    for (int32_t i = 0; i < bwkb_warning_count(kb); i++)
        fprintf(stderr, "bwkb: %s\n", bwkb_warning_at(kb, i));
    if (status == BWKB_OK)
        return kb;
    fail_with(kb);
    bwkb_close(kb);
    return NULL;
}

bool has_database_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && (strcasecmp(dot, ".db") == 0 || strcasecmp(dot, ".bwkb") == 0 ||
                   strcasecmp(dot, ".sqlite") == 0);
}

bool is_same_file(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}
