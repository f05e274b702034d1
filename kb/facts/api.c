#include "facts/api.h"

#include "base/text.h"

void bwkb_item_init(bwkb_item *out, uint32_t size)
{
    static const bwkb_item defaults = {.kind = BWKB_UNSET, .type = BWKB_UNSET, .level = 1};
    SIZED_INIT(out, size, defaults);
}

static const char *name_of_kind(int32_t kind)
{
    static const char *const names[] = {[BWKB_UNIT] = "unit",
                                        [BWKB_TECH] = "tech",
                                        [BWKB_UPGRADE] = "upgrade",
                                        [BWKB_BULLET] = "bullet",
                                        [BWKB_WEAPON] = "weapon"};
    return kind >= 0 && kind < COUNT_OF(names) ? names[kind] : NULL;
}

int32_t api_item(int32_t *item, bwkb *kb, int32_t kind, int32_t type, int32_t level)
{
    int32_t first = facts_item(kb->facts, kind, type);
    *item = facts_level(kb->facts, first, level);
    if (*item != NONE)
        return BWKB_OK;
    if (first != NONE)
        return FAIL(&kb->error, BWKB_EINVAL, "%s has no level %d", kb->facts->items[first].name,
                    (int)level);
    if (!name_of_kind(kind))
        return FAIL(&kb->error, BWKB_EINVAL, "%d is no kind of id", (int)kind);
    return FAIL(&kb->error, BWKB_EINVAL, "no %s has the id %d", name_of_kind(kind), (int)type);
}

int32_t bwkb_item_count(const bwkb *kb)
{
    return kb && kb->open ? kb->facts->count : 0;
}

static int32_t write_item(bwkb_item *out, bwkb *kb, int32_t index)
{
    TRY(api_check(kb, sized_valid(out)));
    if (index < 0 || index >= kb->facts->count)
        return FAIL(&kb->error, BWKB_ENOTFOUND, "there is no item %d", (int)index);
    const struct item *item = &kb->facts->items[index];
    bwkb_item full = {.kind = item->kind,
                      .type = item->id,
                      .level = item->level,
                      .max_level = item->max_level,
                      .race = item->race,
                      .minerals = item->minerals,
                      .gas = item->gas,
                      .frames = item->frames,
                      .supply = item->unit.supply,
                      .building = item_is(item, TRAIT_BUILDING),
                      .tile_width = item->unit.tile_width,
                      .tile_height = item->unit.tile_height,
                      .name = item->name};
    SIZED_WRITE(out, full);
    return BWKB_OK;
}

int32_t bwkb_item_at(bwkb_item *out, bwkb *kb, int32_t index)
{
    return write_item(out, kb, index);
}

int32_t bwkb_item_find(bwkb_item *out, bwkb *kb, int32_t kinds, const char *name)
{
    int32_t item = NONE;
    TRY(api_check(kb, name != NULL));
    TRY(facts_find(&item, kb->facts, kinds, name, &kb->error));
    return write_item(out, kb, item);
}

int32_t bwkb_item_get(bwkb_item *out, bwkb *kb, int32_t kind, int32_t type, int32_t level)
{
    int32_t item = NONE;
    TRY(api_check(kb, true));
    if (api_item(&item, kb, kind, type, level) != BWKB_OK)
        return BWKB_ENOTFOUND;
    return write_item(out, kb, item);
}

const char *bwkb_name(const bwkb *kb, int32_t kind, int32_t type)
{
    int32_t item = kb && kb->open ? facts_item(kb->facts, kind, type) : NONE;
    return item == NONE ? NULL : kb->facts->items[item].name;
}

const char *bwkb_kind_name(int32_t kind)
{
    return name_of_kind(kind);
}

int32_t bwkb_race_find(int32_t *out, bwkb *kb, const char *name)
{
    TRY(api_check(kb, out && name));
    return facts_find_race(out, kb->facts, name, &kb->error);
}

const char *bwkb_race_name(const bwkb *kb, int32_t race)
{
    return kb ? facts_race_name(kb->facts, race) : "Unknown";
}

const char *bwkb_facts_name(const bwkb *kb)
{
    return kb && kb->open ? kb->facts->name : BROOD_WAR_NAME;
}

int32_t bwkb_frames_per_minute(const bwkb *kb)
{
    return kb && kb->open ? kb->facts->frames_per_minute : 60 * BWKB_FRAMES_PER_SECOND;
}

int32_t bwkb_time_parse(int32_t *out_frame, bwkb *kb, const char *text)
{
    TRY(api_check(kb, out_frame && text));
    if (text_to_frame(out_frame, text, kb->facts->frames_per_minute))
        return BWKB_OK;
    return FAIL(&kb->error, BWKB_EINVAL, "expected a time in frames or as m:ss, not \"%.80s\"",
                text);
}
