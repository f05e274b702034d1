# An opener is defined by its order and supply, which a replay shows. A scout seldom does, so each also has a guess from
# a building's age. A pool that is found finished can be of any age, and names no opener.
version: 1

plans:
  - name: four_pool
    about: A spawning pool on 4 to 8 supply.
    enemy_race: Zerg
    slot: opener
    priority: 90
    when:
      - any:
          - {started: Spawning Pool, max_supply: 8, by: "1:10", before: Extractor}
          - {done: Spawning Pool, by: "1:50"}
          - [{arrives: Zergling, by: "2:40"}, {unless: {started: Drone, count: 10, by: "2:00"}}]
      - possibly: {done: Spawning Pool, in: enemy_main, by: "2:00"}
      - unless:
          - {started: Spawning Pool, min_supply: 9, after: "0:56"}
          - [{done: Spawning Pool, after: "1:55", by: "3:00", no_others: yes}, {unless: {started: Spawning Pool, max_supply: 8}}]
    examples:
      - {seen: {"2:30": {type: Zergling, in: our_mineral_line}}, expect: yes}
      - {seen: {"3:30": Zergling}, expect: unknown}
      - {enemy_race: Zerg, scouted: {"1:30": enemy_main}, expect: no}
      - {about: A slow pool on 8., ordered: {"0:30": 4 Drone, "1:06": Spawning Pool}, expect: yes}
      - {about: A quick pool on 9., ordered: {"0:30": 5 Drone, "0:59": Spawning Pool}, expect: unknown}

  - name: fast_pool
    about: A spawning pool on 9 supply or sooner.
    enemy_race: Zerg
    priority: 58
    when:
      - any: [{done: Spawning Pool, by: "2:04"}, {arrives: Zergling, by: "2:55"}]
      - possibly: {done: Spawning Pool, in: enemy_main, by: "2:10"}
      - unless: {done: Spawning Pool, after: "2:10", by: "3:00", no_others: yes}
    examples:
      - {seen: {"2:00": Spawning Pool}, expect: yes}
      - {seen: {"2:15": Spawning Pool}, expect: unknown}

  - name: nine_pool
    about: A spawning pool on 9 supply, before the second overlord.
    enemy_race: Zerg
    slot: opener
    priority: 70
    when:
      - any:
          - {started: Spawning Pool, min_supply: 8, before: {started: Overlord, count: 2}}
          - {done: Spawning Pool, after: "1:50", by: "2:02", no_others: yes}
      - possibly: [pool_before_hatchery, {done: Spawning Pool, in: enemy_main, by: "2:20"}]
      - unless: [four_pool, overlord_before_pool]
    examples:
      - {seen: {"1:35": {type: Spawning Pool, state: unfinished, hp: 450}}, expect: yes}
      - {about: It may be a four pool., seen: {"2:00": Spawning Pool}, expect: unknown}
      - {ordered: {"0:40": 5 Drone, "1:16": Spawning Pool, "1:35": Overlord}, expect: yes}
      - {ordered: {"0:40": 5 Drone, "0:52": Overlord, "1:11": Spawning Pool}, expect: no}

  - name: nine_pool_gas
    about: A nine pool with gas, for speed or a lair.
    enemy_race: Zerg
    priority: 60
    when: [nine_pool, {done: Extractor, by: "2:00"}]
    examples:
      - {seen: {"1:35": {type: Spawning Pool, state: unfinished, hp: 450}, "2:00": Extractor}, expect: yes}
      - {seen: {"1:35": {type: Spawning Pool, state: unfinished, hp: 450}}, expect: unknown}

  - name: overpool
    about: An overlord on 9 supply, then a spawning pool.
    enemy_race: Zerg
    slot: opener
    priority: 55
    when:
      - any:
          - [overlord_before_pool, {any: [{started: Spawning Pool, max_supply: 9}, {done: Spawning Pool, by: "2:17"}]}]
          - {done: Spawning Pool, after: "2:02", by: "2:17", no_others: yes}
      - possibly: [pool_before_hatchery, {done: Spawning Pool, in: enemy_main, by: "2:25"}]
      - unless: [four_pool, nine_pool]
    examples:
      - {seen: {"1:50": {type: Spawning Pool, state: unfinished, hp: 450}}, expect: yes}
      - {about: Any pool fits a late look., seen: {"2:17": Spawning Pool}, expect: unknown}
      - {ordered: {"0:40": 5 Drone, "0:52": Overlord, "1:11": Spawning Pool}, expect: yes}
      - {ordered: {"0:40": 5 Drone, "0:52": Overlord, "1:20": 3 Drone, "1:37": Spawning Pool}, expect: no}

  - name: twelve_pool
    about: A spawning pool on 11 to 13 supply, before a second hatchery.
    enemy_race: Zerg
    slot: opener
    priority: 45
    when:
      - any:
          - [pool_before_hatchery, {done: Spawning Pool, after: "2:17", no_others: yes}]
          - {done: Spawning Pool, after: "2:17", by: "2:36", no_others: yes}
      - possibly: pool_before_hatchery
      - unless: [nine_pool, overpool]
    examples:
      - {seen: {"2:05": {type: Spawning Pool, state: unfinished, hp: 450}}, expect: yes}
      - {scouted: {"1:35": enemy_main}, seen: {"2:30": {type: Spawning Pool, in: enemy_main}}, expect: yes}
      - {about: Any pool fits a late look., seen: {"2:30": Spawning Pool}, expect: unknown}
      - {ordered: {"0:40": 5 Drone, "0:52": Overlord, "1:20": 3 Drone, "1:37": Spawning Pool}, expect: yes}
      - {seen: {"2:15": Spawning Pool}, expect: no}

  - name: ten_hatch
    about: A second hatchery on 9 to 11 supply, then a pool.
    enemy_race: Zerg
    slot: opener
    priority: 50
    when:
      - any:
          - {done: Hatchery, count: 2, by: "2:50"}
          - {started: Hatchery, count: 2, max_supply: 9, by: "1:50"}
      - unless: a_pool_came_first
    examples:
      - {seen: {"2:45": 2 Hatchery}, expect: yes}
      - {ordered: {"0:40": 5 Drone, "1:38": Hatchery}, expect: yes}
      - {ordered: {"1:55": Hatchery}, expect: no}

  - name: twelve_hatch
    about: A second hatchery on 12 supply or later, then a pool. It is the standard expansion.
    enemy_race: Zerg
    slot: opener
    priority: 40
    when:
      - any:
          - {started: Hatchery, count: 2, before: Spawning Pool}
          - {done: Hatchery, count: 2, after: "2:50", by: "3:08", no_others: yes}
          - {done: Spawning Pool, after: "2:47", by: "3:15", no_others: yes}
      - possibly: {done: Hatchery, count: 2, after: "2:50"}
      - unless: [ten_hatch, a_pool_came_first]
    examples:
      - {seen: {"2:20": {type: Hatchery, state: unfinished, hp: 625}}, expect: yes}
      - {about: It may be a ten hatch., seen: {"3:00": 2 Hatchery}, expect: unknown}
      - {ordered: {"2:05": Hatchery, "2:20": Spawning Pool}, expect: yes}
      - {seen: {"2:40": 2 Hatchery}, expect: no}

  - name: three_hatch_before_pool
    about: The greediest form of twelve_hatch.
    enemy_race: Zerg
    priority: 45
    when:
      - {done: Hatchery, count: 3, by: "3:47"}
      - unless: {done: Spawning Pool, by: "3:05"}
    examples:
      - {ordered: {"1:40": Hatchery, "2:20": Hatchery, "2:35": Spawning Pool}, expect: yes}
      - {ordered: {"1:40": Hatchery, "2:00": Spawning Pool, "2:50": Hatchery}, expect: no}

  - name: two_hatch_main
    about: A second hatchery for production, not for a base.
    enemy_race: Zerg
    priority: 55
    when:
      - {started: Hatchery, count: 2, in: enemy_main, by: "5:00"}
      - unless: {time: expansion, by: "5:00"}
    examples:
      - {seen: {"3:00": {type: Hatchery, count: 2, in: enemy_main}}, expect: yes}
      - {seen: {"3:00": [{type: Hatchery, in: enemy_main}, {type: Hatchery, in: enemy_natural}]}, expect: no}

  - name: zergling_all_in
    about: Zerglings and no tech.
    enemy_race: Zerg
    slot: current
    priority: 80
    when:
      - any:
          - {started: Zergling, count: 9, by: "2:47"}
          - {started: Zergling, count: 13, by: "3:28"}
          - {started: Zergling, count: 20, by: "4:52"}
      - unless: early_zerg_tech
    until: {any: [{time: now, after: "6:30"}, {started: [Lair, Hydralisk Den]}]}
    examples:
      - {seen: {"3:40": 14 Zergling}, expect: yes}
      - {seen: {"3:40": 6 Zergling}, expect: unknown}

  - name: two_hatch_speedling
    about: A fast flood of zerglings with speed.
    enemy_race: Zerg
    priority: 75
    when:
      - any:
          - [{done: Metabolic Boost, by: "4:15"}, {started: Hatchery, count: 2, by: "3:30"}]
          - {arrives: Zergling, count: 20, by: "4:30"}
      - unless: [early_zerg_tech, {done: Hatchery, count: 3, by: "4:15"}]
    examples:
      - {seen: {"3:20": 2 Hatchery, "4:15": Metabolic Boost}, expect: yes}
      - {seen: {"3:20": 2 Hatchery, "4:15": [Metabolic Boost, Lair]}, expect: no}

  - name: three_hatch_speedling
    about: A later and larger flood of zerglings.
    enemy_race: Zerg
    priority: 70
    when:
      - {started: Hatchery, count: 3, by: "4:00"}
      - any: [{done: Metabolic Boost, by: "5:00"}, {arrives: Zergling, count: 28, by: "5:10"}]
      - unless: early_zerg_tech
    examples:
      - {seen: {"4:00": 3 Hatchery, "5:00": Metabolic Boost}, expect: yes}
      - {seen: {"4:00": 3 Hatchery, "5:00": [Metabolic Boost, Lair]}, expect: no}

  - name: styx
    about: An early pool, then a second hatchery, and zerglings with speed from both.
    enemy_race: Zerg
    priority: 80
    when:
      - {done: Spawning Pool, by: "2:19"}
      - {started: Hatchery, count: 2, by: "3:20"}
      - {done: Metabolic Boost, by: "4:45"}
      - unless: early_zerg_tech
    examples:
      - {seen: {"2:10": Spawning Pool, "3:50": 2 Hatchery, "4:20": Metabolic Boost}, expect: yes}
      - {ordered: {"1:40": Hatchery, "2:00": Spawning Pool, "3:00": Metabolic Boost}, expect: no}

  - name: styx_three_hatch
    about: The Styx build, with a third hatchery to keep the zerglings coming.
    enemy_race: Zerg
    priority: 75
    when: [styx, {started: Hatchery, count: 3, by: "5:00"}]
    examples:
      - {seen: {"2:10": Spawning Pool, "3:50": 2 Hatchery, "4:20": Metabolic Boost, "5:30": Hatchery}, expect: yes}
      - {seen: {"2:10": Spawning Pool, "3:50": 2 Hatchery, "4:20": Metabolic Boost}, expect: unknown}

  - name: one_hatch_muta
    about: Mutalisks, with the lair started before a second hatchery.
    enemy_race: Zerg
    slot: tech
    priority: 75
    latch: no
    when:
      - mutalisks_first
      - any:
          - {started: Lair, before: {started: Hatchery, count: 2}}
          - {started: Hatchery, count: 2, after: Lair, no_others: yes}
          - - not: {started: Hatchery, count: 2, in: enemy_main, by: Lair}
            - any: [{absent: Hatchery, in: enemy_natural, at: Lair}, {self_race: Zerg}]
          - {done: Spire, by: "5:00"}
      - unless: lair_on_two_hatcheries
    examples:
      - {seen: {"5:20": Mutalisk}, expect: yes}
      - {ordered: {"3:10": Lair, "3:20": Hatchery, "4:20": Spire, "5:40": Mutalisk}, expect: yes}
      - {ordered: {"2:00": Hatchery, "2:50": Lair, "3:55": Spire, "5:15": Mutalisk}, expect: no}

  - name: two_hatch_muta
    about: Mutalisks, with the lair started on two hatcheries.
    false_alarms: A third hatchery that we have not found.
    enemy_race: Zerg
    slot: tech
    priority: 70
    latch: no
    when:
      - mutalisks_first
      - {started: Hatchery, count: 2}
      - any: [{done: Spire, by: "6:15"}, {started: Hatchery, count: 2, before: Lair}, {started: Mutalisk, by: "6:40"}]
      - any: [lair_on_two_hatcheries, {possibly: {started: Hatchery, count: 2, by: Lair}}]
      - unless: [one_hatch_muta, lair_on_three_hatcheries]
    examples:
      - {seen: {"3:00": 2 Hatchery, "6:10": Spire}, expect: yes}
      - {about: The second hatchery is older than our look at it., seen: {"6:00": [2 Hatchery, Spire]}, expect: yes}
      - {seen: {"3:00": 2 Hatchery, "6:10": Spire, "7:30": Mutalisk}, at: "12:00", expect: yes}
      - {ordered: {"1:50": Hatchery, "4:10": Lair, "5:20": Spire, "5:30": Hatchery, "6:45": Mutalisk}, expect: yes}
      - {ordered: {"1:50": Hatchery, "2:45": Hatchery, "3:50": Lair, "5:00": Spire, "6:20": Mutalisk}, expect: no}

  - name: three_hatch_muta
    about: Mutalisks, with the lair started on three hatcheries or more.
    false_alarms: Against protoss, the spire is often for scourge alone.
    enemy_race: Zerg
    slot: tech
    priority: 60
    latch: no
    when: [mutalisks_first, lair_on_three_hatcheries, {unless: one_hatch_muta}]
    examples:
      - {seen: {"4:30": 3 Hatchery, "6:30": Spire}, expect: yes}
      - {seen: {"4:30": 3 Hatchery, "6:30": Scourge}, at: "10:00", expect: unknown}
      - {seen: {"4:30": 3 Hatchery, "11:00": Spire}, expect: unknown}

  - name: hydra_bust
    about: Hydralisks without a lair.
    enemy_race: Zerg
    slot: tech
    priority: 75
    latch: no
    when:
      - any:
          - {started: Hydralisk Den, by: "4:52"}
          - {arrives: Hydralisk, by: "5:48"}
          - {started: Hydralisk, before: Lair, by: "7:00"}
      - any:
          - {started: [Muscular Augments, Grooved Spines], before: Lair}
          - unless: [{started: Lair, by: "5:00"}, {started: Lair, before: Hydralisk Den}]
      - unless: [no_hydralisks_came, {started: Lurker Aspect, by: "5:30"}]
    examples:
      - {seen: {"5:00": Hydralisk}, expect: yes}
      - {ordered: {"3:15": Hydralisk Den, "3:45": Muscular Augments, "3:50": Hydralisk, "4:40": Lair}, expect: yes}
      - {ordered: {"3:00": Lair, "3:30": Hydralisk Den, "4:10": Hydralisk}, expect: no}

  - name: lurker_rush
    about: Lurkers as the first lair tech, before we would normally have detection.
    enemy_race: Zerg
    slot: tech
    priority: 80
    latch: no
    when:
      - any:
          - {started: Lurker Aspect, by: "5:30"}
          - {started: Lurker Aspect, by: "7:00", before: Spire}
          - - {started: Lair, by: "4:00"}
            - {started: Hydralisk Den, by: "5:00"}
            - unless: [{started: Spire, by: "6:00"}, {started: Hatchery, count: 3, by: "4:00"}, no_lurkers_came]
      - unless: hydra_bust
    examples:
      - {seen: {"7:00": Lurker}, expect: yes}
      - about: The lair was cancelled.
        seen:
          "2:30": [{type: Hatchery, id: 1}, Hydralisk Den]
          "3:05": {type: Lair, id: 1, state: unfinished}
          "3:12": {type: Hatchery, id: 1}
        expect: unknown
      - {seen: {"4:40": [Lair, Hydralisk Den]}, expect: yes, settled: no}
      - {seen: {"12:00": Lurker}, expect: unknown}

  - name: spire_into_hydra
    about: A spire for scourge, then hydralisks. It is the usual answer to corsairs.
    enemy_race: Zerg
    slot: tech
    priority: 35
    latch: no
    when:
      - {started: Spire, by: "7:30"}
      - {started: Hydralisk, by: "10:00"}
      - unless: [mutalisks_first, hydra_bust, lurker_rush]
    examples:
      - {ordered: {"3:50": Lair, "5:00": Spire, "6:20": Scourge, "7:00": Hydralisk}, at: "10:00", expect: yes}
      - {ordered: {"3:50": Lair, "6:00": Hydralisk}, expect: no}

  - name: lair_hydra
    about: Hydralisks with a lair and no early spire.
    enemy_race: Zerg
    slot: tech
    priority: 35
    latch: no
    when:
      - {started: Hydralisk, by: "8:00"}
      - {started: Lair, by: "8:00"}
      - unless: [{started: Spire, by: "7:30"}, mutalisks_first, hydra_bust, lurker_rush]
    examples:
      - {ordered: {"3:50": Lair, "5:20": Hydralisk Den, "6:00": Hydralisk}, expect: yes}
      - {ordered: {"3:50": Lair, "5:00": Spire, "6:30": Hydralisk}, expect: no}

  - name: mass_zerglings
    about: An army that is mostly zerglings.
    enemy_race: Zerg
    slot: current
    priority: 30
    latch: no
    when: [{has: Zergling, at_least: 12}, {unless: [mass_mutalisks, hydra_lurker, hive_army]}]
    examples:
      - {seen: {"6:00": 14 Zergling}, expect: yes}
      - {seen: {"7:00": [14 Zergling, 8 Mutalisk]}, expect: unknown}

  - name: mass_mutalisks
    about: An army built around mutalisks.
    enemy_race: Zerg
    slot: current
    priority: 32
    latch: no
    when: [{has: Mutalisk, at_least: 3}, {unless: [hydra_lurker, hive_army]}]
    examples:
      - {seen: {"7:00": 8 Mutalisk}, expect: yes}
      - {seen: {"10:00": [4 Mutalisk, 20 Hydralisk]}, expect: unknown}

  - name: hydra_lurker
    about: An army built around hydralisks or lurkers.
    enemy_race: Zerg
    slot: current
    priority: 33
    latch: no
    when:
      - any: [{has: Hydralisk, at_least: 4}, {has: Lurker, at_least: 2}]
      - apparently: {has: [Hydralisk, Lurker], more_than: {has: Mutalisk}}
      - unless: hive_army
    examples:
      - {seen: {"8:00": 12 Hydralisk}, expect: yes}
      - {seen: {"8:00": [4 Hydralisk, 11 Mutalisk]}, expect: unknown}

  - name: hive_army
    about: An army with ultralisks, defilers or guardians.
    enemy_race: Zerg
    slot: current
    priority: 34
    latch: no
    when: {has: [Ultralisk, Defiler, Guardian]}
    examples:
      - {seen: {"14:00": Defiler}, expect: yes}
      - {seen: {"14:00": Hive}, expect: unknown}

  - name: overlord_drop
    about: Overlords that can carry an army.
    enemy_race: Zerg
    priority: 65
    when: {started: Ventral Sacs, by: "12:00"}
    examples:
      - {seen: {"9:30": Ventral Sacs}, expect: yes}
      - {seen: {"20:00": Ventral Sacs}, expect: unknown}

  - name: sunken_contain
    about: A hatchery at our natural, to spread creep for colonies.
    enemy_race: Zerg
    slot: current
    priority: 85
    when: {started: [Hatchery, Creep Colony], in: near_us, by: "5:33"}
    until: {time: now, after: "8:00"}
    examples:
      - {seen: {"3:00": {type: Hatchery, in: our_natural}}, expect: yes}
      - {seen: {"3:00": {type: Hatchery, in: enemy_natural}}, expect: unknown}

