#include "importers/alloc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *need(void *pointer)
{
    if (pointer)
        return pointer;
    fputs("bwkb: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *need_room(void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (items && count <= *capacity)
        return items;
    size_t larger = count + count / 2 + 8;
    char *moved = need(reallocarray(items, larger, item_size));
    memset(moved + *capacity * item_size, 0, (larger - *capacity) * item_size);
    *capacity = larger;
    return moved;
}

char *need_text_of(const char *format, va_list arguments)
{
    char *text = NULL;
    return need(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *need_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = need_text_of(format, arguments);
    va_end(arguments);
    return text;
}
