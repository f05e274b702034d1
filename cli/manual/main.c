/* Run by the build, with the paths for the man page and the completion script. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "cli/manual/manual.h"

static bool write_file(const char *path, void (*print)(void))
{
    if (freopen(path, "w", stdout)) {
        print();
        if (fflush(stdout) == 0 && !ferror(stdout))
            return true;
    }
    perror(path);
    return false;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return fail("expected MAN_PAGE COMPLETION");
    bool done = write_file(argv[1], print_man_page) && write_file(argv[2], print_bash_completion);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
