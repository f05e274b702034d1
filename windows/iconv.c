#include <errno.h>
#include <iconv.h>

#include "wide.h"

enum { UTF16_LITTLE = 1200, UTF16_BIG = 1201, LATIN_1 = 28591, WESTERN = 1252, KOREAN = 949 };

struct encoding {
    const char *name;
    UINT code_page;
};

iconv_t iconv_open(const char *to, const char *from)
{
    static const struct encoding encodings[] = {{"UTF-8", CP_UTF8},      {"UTF-16LE", UTF16_LITTLE},
                                                {"UTF-16BE", UTF16_BIG}, {"ISO-8859-1", LATIN_1},
                                                {"CP1252", WESTERN},     {"CP949", KOREAN}};
    for (size_t i = 0; i < ARRAYSIZE(encodings); i++) {
        if (strcmp(from, encodings[i].name) == 0 && strcmp(to, "UTF-8") == 0)
            return &encodings[i];
    }
    errno = EINVAL;
    return (iconv_t)-1;
}

int iconv_close(iconv_t encoding)
{
    (void)encoding;
    return 0;
}

/* The bytes of the character that starts here, which may be more than are left. */
static size_t character_length(UINT code_page, const uint8_t *bytes, size_t left)
{
    switch (code_page) {
    case UTF16_LITTLE:
    case UTF16_BIG:
        return left >= 2 && (bytes[code_page == UTF16_LITTLE] & 0xFC) == 0xD8 ? 4 : 2;
    case CP_UTF8:
        return *bytes < 0xC2 || *bytes > 0xF4 ? 1 : *bytes < 0xE0 ? 2 : *bytes < 0xF0 ? 3 : 4;
    case KOREAN:
        return *bytes > 0x80 && *bytes < 0xFF ? 2 : 1;
    default:
        return 1;
    }
}

/* Gives how many units the character has, or 0 if the bytes are no character. */
static int decode(wchar_t units[2], UINT code_page, const uint8_t *bytes, size_t length)
{
    if (code_page == UTF16_LITTLE || code_page == UTF16_BIG) {
        bool is_big = code_page == UTF16_BIG;
        for (size_t at = 0; at < length; at += 2)
            units[at / 2] = (wchar_t)(bytes[at + !is_big] << 8 | bytes[at + is_big]);
        return (int)length / 2;
    }
    int count = MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, (const char *)bytes,
                                    (int)length, units, 2);
    /* Windows gives control or private characters for bytes that a code page leaves undefined. */
    bool is_undefined =
        count && (code_page == WESTERN || code_page == KOREAN) &&
        ((*units >= 0x80 && *units < 0xA0) || (*units >= 0xE000 && *units < 0xF900));
    return is_undefined ? 0 : count;
}

size_t iconv(iconv_t encoding, char **in, size_t *in_left, char **out, size_t *out_left)
{
    while (*in_left > 0) {
        size_t length = character_length(encoding->code_page, (uint8_t *)*in, *in_left);
        if (length > *in_left) {
            errno = EINVAL;
            return (size_t)-1;
        }
        wchar_t units[2];
        char text[4];
        int count = decode(units, encoding->code_page, (uint8_t *)*in, length);
        size_t size = (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count, text,
                                                  sizeof text, NULL, NULL);
        if (size == 0 || size > *out_left) {
            errno = size ? E2BIG : EILSEQ;
            return (size_t)-1;
        }
        memcpy(*out, text, size);
        *in += length;
        *in_left -= length;
        *out += size;
        *out_left -= size;
    }
    return 0;
}
