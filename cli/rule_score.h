/* How one rule did over many games. */
#ifndef CLI_RULE_SCORE_H
#define CLI_RULE_SCORE_H

#include <bwkb/tool.h>
#include <jansson.h>

struct win_count {
    int games, wins;
};

struct rule_score {
    int32_t index;
    bwkb_rule rule;
    int games; /* of its races */
    int fired, ruled_out, withdrawn;
    int32_t *fired_at; /* room for every game, of which `fired` are filled */
    struct win_count when_fired, otherwise;
    int labelled, with_label, fired_labelled, fired_rightly;
};

/* `game` is side 0 of `report`, played. */
void score_game(struct rule_score *score, bwkb_game *game, const bwkb_report *report);

/* Sorts `fired_at`. */
json_t *json_score(struct rule_score *score);

#endif
