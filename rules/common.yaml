# Names that plans and tactics share.
version: 1

groups:
  - name: depots
    about: Buildings that take in minerals and gas.
    with: resource_depot
  - name: mobile_detectors
    about: Detectors that can follow an army. An overlord is left out, as every zerg has one.
    of: [Observer, Science Vessel]
  - {name: workers, with: worker}
  - {name: buildings, with: building}
  - {name: refineries, with: refinery}
  - {name: basic_units, of: [Marine, Zealot, Zergling]}
  - {name: static_defence, of: [Bunker, Photon Cannon, Sunken Colony]}
  - {name: infantry, of: [Marine, Firebat, Medic, Ghost]}
  - {name: factory_units, of: [Vulture, Siege Tank, Goliath]}
  - {name: armed_flyers, with: [flyer, can_attack], except: Interceptor}

conditions:
  - name: expansion
    about: The enemy has started a second base.
    when:
      any:
        - {started: depots, in: expansion}
        - {started: Nexus, count: 2}
        - {started: Command Center, count: 2}
    examples:
      - {seen: {"4:00": {type: Hatchery, in: enemy_natural}}, expect: yes}
      - {seen: {"4:00": 2 Nexus}, expect: yes}
      - {seen: {"4:00": {type: Hatchery, count: 2, in: enemy_main}}, expect: unknown}

  - name: mobile_detection
    about: The enemy has started a detector that can follow its army.
    when: {started: mobile_detectors}
    examples:
      - {seen: {"7:00": Observer}, expect: yes}
      - {seen: {"7:00": Photon Cannon}, expect: unknown}

  - name: turret
    about: The enemy has started a missile turret.
    enemy_race: Terran
    when: {started: Missile Turret}
    examples:
      - {seen: {"5:00": Missile Turret}, expect: yes}
      - {seen: {"5:00": Engineering Bay}, expect: unknown}

  - name: rush
    about: Basic units will reach us before a standard opening has defenders.
    when:
      any: [four_pool, zergling_all_in, proxy_gateway, two_gate_9_9, zealot_all_in, five_rax, bbs, proxy_rax]
    examples:
      - {seen: {"1:40": Spawning Pool}, expect: yes}
      - {seen: {"3:00": Spawning Pool}, expect: unknown}
