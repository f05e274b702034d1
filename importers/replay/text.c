#include "importers/replay/text.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <string.h>

/* A field that is full may end in the middle of a character. */
static bool convert(char *out, char *text, size_t length, const char *code_page, bool full)
{
    iconv_t converter = iconv_open("UTF-8", code_page);
    if ((intptr_t)converter == -1)
        return false;
    size_t room = REPLAY_TEXT_BYTES - 1;
    bool converted =
        iconv(converter, &text, &length, &out, &room) != (size_t)-1 || (full && errno == EINVAL);
    *out = 0;
    iconv_close(converter);
    return converted;
}

void replay_text(char out[REPLAY_TEXT_BYTES], const uint8_t *field, size_t size)
{
    char text[REPLAY_MAX_FIELD];
    size_t length = 0;
    size_t used = 0;
    for (; used < size && field[used]; used++) {
        if (field[used] > ' ' || (field[used] == ' ' && length))
            text[length++] = (char)field[used];
    }
    while (length && text[length - 1] == ' ')
        length--;

    /* The strictest comes first, and the last accepts any bytes. */
    static const char *const code_pages[] = {"UTF-8", "CP949", "CP1252", "ISO-8859-1"};
    *out = 0;
    for (size_t i = 0; i < sizeof code_pages / sizeof *code_pages; i++) {
        if (convert(out, text, length, code_pages[i], used + 1 >= size))
            return;
    }
}
