# Resources, critters and ownerless spells.
# The figures are BWAPI 4.4.0's; a number that is left out is 0.
units:
  - {id: 89, name: Critter_Rhynadon,
     minerals: 1, gas: 1, frames: 1,
     hp: 60, size: small,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4, sight: 224, space: 255,
     traits: [organic, can_move, neutral, critter]}

  - {id: 90, name: Critter_Bengalaas,
     minerals: 1, gas: 1, frames: 1,
     hp: 60, size: small,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4, sight: 224, space: 255,
     traits: [organic, can_move, neutral, critter]}

  - {id: 93, name: Critter_Scantid,
     minerals: 1, gas: 1, frames: 1,
     hp: 60, size: small,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4, sight: 224, space: 255,
     traits: [organic, can_move, neutral, critter]}

  - {id: 94, name: Critter_Kakaru,
     minerals: 1, gas: 1, frames: 1,
     hp: 60, size: small,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 5, sight: 224, space: 255,
     traits: [flyer, organic, can_move, neutral, critter]}

  - {id: 95, name: Critter_Ragnasaur,
     minerals: 1, gas: 1, frames: 1,
     hp: 60, size: small,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4, sight: 224, space: 255,
     traits: [organic, can_move, neutral, critter]}

  - {id: 96, name: Critter_Ursadon,
     minerals: 1, gas: 1, frames: 1,
     hp: 60, size: small,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4, sight: 224, space: 255,
     traits: [organic, can_move, neutral, critter]}

  - {id: 105, name: Spell_Disruption_Web,
     minerals: 250, gas: 250, frames: 2400,
     hp: 800, size: independent,
     box: [60, 40, 59, 39], tiles: [4, 3], sight: 256, space: 255,
     traits: [invincible, spell, neutral]}

  - {id: 176, name: Resource_Mineral_Field, aliases: [mineral patch],
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [32, 16, 31, 15], tiles: [2, 1], sight: 288, space: 255,
     traits: [building, resource_container, mineral_field, invincible, neutral]}

  - {id: 177, name: Resource_Mineral_Field_Type_2,
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [32, 16, 31, 15], tiles: [2, 1], sight: 288, space: 255,
     traits: [building, resource_container, mineral_field, invincible, neutral]}

  - {id: 178, name: Resource_Mineral_Field_Type_3,
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [32, 16, 31, 15], tiles: [2, 1], sight: 288, space: 255,
     traits: [building, resource_container, mineral_field, invincible, neutral]}

  - {id: 188, name: Resource_Vespene_Geyser, aliases: [geyser],
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [64, 32, 63, 31], tiles: [4, 2], sight: 288, space: 255,
     traits: [building, resource_container, invincible, neutral]}

  - {id: 202, name: Spell_Dark_Swarm,
     minerals: 250, gas: 200, frames: 2400,
     hp: 800, size: independent,
     box: [80, 80, 79, 79], tiles: [5, 5], sight: 256, space: 255,
     traits: [invincible, spell, neutral]}