conditions:
  - name: early_zerg_tech
    about: A lair or a den, on which gas goes instead of on zerglings alone.
    enemy_race: Zerg
    when: {started: [Lair, Hydralisk Den], by: "4:30"}
    examples:
      - {seen: {"4:30": Hydralisk}, expect: yes}
      - {seen: {"4:30": Zergling}, expect: unknown}

  - name: pool_before_hatchery
    about: The spawning pool came before a second hatchery.
    enemy_race: Zerg
    when: {started: Spawning Pool, before: {started: Hatchery, count: 2}}
    examples:
      - {ordered: {"1:10": Spawning Pool, "2:00": Hatchery}, expect: yes}
      - {ordered: {"1:40": Hatchery, "2:00": Spawning Pool}, expect: no}

  - name: a_pool_came_first
    about: The spawning pool came before a second hatchery, or too early for anything else.
    enemy_race: Zerg
    when:
      any:
        - pool_before_hatchery
        - [{done: Spawning Pool, by: "2:36"}, {possibly: pool_before_hatchery}]
        - four_pool
    examples:
      - {seen: {"2:30": Spawning Pool}, expect: yes}
      - {seen: {"3:00": Spawning Pool}, expect: unknown}

  - name: overlord_before_pool
    about: The second overlord came before the spawning pool.
    enemy_race: Zerg
    when: [{started: Spawning Pool}, {started: Overlord, count: 2, before: Spawning Pool}]
    examples:
      - {ordered: {"0:52": Overlord, "1:12": Spawning Pool}, expect: yes}
      - {ordered: {"0:40": Drone, "1:05": Spawning Pool, "1:25": Overlord}, expect: no}

  - name: lair_on_two_hatcheries
    about: A second hatchery came before the lair, as far as we can tell, even if it was lost later.
    enemy_race: Zerg
    when:
      apparently:
        any:
          - {started: Hatchery, count: 2, before: Lair}
          - {seen: Hatchery, in: expansion, before: Lair}
    examples:
      - {ordered: {"1:40": Hatchery, "3:00": Lair}, expect: yes}
      - {ordered: {"3:00": Lair, "3:20": Hatchery}, expect: no}

  - name: lair_on_three_hatcheries
    about: The third hatchery came before the lair, as far as we can tell.
    enemy_race: Zerg
    when: {apparently: {started: Hatchery, count: 3, before: Lair}}
    examples:
      - {ordered: {"1:40": Hatchery, "2:45": Hatchery, "3:50": Lair}, expect: yes}
      - {ordered: {"1:40": Hatchery, "3:00": Lair, "4:30": Hatchery}, expect: no}

  - name: mutalisks_first
    about: Their first tech is a spire, for mutalisks.
    enemy_race: Zerg
    when:
      - any:
          - {started: Spire, by: "6:00"}
          - {started: Mutalisk, by: "8:00"}
          - {started: Mutalisk, by: "10:00", before: Hydralisk Den}
      - unless: [hydra_bust, lurker_rush, no_mutalisks_came, {started: Hydralisk, count: 6, before: Mutalisk}]
    examples:
      - {seen: {"6:30": Mutalisk}, expect: yes}
      - {ordered: {"3:00": Lair, "4:10": Lurker Aspect, "5:00": Spire}, expect: no}

  # A plan that is guessed from its buildings lapses when its units do not show.
  - name: no_mutalisks_came
    about: The time for early mutalisks has passed, and we know of none.
    enemy_race: Zerg
    when:
      - {time: now, after: "8:59"}
      - unless: [{started: Mutalisk, by: "8:00"}, {started: Mutalisk, by: "10:00", before: Hydralisk Den}]
    examples:
      - {at: "9:00", expect: yes}
      - {at: "8:00", expect: no}
      - {seen: {"7:30": Mutalisk}, at: "9:00", expect: no}

  - name: no_hydralisks_came
    about: The time for a hydralisk attack has passed, and we know of only a few.
    enemy_race: Zerg
    when:
      - {time: now, after: "8:59"}
      - unless:
          - {started: Hydralisk, count: 6, by: "7:30"}
          # A timing table lists only the first hydralisk, but it proves that there was no lair.
          - [{started: Hydralisk, by: "7:30"}, {not: {started: Lair, by: "5:00"}}]
    examples:
      - {ordered: {"4:30": Hydralisk}, at: "9:00", expect: no}
      - {at: "9:00", expect: yes}
      - {at: "8:00", expect: no}
      - {seen: {"7:30": 6 Hydralisk}, at: "9:00", expect: no}

  - name: no_lurkers_came
    about: The time for early lurkers has passed, and we know of none.
    enemy_race: Zerg
    when: [{time: now, after: "8:59"}, {unless: {started: Lurker, by: "8:00"}}]
    examples:
      - {at: "9:00", expect: yes}
      - {at: "8:00", expect: no}
      - {seen: {"7:30": Lurker}, at: "9:00", expect: no}
