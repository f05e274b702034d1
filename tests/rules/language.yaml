# Every form of the language, with examples on both sides of it. It loads without the shipped rules.
groups:
  - {name: depots, with: resource_depot}
  - {name: anti_air, with: hits_air, without: building, except: [Scourge]}
  - {name: nested, of: [depots, Pylon], except: Nexus}

conditions:
  - name: seen_by
    when: {seen: Dragoon, by: "4:00"}
    examples:
      - {seen: {"4:00": Dragoon}, expect: yes, settled: yes}
      - {seen: {"4:01": Dragoon}, expect: no, settled: no}
      - {enemy_race: Protoss, at: "3:59", expect: unknown}
      - {enemy_race: Protoss, at: "4:01", expect: no, settled: no}
      - {seen: {"3:50": {type: Dragoon, state: hallucination}}, expect: unknown}
  - name: seen_twice
    self_race: Protoss
    when: {seen: Carrier, count: 2}
    examples:
      - {seen: {"9:00": [{type: Carrier, id: 1}, {type: Carrier, id: 2}]}, expect: yes, settled: yes}
      - about: A hallucination's earlier and later sightings do not count.
        seen:
          "9:00": [{type: Carrier, id: 1}, {type: Carrier, id: 2}]
          "9:10": {type: Carrier, id: 2, state: hallucination}
          "9:20": {type: Carrier, id: 2}
        expect: unknown
      - seen:
          "9:00": [{type: Carrier, id: 1}, {type: Carrier, id: 2}]
          "9:10": {type: Carrier, id: 2, state: hallucination}
          "9:20": {type: Carrier, id: 3}
        expect: yes
  - name: seen_is_not_inferred
    when: {seen: Gateway}
    examples:
      - {seen: {"4:00": Dragoon}, expect: unknown}
  - name: started_inferred
    when: {started: core}
    examples:
      - {seen: {"4:00": Dragoon}, expect: yes, settled: yes}
      - {seen: {"4:00": Zealot}, expect: unknown}
      - {seen: {"4:00": Dragoon}, destroyed: {"4:10": Dragoon}, expect: yes}
  - name: too_early_for_the_tech_tree
    when: {started: Templar Archives, by: "1:00"}
    examples:
      - {enemy_race: Protoss, expect: no, settled: yes}
  - name: done_or_due
    when: {done: Spawning Pool, by: 3000}
    examples:
      - {seen: {1800: {type: Spawning Pool, state: unfinished}}, expect: yes}
      - {seen: {1801: {type: Spawning Pool, state: unfinished}}, expect: unknown}
      - {seen: {2400: {type: Spawning Pool, state: unfinished, hp: 700}}, expect: yes}
      - {ordered: {1800: Spawning Pool}, expect: yes}
      - {ordered: {1801: Spawning Pool}, expect: no, settled: yes}
      - {ordered: {900: Overlord}, at: 1800, expect: unknown}
      - {ordered: {900: Overlord}, at: 1801, expect: no}
  - name: done_once_it_has_come
    when: {done: Spawning Pool}
    examples:
      - {ordered: {1800: Spawning Pool}, at: 2999, expect: unknown}
      - {ordered: {1800: Spawning Pool}, at: 3000, expect: yes}
  - name: second_hatchery
    when: {started: Hatchery, count: 2}
    examples:
      - {seen: {"5:00": [Hatchery, Lair]}, expect: yes}
      - {seen: {"3:00": {type: Hatchery, id: 1}, "5:00": {type: Lair, id: 1}}, expect: unknown}
      - {ordered: {"2:00": Hatchery}, expect: yes}
      - {ordered: {"3:00": Lair}, expect: no}
  - name: a_unit_counts_once
    when: {seen: [Hydralisk, Lurker], count: 2}
    examples:
      - {seen: {"6:00": {type: Hydralisk, id: 1}, "7:00": {type: Lurker, id: 1}}, expect: unknown}
      - {seen: {"6:00": Hydralisk, "7:00": Lurker}, expect: yes}
  - name: arrival
    when: {arrives: Zergling, by: "3:00"}
    examples:
      - {seen: {"2:30": Zergling}, expect: yes}
      - {seen: {"2:31": Zergling}, expect: unknown}
      - {seen: {"2:55": {type: Zergling, in: our_main}}, expect: yes}
      - {seen: {"2:55": {type: Zergling, in: enemy_main}}, expect: unknown}
  - name: order
    when: {started: Spawning Pool, before: {started: Hatchery, count: 2}}
    examples:
      - {ordered: {"1:10": Spawning Pool, "2:00": Hatchery}, expect: yes}
      - {ordered: {"2:00": Spawning Pool, "1:40": Hatchery}, expect: no}
      - {ordered: {"2:00": [Spawning Pool, Hatchery]}, expect: no}
      - {ordered: {"2:00": Spawning Pool}, at: "2:01", expect: yes, settled: yes}
      - {seen: {"2:30": Spawning Pool}, expect: unknown}
  - name: after
    when: {started: Gateway, in: enemy_main, after: "2:00"}
    examples:
      - {scouted: {"2:00": enemy_main}, seen: {"3:00": {type: Gateway, in: enemy_main}}, expect: yes}
      - {seen: {"3:00": {type: Gateway, in: enemy_main}}, expect: unknown}
      - {seen: {"2:00": {type: Gateway, in: enemy_main}}, expect: no}
  - name: morphed_since
    when: {absent: Creep Colony, in: enemy_main, at: "3:00"}
    examples:
      - {scouted: {"4:00": enemy_main}, seen: {"4:00": {type: Hatchery, in: enemy_main}}, expect: yes}
      - {scouted: {"4:00": enemy_main}, seen: {"4:00": {type: Sunken Colony, in: enemy_main}}, expect: unknown}
  - name: absent_now
    when: {absent: depots, in: enemy_natural}
    examples:
      - {enemy_race: Protoss, scouted: {"3:00": enemy_natural}, expect: yes, settled: no}
      - {enemy_race: Protoss, scouted: {"3:00": enemy_main}, expect: unknown}
      - {scouted: {"3:00": enemy_natural}, seen: {"5:00": {type: Nexus, in: enemy_natural}}, expect: no}
  - name: places
    when:
      - {seen: Probe, in: our_mineral_line}
      - {seen: Pylon, in: proxy}
      - {seen: Zealot, in: enemy_half}
      - {started: Nexus, in: island}
      - {started: Photon Cannon, in: our_natural, within: 10}
    examples:
      - seen: &everywhere
          "8:00":
            - {type: Probe, in: our_mineral_line}
            - {type: Pylon, in: our_half}
            - {type: Zealot, in: enemy_natural}
            - {type: Nexus, in: island}
            - {type: Photon Cannon, in: our_natural}
        expect: yes
      - {seen: *everywhere, at: "7:59", expect: unknown}
  - name: group_members
    when: {has: anti_air, exactly: 0}
    examples:
      - {seen: {"8:00": Hydralisk}, expect: no}
      - {seen: {"8:00": [Zergling, Scourge, Spore Colony]}, expect: unknown}
  - name: nested_group
    when: {seen: nested}
    examples:
      - {seen: {"2:00": Pylon}, expect: yes}
      - {seen: {"2:00": Nexus}, expect: unknown}
  - name: has_now
    when: {has: Siege Tank, count: 2}
    examples:
      - {seen: {"8:00": [Siege Tank, Terran_Siege_Tank_Siege_Mode]}, expect: yes, settled: no}
      - {seen: {"8:00": 2 Siege Tank}, destroyed: {"8:10": Siege Tank}, expect: unknown}
  - name: has_in_state
    when: {has: Barracks, state: lifted}
    examples:
      - {seen: {"4:00": {type: Barracks, state: lifted}}, expect: yes}
      - {seen: {"4:00": Barracks}, expect: unknown}
  - name: outnumbered
    when: {has: Zealot, more_than: {own: Zergling, times: 0.5}}
    examples:
      - {seen: {"4:00": 3 Zealot}, own: 5 Zergling, expect: yes}
      - {seen: {"4:00": 3 Zealot}, own: 6 Zergling, expect: unknown}
  - name: ours
    when: [{own: Burrowing, under_way: yes}, {own: Zerg Carapace 2}, {own: Queen, less_than: 1}]
    examples:
      - {own: [{type: Burrowing, state: unfinished}, Zerg Carapace 2], expect: yes}
      - {own: [Burrowing, Zerg Carapace 1], expect: no}
      - {own: [Burrowing, Zerg Carapace 3, Queen], expect: no}
  - name: values
    when: [{value: wall, at_least: 0.5, at_most: {value: most, default: 2}}]
    examples:
      - {expect: unknown}
      - {values: {wall: 0.5}, expect: yes}
      - {values: {0: {wall: 1}, 100: {wall: 3}}, expect: no}
      - {values: {wall: 3, most: 3}, expect: yes}
  - name: army
    when: [{enemy: army_supply, exactly: 4}, {enemy: army_value, exactly: 275}, {enemy: bases, exactly: 1}]
    examples:
      - {seen: {"4:00": [Zealot, Dragoon, Probe, {type: Nexus, in: enemy_main}]}, expect: yes}
      - {seen: {"4:00": [Zealot, Dragoon, {type: Nexus, in: enemy_natural}]}, expect: no}
  - name: spending
    when: {enemy: gas_spent, at_least: 50}
    examples:
      - {seen: {"4:00": Dragoon}, expect: yes}
      - {seen: {"4:00": Zealot}, expect: no}
      - {enemy: {gas_spent: 50}, expect: yes}
  - name: detected_at_an_expansion
    when: {threat: detection, in: expansion}
    examples:
      - {seen: {"6:00": {type: Photon Cannon, in: enemy_natural}}, expect: yes}
      - {seen: {"6:00": {type: Photon Cannon, in: enemy_natural, state: unfinished}}, expect: no}
      - {seen: {"6:00": {type: Photon Cannon, in: enemy_main}}, expect: no}
  - name: under_fire
    when: {threat: ground, margin: 16, at_least: 40}
    examples:
      - {seen: {"6:00": {type: Dragoon, count: 2, in: our_main}}, expect: yes}
      - {seen: {"6:00": {type: Dragoon, in: our_main}}, expect: no}
  - name: natural_unwatched
    when: {base: unscouted_seconds, in: enemy_natural, at_least: 60}
    examples:
      - {scouted: {"4:00": enemy_natural}, at: "5:00", expect: yes}
      - {scouted: {"4:00": enemy_natural}, at: "4:59", expect: no}
  - name: natural_next
    when: {base: expansion_chance, in: enemy_natural, more_than: 0.5}
    examples:
      - {at: "3:00", expect: yes}
      - {seen: {"3:00": {type: Nexus, in: enemy_natural}}, expect: no}
  - name: forecast
    when: {likely: order, at_least: 0.7}
    examples:
      - {likely: {order: 0.7}, expect: yes}
      - {likely: {order: 0.6}, expect: no}
      - {expect: unknown}
  - name: setting
    when: [{map: python}, {opponent: [Skynet, Iron]}, {self_race: Zerg}, {enemy_race: Random}]
    examples:
      - {map: (4)Python 1.3.scx, opponent: skynet, self_race: Zerg, enemy_race: Random, expect: yes}
      - {map: Destination, expect: no, settled: yes}
      - {opponent: Skynet2, expect: no}
      - {expect: unknown}
  - name: habit
    when: {usually: {started: Gateway, count: 2}, by: "3:00", default: yes}
    examples:
      - {expect: yes, settled: no}
      - {history: {2 Gateway: "3:00"}, expect: yes}
      - {history: {2 Gateway: "3:01"}, expect: no}
      - {history: {2 Gateway: never}, expect: no}
  - name: clock
    when: {time: now, after: {done: Extractor, plus: "0:42"}, before: "9:00"}
    examples:
      - {ordered: {2400: Extractor}, at: 4008, expect: no}
      - {ordered: {2400: Extractor}, at: 4009, expect: yes}
      - {ordered: {2400: Extractor}, at: "9:00", expect: no}
  - name: last_of
    when: {time: {last: [Forge, Gateway], minus: 10}, by: 3000}
    examples:
      - {ordered: {2000: Forge, 3010: Gateway}, expect: yes}
      - {ordered: {2000: Forge, 3011: Gateway}, expect: no}
  - name: could_be_there
    when: {time: now, after: {earliest: Dark Templar}}
    examples:
      - {enemy_race: Protoss, at: "2:00", expect: no}
      - {enemy_race: Protoss, at: "4:00", expect: yes}
      - {enemy_race: Zerg, at: "30:00", expect: no}
  - name: negation
    when: {not: [started_inferred, {map: python}]}
    examples:
      - {enemy_race: Protoss, map: Andromeda, expect: unknown}
      - {ordered: {"2:00": Gateway}, map: Andromeda, expect: yes}
      - {ordered: {"2:00": Gateway}, map: Python, expect: no}
  - name: exception
    when: {unless: started_inferred}
    examples:
      - {enemy_race: Protoss, expect: yes, settled: no}
      - {seen: {"4:00": Dragoon}, expect: no, settled: yes}
  - name: possibility
    when: {possibly: {started: Gateway, in: enemy_main, by: "2:00"}}
    examples:
      - {enemy_race: Protoss, expect: yes, settled: no}
      - {enemy_race: Protoss, scouted: {"2:00": enemy_main}, expect: no, settled: yes}
  - name: appearance
    when: {apparently: {started: Forge, before: Gateway}}
    examples:
      - {seen: {"2:00": Forge}, expect: yes, settled: no}
      - {seen: {"2:00": Gateway, "2:30": Forge}, expect: no, settled: no}
  - name: late_by_its_looks
    when: {done: Spawning Pool, after: "2:10", by: "2:30", no_others: yes}
    examples:
      - {seen: {"2:00": {type: Spawning Pool, state: unfinished, hp: 400}}, expect: yes, settled: no}
      - {seen: {"1:25": {type: Drone, id: 1}, "1:30": {type: Spawning Pool, id: 1, state: unfinished}}, expect: yes}
      - about: Without hit points it may be nearly done.
        seen: {"1:30": {type: Spawning Pool, state: unfinished}}
        expect: unknown
      - {seen: {"2:27": Spawning Pool}, expect: unknown}
      - {seen: {"2:00": [Spawning Pool, {type: Spawning Pool, state: unfinished, hp: 400}]}, expect: no, settled: yes}
  - name: cancelled
    when: {any: [{started: Spawning Pool, by: "2:00"}, {started: Gateway, by: "2:00"}]}
    examples:
      - seen: &cancelled_pool {"1:10": {type: Spawning Pool, id: 1, state: unfinished}, "1:15": {type: Drone, id: 1}}
        at: "1:14"
        expect: yes
      - {seen: *cancelled_pool, expect: unknown}
      - {seen: {"1:10": {type: Gateway, state: unfinished}}, destroyed: {"1:20": Gateway}, expect: unknown}
      - {seen: {"1:50": Gateway}, destroyed: {"3:00": Gateway}, expect: yes}
  - name: attack_with_buildings
    when: {started: Barracks, in: proxy, by: "3:00"}
    examples:
      - {seen: {"2:00": {type: Barracks, in: our_natural, state: unfinished}}, destroyed: {"2:10": Barracks}, expect: yes}
      - about: It flew there.
        seen: {"2:40": {type: Barracks, id: 1, in: near_us, state: lifted}, "2:50": {type: Barracks, id: 1, in: near_us}}
        expect: unknown
  - name: walled
    when: {walled: enemy_natural, against: Zealot}
    examples:
      - {walls: {in: enemy_natural, against: Zealot}, expect: yes, settled: no}
      - {walls: {in: enemy_main, against: Zealot}, expect: unknown}
      - {scouted: {"3:00": enemy_natural}, expect: no, settled: no}

