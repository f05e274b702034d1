/* Allocation for the tool, which has nothing better to do without memory than to stop. An open
 * transaction is then rolled back. */
#ifndef IMPORTERS_ALLOC_H
#define IMPORTERS_ALLOC_H

#include <stdarg.h>
#include <stddef.h>

/* Gives `pointer`, or exits if it is NULL. */
void *need(void *pointer) __attribute__((returns_nonnull));

/* Gives an array with room for `count` items, moved if it had to grow. New items are zeroes. */
void *need_room(void *items, size_t *capacity, size_t count, size_t item_size)
    __attribute__((returns_nonnull));

/* Each gives text that the caller frees. */
char *need_text(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
char *need_text_of(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0), returns_nonnull));

#endif
