# An opener is defined by its order, which a replay shows. A scout seldom does, so each also has a guess from the clock.
version: 1

plans:
  - name: proxy_gateway
    about: Gateways built near us.
    false_alarms: An empty main also fits a wall at their natural that we did not see.
    enemy_race: Protoss
    slot: current
    priority: 90
    when:
      any:
        - {started: Gateway, in: proxy, by: "5:00"}
        - {seen: Zealot, in: our_bases, by: "2:50"}
        - {seen: Zealot, count: 2, in: our_bases, by: "3:10"}
        - - {absent: [Gateway, Forge], in: enemy_main, at: "1:45"}
          - {started: Nexus, in: enemy_main, by: "4:00"}
          - possibly: {started: Gateway, by: "1:45"}
          - unless:
              - {started: [Gateway, Forge], in: expansion, by: "4:00"}
              - {started: [Gateway, Forge], in: [enemy_main, enemy_half], by: "3:00"}
              - {time: expansion, by: "4:00"}
    until: {any: [{time: now, after: "6:00"}, {started: Dragoon}]}
    examples:
      - {seen: {"2:00": {type: Gateway, in: near_us}}, expect: yes}
      - {seen: {"2:45": {type: Zealot, in: our_natural}}, expect: yes}
      - {seen: {"2:00": {type: Nexus, in: enemy_main}}, scouted: {"2:00": enemy_main}, expect: yes}
      - {seen: {"2:00": {type: Gateway, in: enemy_main}}, expect: unknown}
      - about: The main was empty because the nexus came first.
        seen: {"2:00": {type: Nexus, in: enemy_main}, "2:40": {type: Gateway, in: enemy_main, state: unfinished}}
        scouted: {"2:00": enemy_main}
        expect: unknown
      - {ordered: {"2:00": Nexus, "2:15": Gateway}, at: "6:00", expect: unknown}

  - name: cannon_rush
    about: Cannons at our base.
    false_alarms: A forge in their main may be for cannons at home.
    enemy_race: Protoss
    slot: current
    priority: 90
    when:
      any:
        - {started: [Forge, Photon Cannon], in: proxy, by: "4:30"}
        - - {started: Forge, in: enemy_main, by: "2:00"}
          - {absent: Gateway, in: enemy_main, at: "1:45"}
          - unless: {time: expansion, by: "4:00"}
    until: {any: [{time: now, after: "6:00"}, {started: Cybernetics Core}]}
    examples:
      - {seen: {"2:40": {type: Photon Cannon, in: our_main}}, expect: yes}
      - {seen: {"2:00": {type: Forge, in: enemy_main}}, scouted: {"2:00": enemy_main}, expect: yes}
      - {seen: {"2:00": {type: Forge, in: enemy_natural}}, expect: unknown}

  - name: manner_pylon
    about: A pylon that blocks our mining.
    enemy_race: Protoss
    priority: 50
    when: {started: Pylon, in: our_mineral_line, by: "5:00"}
    examples:
      - {seen: {"1:50": {type: Pylon, in: our_mineral_line}}, expect: yes}
      - {seen: {"1:50": {type: Pylon, in: near_us}}, expect: unknown}

  - name: two_gate_9_9
    about: The fastest zealots from home.
    enemy_race: Protoss
    priority: 80
    when:
      - any:
          - {done: Gateway, count: 2, by: "2:18"}
          - {done: Zealot, count: 2, by: "2:45"}
          - {done: Zealot, count: 4, by: "3:10"}
          - {arrives: Zealot, count: 2, by: "3:15"}
          - {arrives: Zealot, count: 4, by: "3:30"}
      - unless: {started: Gateway, in: proxy, by: "5:00"}
    examples:
      - {seen: {"2:18": 2 Gateway}, expect: yes}
      - {seen: {"2:19": 2 Gateway}, expect: unknown}
      - {seen: {"2:10": {type: Gateway, count: 2, in: near_us}}, expect: no}

  - name: two_gate
    about: Zealots from two gateways before any tech.
    enemy_race: Protoss
    slot: opener
    priority: 70
    when:
      - any:
          - second_gateway_first
          - {done: Gateway, count: 2, by: "2:55"}
          - {arrives: Zealot, count: 3, by: "4:05"}
          - {arrives: Zealot, count: 4, by: "4:20"}
      - possibly: second_gateway_first
      - unless: [{started: Cybernetics Core, by: "2:17"}, nexus_first, forge_expand]
    examples:
      - {seen: {"2:55": 2 Gateway}, expect: yes}
      - {seen: {"2:56": 2 Gateway}, expect: unknown}
      - {ordered: {"1:30": Gateway, "2:40": Gateway, "3:30": Cybernetics Core}, expect: yes}
      - {seen: {"2:50": [2 Gateway, Cybernetics Core]}, expect: no}

  - name: zealot_all_in
    about: Zealots and nothing else.
    enemy_race: Protoss
    slot: current
    priority: 80
    when:
      any:
        - {done: Gateway, count: 3, by: "3:30"}
        - [{done: Gateway, count: 3, by: "4:30"}, {absent: Assimilator, in: enemy_main, at: "3:30"}]
        - {started: Zealot, count: 5, by: "3:28"}
        - {started: Zealot, count: 8, by: "4:52"}
        - {started: Zealot, count: 12, by: "6:15"}
    until: {any: [{time: now, after: "7:30"}, {started: Dragoon}, expansion]}
    examples:
      - {seen: {"3:30": 3 Gateway}, expect: yes}
      - {seen: {"5:00": 8 Zealot}, expect: yes}
      - {seen: {"4:30": 3 Gateway}, expect: unknown}

  - name: one_gate_core
    about: A cybernetics core after one gateway. It is the standard dragoon opening.
    enemy_race: Protoss
    slot: opener
    priority: 30
    when:
      - any:
          - {started: Cybernetics Core, before: {started: Nexus, count: 2}}
          - {done: Assimilator, by: "2:45"}
          - {done: Cybernetics Core, by: "3:30"}
          - {arrives: Dragoon, by: "4:40"}
      - possibly: [{started: Gateway, before: Forge}, {started: Cybernetics Core, before: {started: Nexus, count: 2}}]
      - unless: [two_gate, nexus_first, forge_expand, gateway_expand]
    examples:
      - {seen: {"4:00": Dragoon}, expect: yes}
      - {ordered: {"1:20": Gateway, "3:10": Cybernetics Core}, expect: yes}
      - {ordered: {"1:20": Gateway, "2:40": Nexus, "3:10": Cybernetics Core}, expect: no}

  - name: core_before_zealot
    about: A cybernetics core that does not wait for a first zealot.
    enemy_race: Protoss
    priority: 30
    when:
      - {done: Cybernetics Core, by: "2:57"}
      - unless: {started: Zealot, before: Cybernetics Core}
    examples:
      - {seen: {"2:57": Cybernetics Core}, expect: yes}
      - {ordered: {"1:55": Zealot, "2:10": Cybernetics Core}, expect: no}

  - name: two_gate_goon
    about: Light dragoon pressure from one base.
    enemy_race: Protoss
    priority: 50
    when:
      - one_base_core
      - {done: Gateway, count: 2, by: "6:00"}
      - unless: [two_gate, {done: Gateway, count: 3, by: "6:00"}]
    examples:
      - {seen: {"4:30": [2 Gateway, Dragoon]}, expect: yes}
      - {seen: {"4:30": [3 Gateway, Dragoon]}, expect: no}

  - name: three_gate_goon
    about: Heavy dragoon pressure from one base.
    enemy_race: Protoss
    priority: 60
    when:
      - one_base_core
      - {done: Gateway, count: 3, by: "6:00"}
      - unless: [four_gate_goon, {done: Gateway, count: 4, by: "6:00"}]
    examples:
      - {seen: {"5:30": [3 Gateway, Dragoon]}, expect: yes}
      - {seen: {"5:30": [4 Gateway, Dragoon]}, expect: no}

  - name: four_gate_goon
    about: A dragoon all-in from one base.
    enemy_race: Protoss
    slot: tech
    priority: 75
    when:
      - one_base_core
      - any:
          - {done: Gateway, count: 4, by: "6:00"}
          - {done: Dragoon, count: 9, by: "6:30"}
          - {done: Dragoon, count: 13, by: "7:15"}
      - unless: [dark_templar_rush, reaver_drop]
    examples:
      - {seen: {"6:00": [4 Gateway, Dragoon]}, expect: yes}
      - {seen: {"6:20": 9 Dragoon}, expect: yes}
      - {seen: {"4:30": 2 Nexus, "6:00": [4 Gateway, Dragoon]}, expect: no}

  - name: dark_templar_rush
    about: Dark templar before we would normally have detection.
    false_alarms: Early archives may be for storm or archons.
    enemy_race: Protoss
    slot: tech
    priority: 90
    latch: no
    when:
      any:
        - [{started: Templar Archives, by: "5:30"}, {unless: no_dark_templar_came}]
        - {started: Dark Templar, by: "6:30"}
        - {seen: Dark Templar, by: "7:00"}
        - {arrives: Dark Templar, by: "7:15"}
        - - {done: Citadel of Adun, by: "5:00"}
          - unless:
              - {started: [Singularity Charge, Leg Enhancements], by: "5:30"}
              - {time: expansion, by: "5:00"}
              - no_dark_templar_came
    examples:
      - {seen: {"6:20": Dark Templar}, expect: yes}
      - {seen: {"4:30": Citadel of Adun}, expect: yes, settled: no}
      - {seen: {"4:30": Citadel of Adun, "5:00": 2 Nexus}, expect: unknown}
      - {seen: {"9:00": Dark Templar}, expect: unknown}

  - name: dark_templar_drop
    about: Dark templar that come by shuttle.
    enemy_race: Protoss
    priority: 85
    when: [{done: Robotics Facility, by: "5:30"}, {done: Templar Archives, by: "6:00"}]
    examples:
      - {seen: {"6:05": [Shuttle, Dark Templar]}, expect: yes}
      - {seen: {"6:10": Dark Templar}, expect: unknown}

  - name: early_robo
    about: An early robotics facility, for a reaver or an observer.
    enemy_race: Protoss
    priority: 55
    when:
      any:
        - {done: Robotics Facility, by: "6:00"}
        - {done: [Robotics Support Bay, Observatory, Observer], by: "7:00"}
        - {done: Shuttle, by: "7:30"}
        - {done: Reaver, by: "8:30"}
    examples:
      - {seen: {"7:00": Observer}, expect: yes}
      - {seen: {"11:00": Observer}, expect: unknown}

  - name: reaver_drop
    about: A reaver in a shuttle, aimed at our workers.
    enemy_race: Protoss
    slot: tech
    priority: 75
    when: [early_reaver, {unless: dark_templar_rush}]
    examples:
      - {seen: {"7:30": [Shuttle, Reaver]}, expect: yes}
      - {seen: {"7:30": Shuttle}, expect: unknown}

  - name: one_base_corsair
    about: Air units before a second base.
    enemy_race: Protoss
    priority: 60
    when:
      - any:
          - {done: Stargate, by: "5:00"}
          - {arrives: Corsair, by: "5:45"}
          - [two_gate, {done: Stargate, by: "6:30"}]
      - unless: {time: expansion, by: "4:00"}
    examples:
      - {seen: {"5:15": Corsair}, expect: yes}
      - {seen: {"3:30": 2 Nexus, "5:00": Stargate}, expect: no}

  - name: speedlot
    about: A timing attack with fast zealots.
    enemy_race: Protoss
    slot: tech
    priority: 65
    latch: no
    when:
      - any:
          - {started: Leg Enhancements, by: "6:30"}
          - - early_expansion
            - {done: Citadel of Adun, by: "5:30"}
            - {done: Gateway, count: 2, by: "5:45"}
            - possibly: {started: Leg Enhancements, by: "6:30"}
            - unless: {time: now, after: "8:00"}
      - unless: [dark_templar_rush, reaver_drop, four_gate_goon]
    examples:
      - {seen: {"7:00": Leg Enhancements}, expect: yes}
      - {seen: {"3:30": 2 Nexus, "5:30": [Citadel of Adun, 2 Gateway]}, expect: yes, settled: no}
      - {about: No speed has shown., seen: {"3:30": 2 Nexus, "5:30": [Citadel of Adun, 2 Gateway]}, at: "9:00", expect: unknown}
      - {seen: {"9:00": Leg Enhancements}, expect: unknown}

  - name: observer_tech
    about: A robotics facility as their first tech, and no early reaver.
    enemy_race: Protoss
    slot: tech
    priority: 35
    latch: no
    when:
      - apparently: {started: Robotics Facility, by: "8:00", before: [Stargate, Citadel of Adun]}
      - unless: special_protoss_tech
    examples:
      - {seen: {"7:00": Observer}, expect: yes}
      - {ordered: {"4:00": Stargate, "5:00": Robotics Facility}, expect: no}

  - name: stargate_tech
    about: A stargate as their first tech.
    enemy_race: Protoss
    slot: tech
    priority: 35
    latch: no
    when:
      - apparently: {started: Stargate, by: "8:00", before: [Robotics Facility, Citadel of Adun]}
      - unless: special_protoss_tech
    examples:
      - {seen: {"6:00": Corsair}, expect: yes}
      - {ordered: {"4:00": Robotics Facility, "5:00": Stargate}, expect: no}

  - name: templar_tech
    about: A citadel as their first tech, but too late for a rush with dark templar or fast zealots.
    enemy_race: Protoss
    slot: tech
    priority: 35
    latch: no
    when:
      - apparently: {started: Citadel of Adun, by: "8:00", before: [Robotics Facility, Stargate]}
      - unless: special_protoss_tech
    examples:
      - {seen: {"9:00": High Templar}, expect: yes}
      - {ordered: {"4:00": Stargate, "5:00": Citadel of Adun}, expect: no}

  - name: early_forge
    about: Cannons or upgrades first.
    enemy_race: Protoss
    priority: 35
    when: {any: [{done: Forge, by: "4:00"}, {done: Photon Cannon, by: "5:00"}]}
    examples:
      - {seen: {"5:00": Photon Cannon}, expect: yes}
      - {ordered: {"5:00": Forge}, expect: no}

  - name: nexus_first
    about: A second nexus before a gateway or a forge.
    enemy_race: Protoss
    slot: opener
    priority: 45
    when:
      - any: [{started: Nexus, count: 2, before: [Gateway, Forge]}, {done: Nexus, count: 2, by: "3:25"}]
      - possibly:
          - {started: Nexus, count: 2, before: [Gateway, Forge]}
          - {done: Nexus, in: enemy_natural, by: "3:44"}
      - unless: {apparently: {started: [Gateway, Forge], before: {started: Nexus, count: 2}}}
    examples:
      - {ordered: {"2:00": Nexus}, expect: yes}
      - {ordered: {"1:30": Forge, "2:10": Nexus}, expect: no}
      - {enemy_race: Protoss, scouted: {"2:30": enemy_natural}, expect: no}

  - name: forge_expand
    about: A forge first, whose cannons cover an early nexus.
    enemy_race: Protoss
    slot: opener
    priority: 45
    when:
      - any:
          - {done: Forge, in: enemy_natural, by: "2:55"}
          - {done: Photon Cannon, in: enemy_natural, by: "3:30"}
          - [{done: Forge, by: "2:55"}, {started: Nexus, count: 2, by: "4:00"}]
          - [{started: Forge, before: Gateway}, {started: Nexus, count: 2, by: "5:00"}]
      - possibly: {started: Forge, before: Gateway}
      - unless: [nexus_first, {apparently: {started: Gateway, before: Forge}}]
    examples:
      - {seen: {"2:20": {type: Forge, in: enemy_natural}}, expect: yes}
      - {ordered: {"1:30": Forge, "2:30": Nexus, "3:00": Gateway}, expect: yes}
      - {seen: {"2:20": {type: Forge, in: enemy_main}}, expect: unknown}

  - name: gateway_expand
    about: One gateway, then a nexus before a cybernetics core.
    enemy_race: Protoss
    slot: opener
    priority: 45
    when:
      - any:
          - {done: Gateway, in: enemy_natural, by: "2:40"}
          - {started: Nexus, count: 2, by: "3:10", after: Gateway}
          - [{started: Nexus, count: 2, before: Cybernetics Core}, {started: Gateway, before: Forge}]
      - possibly: {started: Nexus, count: 2, before: Cybernetics Core}
      - unless: [nexus_first, forge_expand, two_gate, {started: Cybernetics Core, by: "2:30"}]
    examples:
      - {seen: {"2:10": {type: Gateway, in: enemy_natural}}, expect: yes}
      - {ordered: {"1:15": Gateway, "2:45": Nexus, "3:30": Gateway}, expect: yes}
      - {seen: {"2:10": {type: Gateway, in: enemy_main}}, expect: unknown}

  - name: five_gate_goon
    about: Dragoons from two bases, with no air tech.
    enemy_race: Protoss
    priority: 55
    when:
      - early_expansion
      - any: [{done: Dragoon, count: 4, by: "7:00"}, {done: Singularity Charge, by: "7:00"}]
      - unless: {started: Stargate, by: "7:00"}
    examples:
      - {seen: {"3:30": 2 Nexus, "6:50": 4 Dragoon}, expect: yes}
      - {seen: {"3:30": 2 Nexus, "6:50": [4 Dragoon, Corsair]}, expect: no}

  - name: corsair_reaver
    about: Air control and drops from two bases.
    enemy_race: Protoss
    priority: 60
    when: [early_expansion, {done: Stargate, by: "5:45"}, {done: Robotics Facility, by: "6:30"}]
    examples:
      - {seen: {"3:30": 2 Nexus, "5:45": Stargate, "6:30": Robotics Facility}, expect: yes}
      - {seen: {"3:30": 2 Nexus, "5:45": Stargate}, expect: unknown}

  - name: zealot_archon
    about: Templar tech from two bases.
    enemy_race: Protoss
    priority: 60
    when:
      - early_expansion
      - any:
          - {done: Templar Archives, by: "7:30"}
          - [{arrives: Archon, by: "8:15"}, {started: Leg Enhancements, by: "8:15"}]
    examples:
      - {seen: {"3:30": 2 Nexus, "7:30": Templar Archives}, expect: yes}
      - {seen: {"7:30": Templar Archives}, expect: unknown}

  - name: fast_carrier
    about: Straight to capital ships.
    enemy_race: Protoss
    priority: 60
    when: {any: [{done: Fleet Beacon, by: "9:30"}, {done: Carrier, by: "12:00"}]}
    examples:
      - {seen: {"12:00": Carrier}, expect: yes}
      - {seen: {"16:00": Carrier}, expect: unknown}

  - name: mass_dragoons
    about: An army that is mostly dragoons.
    enemy_race: Protoss
    slot: current
    priority: 31
    latch: no
    when:
      - {has: Dragoon, at_least: 3}
      - apparently: {has: Dragoon, at_least: {has: [Zealot, Archon]}}
      - unless: mass_carriers
    examples:
      - {seen: {"7:00": [8 Dragoon, 2 Zealot]}, expect: yes}
      - {seen: {"9:00": [4 Dragoon, 12 Zealot]}, expect: unknown}

  - name: mass_zealots
    about: An army that is mostly zealots, perhaps with archons.
    enemy_race: Protoss
    slot: current
    priority: 30
    latch: no
    when: [{has: [Zealot, Archon], at_least: 4}, {unless: [mass_dragoons, mass_carriers]}]
    examples:
      - {seen: {"9:00": [4 Dragoon, 12 Zealot]}, expect: yes}
      - {seen: {"7:00": [8 Dragoon, 4 Zealot]}, expect: unknown}

  - name: mass_carriers
    about: An army built around carriers.
    enemy_race: Protoss
    slot: current
    priority: 34
    latch: no
    when: {has: Carrier, at_least: 2}
    examples:
      - {seen: {"14:00": 4 Carrier}, expect: yes}
      - {seen: {"14:00": Fleet Beacon}, expect: unknown}