plans:
  - name: latched_on_a_building
    when: [{started: Lair}, {time: now, by: "4:00"}]
    examples:
      - seen: &lair
          "3:00": {type: Hatchery, id: 1}
          "3:50": {type: Lair, id: 1, state: unfinished}
          "4:20": {type: Hatchery, id: 1}
        at: "4:10"
        expect: yes
      - {seen: *lair, expect: unknown}
      - about: Another building is cancelled.
        seen: {"3:40": {type: Spire, id: 2, state: unfinished}, "4:20": {type: Drone, id: 2}}
        expect: yes
  - name: latched_on_real_units
    self_race: Protoss
    when: {has: Carrier}
    examples:
      - {seen: {"9:00": {type: Carrier, id: 1}, "9:10": {type: Carrier, id: 1, state: hallucination}}, expect: unknown}
      - about: It was recognised before the hallucination came.
        seen: {"9:00": {type: Carrier, id: 1}, "9:20": {type: Carrier, id: 2}, "9:30": {type: Carrier, id: 2, state: hallucination}}
        destroyed: {"9:10": Carrier}
        expect: yes
  - name: a_no_must_be_proved
    when: {condition: seen_by}
    examples:
      - {seen: {"4:01": Dragoon}, expect: unknown}
  - name: latched
    enemy_race: Protoss
    when: &two_zealots {has: Zealot, count: 2}
    examples:
      - &one_dies {seen: {"4:00": 2 Zealot}, destroyed: {"4:10": Zealot}, expect: yes}
      - {enemy_race: Random, expect: unknown}
      - {enemy_race: Random, seen: {"2:00": Drone}, expect: no, settled: yes}
  - name: unlatched
    latch: no
    when: *two_zealots
    examples:
      - {seen: {"4:00": 2 Zealot}, destroyed: {"4:10": Zealot}, expect: unknown}
  - name: withdrawn
    when: [{plan: latched}, {unless: {started: Gateway, count: 2}}]
    examples:
      - *one_dies
      - {seen: {"4:00": 2 Zealot, "5:00": 2 Gateway}, expect: no}

