/* Writing to the console, its size, and the columns that a character takes in it. */
#include <sys/ioctl.h>

#include "wide.h"

int vfprintf(FILE *stream, const char *format, va_list arguments)
{
    if (stream != stderr)
        return __mingw_vfprintf(stream, format, arguments);
    char *text = NULL;
    int length = vasprintf(&text, format, arguments);
    if (length < 0)
        return length;
    /* What is still in a buffer came earlier. */
    fflush(stdout);
    fflush(stderr);
    _write(STDERR_FILENO, text, (unsigned)length);
    free(text);
    return length;
}

int fprintf(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vfprintf(stream, format, arguments);
    va_end(arguments);
    return length;
}

int isatty(int descriptor)
{
    DWORD mode;
    return GetConsoleMode((HANDLE)_get_osfhandle(descriptor), &mode) &&
           (descriptor == STDIN_FILENO || mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int ioctl(int descriptor, int request, struct winsize *out)
{
    (void)request;
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo((HANDLE)_get_osfhandle(descriptor), &screen))
        return fail_as_windows_did();
    out->ws_row = (unsigned short)(screen.srWindow.Bottom - screen.srWindow.Top + 1);
    out->ws_col = (unsigned short)(screen.srWindow.Right - screen.srWindow.Left + 1);
    return 0;
}

/* Of a character that takes two wchar_t, such as an emoji, this gives the first. */
size_t mbrtowc(wchar_t *out, const char *text, size_t size, mbstate_t *state)
{
    (void)state;
    for (size_t length = 1; length <= size && length <= MB_CUR_MAX; length++) {
        wchar_t units[2];
        if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, (int)length, units, 2)) {
            *out = units[0];
            return *text ? length : 0;
        }
        if (!text[length - 1])
            break;
    }
    return (size_t)-1;
}

int wcwidth(wchar_t character)
{
    /* Korean, Chinese and Japanese, and the first halves of emoji and of rare ideographs. */
    static const wchar_t wide[][2] = {{0x1100, 0x115F}, {0x2E80, 0x303E}, {0x3041, 0xA4CF},
                                      {0xAC00, 0xD7A3}, {0xD83C, 0xD8BF}, {0xF900, 0xFAFF},
                                      {0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}};
    if (character < 0x20 || (character >= 0x7F && character < 0xA0))
        return character ? -1 : 0;
    WORD kind = 0;
    GetStringTypeW(CT_CTYPE3, &character, 1, &kind);
    if (character >= 0x300 && (kind & C3_NONSPACING) && !(kind & C3_ALPHA))
        return 0;
    for (size_t i = 0; i < ARRAYSIZE(wide); i++) {
        if (character >= wide[i][0] && character <= wide[i][1])
            return 2;
    }
    return 1;
}
