/* The slow model's ways on foot, from cell to cell. */
#include <math.h>

#include "threat/reference.h"

int model_height(const struct model *model, int x, int y)
{
    if (!model->tiles)
        return 0;
    x = min32(x, model->width - 1);
    y = min32(y, model->height - 1);
    return model->tiles[y / 32 * (model->width / 32) + x / 32].height;
}

bool model_walkable(const struct model *model, int x, int y)
{
    if (x < 0 || y < 0 || x >= model->width || y >= model->height)
        return false;
    return model->tiles[y / 32 * (model->width / 32) + x / 32].walkable >>
               (y / 8 % 4 * 4 + x / 8 % 4) &
           1;
}

/* Steps reach 2 cells, which makes a way at most 3% too long. */
static bool shorten_walk(double *walks, const struct model *model, int cell)
{
    int columns = model->width / 8;
    int x = cell % columns * 8 + 4;
    int y = cell / columns * 8 + 4;
    double before = walks[cell];
    for (int step = 0; step < 25 && model_walkable(model, x, y); step++) {
        int dx = step % 5 - 2;
        int dy = step / 5 - 2;
        if (model_walkable(model, x + 8 * dx, y + 8 * dy) && model_walkable(model, x + 8 * dx, y) &&
            model_walkable(model, x, y + 8 * dy))
            walks[cell] =
                fmin(walks[cell], walks[cell + dy * columns + dx] + 8 * sqrt(dx * dx + dy * dy));
    }
    return walks[cell] < before;
}

void model_walks(double *walks, const struct model *model, int x, int y)
{
    int cells = model->width / 8 * (model->height / 8);
    for (int cell = 0; cell < cells; cell++)
        walks[cell] = INFINITY;
    walks[y / 8 * (model->width / 8) + x / 8] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 2 * cells; i++)
            changed |= shorten_walk(walks, model, i < cells ? i : 2 * cells - 1 - i);
    }
}
