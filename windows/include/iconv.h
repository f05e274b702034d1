/* Converts to UTF-8 from UTF-8, UTF-16LE, UTF-16BE, ISO-8859-1, CP1252 and CP949. */
#ifndef WINDOWS_ICONV_H
#define WINDOWS_ICONV_H

#include <stddef.h>

typedef const struct encoding *iconv_t;

iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t encoding, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t encoding);

#endif
