# The units and research with which protoss answers a plan.
version: 1

tactics:
  - name: dragoons_against_dragoons
    about: Match their dragoons, and hold the top of the ramp until we have as many.
    self_race: Protoss
    priority: 82
    when:
      - any:
          - [{any: [two_gate_goon, three_gate_goon, four_gate_goon, five_gate_goon]}, {time: now, by: "9:00"}]
          - [mass_dragoons, {has: Dragoon, at_least: 3}]
          - [{any: [reaver_drop, corsair_reaver, one_base_corsair, stargate_tech, speedlot]}, {time: now, by: "9:00"}]
      - unless: cannot_afford_tech
    get: Dragoon
    count: {of: {estimate: Dragoon}, min: 4, max: 24}
    examples:
      - {seen: {"5:30": 14 Dragoon}, expect: yes}
      - {seen: {"5:30": 14 Dragoon}, own: 24 Dragoon, expect: no}

  - name: reavers_against_massed_ground
    about: Reavers behind our army break massed dragoons, zealots or marines.
    self_race: Protoss
    priority: 72
    when:
      - any:
          - [{any: [three_gate_goon, four_gate_goon, five_gate_goon, zealot_archon, two_rax_academy, four_rax]}, {time: now, by: "10:00"}]
          - [mass_zealots, {has: [Zealot, Archon], at_least: 6}]
          - [bio, {has: infantry, at_least: 10}]
      - unless: [cannot_afford_tech, {own: Templar Archives, under_way: yes}]
    get: Reaver
    count: 2
    examples:
      - {seen: {"8:00": 20 Marine}, expect: yes}
      - {seen: {"8:00": 20 Marine}, own: Templar Archives, expect: no}

  - name: dragoons_against_terran
    about: Dragoons with range outfight vultures, marines and wraiths, and delay a push with tanks.
    self_race: Protoss
    priority: 70
    when:
      - any:
          - [{any: [vulture_tech, two_factory_vultures]}, {time: now, by: "9:00"}]
          - [{any: [two_factory, three_factory, siege_tech, siege_expand, fake_double, goliath_push]}, {time: now, by: "9:00"}]
          - [{any: [two_port_wraith, starport_tech, academy_tech]}, {time: now, by: "9:00"}]
          - [mech, {has: factory_units, at_least: 3}]
      - unless: [cannot_afford_tech, {own: Carrier, count: 4}]
    get: Dragoon
    count: {for_every: 2.5, of: {enemy: estimated_supply}, min: 4, max: 24}
    examples:
      - {seen: {"9:00": 6 Siege Tank}, expect: yes}
      - {seen: {"9:00": 6 Siege Tank}, own: 24 Dragoon, expect: no}

  - name: observers_against_mines_and_lurkers
    about: An army cannot cross mines or lurkers without an observer.
    self_race: Protoss
    priority: 75
    when:
      - any:
          - {any: [vulture_tech, two_factory_vultures]}
          - {started: Spider Mines}
          - {has: [Lurker, Arbiter]}
      - unless: cannot_afford_tech
    get: Observer
    examples:
      - {seen: {"6:00": Spider Mines}, expect: yes}
      - {seen: {"6:00": Spider Mines}, own: Observer, expect: no}

  - name: zealot_speed_against_tanks_and_hydralisks
    about: Fast zealots reach tanks and hydralisks before they die.
    self_race: Protoss
    priority: 62
    when:
      - any:
          - {has: Siege Tank, at_least: 5}
          - [{any: [hydra_lurker, hydra_bust, lair_hydra, spire_into_hydra]}, {has: Hydralisk, at_least: 4}]
      - {own: Cybernetics Core}
      - unless: [cannot_afford_tech, {own: Carrier}]
    get: Leg Enhancements
    examples:
      - {seen: {"10:00": 6 Siege Tank}, own: Cybernetics Core, expect: yes}
      - {seen: {"10:00": 2 Siege Tank}, own: Cybernetics Core, expect: no}

  - name: storm_against_masses
    about: Psionic storm kills massed hydralisks, lurkers and marines.
    self_race: Protoss
    priority: 68
    when:
      - any:
          - [{any: [hydra_bust, lair_hydra, spire_into_hydra]}, {time: now, by: "11:00"}]
          - {has: [Hydralisk, Lurker], at_least: 8}
          - {has: Marine, at_least: 20}
      - unless: cannot_afford_tech
      - {own: Nexus, count: 2}
      - {own: Cybernetics Core}
    get: Psionic Storm
    examples:
      - {seen: {"8:00": 12 Hydralisk}, own: [2 Nexus, Cybernetics Core], expect: yes}
      - {seen: {"8:00": 12 Hydralisk}, own: Nexus, expect: no}

  - name: dragoons_against_lurkers_and_capital_ships
    about: Dragoons outrange lurkers, and can chase carriers and guardians.
    self_race: Protoss
    priority: 68
    when:
      - any:
          - [{any: lurker_rush}, {time: now, by: "9:00"}]
          - [{any: [fast_carrier, mass_carriers]}, {has: [Carrier, Fleet Beacon]}]
          - {has: [Lurker, Carrier, Battlecruiser, Guardian], at_least: 3}
    get: Dragoon
    count: {of: {has: [Lurker, Carrier, Battlecruiser, Guardian], times: 2}, min: 6, max: 24}
    examples:
      - {seen: {"10:00": 4 Lurker}, expect: yes}
      - {seen: {"10:00": 4 Lurker}, own: 8 Dragoon, expect: no}

  - name: corsairs_against_mutalisks
    about: The splash of corsairs beats stacked mutalisks.
    self_race: Protoss
    priority: 75
    when:
      - any:
          - [{any: [one_hatch_muta, two_hatch_muta, three_hatch_muta]}, {time: now, by: "9:00"}]
          - [mass_mutalisks, {has: Mutalisk, at_least: 3}]
      - unless: [cannot_afford_tech, {own: Archon, count: 3}]
    get: Corsair
    count: {for_every: 2, of: {estimate: Mutalisk}, min: 5, max: 10}
    examples:
      - {seen: {"7:00": 9 Mutalisk}, expect: yes}
      - {seen: {"7:00": 9 Mutalisk}, own: 10 Corsair, expect: no}
      - {seen: {"7:00": 9 Mutalisk}, own: 6 Probe, expect: no}

  - name: archons_against_zerglings_and_ultralisks
    about: Archons among the zealots kill zerglings, ultralisks and mutalisks, also under a dark swarm.
    self_race: Protoss
    priority: 62
    when:
      - any:
          - [{any: [mass_zerglings, hive_army]}, {has: [Zergling, Ultralisk], at_least: 12}]
          - {has: Ultralisk}
          - {has: Mutalisk, at_least: 6}
      - {own: Citadel of Adun}
      - unless: cannot_afford_tech
    get: Archon
    count: {for_every: 12, of: {enemy: estimated_supply}, min: 2, max: 8}
    examples:
      - {seen: {"15:00": 4 Ultralisk}, own: Citadel of Adun, expect: yes}
      - {seen: {"15:00": 4 Ultralisk}, own: [Citadel of Adun, 8 Archon], expect: no}
