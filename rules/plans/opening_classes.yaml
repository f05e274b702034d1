# The opening classes of Weber and Mateas, "A Data Mining Approach to Strategy Prediction" (2009),
# under the names that their timing tables are imported with. A class follows from the order of a
# few starts alone, so a "fast" one can be late. It takes a whole build order to settle most.
version: 1

conditions:
  - name: citadel_first
    about: A citadel before a stargate, a robotics facility or a second nexus.
    enemy_race: Protoss
    when: {started: Citadel of Adun, before: [Stargate, Robotics Facility, {started: Nexus, count: 2}]}
    examples:
      - {ordered: {"3:00": Citadel of Adun, "4:00": Nexus}, expect: yes}
      - {ordered: {"3:00": Nexus, "4:00": Citadel of Adun}, expect: no}

  - name: robotics_first
    about: A robotics facility before a stargate, a citadel or a second nexus.
    enemy_race: Protoss
    when: {started: Robotics Facility, before: [Stargate, Citadel of Adun, {started: Nexus, count: 2}]}
    examples:
      - {ordered: {"3:00": Robotics Facility, "4:00": Nexus}, expect: yes}
      - {ordered: {"3:00": Stargate, "4:00": Robotics Facility}, expect: no}

  - name: factory_first
    about: A factory before a second barracks.
    enemy_race: Terran
    when: {started: Factory, before: {started: Barracks, count: 2}}
    examples:
      - {ordered: {"1:30": Barracks, "2:40": Factory}, expect: yes}
      - {ordered: {"1:30": Barracks, "2:00": Barracks, "2:40": Factory}, expect: no}

  - name: machine_shop_first
    about: The first factory adds a machine shop before a vulture, a starport or a second factory.
    enemy_race: Terran
    when:
      - factory_first
      - {started: Machine Shop, before: [Vulture, Starport, {started: Factory, count: 2}]}
    examples:
      - {ordered: {"2:40": Factory, "3:40": Machine Shop}, expect: yes}
      - {ordered: {"2:40": Factory, "3:35": Vulture, "4:00": Machine Shop}, expect: no}

  - name: tank_first
    about: That machine shop leads to a tank before a vulture or a starport.
    enemy_race: Terran
    when: [machine_shop_first, {started: Siege Tank, before: [Vulture, Starport]}]
    examples:
      - {ordered: {"2:40": Factory, "3:40": Machine Shop, "4:10": Siege Tank}, expect: yes}
      - {ordered: {"2:40": Factory, "3:40": Machine Shop, "4:10": Vulture}, expect: no}

  - name: third_hatchery_first
    about: A third hatchery before a lair or a hydralisk den.
    enemy_race: Zerg
    when: {started: Hatchery, count: 3, before: [Lair, Hydralisk Den]}
    examples:
      - {ordered: {"1:50": Hatchery, "3:00": Hatchery, "3:40": Lair}, expect: yes}
      - {ordered: {"1:50": Hatchery, "3:00": Lair, "3:40": Hatchery}, expect: no}

  - name: lair_first
    about: A lair before a third hatchery or a hydralisk den.
    enemy_race: Zerg
    when: {started: Lair, before: [Hydralisk Den, {started: Hatchery, count: 3}]}
    examples:
      - {ordered: {"1:50": Hatchery, "3:00": Lair, "3:40": Hatchery}, expect: yes}
      - {ordered: {"3:00": Hydralisk Den, "3:40": Lair}, expect: no}

  - name: lair_then_den
    about: That lair is followed by a hydralisk den before a spire.
    enemy_race: Zerg
    when: [lair_first, {started: Hydralisk Den, before: Spire}]
    examples:
      - {ordered: {"3:00": Lair, "3:40": Hydralisk Den}, expect: yes}
      - {ordered: {"3:00": Lair, "4:10": Spire, "4:40": Hydralisk Den}, expect: no}

