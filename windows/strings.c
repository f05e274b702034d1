/* The functions on text and memory that Windows' C library lacks. */
#include <errno.h>

char *strcasestr(const char *text, const char *word)
{
    size_t length = strlen(word);
    do {
        if (_strnicmp(text, word, length) == 0)
            return (char *)text;
    } while (*text++);
    return NULL;
}

char *strchrnul(const char *text, int character)
{
    char *found = strchr(text, character);
    return found ? found : (char *)text + strlen(text);
}

char *strndup(const char *text, size_t most)
{
    size_t length = strnlen(text, most);
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char *strsep(char **rest, const char *separators)
{
    char *word = *rest;
    *rest = word ? strpbrk(word, separators) : NULL;
    if (*rest)
        *(*rest)++ = '\0';
    return word;
}

void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size)
{
    for (size_t at = 0; at + wanted_size <= size; at++) {
        if (memcmp((const char *)bytes + at, wanted, wanted_size) == 0)
            return (char *)bytes + at;
    }
    return NULL;
}

void *reallocarray(void *items, size_t count, size_t size)
{
    size_t bytes;
    if (!__builtin_mul_overflow(count, size, &bytes))
        return realloc(items, bytes);
    errno = ENOMEM;
    return NULL;
}
