version: 1

plans:
  - name: proxy_gateway
    about: Gateways built near us.
    enemy_race: Protoss
    priority: 90
    when:
      any:
        - {started: Gateway, in: proxy, by: "5:00"}
        - {arrives: Zealot, by: "2:50"}
    examples:
      - {seen: {"2:00": {type: Gateway, in: near_us}}, expect: yes}
      - {seen: {"2:00": {type: Gateway, in: enemy_main}}, expect: unknown}

  - name: two_gate
    about: Zealots from two gateways before any tech.
    enemy_race: Protoss
    priority: 70
    when:
      any:
        - {done: Gateway, count: 2, by: "2:55"}
        - {arrives: Zealot, count: 3, by: "4:05"}
    examples:
      - {seen: {"2:55": 2 Gateway}, expect: yes}
      - {seen: {"2:56": 2 Gateway}, expect: unknown}

  - name: one_gate_core
    about: The standard dragoon opening.
    enemy_race: Protoss
    priority: 30
    when: {done: Cybernetics Core, by: "3:30"}
    examples:
      - {seen: {"4:00": Dragoon}, expect: yes}
      - {ordered: {"3:10": Cybernetics Core}, expect: no}

  - name: dark_templar_rush
    about: Dark templar before we would normally have detection.
    enemy_race: Protoss
    priority: 90
    when:
      any:
        - {started: Templar Archives, by: "5:30"}
        - {seen: Dark Templar, by: "7:00"}
    examples:
      - {seen: {"6:20": Dark Templar}, expect: yes}
      - {seen: {"9:00": Dark Templar}, expect: unknown}

  - name: nexus_first
    about: A second nexus before all else.
    enemy_race: Protoss
    when: {done: Nexus, count: 2, by: "3:30"}
    examples:
      - {ordered: {"2:00": Nexus}, expect: yes}
      - {ordered: {"3:00": Nexus}, expect: no}
