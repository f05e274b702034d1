#include "stopped.h"

#include "replay.h"

enum {
    OLD_FRAME_LIMIT = 85714,
    USUAL_FRAME_LIMIT = 86400,
    FRAMES_TO_LEAVE = 240, /* a game that has gone on for longer had no such limit */
    NO_KILL_FRAMES = 5 * 60 * BWKB_FRAMES_PER_SECOND /* SSCAIT's rule */
};

/* What the bot has said of its own units, and the last death on either side. */
struct death_toll {
    int32_t counts[FACTS_MAX_ID + 1];
    int64_t units, buildings;
    bool had_workers, had_buildings;
    int32_t last_death;
};

/* Larvae, eggs and scarabs come and go without a kill, so only what takes supply is counted. */
static void count_own_units(struct death_toll *toll, const struct facts *facts,
                            const bwkb_event *event)
{
    int32_t index = facts_item(facts, BWKB_UNIT, event->type);
    if (index == NONE)
        return;
    const struct item *item = &facts->items[index];
    bool is_building = item_is(item, TRAIT_BUILDING);
    int32_t count = clamp32(event->amount, 0, INT16_MAX) + clamp32(event->extra, 0, INT16_MAX);
    int32_t gain = count - toll->counts[item->id];
    toll->counts[item->id] = count;
    toll->units += is_building || item->unit.supply || item->unit.supply_provided ? gain : 0;
    toll->buildings += is_building ? gain : 0;
    toll->had_buildings |= is_building && count;
    toll->had_workers |= item_is(item, TRAIT_WORKER) && count;
}

/* A morph lowers one count and raises another, so each frame is judged whole. */
static void count_deaths(struct death_toll *toll, const bwkb_report *report,
                         const struct facts *facts)
{
    int32_t count = report->event_count[0];
    int64_t before = 0;
    for (int32_t i = 0; i < count; i++) {
        bwkb_event event = report_event_at(report, 0, i);
        if (event.what == BWKB_EVENT_OWN && event.kind == BWKB_UNIT)
            count_own_units(toll, facts, &event);
        bool ends_frame = i + 1 == count || report_event_at(report, 0, i + 1).frame != event.frame;
        if (event.what == BWKB_EVENT_DESTROY || (ends_frame && toll->units < before))
            toll->last_death = max32(toll->last_death, event.frame);
        before = ends_frame ? toll->units : before;
    }
}

void doubt_stopped_loss(bwkb_report *report, const struct facts *facts)
{
    if (!facts->is_brood_war || report->origin != BWKB_FROM_BOT || report->result != BWKB_LOSS ||
        report->ending != BWKB_ENDED_NORMALLY || report->frames < NO_KILL_FRAMES)
        return;
    struct death_toll toll = {0};
    count_deaths(&toll, report, facts);
    int32_t limit = report->frames < USUAL_FRAME_LIMIT ? OLD_FRAME_LIMIT : USUAL_FRAME_LIMIT;
    bool is_at_limit = report->frames >= limit && report->frames <= limit + FRAMES_TO_LEAVE;
    /* A bot that does not count its workers may have lost any number of them. */
    bool is_quiet = toll.had_workers && report->frames - toll.last_death >= NO_KILL_FRAMES;
    bool is_eliminated = toll.had_buildings && toll.buildings == 0;
    if ((is_at_limit || is_quiet) && !is_eliminated) {
        report->result = BWKB_NO_RESULT;
        report->ending = BWKB_ENDED_BY_TIME_LIMIT;
    }
}