plans:
  - name: protoss_opening_carrier
    about: A stargate before other tech or a second nexus, with or without carriers.
    enemy_race: Protoss
    priority: 0
    when: {started: Stargate, before: [Citadel of Adun, Robotics Facility, {started: Nexus, count: 2}]}
    examples:
      - {ordered: {"3:30": Stargate, "5:00": Nexus}, expect: yes}
      - {ordered: {"3:00": Nexus, "5:00": Stargate}, expect: no}

  - name: protoss_opening_fast_expand
    about: A second nexus before a stargate, a citadel or a robotics facility.
    enemy_race: Protoss
    priority: 0
    when: {started: Nexus, count: 2, before: [Stargate, Citadel of Adun, Robotics Facility]}
    examples:
      - {ordered: {"3:00": Nexus, "5:00": Stargate}, expect: yes}
      - {ordered: {"3:30": Stargate, "5:00": Nexus}, expect: no}

  - name: protoss_opening_fast_legs
    about: A citadel first, then zealot speed before the archives.
    enemy_race: Protoss
    priority: 0
    when: [citadel_first, {started: Leg Enhancements, before: Templar Archives}]
    examples:
      - {ordered: {"3:30": Citadel of Adun, "4:20": Leg Enhancements}, expect: yes}
      - {ordered: {"3:30": Citadel of Adun, "4:20": Templar Archives}, expect: no}

  - name: protoss_opening_fast_dt
    about: A citadel first, then the archives before zealot speed.
    enemy_race: Protoss
    priority: 0
    when: [citadel_first, {started: Templar Archives, before: Leg Enhancements}]
    examples:
      - {ordered: {"3:30": Citadel of Adun, "4:20": Templar Archives}, expect: yes}
      - {ordered: {"3:30": Citadel of Adun, "4:20": Leg Enhancements}, expect: no}

  - name: protoss_opening_reaver_drop
    about: A robotics facility first, then the support bay before the observatory.
    enemy_race: Protoss
    priority: 0
    when: [robotics_first, {started: Robotics Support Bay, before: Observatory}]
    examples:
      - {ordered: {"3:30": Robotics Facility, "4:30": Robotics Support Bay}, expect: yes}
      - {ordered: {"3:30": Robotics Facility, "4:30": Observatory}, expect: no}

  - name: protoss_opening_fast_obs
    about: A robotics facility first, then the observatory before the support bay.
    enemy_race: Protoss
    priority: 0
    when: [robotics_first, {started: Observatory, before: Robotics Support Bay}]
    examples:
      - {ordered: {"3:30": Robotics Facility, "4:30": Observatory}, expect: yes}
      - {ordered: {"3:30": Robotics Facility, "4:30": Robotics Support Bay}, expect: no}

  - name: terran_opening_bio
    about: A second barracks before a factory.
    enemy_race: Terran
    priority: 0
    when: {started: Barracks, count: 2, before: Factory}
    examples:
      - {ordered: {"1:30": Barracks, "2:00": Barracks}, expect: yes}
      - {ordered: {"1:30": Barracks, "2:40": Factory, "4:00": Barracks}, expect: no}

  - name: terran_opening_two_factory
    about: A second factory before the first makes anything.
    enemy_race: Terran
    priority: 0
    when:
      - factory_first
      - {started: Factory, count: 2, before: [Vulture, Starport, Machine Shop]}
    examples:
      - {ordered: {"2:40": Factory, "3:10": Factory}, expect: yes}
      - {ordered: {"2:40": Factory, "3:40": Machine Shop, "3:50": Factory}, expect: no}

  - name: terran_opening_vulture_harass
    about: A factory first, and from it a vulture before a tank or a starport.
    enemy_race: Terran
    priority: 0
    when:
      - factory_first
      - {started: Vulture, before: [Starport, Siege Tank]}
      - not: terran_opening_two_factory
    examples:
      - {ordered: {"2:40": Factory, "3:35": Vulture}, expect: yes}
      - {ordered: {"2:40": Factory, "3:35": Starport, "3:40": Vulture}, expect: no}

  - name: terran_opening_fast_dropship
    about: A factory first, then a starport before a vulture or a tank.
    enemy_race: Terran
    priority: 0
    when:
      - factory_first
      - {started: Starport, before: [Vulture, Siege Tank]}
      - not: terran_opening_two_factory
    examples:
      - {ordered: {"2:40": Factory, "3:35": Starport}, expect: yes}
      - {ordered: {"2:40": Factory, "3:35": Vulture, "3:40": Starport}, expect: no}

  - name: terran_opening_siege_expand
    about: A tank first, and a second command center before any vulture.
    enemy_race: Terran
    priority: 0
    when: [tank_first, {started: Command Center, count: 2, before: Vulture}]
    examples:
      - ordered: {"2:40": Factory, "3:40": Machine Shop, "4:10": Siege Tank, "4:30": Command Center}
        expect: yes
      - {ordered: {"2:40": Factory, "3:40": Machine Shop, "4:10": Siege Tank}, expect: no}

  - name: terran_opening_standard
    about: A tank first, and no second command center before a vulture.
    enemy_race: Terran
    priority: 0
    when: [tank_first, {not: terran_opening_siege_expand}]
    examples:
      - {ordered: {"2:40": Factory, "3:40": Machine Shop, "4:10": Siege Tank}, expect: yes}
      - ordered: {"2:40": Factory, "3:40": Machine Shop, "4:10": Siege Tank, "4:30": Command Center}
        expect: no

  - name: zerg_opening_two_hatch_muta
    about: A lair first, then a spire before a hydralisk den.
    enemy_race: Zerg
    priority: 0
    when: [lair_first, {started: Spire, before: Hydralisk Den}]
    examples:
      - {ordered: {"3:00": Lair, "4:10": Spire}, expect: yes}
      - {ordered: {"3:00": Lair, "3:40": Hydralisk Den, "4:10": Spire}, expect: no}

  - name: zerg_opening_three_hatch_muta
    about: Three hatcheries first, then a spire before a hydralisk den.
    enemy_race: Zerg
    priority: 0
    when: [third_hatchery_first, {started: Spire, before: Hydralisk Den}]
    examples:
      - {ordered: {"1:50": Hatchery, "3:00": Hatchery, "3:40": Lair, "4:50": Spire}, expect: yes}
      - {ordered: {"3:00": Lair, "4:10": Spire}, expect: no}

  - name: zerg_opening_hydra_mass
    about: Three hatcheries first, then a hydralisk den before a spire.
    enemy_race: Zerg
    priority: 0
    when: [third_hatchery_first, {started: Hydralisk Den, before: Spire}]
    examples:
      - {ordered: {"1:50": Hatchery, "3:00": Hatchery, "3:40": Hydralisk Den}, expect: yes}
      - {ordered: {"1:50": Hatchery, "3:00": Hydralisk Den, "3:40": Hatchery}, expect: no}

  - name: zerg_opening_lurker
    about: A lair and a den, then a lurker before a third hatchery.
    enemy_race: Zerg
    priority: 0
    when: [lair_then_den, {started: Lurker, before: {started: Hatchery, count: 3}}]
    examples:
      - {ordered: {"3:00": Lair, "3:40": Hydralisk Den, "5:40": Lurker}, expect: yes}
      - {ordered: {"3:00": Lair, "3:40": Hydralisk Den}, expect: no}

  - name: zerg_opening_standard
    about: A lair and a den, then a third hatchery before a lurker.
    enemy_race: Zerg
    priority: 0
    when: [lair_then_den, {started: Hatchery, count: 3, before: Lurker}]
    examples:
      - {ordered: {"2:00": Hatchery, "3:00": Lair, "3:40": Hydralisk Den, "5:00": Hatchery}, expect: yes}
      - {ordered: {"3:00": Lair, "3:40": Hydralisk Den, "5:40": Lurker}, expect: no}

  - name: zerg_opening_hydra_rush
    about: A hydralisk den first, or after a lair that leads to no lurker and no third hatchery.
    enemy_race: Zerg
    priority: 0
    when:
      any:
        - {started: Hydralisk Den, before: [Lair, {started: Hatchery, count: 3}]}
        - [lair_then_den, {not: [zerg_opening_lurker, zerg_opening_standard]}]
    examples:
      - {ordered: {"3:00": Hydralisk Den, "3:40": Lair}, expect: yes}
      - {ordered: {"3:00": Lair, "3:40": Hydralisk Den}, expect: yes}
      - {ordered: {"3:00": Lair, "3:40": Hydralisk Den, "5:40": Lurker}, expect: no}
