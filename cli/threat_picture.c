/* Draws what threat_map_of() gives. */
#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "cli/output.h"
#include "cli/threat_bases.h"
#include "cli/threat_map.h"

/* In the picture's pixels. */
enum {
    MAP_SIDE = 900,
    BORDER = 16,
    TOP = 48,
    KEY_WIDTH = 210,
    KEY_LINE = 24,
    KEY_HEIGHT = 26 * KEY_LINE
};
/* In the game's. */
enum {
    LEAST_SIDE = 1024,
    SPARE_SIDE = 512,
    UNIT_RADIUS = 14,
    TILE_PIXELS = 32,
    DEPOT_WIDTH = 128,
    DEPOT_HEIGHT = 96
};
/* The parts of a run of cells. */
enum { ROW, COLUMN, LENGTH, VALUE };

struct shade {
    int least;
    const char *colour, *label;
};

static const struct shade heights[] = {
    {1, "#b9bcb8", "low"}, {2, "#dcded9", "high"}, {3, "#f8f8f5", "very high"}};
static const struct shade shades[] = {{1, "#fee8c8", "1 to 19"},
                                      {20, "#fdcb94", "20 to 49"},
                                      {50, "#fca36b", "50 to 99"},
                                      {100, "#f0744f", "100 to 199"},
                                      {200, "#d7392b", "200 or more"}};
enum {
    HEIGHT_COUNT = sizeof heights / sizeof *heights,
    SHADE_COUNT = sizeof shades / sizeof *shades
};

static const char style[] =
    "<style>text{font:14px sans-serif;fill:#222}"
    ".heading{font-size:18px;font-weight:bold}"
    ".label{font-size:12px;text-anchor:middle}.halo{stroke:#fff;stroke-width:3;stroke-linejoin:"
    "round}"
    ".unwalkable{fill:#4d535c}.main{fill:#7b4fd0;fill-opacity:.25}.natural{fill:#2ca02c;fill-"
    "opacity:.28}"
    ".entrance{fill:#ff00b4;stroke:#ff00b4;stroke-width:4;stroke-linecap:round}"
    ".detection{fill:#2166ac;fill-opacity:.22}"
    ".in-sight{fill:#222;stroke:#fff}.remembered{fill:#fff;stroke:#222}"
    ".faded{fill:none;stroke:#999}.resource{fill:#35b5c4}"
    ".self,.enemy,.nobody,.unknown{fill:none;stroke-width:2}"
    ".self{stroke:#1a9850}.enemy{stroke:#8e0152}.nobody{stroke:#555}"
    ".unknown{stroke:#555;stroke-dasharray:4 3}</style>\n";

static int number(const json_t *object, const char *key)
{
    return (int)integer_in(object, key);
}

static const char *text(const json_t *object, const char *key)
{
    const char *value = text_in(object, key);
    return value ? value : "";
}

/* XML has no way to write control characters, nor U+FFFE and U+FFFF. */
static void put_text(FILE *out, const char *bytes)
{
    for (; *bytes; bytes++) {
        bool no_character =
            !strncmp(bytes, "\xef\xbf\xbe", 3) || !strncmp(bytes, "\xef\xbf\xbf", 3);
        if (no_character)
            bytes += 2;
        else if (strchr("<>&", *bytes))
            fprintf(out, "&#%d;", *bytes);
        else if ((unsigned char)*bytes >= ' ')
            fputc(*bytes, out);
    }
}

/* The map's side or, if the trace does not give it, enough to hold all that is known. */
static int side_of(const json_t *map, const char *side, const char *axis)
{
    const json_t *lists[] = {json_object_get(map, "units"), json_object_get(map, "bases")};
    int needed = LEAST_SIDE;
    for (int list = 0; list < 2; list++) {
        for (size_t i = 0; i < json_array_size(lists[list]); i++) {
            int edge =
                number(json_array_get(lists[list], i), axis) + SPARE_SIDE + number(map, "margin");
            needed = edge > needed ? edge : needed;
        }
    }
    return number(map, side) ? number(map, side) : needed;
}

static int part_of_run(const json_t *runs, size_t index, size_t part)
{
    return (int)json_integer_value(json_array_get(json_array_get(runs, index), part));
}

/* Writes a path's data for the cells that hold from `least` to `most`. */
static void put_cells(FILE *out, const json_t *runs, int least, int most)
{
    int row = -1, first = 0, end = 0;
    for (size_t i = 0; i <= json_array_size(runs); i++) {
        int value = part_of_run(runs, i, VALUE);
        bool counts = value >= least && value <= most;
        if (!counts || part_of_run(runs, i, ROW) != row || part_of_run(runs, i, COLUMN) != end) {
            if (end > first)
                fprintf(out, "M%d %dH%dv1H%dz", first, row, end, first);
            row = part_of_run(runs, i, ROW);
            first = end = part_of_run(runs, i, COLUMN);
        }
        end += counts ? part_of_run(runs, i, LENGTH) : 0;
    }
}

