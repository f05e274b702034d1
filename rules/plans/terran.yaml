version: 1

plans:
  - name: bbs
    about: Two barracks before a supply depot.
    enemy_race: Terran
    priority: 80
    when: {done: Barracks, count: 2, by: "2:35"}
    examples:
      - {seen: {"2:35": 2 Barracks}, expect: yes}
      - {seen: {"2:35": Barracks}, expect: unknown}

  - name: bunker_rush
    about: A bunker at our base.
    enemy_race: Terran
    priority: 90
    when: {started: Bunker, in: near_us, by: "5:00"}
    examples:
      - {seen: {"3:00": {type: Bunker, in: our_natural}}, expect: yes}
      - {seen: {"3:00": {type: Bunker, in: enemy_natural}}, expect: unknown}

  - name: two_factory
    about: A mech push from one base.
    enemy_race: Terran
    when: {done: Factory, count: 2, by: "4:40"}
    examples:
      - {seen: {"4:30": 2 Factory}, expect: yes}
      - {ordered: {"2:40": Factory, "5:00": Factory}, expect: no}
