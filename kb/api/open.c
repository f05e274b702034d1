/* Opening and closing a knowledge base. */
#include <sqlite3.h>
#include <stdlib.h>

#include "api/handles.h"
#include "storage.h"

static const bwkb_config default_config = {.size = sizeof(bwkb_config)};

void bwkb_config_init(bwkb_config *out, uint32_t size)
{
    SIZED_INIT(out, size, default_config);
}

int32_t bwkb_open_with(bwkb **out, const bwkb_config *config)
{
    if (!out)
        return BWKB_EINVAL;
    bwkb *kb = *out = calloc(1, sizeof *kb);
    if (!kb)
        return BWKB_ENOMEM;
    const struct part *parts[PART_COUNT] = {infer_part(), map_part(),      threat_part(),
                                            learn_part(), forecast_part(), rules_part()};
    memcpy((void *)kb->parts, (const void *)parts, sizeof parts);
    if (!sized_valid(config))
        return FAIL(&kb->error, BWKB_EINVAL, "the configuration missed bwkb_config_init()");
    bwkb_config full = default_config;
    SIZED_READ(full, config);
    if (full.flags >= 2 * BWKB_OPEN_EXISTING)
        return FAIL(&kb->error, BWKB_EINVAL, "the configuration has unknown flags");
    TRY(facts_load(&kb->facts, full.facts_path, &kb->error));
    TRY(aging_load(&kb->aging, &kb->facts, &kb->error));
    kb->open = true;
    int32_t status = BWKB_OK;
    for (int32_t i = 0; i < PART_COUNT && status == BWKB_OK; i++)
        status = parts[i]->open ? parts[i]->open(kb, &full) : BWKB_OK;
    if (status == BWKB_OK)
        status = storage_open(kb, &full);
    kb->open = status == BWKB_OK;
    return status;
}

int32_t bwkb_open(bwkb **out, const char *path)
{
    bwkb_config config = default_config;
    config.path = path;
    return bwkb_open_with(out, &config);
}

int32_t bwkb_open_tournament(bwkb **out, const char *folder)
{
    bwkb_config config = default_config;
    config.path = folder ? folder : "bwapi-data";
    config.flags = BWKB_OPEN_TOURNAMENT;
    return bwkb_open_with(out, &config);
}

void bwkb_close(bwkb *kb)
{
    if (!kb)
        return;
    storage_close(kb);
    for (int32_t i = PART_COUNT - 1; i >= 0; i--) {
        if (kb->parts[i]->close)
            kb->parts[i]->close(kb);
    }
    sqlite3_free(kb->trace_text);
    facts_free(&kb->facts);
    free(kb);
}

const char *bwkb_error(const bwkb *kb)
{
    return kb ? kb->error.message : "out of memory";
}

const char *bwkb_version(void)
{
    return BWKB_VERSION;
}