conditions:
  - name: early_expansion
    about: A second nexus that is part of the opening.
    enemy_race: Protoss
    when: {time: expansion, by: "5:00"}
    examples:
      - {seen: {"5:00": 2 Nexus}, expect: yes}
      - {seen: {"8:00": 2 Nexus}, expect: unknown}

  - name: one_base_core
    about: Dragoon tech, with no sign of an early second nexus.
    enemy_race: Protoss
    when:
      - {done: Cybernetics Core, by: "6:00"}
      - {done: Assimilator, by: "6:00"}
      - unless: early_expansion
    examples:
      - {seen: {"5:00": Dragoon}, expect: yes}
      - {seen: {"5:00": [Dragoon, 2 Nexus]}, expect: no}

  - name: second_gateway_first
    about: A second gateway before a cybernetics core or a second nexus.
    enemy_race: Protoss
    when: {started: Gateway, count: 2, before: [Cybernetics Core, {started: Nexus, count: 2}]}
    examples:
      - {ordered: {"1:15": Gateway, "1:45": Gateway, "3:00": Cybernetics Core}, expect: yes}
      - {ordered: {"1:15": Gateway, "2:00": Cybernetics Core, "3:00": Gateway}, expect: no}

  - name: special_protoss_tech
    about: Their tech choice has a more exact name than that of its first building.
    enemy_race: Protoss
    when: {any: [dark_templar_rush, reaver_drop, four_gate_goon, speedlot]}
    examples:
      - {seen: {"6:20": Dark Templar}, expect: yes}
      - {seen: {"7:00": Observer}, expect: unknown}

  - name: early_reaver
    about: An early support bay and a shuttle.
    enemy_race: Protoss
    when: [{started: Robotics Support Bay, by: "7:30"}, {started: Shuttle, by: "8:30"}]
    examples:
      - {seen: {"7:30": [Shuttle, Reaver]}, expect: yes}
      - {seen: {"7:30": Shuttle}, expect: unknown}

  - name: no_dark_templar_came
    about: The time for early dark templar has passed, and we know of none.
    enemy_race: Protoss
    when: [{time: now, after: "8:59"}, {unless: {started: Dark Templar, by: "8:00"}}]
    examples:
      - {at: "9:00", expect: yes}
      - {at: "8:00", expect: no}
      - {seen: {"7:30": Dark Templar}, at: "9:00", expect: no}
