#include "bench/army_samples.h"

#include "support/engine.h"

void army_sample_take(struct army_sample *out, const struct side *side)
{
    const struct facts *facts = side->kb->facts;
    const struct army_sources *sources = &side->game->army->sources;
    *out = (struct army_sample){.game = side->game_number, .frame = side->frame};
    army_gather_evidence(&out->evidence, sources, side->frame, side->frame);
    for (int32_t item = 0; item < facts->unit_count; item++) {
        int32_t index = army_find_type(&out->evidence, sources, item);
        if (index != NONE)
            out->counts[index] += side->truth->completed[item];
        else if (item_is(&facts->items[item], TRAIT_WORKER))
            out->workers += side->truth->completed[item];
    }
}

static json_t *types_of_sample(const struct army_sample *sample, const struct facts *facts)
{
    json_t *types = json_object();
    for (int32_t i = 0; i < sample->evidence.type_count; i++) {
        const struct army_type_evidence *type = &sample->evidence.types[i];
        if (type->race != sample->evidence.enemy_race)
            continue;
        json_t *inputs = json_object();
        for (enum army_type_input input = 0; input < ARMY_TYPE_INPUTS; input++)
            json_object_set_new(inputs, army_type_input_name(input),
                                json_real(type->inputs[input]));
        json_object_set_new(types, facts->items[type->item].name,
                            json_pack("{sf si si si sb so}", "supply", type->supply, "truth",
                                      sample->counts[i], "remembered", type->remembered, "lost",
                                      type->lost, "can_be_hidden", type->can_be_hidden, "inputs",
                                      inputs));
    }
    return types;
}

void army_sample_write(FILE *file, const struct army_sample *sample, const struct facts *facts)
{
    /* Censuses that lie closer together tell the same. */
    enum { SAMPLE_FRAMES = 30 * BWKB_FRAMES_PER_SECOND };
    const struct army_evidence *evidence = &sample->evidence;
    if (sample->frame % SAMPLE_FRAMES || evidence->enemy_race == NONE)
        return;
    json_t *inputs = json_object();
    for (enum army_input input = 0; input < ARMY_INPUTS; input++)
        json_object_set_new(inputs, army_input_name(input), json_real(evidence->inputs[input]));
    json_t *line =
        json_pack("{si sf ss ss s{si si si} so so}", "game", sample->game, "minutes",
                  evidence->minutes, "self", facts_race_name(facts, evidence->self_race), "enemy",
                  facts_race_name(facts, evidence->enemy_race), "workers", "truth", sample->workers,
                  "remembered", evidence->workers, "lost", evidence->workers_lost, "inputs", inputs,
                  "types", types_of_sample(sample, facts));
    json_dumpf(line, file, JSON_COMPACT | JSON_REAL_PRECISION(6));
    fputc('\n', file);
    json_decref(line);
}
