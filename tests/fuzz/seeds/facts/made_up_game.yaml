# A made-up game, to show that the tech tree and its exceptions are data.
races:
  - {id: 0, name: Gnome, worker: Digger, depot: Mound, refinery: Still,
     start: {Mound: 1, Digger: 2}}
  - {id: 1, name: Fairy, worker: Sprite, depot: Ring, start: {Ring: 1, Sprite: 3}}

units:
  - {id: 0, name: Digger, race: Gnome, minerals: 10, frames: 50, made_by: Mound, traits: [worker]}
  - {id: 1, name: Mound, race: Gnome, minerals: 100, frames: 500, made_by: Digger, hp: 500,
     traits: [building, resource_depot]}
  - {id: 2, name: Keep, race: Gnome, minerals: 50, gas: 20, frames: 300, made_by: Mound,
     needs: Smithy, traits: [building, resource_depot]}
  - {id: 3, name: Still, race: Gnome, minerals: 20, frames: 100, made_by: Digger,
     traits: [building, refinery]}
  - {id: 4, name: Lantern, race: Gnome, minerals: 15, frames: 80, made_by: Digger,
     traits: [building]}
  - {id: 5, name: Smithy, race: Gnome, aliases: [workshop], minerals: 60, frames: 200,
     made_by: Digger, hp: 1000, traits: [building, requires_psi]}
  - {id: 6, name: Tinker, race: Gnome, minerals: 30, frames: 120, made_by: Smithy}
  - {id: 7, name: Golem, race: Gnome, gas: 40, frames: 150, made_by: Tinker, made_from: 3,
     needs: Keep}
  - {id: 8, name: Trap, race: Gnome}
  - {id: 10, name: Sprite, race: Fairy, minerals: 10, frames: 40, made_by: Ring, traits: [worker]}
  - {id: 11, name: Ring, race: Fairy, minerals: 100, frames: 400, made_by: Sprite,
     traits: [building, resource_depot]}
  - {id: 12, name: Grove, race: Fairy, minerals: 70, frames: 250, made_by: Sprite,
     traits: [building]}
  - {id: 13, name: Witch, race: Fairy, minerals: 45, frames: 160, made_by: Grove}

techs:
  - {id: 0, name: Springs, race: Gnome, minerals: 25, frames: 180, made_by: Smithy, used_by: Tinker}
  - {id: 1, name: Charm, race: Fairy, minerals: 80, frames: 600, made_by: Grove, used_by: Witch}
  - {id: 2, name: Veil, race: Fairy, minerals: 40, frames: 300, made_by: Grove, used_by: Witch}

upgrades:
  - {id: 0, name: Plating, race: Gnome, made_by: Smithy,
     levels: [{minerals: 30, frames: 400}, {minerals: 60, frames: 500, needs: Keep}]}

bullets:
  - {id: 0, name: Rivet}
  - {id: 1, name: Spark}

inference:
  power: Lantern
  capture: Charm
  hit_point_clock: yes
  units:
    Keep: {morph_of: Mound, stands_in: yes}
    Golem: {morph_of: Tinker}
    Trap: {free: yes, capturable: no, needs: [Tinker, Springs]}
    Tinker: {brings: Springs}
  states:
    - {state: cloaked, units: Witch, shows: Veil}
  bullets:
    Rivet: [Tinker, Golem]
    Spark: Witch