tactics:
  - name: a_scaled_count
    self_race: Terran
    get: Missile Turret
    count: {for_every: 3, of: {has: Mutalisk}, min: 2, max: 5}
    examples:
      - {seen: Zergling, own: Engineering Bay, expect: yes, cost: 150}
      - {seen: {"9:00": 9 Mutalisk}, own: [Engineering Bay, 2 Missile Turret], expect: yes, cost: 75}
      - {seen: {"9:00": 30 Mutalisk}, own: [Engineering Bay, 5 Missile Turret], expect: no}
  - name: a_sieged_tank_is_a_tank
    self_race: Terran
    get: Siege Tank
    count: 2
    examples:
      - {own: [Siege Tank, Terran_Siege_Tank_Siege_Mode], enemy_race: Zerg, expect: no}
      - {own: Siege Tank, enemy_race: Zerg, at: "9:00", expect: yes, start_at: "9:00"}
  - name: we_lost_units
    when: [{lost: [Drone, Siege Tank], exactly: 2}, {our: lost_value, at_least: 100}]
    examples:
      - {own: {"3:00": 10 Drone, "4:00": 8 Drone}, at: "5:00", expect: yes}
      - {about: Two became buildings., own: {"3:00": 10 Drone, "4:00": [8 Drone, {type: Hatchery, count: 2, state: unfinished}]}, at: "5:00", expect: no}
      - {about: Two sieged., own: {"3:00": 3 Siege Tank, "4:00": [Siege Tank, 2 Terran_Siege_Tank_Siege_Mode]}, at: "5:00", expect: no}
      - {own: {"3:00": 3 Terran_Siege_Tank_Siege_Mode, "4:00": Terran_Siege_Tank_Siege_Mode}, at: "5:00", expect: yes}
  - name: they_lost_units
    when: [{killed: Zealot, exactly: 2}, {enemy: lost_value, exactly: 200}]
    examples:
      - {seen: {"5:00": 3 Zealot}, destroyed: {"5:30": 2 Zealot}, expect: yes}
      - {seen: {"5:00": 3 Zealot}, expect: no}
  - name: our_side
    when: [{our: workers, exactly: 9}, {our: army_supply, exactly: 3}, {our: army_value, exactly: 150}]
    examples:
      - {own: [9 Drone, 6 Zergling, 2 Overlord], expect: yes}
      - {own: [9 Drone, 8 Zergling], expect: no}
  - name: their_estimated_army
    when: [{estimate: Dragoon, more_than: 4}, {enemy: estimated_workers, at_least: 15}]
    examples:
      - {seen: {"7:00": 4 Dragoon}, at: "8:00", expect: yes}
      - {enemy_race: Protoss, at: "1:00", expect: no}
  - name: detection
    when: {started: Citadel}
    get: [Missile Turret, Photon Cannon]
    ready_by: {usual: Dark Templar, quantile: 0.1, default: 9000, plus: 100}
    examples:
      - {seen: {5000: Citadel}, self_race: Terran, expect: yes, get: Missile Turret, start_at: 7750, cost: 200}
      - {seen: {5000: Citadel}, own: Engineering Bay, expect: yes, start_at: 8650, cost: 75}
      - {seen: {5000: Citadel}, own: Engineering Bay, history: {Dark Templar: 8000}, expect: yes, start_at: 7650}
      - {seen: {5000: Citadel}, self_race: Protoss, expect: yes, get: Photon Cannon}
      - {seen: {5000: Gateway}, self_race: Terran, expect: no}
  - name: zealots_come
    ready_by: {time: 1000, travel: Zealot}
    examples:
      - {about: 4184 pixels from their main at 4 a frame., enemy_race: Protoss, expect: yes, start_at: "1:25"}
      - {seen: {500: {type: Gateway, in: near_us}}, expect: yes, start_at: "0:57"}
  - name: zealots_come_to_our_natural
    ready_by: {time: 1000, travel: Zealot, to: our_natural}
    examples:
      - {seen: {500: {type: Gateway, in: near_us}}, expect: yes, start_at: "0:48"}
  - name: splash
    use: [Psionic Storm, Reaver]
    examples:
      - {own: [Reaver], expect: yes, use: Reaver}
      - {own: [Reaver, Psionic Storm], expect: yes, use: Psionic Storm}
      - {own: [Zealot], expect: no}
  - name: cancel_building
    cancel: {unit: doomed, refund: 0.75}
    examples:
      - {values: {doomed: 131}, expect: yes, get: Hatchery, cost: -225}
      - {values: {doomed: -1}, expect: no}
      - {expect: no}
  - name: held
    when: {value: alarm}
    hold: 100
    rest: 200
    examples:
      - {values: &blip {10: {alarm: 1}, 20: {alarm: 0}, 150: {alarm: 1}}, at: 109, expect: yes}
      - {values: *blip, at: 110, expect: no}
      - {values: *blip, at: 309, expect: no}
      - {values: *blip, at: 310, expect: yes}
  - name: lasting
    when: {value: alarm}
    until: {value: safe}
    examples:
      - {values: {10: {alarm: 1}, 20: {alarm: 0}}, at: 9000, expect: yes}
      - {values: {10: {alarm: 1}, 20: {safe: 1}}, expect: no}
  - name: follow_up
    when: [{advised: lasting}, {unless: {used: follow_up, last: 100}}]
    examples:
      - {values: {alarm: 1}, expect: yes}
      - {values: {alarm: 1}, used: {50: follow_up}, at: 149, expect: no}
      - {values: {alarm: 1}, used: {50: follow_up}, at: 150, expect: yes}
      - {expect: no}
