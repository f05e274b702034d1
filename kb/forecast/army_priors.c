#include "forecast/army_priors.h"

#include <stdlib.h>

#include "base/embedded.h"

/* Reads the list under `key`, which has at most `room` numbers. */
static int32_t read_army_weights(double *out, int32_t room, const struct node *map, const char *key,
                                 struct error *error)
{
    const struct node *list = NULL;
    TRY(node_require(&list, map, key, error));
    if (node_length(list) > room)
        return NODE_FAIL(error, list, "%s has more than %d numbers", key, (int)room);
    for (int32_t i = 0; i < node_length(list); i++)
        TRY(node_real(&out[i], node_at(list, i), error));
    return BWKB_OK;
}

static int32_t read_race_weights(struct army_race_weights *race, const struct node *map,
                                 struct error *error)
{
    TRY(read_army_weights(race->constant, ARMY_OUTPUTS, map, "constant", error));
    for (enum army_input i = 0; i < ARMY_INPUTS; i++)
        TRY(read_army_weights(race->inputs[i], ARMY_OUTPUTS, map, army_input_name(i), error));
    return BWKB_OK;
}

static int32_t read_type_weights(struct army_priors *priors, const struct node *root,
                                 struct error *error)
{
    const struct node *map = NULL;
    TRY(node_require(&map, root, "type_inputs", error));
    for (enum army_type_input i = 0; i < ARMY_TYPE_INPUTS; i++)
        TRY(read_army_weights(&priors->type_inputs[i], 1, map, army_type_input_name(i), error));
    TRY(node_require(&map, root, "types", error));
    TRY(node_expect(map, NODE_MAP, error));
    for (int32_t i = 0; i < map->count; i++) {
        int32_t item = NONE;
        TRY(facts_node_item(&item, priors->facts, BWKB_UNIT, map->keys[i], error));
        struct army_type_weights *type = &priors->types[item];
        TRY(read_army_weights(type->at, COUNT_OF(type->at), map, map->keys[i]->text, error));
    }
    return BWKB_OK;
}

static int32_t read_army_priors(struct army_priors *priors, const struct node *root,
                                struct error *error)
{
    static const char *const intervals[ARMY_INTERVALS] = {"supply_interval", "worker_interval",
                                                          "type_interval"};
    const struct node *map = NULL;
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        if (!facts_is_race(priors->facts, race))
            continue;
        TRY(node_require(&map, root, priors->facts->races[race].name, error));
        TRY(read_race_weights(&priors->races[race], map, error));
    }
    for (int32_t i = 0; i < ARMY_INTERVALS; i++) {
        TRY(node_require(&map, root, intervals[i], error));
        TRY(read_army_weights(priors->intervals[i].low, ARMY_INTERVAL_TERMS, map, "low", error));
        TRY(read_army_weights(priors->intervals[i].high, ARMY_INTERVAL_TERMS, map, "high", error));
    }
    return read_type_weights(priors, root, error);
}

int32_t army_priors_load(struct army_priors **out, const struct facts *facts, const char *text,
                         struct error *error)
{
    static const char path[] = "rules/priors/army.yaml";
    *out = calloc(1, sizeof **out + (size_t)facts->unit_count * sizeof(struct army_type_weights));
    if (!*out)
        return FAIL_MEMORY(error);
    (*out)->facts = facts;
    text = text ? text : embedded_next(path, NULL)->text;
    struct arena arena = {0};
    const struct node *root = NULL;
    int32_t status = document_parse(&root, &arena, path, text, strlen(text), error);
    if (status == BWKB_OK)
        status = read_army_priors(*out, root, error);
    arena_free(&arena);
    return status;
}
