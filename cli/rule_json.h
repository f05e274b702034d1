/* Rules as the commands print them. */
#ifndef CLI_RULE_JSON_H
#define CLI_RULE_JSON_H

#include <bwkb/bwkb.h>
#include <jansson.h>

/* `index` is below bwkb_rule_count(). */
bwkb_rule rule_at(bwkb *kb, int32_t index);
json_t *json_rule(bwkb *kb, int32_t index);

/* Like bwkb_rule_find(); a plan or condition comes before a tactic of the same name, which is
 * then "tactic:NAME". */
int32_t find_rule(int32_t *index, bwkb *kb, const char *name);

const char *rule_kind_name(int32_t kind);
const char *state_name(int32_t state);

json_t *json_advice(bwkb *kb, bwkb_game *game, const bwkb_advice *advice);
/* Prints a table of an array of these. A time that has come by the frame `now` reads "now". */
void print_advice(const json_t *advice, json_int_t now);
/* The time under `key` as text, or "now" if it has come. */
json_t *time_or_now(const json_t *advice, const char *key, json_int_t now);
/* What to scout for one plan, or for all with BWKB_UNSET. */
json_t *json_questions(bwkb *kb, bwkb_game *game, int32_t rule);

/* A string that is the same for all reports of one game from one side. */
json_t *json_view_key(const bwkb_report *report);

/* The `count` tests that bwkb_rule_explain() has just listed. */
json_t *json_clauses(bwkb_game *game, int32_t count);

#endif
