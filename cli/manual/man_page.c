#include <stdio.h>

#include "cli/manual/manual.h"
#include "cli/options.h"

static const char introduction[] =
    ".SH NAME\n"
    "bwkb \\- the memory of a StarCraft: Brood War bot\n"
    ".SH SYNOPSIS\n"
    ".B bwkb\n"
    ".IR COMMAND \" [\" OPTION \"...] [\" ARGUMENT ...]\n"
    ".br\n"
    ".BR bwkb \" \" \\-\\-help | \\-\\-version\n"
    ".SH DESCRIPTION\n"
    "bwkb keeps a bot's games in one SQLite database, works out what each opponent had and "
    "planned,\n"
    "and says what to play next.\n"
    "Options follow the command.\n"
    "Answers go to standard output, and messages and progress to standard error.\n"
    "A time is a frame or m:ss, at 24 frames a second (22.4 in StarCraft II).\n"
    ".SH COMMANDS\n";

static const char ending[] = ".SH EXIT STATUS\n"
                             "0 when done, 1 for bad input or a failure, and 2 for wrong usage.\n"
                             ".SH ENVIRONMENT\n"
                             ".TP\n"
                             ".B NO_COLOR\n"
                             "If set and not empty, a terminal gets no bold or dim text.\n"
                             ".SH SEE ALSO\n"
                             ".BR sqlite3 (1),\n"
                             "and the manual in share/doc/bwkb.\n";

/* Escapes what roff would take for a request or turn into typography, so that it can be pasted. */
static void put_text(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text++) {
        const char *escape = *text == '\\'   ? "\\e"
                             : *text == '-'  ? "\\-"
                             : *text == '\'' ? "\\(aq"
                             : *text == '\n' ? "\n\\&"
                                             : NULL;
        if (escape)
            fputs(escape, stdout);
        else
            putchar(*text);
    }
}

static void print_option(const struct poptOption *option)
{
    fputs(".TP\n\\fB", stdout);
    if (option->shortName)
        printf("\\-%c, ", option->shortName);
    fputs("\\-\\-", stdout);
    put_text(option->longName);
    if (option->argDescrip) {
        fputs(" \\fI", stdout);
        put_text(option->argDescrip);
    }
    puts("\\fR");
    put_text(option->descrip);
    putchar('\n');
}

static void print_command(const struct command *command)
{
    printf(".SS bwkb %s [OPTION...] ", command->name);
    put_text(command->arguments ? command->arguments : "");
    putchar('\n');
    put_text(command->summary);
    putchar('\n');
    struct options options;
    options_of(&options, command);
    for (const struct poptOption *option = options.table; option->longName; option++)
        print_option(option);
    puts(".PP\nExamples:\n.RS\n.EX");
    put_text(command->examples);
    puts("\n.EE\n.RE");
}

void print_man_page(void)
{
    printf(".TH BWKB 1 \"\" \"bwkb %s\"\n.nh\n.ad l\n%s", bwkb_version(), introduction);
    for (const struct command *const *command = all_commands; *command; command++)
        print_command(*command);
    fputs(ending, stdout);
}
