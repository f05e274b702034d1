#include <stdio.h>

#include "cli/manual/manual.h"
#include "cli/options.h"

/* _bwkb_usage sets `options` to words such as "--db=FILE", and `arguments` as --help shows them. */
static const char script[] =
    "_bwkb() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local commands options=() arguments option wanted words\n"
    "    _bwkb_usage \"${COMP_WORDS[1]}\"\n"
    "    # Bash makes three words of --db=FILE.\n"
    "    [[ $word != = ]] || word=\n"
    "    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    for option in \"${options[@]}\"; do\n"
    "        [[ $option != \"$before\"=* ]] || wanted=${option#*=}\n"
    "    done\n"
    "    if ((COMP_CWORD == 1)); then\n"
    "        words=\"$commands --help --version\"\n"
    "    elif [[ ! ${wanted-} && $word == -* ]]; then\n"
    "        words=${options[*]%%=*}\n"
    "    else\n"
    "        [[ ${wanted-} ]] || wanted=${arguments-}\n"
    "        if [[ $wanted =~ ^[a-z_]+(\\|[a-z_]+)+ ]]; then\n"
    "            words=${BASH_REMATCH[0]//|/ }\n"
    "            for option in $words; do\n"
    "                [[ \" ${COMP_WORDS[*]:2:COMP_CWORD-2} \" != *\" $option \"* ]] || words=\n"
    "            done\n"
    "        fi\n"
    "    fi\n"
    "    COMPREPLY=($(compgen -W \"${words-}\" -- \"$word\"))\n"
    "    if [[ ! ${words-} && ${wanted-} =~ FILE|PATH|TRACE|OTHER ]]; then\n"
    "        compopt -o default\n"
    "    fi\n"
    "}\n"
    "complete -F _bwkb bwkb\n";

static void print_usage(const struct command *command)
{
    printf("    %s)\n        arguments='%s'\n        options=(", command->name,
           command->arguments ? command->arguments : "");
    struct options options;
    options_of(&options, command);
    for (const struct poptOption *option = options.table; option->longName; option++) {
        printf(" '--%s%s%s'", option->longName, option->argDescrip ? "=" : "",
               option->argDescrip ? option->argDescrip : "");
    }
    puts(" ) ;;");
}

void print_bash_completion(void)
{
    fputs("# Completes bwkb in bash. The build makes this file.\n_bwkb_usage() {\n    commands='",
          stdout);
    for (const struct command *const *command = all_commands; *command; command++)
        printf(" %s", (*command)->name);
    puts("'\n    case $1 in");
    for (const struct command *const *command = all_commands; *command; command++)
        print_usage(*command);
    printf("    esac\n}\n\n%s", script);
}
