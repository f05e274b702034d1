#include "cli/estimate_json.h"

#include "cli/output.h"

json_t *json_estimates(bwkb_game *game, const char *const *names)
{
    json_t *options = json_array();
    bwkb_estimate estimate;
    bwkb_estimate_init(&estimate, sizeof estimate);
    for (int32_t i = 0; bwkb_estimate_at(&estimate, game, i) == BWKB_OK; i++)
        json_array_append_new(options, json_pack("{so si si si sf sf sf sf}", "option",
                                                 json_text(names[i]), "games", estimate.games,
                                                 "wins", estimate.wins, "crashes", estimate.crashes,
                                                 "win_rate", estimate.win_rate, "low", estimate.low,
                                                 "high", estimate.high, "chance", estimate.chance));
    return options;
}
