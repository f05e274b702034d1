/* Draws what threat_map_of() gives. */
#include <stdbool.h>
#include <string.h>

#include "cli/output.h"
#include "cli/threat_map.h"

/* In the picture's pixels. */
enum { MAP_SIDE = 900, BORDER = 16, TOP = 48, KEY_WIDTH = 210, KEY_LINE = 24, KEY_HEIGHT = 420 };
/* In the game's. */
enum { LEAST_SIDE = 1024, SPARE_SIDE = 512, UNIT_RADIUS = 14 };

static const struct {
    int least;
    const char *colour, *label;
} shades[] = {{1, "#fee8c8", "1 to 19"},
              {20, "#fdcb94", "20 to 49"},
              {50, "#fca36b", "50 to 99"},
              {100, "#f0744f", "100 to 199"},
              {200, "#d7392b", "200 or more"}};
enum { SHADE_COUNT = sizeof shades / sizeof *shades };

static const char style[] = "<style>text{font:14px sans-serif;fill:#222}"
                            ".heading{font-size:18px;font-weight:bold}"
                            ".detection{fill:#2166ac;fill-opacity:.22}"
                            ".in-sight{fill:#222;stroke:#fff}.remembered{fill:#fff;stroke:#222}"
                            ".faded{fill:none;stroke:#999}.resource{fill:#35b5c4}"
                            ".self,.enemy,.nobody,.unknown{fill:none;stroke-width:2}"
                            ".self{stroke:#1a9850}.enemy{stroke:#8e0152}.nobody{stroke:#888}"
                            ".unknown{stroke:#aaa;stroke-dasharray:4 4}</style>\n";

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

/* Writes a path's data for the cells that hold at least `least`. */
static void put_cells(FILE *out, const json_t *runs, int least)
{
    enum { ROW, COLUMN, LENGTH, VALUE };
    for (size_t i = 0; i < json_array_size(runs); i++) {
        if (part_of_run(runs, i, VALUE) < least)
            continue;
        int row = part_of_run(runs, i, ROW);
        int first = part_of_run(runs, i, COLUMN);
        int end = first + part_of_run(runs, i, LENGTH);
        while (part_of_run(runs, i + 1, VALUE) >= least && part_of_run(runs, i + 1, ROW) == row &&
               part_of_run(runs, i + 1, COLUMN) == end)
            end += part_of_run(runs, ++i, LENGTH);
        fprintf(out, "M%d %dH%dv1H%dz", first, row, end, first);
    }
}

static void draw_layers(FILE *out, const json_t *map, double scale)
{
    fprintf(out, "<g transform=\"scale(%.5f)\">\n", scale * number(map, "cell"));
    for (int i = 0; i < SHADE_COUNT; i++) {
        fprintf(out, "<path class=\"damage\" fill=\"%s\" d=\"", shades[i].colour);
        put_cells(out, json_object_get(map, "damage"), shades[i].least);
        fputs("\"/>\n", out);
    }
    fputs("<path class=\"detection\" d=\"", out);
    put_cells(out, json_object_get(map, "detection"), 1);
    fputs("\"/>\n</g>\n", out);
}

static void draw_base(FILE *out, const json_t *base, double scale)
{
    fprintf(out, "<circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"><title>base %d",
            text(base, "owner"), number(base, "x") * scale, number(base, "y") * scale,
            number(base, "radius") * scale, number(base, "id"));
    if (json_is_integer(json_object_get(base, "last_scouted")))
        fprintf(out, ", scouted at %s", clock_of(number(base, "last_scouted")).text);
    fputs("</title></circle>\n", out);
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

static void draw_key(FILE *out, double left)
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
    draw_key_entry(out, line, "class", "unknown", true, "not scouted");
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
    draw_layers(out, map, scale);
    const json_t *bases = json_object_get(map, "bases");
    const json_t *units = json_object_get(map, "units");
    for (size_t i = 0; i < json_array_size(bases); i++)
        draw_base(out, json_array_get(bases, i), scale);
    for (size_t i = 0; i < json_array_size(units); i++)
        draw_unit(out, json_array_get(units, i), scale);
    fputs("</svg>\n", out);
    draw_key(out, width + 2 * BORDER);
    fputs("</svg>\n", out);
}
