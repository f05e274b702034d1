#include "threat/roster.h"

#include <stdlib.h>
#include <string.h>

/* The level of the upgrade whose first level is `item` that the enemy has certainly finished. */
static int32_t finished_level(struct roster *roster, int32_t item, int32_t frame)
{
    const struct item *upgrade = &roster->sources.upgrades.items[item];
    for (int32_t level = upgrade->max_level; level > 0; level--) {
        int32_t status = infer_status(roster->inference, item + level - 1);
        if (status == BWKB_NOT_KNOWN)
            continue;
        int32_t done_by = infer_known(roster->inference, item + level - 1).done_by;
        if (status == BWKB_SEEN || done_by <= frame)
            return level;
        roster->next_upgrade = min32(roster->next_upgrade, done_by);
    }
    return 0;
}

static void update_upgrades(struct roster *roster, int32_t frame)
{
    const struct facts *facts = roster->sources.combat->facts;
    int32_t changes = infer_changes(roster->inference);
    if (changes == roster->inferred && frame < roster->next_upgrade)
        return;
    roster->inferred = changes;
    roster->next_upgrade = BWKB_NEVER;
    /* The upgrades are the last items of the tech tree. */
    for (int32_t item = facts->tree_count; item-- > 0 && facts->items[item].kind == BWKB_UPGRADE;) {
        if (facts->items[item].level != 1)
            continue;
        int32_t level = finished_level(roster, item, frame);
        if (level == roster->sources.upgrades.levels[item])
            continue;
        roster->sources.upgrades.levels[item] = (uint8_t)level;
        for (int32_t index = 0; index < roster->foes.count; index++)
            roster_forget(roster, index);
    }
}

static bool note_spell(struct roster *roster, struct cast_spell cast, int32_t frame)
{
    struct cast_spell *spells = roster->sources.spells;
    int32_t lingers = roster->sources.combat->spells[cast.kind].lingers;
    int32_t oldest = 0;
    for (int32_t i = 0; i < FOE_MAX_SPELLS; i++) {
        if (spells[i].ends_at && spells[i].ends_at + lingers > frame &&
            spells[i].kind == cast.kind && spells[i].x == cast.x && spells[i].y == cast.y)
            return false;
        oldest = spells[i].ends_at < spells[oldest].ends_at ? i : oldest;
    }
    spells[oldest] = cast;
    roster_forget(roster, oldest);
    return true;
}

bool roster_note_bullet(struct roster *roster, int32_t item, const bwkb_event *event)
{
    const struct combat *combat = roster->sources.combat;
    for (int32_t kind = 0; kind < combat->spell_count && event->x != BWKB_UNSET; kind++) {
        struct cast_spell cast = {kind, event->x, event->y,
                                  event->frame + combat->spells[kind].frames};
        if (combat->spells[kind].bullet == item)
            return note_spell(roster, cast, event->frame);
    }
    return false;
}

static bool same_footprints(const struct foe *a, const struct foe *b)
{
    if (!a->counts || !b->counts)
        return a->counts == b->counts;
    return a->in_stance == b->in_stance && a->is_static == b->is_static && a->crew == b->crew &&
           a->detection == b->detection && memcmp(&a->extent, &b->extent, sizeof a->extent) == 0 &&
           memcmp(a->attacks, b->attacks, sizeof a->attacks) == 0;
}

static void describe_again(struct roster *roster, int32_t index, int32_t frame)
{
    struct foe *foe = &roster->foes.at[index];
    struct foe old = *foe;
    foe_describe(foe, &roster->sources, index, frame);
    roster->reshapes += !same_footprints(&old, foe);
    roster->moves += old.x != foe->x || old.y != foe->y;
    roster->places.at[index] = (struct foe_place){(int16_t)foe->x, (int16_t)foe->y};
}

static inline void list_if_present(struct roster *roster, int32_t index, int32_t frame)
{
    const struct foe *foe = &roster->foes.at[index];
    if (foe->valid_until <= frame)
        describe_again(roster, index, frame);
    roster->valid_until = min32(roster->valid_until, foe->valid_until);
    roster->present.at[roster->present.count] = index;
    roster->present.count += foe->kind != FOE_ABSENT;
}

bool roster_catch_up(struct roster *roster, int32_t frame)
{
    int32_t count = foe_count(&roster->sources);
    int32_t room = FOE_MAX_SPELLS + roster->sources.memory->units.capacity;
    if (!ARRAY_RESERVE(roster->foes, room) || !ARRAY_RESERVE(roster->places, room) ||
        !ARRAY_RESERVE(roster->present, room))
        return false;
    update_upgrades(roster, frame);
    const struct memory *memory = roster->sources.memory;
    for (int32_t i = 0; i < roster->present.count; i++) {
        const struct unit *unit = foe_unit(&roster->sources, roster->present.at[i]);
        if (unit && !unit_exists(unit))
            describe_again(roster, roster->present.at[i], frame);
    }
    roster->valid_until = roster->next_upgrade;
    roster->present.count = 0;
    for (int32_t index = 0; index < FOE_MAX_SPELLS; index++)
        list_if_present(roster, index, frame);
    for (EACH_LIVING(memory, slot))
        list_if_present(roster, FOE_MAX_SPELLS + slot, frame);
    roster->foes.count = count;
    return true;
}

void roster_free(struct roster *roster)
{
    free(roster->foes.at);
    free(roster->places.at);
    free(roster->present.at);
}
