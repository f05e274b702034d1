#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/filters.h"
#include "cli/options.h"

static void print_overview(FILE *out)
{
    fputs("bwkb: the memory of a StarCraft: Brood War bot\n\n"
          "Usage: bwkb COMMAND [OPTION...] [ARGUMENT...]\n\nCommands:\n",
          out);
    for (const struct command *const *command = all_commands; *command; command++)
        fprintf(out, "  %-11s %s\n", (*command)->name, (*command)->summary);
    fputs("\nExamples:\n"
          "  bwkb infer dragoon lurker\n"
          "  bwkb import --db bot.db downloads/\n"
          "  bwkb opponent --db bot.db Skynet\n"
          "  bwkb report --db bot.db --out report.html\n\n"
          "'bwkb COMMAND --help' explains a command; 'bwkb --version' gives the version.\n",
          out);
}

static int print_command_help(poptContext context, const struct command *command)
{
    char usage[128];
    snprintf(usage, sizeof usage, "%s [OPTION...] %s", command->name,
             command->arguments ? command->arguments : "");
    printf("bwkb %s: %s\n\n", command->name, command->summary);
    poptSetOtherOptionHelp(context, usage);
    poptPrintHelp(context, stdout, 0);
    puts("\nExamples:");
    for (const char *line = command->examples; *line;) {
        int length = (int)strcspn(line, "\n");
        printf("  %.*s\n", length, line);
        line += length + (line[length] != '\0');
    }
    return EXIT_SUCCESS;
}

static int parse_and_run(poptContext context, const struct command *command,
                         const struct options *options)
{
    static const char *const nothing[] = {NULL};
    struct invocation invocation = {.command = command};
    int status = poptGetNextOpt(context);
    if (status < -1)
        return fail_usage(&invocation, "%s: %s", poptBadOption(context, 0), poptStrerror(status));
    if (options->help)
        return print_command_help(context, command);
    poptGetArg(context); /* The command's own name. */
    const char *const *arguments = poptGetArgs(context);
    invocation.arguments = arguments ? arguments : nothing;
    while (invocation.arguments[invocation.argument_count])
        invocation.argument_count++;
    invocation.db = options->db;
    invocation.facts = options->facts;
    invocation.rules = options->rules ? (const char *const *)options->rules : nothing;
    invocation.json = options->json;
    if (((command->shared & NEEDS_DB) == NEEDS_DB && !options->db) ||
        (options->db && !*options->db))
        return fail_usage(&invocation, "--db FILE is missing");
    if (invocation.argument_count < command->least)
        return fail_usage(&invocation, "expected %s", command->arguments);
    if (invocation.argument_count > command->most)
        return fail_usage(&invocation, "unexpected argument \"%s\"",
                          invocation.arguments[command->most]);
    invocation.filter = (bwkb_filter){.map = options->map,
                                      .version = options->version,
                                      .player = own_option_text(command, "self")};
    status = read_filters(&invocation, options->since, options->until);
    if (status == EXIT_SUCCESS)
        status = command->run(&invocation);
    if (status == EXIT_FAILURE && has_filters(&invocation.filter))
        fail("only the games that fit %s were looked at", invocation.filter_text);
    return status;
}

static int run_command(const struct command *command, int argc, const char **argv)
{
    struct options options;
    options_of(&options, command);
    poptContext context = poptGetContext("bwkb", argc, argv, options.table, 0);
    int status = parse_and_run(context, command, &options);
    poptFreeContext(context);
    options_free(&options);
    return status;
}

static int dispatch(int argc, const char **argv)
{
    const char *word = argc > 1 ? argv[1] : "";
    for (const struct command *const *command = all_commands; *command; command++) {
        if (strcmp(word, (*command)->name) == 0)
            return run_command(*command, argc, argv);
    }
    if (strcmp(word, "--version") == 0) {
        printf("bwkb %s\n", bwkb_version());
        return EXIT_SUCCESS;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_overview(stdout);
        return EXIT_SUCCESS;
    }
    if (!*word)
        print_overview(stderr);
    else if (*word == '-')
        fail("options follow the command; try 'bwkb --help'");
    else
        fail("unknown command \"%s\"; try 'bwkb --help'", word);
    return EXIT_USAGE;
}

int main(int argc, const char **argv)
{
    /* For the widths of characters and the names in archives; numbers keep the C locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
#ifdef __GLIBC__
    /* Giving memory back after each played game would double the time of a backtest. */
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return fail("standard output: %s", strerror(errno));
    return status;
}
