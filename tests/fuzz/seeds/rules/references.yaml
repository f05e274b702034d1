version: 1
groups: [{name: g, of: [Probe, Pylon], with: flyer, without: detector, except: Scout}]
conditions:
  - {name: a, when: &x {any: [{arrives: g, count: 2, by: {last: [now, 100], minus: 5}}, {map: x}]}}
  - {name: b, when: {possibly: [*x, {time: a, after: {earliest: Zealot}}, {not: {value: v}}]}}
plans:
  - {name: p, latch: no, when: {unless: b}, examples: [{ordered: {9: Pylon}, expect: yes}]}
tactics:
  - name: t
    when: [{usually: p, before: a, default: yes}, {unless: [{threat: air}, {likely: p}, {used: t}]}]
    ready_by: {usual: a, quantile: 0.2, default: 9000}
    learn: timing
    get: [Queen, Zerg Carapace 2]
    hold: 5
    rest: 5
    examples: [{history: {p: 5, a: never}, used: {5: t}, values: {v: 1}, at: 900, expect: no}]
  - {name: u, when: {advised: t}, cancel: {upgrade: v, refund: 0.75}, use: g}
