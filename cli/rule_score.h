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
    uint32_t needs, lacked; /* BWKB_NEEDS_ flags, and those that some game did not meet */
    int games;              /* of its races, but for the next */
    int unfit;              /* those that lack something without which it cannot fire */
    json_t *fired_in;
    int fired, ruled_out, withdrawn;
    int32_t *fired_at; /* room for every game, of which `fired` are filled */
    struct win_count when_fired, otherwise;
    int labelled, with_label, fired_labelled, fired_rightly;
};

/* One side of a stored game, played. */
struct scored_game {
    bwkb_game *game;
    const bwkb_report *report; /* side 0 is the one that was played */
    const json_t *plans;       /* as labels_of_report() gives them */
    uint32_t holds;            /* the BWKB_NEEDS_ flags that it meets */
};

uint32_t needs_met_by(bwkb_game *game, const bwkb_report *report);
void score_game(struct rule_score *score, const struct scored_game *scored);

/* Sorts `fired_at`. */
json_t *json_score(struct rule_score *score);

#endif
