/* What the rules say of a game, as a caller gets it. */
#ifndef KB_RULES_EVAL_API_H
#define KB_RULES_EVAL_API_H

#include "forecast/forecast.h"
#include "rules/eval/evaluation.h"

INTERNAL bwkb_verdict describe_verdict(bwkb_game *game, int32_t rule);
/* Ranks the advice, and gives the bound for `advised` of the game's evaluation. */
INTERNAL int32_t count_advice(bwkb_game *game);

/* Tells the game's new forecaster which rule each of its topics is. */
INTERNAL void link_forecasts_to_rules(bwkb_game *game);

/* Checks a caller's subject. */
INTERNAL int32_t topic_of_subject(struct forecast_topic *out, bwkb_game *game,
                                  const bwkb_subject *given);

#endif
