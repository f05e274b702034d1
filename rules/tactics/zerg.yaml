version: 1

tactics:
  - name: burrow_watch
    about: Burrow zerglings at the enemy's next bases, to see and delay each expansion.
    self_race: Zerg
    enemy_race: [Protoss, Terran]
    when: {not: {usually: mobile_detection, before: expansion, default: no}}
    get: Burrowing
    ready_by: {usual: expansion, quantile: 0.2, default: "5:00"}
    learn: timing
    action: burrow
    where: next_expansions
    examples:
      - {enemy_race: Protoss, expect: yes, get: Burrowing}
      - {enemy_race: Protoss, history: {mobile_detection: "6:00", expansion: "8:00"}, expect: no}
      - {enemy_race: Zerg, expect: no}
