"""Plays the trace on standard input through the typed calls, and prints what is known."""

import json
import sys

import bwkb

NUMBERS = ("id", "x", "y", "hp", "shields", "energy", "cooldown", "resources")
STATES = "cloaked burrowed stimmed hallucination lifted disabled blind busy ensnared neutral"
LACKS = {"completed": bwkb.UNFINISHED, "detected": bwkb.UNDETECTED, "powered": bwkb.UNPOWERED}
ROLES = "start our_main our_natural enemy_main enemy_natural island ours"


def flags(line, names, prefix=""):
    return sum(getattr(bwkb, prefix + name.upper()) for name in names.split() if line.get(name))


def given(line, *names):
    return {name: line[name] for name in names if name in line}


def tell(kb, game, line):
    event = line["event"]
    if event == "see":
        states = flags(line, STATES) + sum(v for k, v in LACKS.items() if line.get(k) is False)
        kind = kb.item_find(bwkb.UNIT, line["type"]).type
        game.see_many([bwkb.Sighting(type=kind, flags=states, **given(line, *NUMBERS))])
    elif event in ("hide", "destroy", "vacate"):
        getattr(game, event)(line["id"])
    elif event == "tech":
        game.see_tech(kb.item_find(bwkb.TECH, line["name"]).type)
    elif event == "upgrade":
        game.see_upgrade(kb.item_find(bwkb.UPGRADE, line["name"]).type, line["level"])
    elif event == "bullet":
        game.see_bullet(kb.item_find(bwkb.BULLET, line["name"]).type, line["x"], line["y"])
    elif event == "own":
        item = kb.item_find(bwkb.UNIT | bwkb.TECH | bwkb.UPGRADE, line["name"])
        game.set_own(item.kind, item.type, line["count"], line.get("under_way", 0))
    elif event == "base":
        place = given(line, "id", "x", "y", "radius")
        game.set_base(bwkb.Base(roles=flags(line, ROLES, "BASE_"), **place))
    elif event == "scout":
        whole, since = flags(line, "whole", "SCOUT_"), line.get("since", bwkb.UNSET)
        game.feed(bwkb.Event(what=bwkb.EVENT_SCOUT, id=line["id"], flags=whole, amount=since))
    elif event == "terrain":
        tiles = [
            bwkb.Tile(int(line["walkable"][4 * x : 4 * x + 4], 16), int(height), int(buildable))
            for x, (height, buildable) in enumerate(zip(line["height"], line["buildable"]))
        ]
        game.feed(bwkb.Event(bwkb.EVENT_TERRAIN, id=line["row"], amount=len(tiles), tiles=tiles))
    else:
        assert event == "end", line
        game.end(getattr(bwkb, line["result"].upper(), bwkb.NO_RESULT))


def answer(kb, game):
    print(game.frame(), kb.race_name(game.enemy_race()))
    for known in game.known():
        name, status = kb.name(known.kind, known.type), bwkb.known_status_name(known.status)
        reason = game.known_reason(known.kind, known.type, known.level)
        print(name, known.level, status, known.started_by, reason)
    for unit in sorted((unit for unit in game.units() if unit.enemy), key=lambda unit: unit.id):
        print(unit.id, kb.name(bwkb.UNIT, unit.type), unit.last_seen, unit.x, unit.hp_now)
    for index, rule in enumerate(kb.rules()):
        if rule.kind == bwkb.PLAN:
            state = game.rule_verdict(index).state
            print(rule.name, {bwkb.YES: "yes", bwkb.NO: "no", bwkb.UNKNOWN: "unknown"}[state])
    for row in game.army_types(bwkb.UNSET)[:2]:
        print(kb.name(bwkb.UNIT, row.type), row.low, row.high)
    for advice in game.advice():
        print(advice.tactic, advice.start_at)
    for base in game.bases():
        print(base.x, base.y, len(game.entrances(base.id)))
    for place in game.places_rank(bwkb.NEXT_EXPANSION)[:3]:
        print(place.x, place.y)


first, *lines = map(json.loads, sys.stdin)
with bwkb.open() as kb:
    races = {name: kb.race_find(first[name]) for name in ("self_race", "enemy_race")}
    names = given(first, "self", "enemy", "map", "width", "height", "id")
    game = kb.game_start(bwkb.Start(**races, **names))
    for line in lines:
        game.frame_begin(line["frame"])
        tell(kb, game, line)
    answer(kb, game)