static void draw_shades(FILE *out, const json_t *map, const char *key, const struct shade *from,
                        int count)
{
    for (const struct shade *shade = from; shade < from + count; shade++) {
        fprintf(out, "<path class=\"%s\" fill=\"%s\" d=\"", key, shade->colour);
        put_cells(out, json_object_get(map, key), shade->least, INT_MAX);
        fputs("\"/>\n", out);
    }
}

static bool has_terrain(const json_t *map)
{
    return json_is_array(json_object_get(map, "ground"));
}

static void draw_terrain(FILE *out, const json_t *map, double scale)
{
    const json_t *bases = json_object_get(map, "bases");
    fputs("<rect class=\"unwalkable\" width=\"100%\" height=\"100%\"/>\n", out);
    fprintf(out, "<g transform=\"scale(%.5f)\">\n", scale * number(map, "cell"));
    draw_shades(out, map, "ground", heights, HEIGHT_COUNT);
    fprintf(out, "</g>\n<g transform=\"scale(%.5f)\">\n", scale * TILE_PIXELS);
    for (size_t i = 0; i < json_array_size(bases); i++) {
        const char *kind = kind_of_base(map, json_array_get(bases, i));
        int value = number(json_array_get(bases, i), "id") + 1;
        if (!kind)
            continue;
        fprintf(out, "<path class=\"%s\" d=\"", kind);
        put_cells(out, json_object_get(map, "areas"), value, value);
        fputs("\"/>\n", out);
    }
    fputs("</g>\n", out);
}

static void draw_layers(FILE *out, const json_t *map, double scale)
{
    /* The cliffs must show through. */
    fprintf(out, "<g transform=\"scale(%.5f)\">\n<g opacity=\"%s\">\n", scale * number(map, "cell"),
            has_terrain(map) ? ".75" : "1");
    draw_shades(out, map, "damage", shades, SHADE_COUNT);
    fputs("</g>\n<path class=\"detection\" d=\"", out);
    put_cells(out, json_object_get(map, "detection"), 1, INT_MAX);
    fputs("\"/>\n</g>\n", out);
}

/* Without terrain a base is known only as a circle; with it, its depot's place is drawn. */
static void draw_base(FILE *out, const json_t *map, const json_t *base, double scale)
{
    double width = (has_terrain(map) ? DEPOT_WIDTH : 2 * number(base, "radius")) * scale;
    double height = has_terrain(map) ? DEPOT_HEIGHT * scale : width;
    fprintf(out,
            "<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" "
            "rx=\"%.1f\"><title>base %d",
            text(base, "owner"), number(base, "x") * scale - width / 2,
            number(base, "y") * scale - height / 2, width, height, has_terrain(map) ? 0 : width / 2,
            number(base, "id"));
    if (json_is_integer(json_object_get(base, "last_scouted")))
        fprintf(out, ", scouted at %s", clock_of(number(base, "last_scouted")).text);
    fputs("</title></rect>\n", out);
}

static void draw_entrances_and_label(FILE *out, const json_t *map, const json_t *base, double scale)
{
    const json_t *entrances = json_object_get(base, "entrances");
    for (size_t i = 0; i < json_array_size(entrances); i++) {
        const json_t *entrance = json_array_get(entrances, i);
        const json_t *ends = json_object_get(entrance, "ends");
        fputs("<path class=\"entrance\" d=\"M", out);
        for (size_t part = 0; part < json_array_size(ends); part++)
            fprintf(out, " %.1f", json_number_value(json_array_get(ends, part)) * scale);
        fprintf(out, "\"><title>entrance of base %d, %d pixels wide</title></path>\n",
                number(base, "id"), number(entrance, "width"));
    }
    for (int halo = 1; halo >= 0; halo--)
        fprintf(out, "<text class=\"label%s\" x=\"%.1f\" y=\"%.1f\">%d %s</text>\n",
                halo ? " halo" : "", number(base, "x") * scale,
                (number(base, "y") + DEPOT_HEIGHT / 2.0) * scale + 13, number(base, "id"),
                role_in_words(map, base));
}

static const char *class_of_unit(const json_t *unit)
{
    if (!json_is_true(json_object_get(unit, "enemy")))
        return "resource";
    if (json_is_true(json_object_get(unit, "visible")))
        return "in-sight";
    return json_number_value(json_object_get(unit, "confidence")) > 0 ? "remembered" : "faded";
}

static void draw_unit(FILE *out, const json_t *unit, double scale)
{
    bool building = json_is_true(json_object_get(unit, "building"));
    double width = building ? number(unit, "width") * scale : 2 * UNIT_RADIUS * scale;
    double height = building ? number(unit, "height") * scale : width;
    fprintf(out,
            "<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" "
            "rx=\"%.1f\"><title>",
            class_of_unit(unit), number(unit, "x") * scale - width / 2,
            number(unit, "y") * scale - height / 2, width, height, building ? 0 : width / 2);
    put_text(out, text(unit, "type"));
    fprintf(out, " %d, seen at %s</title></rect>\n", number(unit, "id"),
            clock_of(number(unit, "last_seen")).text);
}

