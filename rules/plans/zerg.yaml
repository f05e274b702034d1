# A pool that is found finished can be of any age, so the slower openings need a look that shows it was not done sooner.
# A scouted main rules an opening out.
version: 1

plans:
  - name: four_pool
    about: A spawning pool on 4 to 8 supply.
    enemy_race: Zerg
    priority: 90
    when:
      - any: [{done: Spawning Pool, by: "1:50"}, {arrives: Zergling, by: "2:40"}]
      - possibly: {done: Spawning Pool, in: enemy_main, by: "1:55"}
      - unless: {done: Spawning Pool, after: "1:55", by: "3:00", no_others: yes}
    examples:
      - {seen: {"2:30": {type: Zergling, in: our_mineral_line}}, expect: yes}
      - {seen: {"3:30": Zergling}, expect: unknown}
      - {enemy_race: Zerg, scouted: {"1:30": enemy_main}, expect: no}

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
    about: A spawning pool before the second overlord.
    enemy_race: Zerg
    priority: 70
    when:
      - {done: Spawning Pool, after: "1:50", by: "2:04", no_others: yes}
      - possibly: {done: Spawning Pool, in: enemy_main, by: "2:10"}
      - unless: four_pool
    examples:
      - {seen: {"1:35": {type: Spawning Pool, state: unfinished, hp: 450}}, expect: yes}
      - {about: It may be a four pool., seen: {"2:00": Spawning Pool}, expect: unknown}
      - {seen: {"1:40": Spawning Pool}, expect: no}

  - name: nine_pool_gas
    about: A nine pool with gas, for speed or a lair.
    enemy_race: Zerg
    priority: 60
    when: [nine_pool, {done: Extractor, by: "2:00"}]
    examples:
      - {seen: {"1:35": {type: Spawning Pool, state: unfinished, hp: 450}, "2:00": Extractor}, expect: yes}
      - {seen: {"1:35": {type: Spawning Pool, state: unfinished, hp: 450}}, expect: unknown}

  - name: overpool
    about: An overlord, then a spawning pool.
    enemy_race: Zerg
    priority: 55
    when:
      - {done: Spawning Pool, after: "2:04", by: "2:19", no_others: yes}
      - possibly: {done: Spawning Pool, in: enemy_main, by: "2:25"}
    examples:
      - {seen: {"1:50": {type: Spawning Pool, state: unfinished, hp: 450}}, expect: yes}
      - {about: Any pool fits a late look., seen: {"2:19": Spawning Pool}, expect: unknown}
      - {seen: {"2:00": Spawning Pool}, expect: no}

  - name: twelve_pool
    about: The most economic of the pool-first openings.
    enemy_race: Zerg
    priority: 45
    when:
      - {done: Spawning Pool, after: "2:19", by: "2:32", no_others: yes}
      - possibly: {done: Spawning Pool, in: enemy_main, by: "2:40"}
    examples:
      - {seen: {"2:05": {type: Spawning Pool, state: unfinished, hp: 450}}, expect: yes}
      - {scouted: {"1:35": enemy_main}, seen: {"2:30": {type: Spawning Pool, in: enemy_main}}, expect: yes}
      - {about: Any pool fits a late look., seen: {"2:30": Spawning Pool}, expect: unknown}
      - {seen: {"2:15": Spawning Pool}, expect: no}

  - name: ten_hatch
    about: An early second hatchery, then a pool.
    enemy_race: Zerg
    priority: 50
    when: {done: Hatchery, count: 2, by: "2:45"}
    examples:
      - {seen: {"2:45": 2 Hatchery}, expect: yes}
      - {ordered: {"1:42": Hatchery}, expect: no}

  - name: twelve_hatch
    about: The standard expansion before a pool.
    enemy_race: Zerg
    priority: 40
    when:
      - {done: Hatchery, count: 2, after: "2:45", by: "3:08", no_others: yes}
      - unless: {done: Spawning Pool, by: "2:32"}
    examples:
      - {seen: {"2:20": {type: Hatchery, state: unfinished, hp: 625}}, expect: yes}
      - {about: It may be a ten hatch., seen: {"3:00": 2 Hatchery}, expect: unknown}
      - {seen: {"2:40": 2 Hatchery}, expect: no}

  - name: three_hatch_before_pool
    about: The greediest opening.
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
    priority: 80
    when:
      - any:
          - {started: Zergling, count: 9, by: "2:47"}
          - {started: Zergling, count: 13, by: "3:28"}
          - {started: Zergling, count: 20, by: "4:52"}
      - unless: early_zerg_tech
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
    about: The fastest mutalisks.
    enemy_race: Zerg
    priority: 75
    latch: no
    when:
      - any:
          - {done: Spire, by: "5:15"}
          - [{arrives: Mutalisk, by: "6:00"}, {unless: two_hatch_muta}]
          - [{done: Lair, by: "3:45"}, {unless: {started: Hydralisk Den, by: "5:00"}}]
      - unless: [{started: Hatchery, count: 2, by: "3:00"}, no_mutalisks_came]
    examples:
      - {seen: {"5:20": Mutalisk}, expect: yes}
      - {seen: {"3:00": 2 Hatchery, "5:20": Mutalisk}, expect: no}

  - name: two_hatch_muta
    about: Mutalisks from two hatcheries.
    false_alarms: A third hatchery that we have not found.
    enemy_race: Zerg
    priority: 70
    latch: no
    when:
      - any: [{done: Spire, by: "6:15"}, {arrives: Mutalisk, by: "6:40"}]
      - {started: Hatchery, count: 2, by: "5:00"}
      - unless:
          - {started: Hatchery, count: 2, after: Spire, no_others: yes}
          - {started: Hatchery, count: 3, by: "4:00"}
          - no_mutalisks_came
    examples:
      - {seen: {"3:00": 2 Hatchery, "6:10": Spire}, expect: yes}
      - {about: The second hatchery is older than our look at it., seen: {"6:00": [2 Hatchery, Spire]}, expect: yes}
      - {seen: {"3:00": 2 Hatchery, "6:10": Spire, "7:30": Mutalisk}, at: "12:00", expect: yes}
      - {seen: {"4:30": 3 Hatchery, "5:40": Spire}, expect: no}

  - name: three_hatch_muta
    about: Mutalisks from three hatcheries.
    false_alarms: Against protoss, the spire is often for scourge alone.
    enemy_race: Zerg
    priority: 60
    latch: no
    when:
      - any: [{done: Spire, by: "7:00"}, {arrives: Mutalisk, by: "7:35"}]
      - {started: Hatchery, count: 3, by: "4:30"}
      - unless: [two_hatch_muta, no_mutalisks_came]
    examples:
      - {seen: {"4:30": 3 Hatchery, "6:30": Spire}, expect: yes}
      - {seen: {"4:30": 3 Hatchery, "6:30": Scourge}, at: "10:00", expect: unknown}
      - {seen: {"4:30": 3 Hatchery, "9:00": Spire}, expect: unknown}

  - name: hydra_bust
    about: Hydralisks without a lair.
    enemy_race: Zerg
    priority: 75
    latch: no
    when:
      - any: [{started: Hydralisk Den, by: "4:52"}, {arrives: Hydralisk, by: "5:48"}]
      - unless: [{started: Lair, by: "5:00"}, no_hydralisks_came]
    examples:
      - {seen: {"5:00": Hydralisk}, expect: yes}
      - {seen: {"5:00": [Hydralisk, Lair]}, expect: no}

  - name: lurker_rush
    about: Lurkers before we would normally have detection.
    enemy_race: Zerg
    priority: 80
    latch: no
    when:
      any:
        - {started: Lurker Aspect, by: "5:30"}
        - - {started: Lair, by: "4:00"}
          - {started: Hydralisk Den, by: "5:00"}
          - unless: [{started: Spire, by: "6:00"}, {started: Hatchery, count: 3, by: "4:00"}, no_lurkers_came]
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
    priority: 85
    when: {started: [Hatchery, Creep Colony], in: near_us, by: "5:33"}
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

  # A plan that is guessed from its buildings lapses when its units do not show.
  - name: no_mutalisks_came
    about: The time for early mutalisks has passed, and we know of none.
    enemy_race: Zerg
    when: [{time: now, after: "8:59"}, {unless: {started: Mutalisk, by: "8:00"}}]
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
