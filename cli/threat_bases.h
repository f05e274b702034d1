/* The bases of what threat_map_of() gives, in words. */
#ifndef CLI_THREAT_BASES_H
#define CLI_THREAT_BASES_H

#include <jansson.h>

/* "main", "natural" or NULL, whoever starts there. */
const char *kind_of_base(const json_t *map, const json_t *base);

/* Its most important role, such as "enemy natural", or "". */
const char *role_in_words(const json_t *map, const json_t *base);

/* Prints a table, unless there is no base. */
void print_bases(const json_t *map);

#endif