/* Each gives the next line. */
static int draw_key_title(FILE *out, int line, const char *title)
{
    fprintf(out, "<text y=\"%d\" font-weight=\"bold\">%s</text>\n", line * KEY_LINE + 13, title);
    return line + 1;
}

static int draw_key_entry(FILE *out, int line, const char *attribute, const char *value, bool round,
                          const char *label)
{
    fprintf(out,
            "<rect %s=\"%s\" y=\"%d\" width=\"16\" height=\"16\" rx=\"%d\"/><text x=\"26\" "
            "y=\"%d\">%s</text>\n",
            attribute, value, line * KEY_LINE, round ? 8 : 0, line * KEY_LINE + 13, label);
    return line + 1;
}

static void draw_key(FILE *out, const json_t *map, double left)
{
    fprintf(out, "<g transform=\"translate(%.0f %d)\">\n", left, TOP);
    int line = draw_key_title(out, 0, "Damage of one volley");
    for (int i = 0; i < SHADE_COUNT; i++)
        line = draw_key_entry(out, line, "fill", shades[i].colour, false, shades[i].label);
    line = draw_key_entry(out, line, "class", "detection", false, "detected");
    line = draw_key_title(out, line, "Units and buildings");
    line = draw_key_entry(out, line, "class", "in-sight", true, "in sight");
    line = draw_key_entry(out, line, "class", "remembered", true, "remembered");
    line = draw_key_entry(out, line, "class", "faded", true, "likely to have left");
    line = draw_key_entry(out, line, "class", "resource", false, "minerals or gas");
    line = draw_key_title(out, line, "Bases");
    line = draw_key_entry(out, line, "class", "self", true, "ours");
    line = draw_key_entry(out, line, "class", "enemy", true, "the enemy's");
    line = draw_key_entry(out, line, "class", "nobody", true, "seen empty");
    line = draw_key_entry(out, line, "class", "unknown", true, "not scouted");
    if (has_terrain(map)) {
        line = draw_key_entry(out, line, "class", "main", false, "a main's area");
        line = draw_key_entry(out, line, "class", "natural", false, "a natural's area");
        line = draw_key_entry(out, line, "class", "entrance", true, "an entrance");
        line = draw_key_title(out, line, "Ground");
        for (int i = 0; i < HEIGHT_COUNT; i++)
            line = draw_key_entry(out, line, "fill", heights[i].colour, false, heights[i].label);
        draw_key_entry(out, line, "class", "unwalkable", false, "not walkable");
    }
    fputs("</g>\n", out);
}

static void draw_heading(FILE *out, const json_t *map)
{
    const char *layer = text(map, "layer");
    fprintf(out, "<text class=\"heading\" x=\"%d\" y=\"30\">Threats to %.*s units%s at %s", BORDER,
            (int)strcspn(layer, "_"), layer, strchr(layer, '_') ? ", with splash," : "",
            clock_of(number(map, "frame")).text);
    fputs(*text(map, "enemy") ? " from " : "", out);
    put_text(out, text(map, "enemy"));
    fputs(*text(map, "map") ? " on " : "", out);
    put_text(out, text(map, "map"));
    fputs("</text>\n", out);
}

void threat_map_draw(FILE *out, const json_t *map)
{
    double width = side_of(map, "width", "x");
    double height = side_of(map, "height", "y");
    double scale = MAP_SIDE / (width > height ? width : height);
    width *= scale;
    height *= scale;
    double whole_width = MAP_SIDE + 2 * BORDER + KEY_WIDTH;
    double whole_height = TOP + (height > KEY_HEIGHT ? height : KEY_HEIGHT) + BORDER;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" viewBox=\"0 "
            "0 %.0f %.0f\">\n%s"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            whole_width, whole_height, whole_width, whole_height, style);
    draw_heading(out, map);
    fprintf(out,
            "<svg x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%.1f\">\n<rect width=\"100%%\" "
            "height=\"100%%\" fill=\"#f4f4f1\" stroke=\"#bbb\"/>\n",
            BORDER, TOP, width, height);
    if (has_terrain(map))
        draw_terrain(out, map, scale);
    draw_layers(out, map, scale);
    const json_t *bases = json_object_get(map, "bases");
    const json_t *units = json_object_get(map, "units");
    for (size_t i = 0; i < json_array_size(bases); i++)
        draw_base(out, map, json_array_get(bases, i), scale);
    for (size_t i = 0; i < json_array_size(units); i++)
        draw_unit(out, json_array_get(units, i), scale);
    for (size_t i = 0; i < json_array_size(bases); i++)
        draw_entrances_and_label(out, map, json_array_get(bases, i), scale);
    fputs("</svg>\n", out);
    draw_key(out, map, width + 2 * BORDER);
    fputs("</svg>\n", out);
}
