/* Questions about layers. */
#include "threat/threats.h"

#include <stdlib.h>

struct threats *threats_new(const struct combat *combat, const struct memory *memory,
                            const struct bases *bases, struct inference *inference, int32_t width,
                            int32_t height)
{
    struct threats *threats = calloc(1, sizeof *threats);
    uint8_t *levels = calloc((size_t)combat->facts->count + 1, 2);
    if (!threats || !levels) {
        free(threats);
        free(levels);
        return NULL;
    }
    threats->roster.sources.combat = combat;
    threats->roster.sources.memory = memory;
    threats->roster.sources.bases = bases;
    threats->roster.sources.upgrades = (struct upgrades){combat->facts->items, levels};
    threats->own_upgrades = (struct upgrades){combat->facts->items, levels + combat->facts->count};
    threats->roster.inference = inference;
    threats->width = width;
    threats->height = height;
    return threats;
}

bool threats_observe(struct threats *threats, const bwkb_event *event, int32_t item, int32_t slot,
                     bool routine)
{
    threats_note_change(threats);
    if (!routine)
        roster_note_clue(&threats->roster);
    if (slot != NONE)
        roster_note_unit(&threats->roster, slot, routine);
    else if (event->what == BWKB_EVENT_OWN && event->kind == BWKB_UPGRADE)
        threats->own_upgrades.levels[item] = (uint8_t)event->amount;
    else if (event->what == BWKB_EVENT_BULLET)
        return roster_note_bullet(&threats->roster, item, event);
    return false;
}

void threats_free(struct threats *threats)
{
    if (!threats)
        return;
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        zone_index_free(&threats->indexes[layer]);
        grid_free(&threats->grids[layer]);
    }
    free(threats->roster.sources.upgrades.levels);
    roster_free(&threats->roster);
    range_shapes_free(&threats->shapes);
    approaches_free(&threats->approaches);
    free(threats->attackers.at);
    free(threats->gunners.at);
    free(threats->watchers.at);
    free(threats);
}

static bool prepare_point_job(struct point_job *job, struct threats *threats,
                              const struct layer_question *question)
{
    struct zone_index *index = &threats->indexes[question->layer];
    if (!roster_update(&threats->roster, question->frame) ||
        !zone_index_update(index, &threats->roster, question->layer, question->frame))
        return false;
    *job = (struct point_job){.bit_lists = &threats->roster.sources.combat->bit_lists,
                              .blocks = index->blocks.at,
                              .bounds = index->bounds.at,
                              .block_count = index->blocks.count,
                              .margin = question->margin,
                              .width = threats->width,
                              .height = threats->height};
    return true;
}

bool threats_prepare_reader(struct threats *threats, const struct layer_question *question)
{
    const struct kernels *kernels = threats->roster.sources.combat->kernels;
    struct point_reader *reader = &threats->readers[question->layer];
    struct zone_index *index = &threats->indexes[question->layer];
    if (!prepare_point_job(&reader->job, threats, question))
        return false;
    const struct zone_pack *packs =
        kernels->sum_packs ? zone_index_pack(index, &threats->roster, question->margin) : NULL;
    reader->sum = kernels->sum_near_blocks;
    if (!index->zones.count)
        reader->job.width = 0; /* An empty layer is answered like a point off the map. */
    if (packs) {
        reader->sum = index->pack_count == 1 ? kernels->sum_one_pack : kernels->sum_packs;
        reader->job.packs = packs;
        reader->job.packs_end = packs + index->pack_count;
    }
    threats->ready[question->layer] = reader;
    return true;
}

bool threats_sum_points(int32_t *out, struct threats *threats,
                        const struct layer_question *question, const int32_t *xy, int32_t count)
{
    struct point_job job;
    if (!prepare_point_job(&job, threats, question))
        return false;
    threats->roster.sources.combat->kernels->sum_points(out, &job, xy, count);
    return true;
}

/* Stamps cannot be taken off a cell that has overflowed, so each cell is summed afresh. */
static bool overwrite_cells(struct threats *threats, const struct layer_question *question,
                            struct box window)
{
    struct threat_grid *grid = &threats->grids[question->layer];
    grid->overwritten = true;
    for (int32_t y = window.top; y <= window.bottom; y += BWKB_CELL_PIXELS) {
        uint16_t *cells = grid->cells + (ptrdiff_t)(y / BWKB_CELL_PIXELS) * grid->stride;
        for (int32_t x = window.left; x <= window.right; x += BWKB_CELL_PIXELS) {
            int32_t value = 0;
            if (!threats_sum_points(&value, threats, question, (const int32_t[]){x, y}, 1))
                return false;
            cells[x / BWKB_CELL_PIXELS] = (uint16_t)min32(value, UINT16_MAX);
        }
    }
    return true;
}

static int32_t centre_of_cell(int32_t pixel, int32_t side)
{
    return clamp32(pixel, 0, side - 1) / BWKB_CELL_PIXELS * BWKB_CELL_PIXELS + CELL_CENTRE;
}

bool threats_fill_grid(struct threats *threats, const struct layer_question *question,
                       struct box window)
{
    struct threat_grid *grid = &threats->grids[question->layer];
    if (!roster_update(&threats->roster, question->frame) ||
        (!grid->cells && !grid_allocate(grid, threats->width, threats->height)) ||
        !grid_cut_stamps(grid, &threats->shapes, &threats->roster, question->layer,
                         question->margin))
        return false;
    struct box centres = {centre_of_cell(window.left, threats->width),
                          centre_of_cell(window.top, threats->height),
                          centre_of_cell(window.right, threats->width),
                          centre_of_cell(window.bottom, threats->height)};
    if (grid->can_overflow)
        return overwrite_cells(threats, question, centres);
    grid_paint(grid, &threats->shapes, &threats->roster, centres);
    return true;
}
