plans:
  - name: pool_first
    enemy_race: Zerg
    when: {started: Spawning Pool, before: {started: Hatchery, in: enemy_natural}}
    examples:
      - {seen: {"2:10": Spawning Pool}, scouted: {"2:00": enemy_natural}, expect: yes}
      - {seen: {"2:10": Spawning Pool}, expect: unknown}
  - name: empty_main
    enemy_race: Protoss
    when: {absent: [Gateway, Forge], in: enemy_main, at: "1:40"}
    examples:
      - {scouted: {"1:50": enemy_main}, expect: yes, settled: yes}
      - {scouted: {"1:30": enemy_main}, at: "3:00", expect: unknown}
      - {seen: {"2:00": {type: Gateway, in: enemy_main}}, expect: no}
