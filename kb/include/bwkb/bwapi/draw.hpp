// Part of bwapi.hpp: shows on the screen what bwkb knows.
#ifndef BWKB_BWAPI_DRAW_HPP
#define BWKB_BWAPI_DRAW_HPP

#include <BWAPI.h>

#include "../bwkb.h"

namespace BWKB
{
namespace detail
{

enum { LINE_PIXELS = 10, FIRST_LINE = 20, LAST_LINE = 290 };

inline void drawRememberedUnits(bwkb *kb, bwkb_game *game)
{
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    for (int32_t i = 0; i < bwkb_unit_count(game) && bwkb_unit_at(&unit, game, i) == BWKB_OK; i++) {
        if (!unit.enemy || unit.presence != BWKB_HIDDEN || unit.confidence <= 0 ||
            unit.x == BWKB_UNSET)
            continue;
        BWAPI::Broodwar->drawCircleMap(unit.x, unit.y, 12, BWAPI::Colors::Orange);
        BWAPI::Broodwar->drawTextMap(unit.x + 14, unit.y - 6, "%s %d%%",
                                     bwkb_name(kb, BWKB_UNIT, unit.type),
                                     static_cast<int>(100 * unit.confidence));
    }
}

inline void drawEntrances(bwkb_game *game)
{
    bwkb_entrance entrances[BWKB_MAX_ENTRANCES];
    bwkb_entrance_init(entrances, sizeof *entrances);
    for (int32_t base = 0; base < bwkb_base_count(game); base++) {
        int32_t count = 0;
        bwkb_entrances(&count, entrances, BWKB_MAX_ENTRANCES, game, base);
        for (const bwkb_entrance *at = entrances; at < entrances + count; at++) {
            BWAPI::Broodwar->drawLineMap(at->x1, at->y1, at->x2, at->y2, BWAPI::Colors::Yellow);
            BWAPI::Broodwar->drawTextMap(at->x, at->y, "entrance of base %d",
                                         static_cast<int>(base));
        }
    }
}

inline void drawKnown(bwkb *kb, bwkb_game *game)
{
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    for (int i = 0; i < bwkb_known_count(game) && FIRST_LINE + i * LINE_PIXELS <= LAST_LINE; i++) {
        if (bwkb_known_at(&known, game, i) == BWKB_OK)
            BWAPI::Broodwar->drawTextScreen(
                5, FIRST_LINE + i * LINE_PIXELS, "%c%s (%s)",
                known.status == BWKB_INFERRED ? BWAPI::Text::Yellow : BWAPI::Text::White,
                bwkb_name(kb, known.kind, known.type), bwkb_known_status_name(known.status));
    }
}

inline void drawPlansAndAdvice(bwkb *kb, bwkb_game *game)
{
    const int x = 420;
    int y = FIRST_LINE;
    bwkb_rule rule;
    bwkb_rule_init(&rule, sizeof rule);
    for (int32_t i = 0; i < bwkb_rule_count(kb) && y <= LAST_LINE; i++) {
        if (bwkb_rule_at(&rule, kb, i) == BWKB_OK && rule.kind == BWKB_PLAN &&
            bwkb_rule_holds(game, i))
            BWAPI::Broodwar->drawTextScreen(x, y += LINE_PIXELS, "%cplan: %s", BWAPI::Text::Red,
                                            rule.name);
    }
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    for (int32_t i = 0; i < bwkb_advice_count(game) && y <= LAST_LINE; i++) {
        if (bwkb_advice_at(&advice, game, i) != BWKB_OK)
            continue;
        const int seconds = advice.start_at / BWKB_FRAMES_PER_SECOND;
        BWAPI::Broodwar->drawTextScreen(x, y += LINE_PIXELS, "%c%d:%02d %s", BWAPI::Text::Green,
                                        seconds / 60, seconds % 60, advice.tactic);
    }
}

inline void drawWarnings(bwkb *kb)
{
    const int32_t count = bwkb_warning_count(kb);
    if (count > 0)
        BWAPI::Broodwar->drawTextScreen(5, FIRST_LINE - LINE_PIXELS, "%cwarning %d: %.200s",
                                        BWAPI::Text::Red, static_cast<int>(count),
                                        bwkb_warning_at(kb, count - 1));
}

inline void draw(bwkb *kb, bwkb_game *game)
{
    drawRememberedUnits(kb, game);
    drawEntrances(game);
    drawKnown(kb, game);
    drawPlansAndAdvice(kb, game);
    drawWarnings(kb);
}

} // namespace detail
} // namespace BWKB

#endif
