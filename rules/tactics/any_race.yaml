# Tricks that any race can use.
version: 1

groups:
  - {name: hiding_ground_units, with: can_move, without: [flyer, building]}

tactics:
  - name: strike_undetected
    about: An undetected ground unit can still be hit by spells on its place, by mines, and by splash from beside it.
    priority: 80
    when: {has: hiding_ground_units, state: undetected}
    use: [Comsat Station, Psionic Storm, Ensnare, Plague, Maelstrom, Spider Mines, Tank Siege Mode, Lurker, Reaver,
          Archon, Firebat, Infested Terran]
    hold: "0:03"
    action: strike_place
    examples:
      - {seen: {"8:00": {type: Dark Templar, state: [cloaked, undetected]}}, own: [Lurker], expect: yes, use: Lurker}
      - {seen: {"8:00": {type: Dark Templar, state: [cloaked, undetected]}}, own: [Zergling], expect: no}
      - {seen: {"8:00": {type: Dark Templar, state: cloaked}}, own: [Lurker], expect: no}

  - name: strike_undetected_flyer
    about: The same for a flyer, with what reaches the air.
    priority: 80
    when: {any: [{has: Wraith, state: undetected}, {has: Observer, in: our_bases, state: undetected}]}
    use: [Comsat Station, Psionic Storm, Ensnare, Plague, EMP Shockwave, Corsair, Valkyrie, Devourer, Archon]
    hold: "0:03"
    action: strike_place
    examples:
      - {seen: {"8:00": {type: Wraith, state: [cloaked, undetected]}}, own: [Corsair], expect: yes, use: Corsair}
      - {seen: {"8:00": {type: Wraith, state: [cloaked, undetected]}}, own: [Reaver], expect: no}

  - name: clear_hidden_blocker
    about: >-
      A building that will not start on ground that looks free has a burrowed unit or a mine under it. The bot sets
      the value build_blocked while that is so.
    reason: Something hidden blocks our building.
    priority: 70
    when: {value: build_blocked}
    get: [Observer, Comsat Station, Overlord]
    hold: "0:20"
    action: detect
    where: blocked_site
    examples:
      - {self_race: Terran, enemy_race: Zerg, values: {"6:00": {build_blocked: 1}}, expect: yes, get: Comsat Station}
      - {self_race: Terran, enemy_race: Zerg, values: {"6:00": {build_blocked: 0}}, expect: no}

  - name: air_to_finish
    about: Only flyers reach a lifted building or an island.
    priority: 45
    when:
      any:
        - [{has: buildings, in: island}, {unless: in_danger}, {time: now, after: "10:00"}]
        - - {has: buildings, state: lifted}
          - {time: now, after: "8:00"}
          - apparently: [{has: [infantry, factory_units], at_most: 5}, {has: [Supply Depot, SCV], at_most: 3}]
    get: [Mutalisk, Wraith, Scout]
    count: 3
    hold: "1:00"
    action: attack
    where: last_buildings
    examples:
      - {self_race: Zerg, seen: {"15:00": {type: Command Center, state: lifted}}, expect: yes, get: Mutalisk}
      - {self_race: Terran, seen: {"15:00": {type: Nexus, in: island}}, expect: yes, get: Wraith}
      - {about: An early scout., self_race: Zerg, seen: {"4:00": {type: Barracks, state: lifted}}, expect: no}

  # For these four, the bot sets the value to BWAPI's id of what is about to die, and otherwise to -1.
  - name: cancel_doomed_unit
    about: Cancel an egg, or a unit in training, that is about to die (the value doomed_unit). All of its price comes back.
    priority: 100
    cancel: {unit: doomed_unit}
    action: cancel
    examples:
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_unit: 43}, expect: yes, get: Mutalisk, cost: -200}
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_unit: -1}, expect: no}

  - name: cancel_doomed_building
    about: Cancel an unfinished building that is about to die (the value doomed_building). Three quarters come back.
    priority: 100
    cancel: {unit: doomed_building, refund: 0.75}
    action: cancel
    examples:
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_building: 131}, expect: yes, get: Hatchery, cost: -225}
      - {self_race: Zerg, enemy_race: Terran, expect: no}

  - name: cancel_doomed_research
    about: >-
      Cancel research in a building that is about to die (the value doomed_research). All comes back, against three
      quarters if it is lost with its building.
    priority: 100
    cancel: {tech: doomed_research}
    action: cancel
    examples:
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_research: 11}, expect: yes, get: Burrowing, cost: -200}
      - {self_race: Zerg, enemy_race: Terran, expect: no}

  - name: cancel_doomed_upgrade
    about: The same for an upgrade (the value doomed_upgrade).
    priority: 100
    cancel: {upgrade: doomed_upgrade}
    action: cancel
    examples:
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_upgrade: 27}, expect: yes, get: Metabolic Boost, cost: -200}
      - {self_race: Zerg, enemy_race: Terran, expect: no}
