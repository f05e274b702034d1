/* Gives main() what it has on POSIX: UTF-8 arguments with their wildcards expanded, binary standard
 * streams, and a terminal that shows UTF-8 and colours. */
#include "wide.h"

int main(int argc, const char **argv);
int wmain(int argc, wchar_t **wide_argv);

/* No shell of Windows expands wildcards, so this asks MinGW's start-up code to. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier) */

static const DWORD outputs[] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};

/* The console outlives the tool, and gets its settings back. */
static struct {
    UINT code_page;
    DWORD modes[ARRAYSIZE(outputs)];
} console;

static void restore_console(void)
{
    fflush(stdout);
    for (size_t i = 0; i < ARRAYSIZE(outputs); i++)
        SetConsoleMode(GetStdHandle(outputs[i]), console.modes[i]);
    SetConsoleOutputCP(console.code_page);
}

static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    restore_console();
    return FALSE;
}

static void prepare_console(void)
{
    console.code_page = GetConsoleOutputCP();
    for (size_t i = 0; i < ARRAYSIZE(outputs); i++)
        GetConsoleMode(GetStdHandle(outputs[i]), &console.modes[i]);
    for (size_t i = 0; i < ARRAYSIZE(outputs); i++)
        SetConsoleMode(GetStdHandle(outputs[i]),
                       console.modes[i] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
    setvbuf(stdout, NULL, _IOFBF, 1 << 20); /* or a console would get each byte alone */
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    atexit(restore_console);
}

int wmain(int argc, wchar_t **wide_argv)
{
    static const char **argv;
    argv = calloc((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++) {
        if (!argv || !(argv[i] = i ? narrow(wide_argv[i]) : "bwkb")) {
            fputs("bwkb: out of memory\n", stderr);
            return EXIT_FAILURE;
        }
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        _setmode(stream, O_BINARY);
    prepare_console();
    return main(argc, argv);
}
