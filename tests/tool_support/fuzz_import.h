/* What the importers' fuzz targets share. */
#ifndef TESTS_TOOL_SUPPORT_FUZZ_IMPORT_H
#define TESTS_TOOL_SUPPORT_FUZZ_IMPORT_H

#include <stddef.h>
#include <stdint.h>

/* Imports the bytes as the file `path` in a dry run, with --self Us. `formats` ends with NULL; each
 * one that recognises the bytes reads them, and the first does so in any case. With no list, the
 * format is found as `bwkb import` finds it. */
void fuzz_import(const char *const *formats, const char *path, const uint8_t *bytes, size_t length);

#endif
