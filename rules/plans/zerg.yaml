version: 1

plans:
  - name: four_pool
    about: A spawning pool on 4 to 8 supply.
    enemy_race: Zerg
    priority: 90
    when:
      any:
        - {done: Spawning Pool, by: "1:50"}
        - {arrives: Zergling, by: "2:40"}
    examples:
      - {seen: {"2:30": {type: Zergling, in: our_mineral_line}}, expect: yes}
      - {seen: {"3:30": Zergling}, expect: unknown}

  - name: nine_pool
    about: A spawning pool before the second overlord.
    enemy_race: Zerg
    priority: 70
    when:
      - {done: Spawning Pool, by: "2:02"}
      - unless: four_pool
    examples:
      - {seen: {"2:00": Spawning Pool}, expect: yes}
      - {seen: {"1:40": Spawning Pool}, expect: no}

  - name: two_hatch_muta
    about: Mutalisks from two hatcheries.
    enemy_race: Zerg
    priority: 70
    when:
      - {done: Spire, by: "5:45"}
      - {started: Hatchery, count: 2, by: "5:00"}
      - unless: {started: Hatchery, count: 3, by: "5:00"}
    examples:
      - {seen: {"3:00": 2 Hatchery, "5:40": Spire}, expect: yes}
      - {seen: {"4:30": 3 Hatchery, "5:40": Spire}, expect: no}

  - name: lurker_rush
    about: Lurkers before we would normally have detection.
    enemy_race: Zerg
    priority: 80
    when: {started: Lurker Aspect, by: "6:00"}
    examples:
      - {seen: {"7:00": Lurker}, expect: yes}
      - {seen: {"12:00": Lurker}, expect: unknown}
