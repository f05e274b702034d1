/* Rules as the commands print them. */
#ifndef CLI_RULE_JSON_H
#define CLI_RULE_JSON_H

#include <bwkb/bwkb.h>
#include <jansson.h>

/* `index` is below bwkb_rule_count(). */
bwkb_rule rule_at(bwkb *kb, int32_t index);
json_t *json_rule(bwkb *kb, int32_t index);

const char *rule_kind_name(int32_t kind);

#endif
