#include "events/format.h"

#include "base/sized.h"

static const bwkb_event_format event_formats[] = {
    [BWKB_EVENT_SEE] = {"see", "id type", BWKB_FIELD_PLACE | BWKB_FIELD_VITALS, ALL_SIGHTING_FLAGS,
                        BWKB_UNIT, .id = "id", .type = "type", .amount = "resources"},
    [BWKB_EVENT_HIDE] = {"hide", "id", .id = "id"},
    [BWKB_EVENT_DESTROY] = {"destroy", "id", .id = "id"},
    [BWKB_EVENT_CAPTURE] = {"capture", "id type by", BWKB_FIELD_CAPTOR, .kinds = BWKB_UNIT,
                            .id = "id", .type = "type"},
    [BWKB_EVENT_TECH] = {"tech", "name", .kinds = BWKB_TECH, .type = "name"},
    [BWKB_EVENT_BULLET] = {"bullet", "name", BWKB_FIELD_PLACE, .kinds = BWKB_BULLET,
                           .type = "name"},
    [BWKB_EVENT_UPGRADE] = {"upgrade", "name", .kinds = BWKB_UPGRADE, .type = "name",
                            .amount = "level"},
    [BWKB_EVENT_ORDER] = {"order", "name", BWKB_FIELD_PLACE, .kinds = TREE_KINDS, .type = "name",
                          .amount = "level"},
    [BWKB_EVENT_BASE] = {"base", "id x y", BWKB_FIELD_PLACE, ALL_BASE_FLAGS, .id = "id",
                         .amount = "radius", .extra = "ground_distance"},
    [BWKB_EVENT_SCOUT] = {"scout", "id", .flags = BWKB_SCOUT_WHOLE, .id = "id", .amount = "since"},
    [BWKB_EVENT_VACATE] = {"vacate", "id", .id = "id"},
    [BWKB_EVENT_OWN] = {"own", "name count", .kinds = TREE_KINDS, .type = "name", .amount = "count",
                        .extra = "under_way"},
    [BWKB_EVENT_VALUE] = {"value", "name value", .value = "value", .name = "name"},
    [BWKB_EVENT_CHOICE] = {"choice", "decision option", BWKB_FIELD_OPTION, .value = "chance",
                           .name = "decision"},
    [BWKB_EVENT_USE] = {"use", "tactic", .name = "tactic"},
    [BWKB_EVENT_EFFECT] = {"effect", "tactic used_at value", .amount = "used_at", .value = "value",
                           .name = "tactic"},
    [BWKB_EVENT_LABEL] = {"label", "plan", .name = "plan"},
    [BWKB_EVENT_TERRAIN] = {"terrain", "row walkable", BWKB_FIELD_TILES, .id = "row"},
    [BWKB_EVENT_CREW] = {"crew", "id", .id = "id", .amount = "count"},
};

/* A sighting's flags come first. */
static const bwkb_flag_format flag_formats[] = {
    {BWKB_EVENT_SEE, BWKB_UNFINISHED, "completed", "unfinished"},
    {BWKB_EVENT_SEE, BWKB_UNDETECTED, "detected", "undetected"},
    {BWKB_EVENT_SEE, BWKB_CLOAKED, "cloaked", NULL},
    {BWKB_EVENT_SEE, BWKB_BURROWED, "burrowed", NULL},
    {BWKB_EVENT_SEE, BWKB_STIMMED, "stimmed", NULL},
    {BWKB_EVENT_SEE, BWKB_HALLUCINATION, "hallucination", NULL},
    {BWKB_EVENT_SEE, BWKB_LIFTED, "lifted", NULL},
    {BWKB_EVENT_SEE, BWKB_UNPOWERED, "powered", "unpowered"},
    {BWKB_EVENT_SEE, BWKB_DISABLED, "disabled", NULL},
    {BWKB_EVENT_SEE, BWKB_BLIND, "blind", NULL},
    {BWKB_EVENT_SEE, BWKB_BUSY, "busy", NULL},
    {BWKB_EVENT_SEE, BWKB_ENSNARED, "ensnared", NULL},
    {BWKB_EVENT_SEE, BWKB_NEUTRAL, "neutral", NULL},
    {BWKB_EVENT_SEE, BWKB_MAYBE_HALLUCINATION, "maybe_hallucination", NULL},
    {BWKB_EVENT_BASE, BWKB_BASE_START, "start", NULL},
    {BWKB_EVENT_BASE, BWKB_BASE_OUR_MAIN, "our_main", NULL},
    {BWKB_EVENT_BASE, BWKB_BASE_OUR_NATURAL, "our_natural", NULL},
    {BWKB_EVENT_BASE, BWKB_BASE_ENEMY_MAIN, "enemy_main", NULL},
    {BWKB_EVENT_BASE, BWKB_BASE_ENEMY_NATURAL, "enemy_natural", NULL},
    {BWKB_EVENT_BASE, BWKB_BASE_ISLAND, "island", NULL},
    {BWKB_EVENT_BASE, BWKB_BASE_OURS, "ours", NULL},
    {BWKB_EVENT_SCOUT, BWKB_SCOUT_WHOLE, "whole", NULL},
};

bwkb_event event_defaults(int32_t what, int32_t frame)
{
    return (bwkb_event){.size = sizeof(bwkb_event),
                        .what = what,
                        .frame = frame,
                        .id = BWKB_UNSET,
                        .kind = BWKB_UNSET,
                        .type = BWKB_UNSET,
                        .x = BWKB_UNSET,
                        .y = BWKB_UNSET,
                        .hp = BWKB_UNSET,
                        .shields = BWKB_UNSET,
                        .energy = BWKB_UNSET,
                        .cooldown = BWKB_UNSET,
                        .amount = BWKB_UNSET,
                        .extra = BWKB_UNSET,
                        .value = BWKB_UNSET};
}

void bwkb_event_init(bwkb_event *out, uint32_t size)
{
    bwkb_event defaults = event_defaults(BWKB_UNSET, BWKB_UNSET);
    SIZED_INIT(out, size, defaults);
}

const bwkb_event_format *event_format(int32_t what)
{
    return what >= BWKB_EVENT_SEE && what < COUNT_OF(event_formats) ? &event_formats[what] : NULL;
}

const bwkb_flag_format *flag_format(int32_t index)
{
    return index >= 0 && index < COUNT_OF(flag_formats) ? &flag_formats[index] : NULL;
}

const bwkb_event_format *bwkb_event_format_get(int32_t what)
{
    return event_format(what);
}

const bwkb_flag_format *bwkb_flag_format_at(int32_t index)
{
    return flag_format(index);
}

const char *name_of_state(uint32_t flag)
{
    for (const bwkb_flag_format *state = flag_formats; state->what == BWKB_EVENT_SEE; state++) {
        if (state->flag == flag)
            return state->opposite ? state->opposite : state->key;
    }
    return NULL;
}

int32_t node_states(uint32_t *flags, const struct node *node, struct error *error)
{
    const char *names[COUNT_OF(flag_formats)] = {NULL};
    uint32_t states[COUNT_OF(flag_formats)] = {0};
    int32_t count = 0;
    for (uint32_t flag = 1; flag <= ALL_SIGHTING_FLAGS; flag *= 2) {
        if (flag == BWKB_NEUTRAL)
            continue; /* No enemy unit is neutral. */
        states[count] = flag;
        names[count++] = name_of_state(flag);
    }
    for (int32_t i = 0; i < node_length(node); i++) {
        int32_t index = 0;
        TRY(node_word(&index, node_at(node, i), names, error));
        *flags |= states[index];
    }
    return BWKB_OK;
}
