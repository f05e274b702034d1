# Names that plans and tactics share.
version: 1

groups:
  - name: depots
    about: Buildings that take in minerals and gas.
    with: resource_depot
  - name: mobile_detectors
    about: Detectors that can follow an army. An overlord is left out, as every zerg has one.
    of: [Observer, Science Vessel]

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
