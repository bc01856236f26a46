# A road r0 to r6, with a forest, a desert and a river beside it.
campaign:
  akeras: 1
  name: Marches
  rules: harad
  territories:
    r0: {kind: farmland, owner: red, yields: {food: 30}}
    r1: {kind: wild}
    r2: {kind: wild}
    r3: {kind: farmland, owner: blue, yields: {food: 4, iron: 2, gold: 1}}
    r4: {kind: farmland, owner: blue, yields: {food: 5}, stud: true}
    r5: {kind: city, owner: blue}
    r6: {kind: farmland, owner: grey, yields: {food: 1}}
    wood: {kind: wild, terrain: forest}
    sand: {kind: wild, terrain: desert}
    far:  {kind: wild}
    peak: {kind: wild, terrain: mountain}
    lake: {kind: sea}
  borders: [[r0, r1], [r1, r2], [r2, r3], [r3, r4], [r4, r5], [r5, r6], [r0, wood], [wood, r1], [r1, sand], [sand, far],
            [r1, far, river], [r2, far, bridge], [r0, peak], [r0, lake]]
  factions:
    red: {enemies: [blue]}
    blue: {}
    grey: {}

cases:
  - name: Each unit has its forced pace
    given: {factions.red.units: {r0: {light_infantry: 1, heavy_infantry: 1, light_cavalry: 1, heavy_cavalry: 1, scout: 1, spy_network: 1}}}
    steps:
      - {by: red, order: march, from: r0, path: [r1, r2, r3], units: {light_infantry: 1}, refused: beyond_pace}
      - {by: red, order: march, from: r0, path: [r1, r2, r3], units: {heavy_infantry: 1}, refused: beyond_pace}
      - {by: red, order: march, from: r0, path: [r1, r2, r3, r4], units: {heavy_cavalry: 1}, refused: beyond_pace}
      - {by: red, order: march, from: r0, path: [r1, r2, r3, r4, r5], units: {light_cavalry: 1}, refused: beyond_pace}
      - {by: red, order: march, from: r0, path: [r1, r2, r3, r4, r5, r6], units: {scout: 1}, refused: beyond_pace}
      - {by: red, order: march, from: r0, path: [r1], units: {spy_network: 1}, refused: not_at_hand}
      - {by: red, order: march, from: r0, path: [r1, r2, r3], units: {heavy_cavalry: 1}}
      - {by: red, order: march, from: r0, path: [r1, r2, r3, r4], units: {light_cavalry: 1}}
      - {by: red, order: march, from: r0, path: [r1, r2, r3, r4, r5], units: {scout: 1}}
      - {by: red, order: march, from: r0, path: [r1, r2]}
      - {by: red, order: march, from: r0, path: [r1], refused: not_at_hand}
      - &next {by: orga, order: next_phase}
      - expect: {battles: null, factions.red.units: {r0: {spy_network: 1}, r2: {light_infantry: 1, heavy_infantry: 1}, r3: {heavy_cavalry: 1}, r4: {light_cavalry: 1}, r5: {scout: 1}}}

  - name: Terrain bars the way, and a forest slows infantry but not scouts
    given: {factions.red.units: {r0: {light_infantry: 1, heavy_cavalry: 1, scout: 1}, wood: {heavy_infantry: 1}, lake: {galley: 1, scout: 1}}}
    steps:
      - {by: red, order: march, from: r0, path: [r2], refused: not_adjacent}
      - {by: red, order: march, from: r0, path: [peak], units: {scout: 1}, refused: mountain}
      - {by: red, order: march, from: r0, path: [lake], refused: water}
      - {by: red, order: march, from: lake, path: [r0], refused: aboard}
      - {by: red, order: march, from: r0, path: [wood], refused: cavalry_in_forest}
      - {by: red, order: march, from: r0, path: [wood, r1], units: {light_infantry: 1, scout: 1}, refused: forest_pace}
      - {by: red, order: march, from: wood, path: [r1, r2], refused: forest_pace}
      - {by: red, order: march, from: r0, path: [wood, r1, r2], units: {scout: 1}}
      - {by: red, order: march, from: r0, path: [wood], units: {light_infantry: 1}}
      - *next
      - expect: {factions.red.units.r2: {scout: 1}, factions.red.units.wood: {light_infantry: 1, heavy_infantry: 1}}

  - name: Leaving a forest is a forced march
    given: {factions.red.units: {wood: {light_infantry: 3}}, factions.blue.units: {r1: {light_infantry: 3}}}
    steps:
      - {by: red, order: march, from: wood, path: [r1]}
      - *next
      - expect: {battles.r1.power: {attacker: 3, defender: 4}}

  - name: A march can be cancelled and given again
    given: {factions.red.units: {r1: {light_infantry: 1}}}
    steps:
      - {by: red, order: cancel_march, from: r1, refused: no_march}
      - {by: red, order: march, from: r1, path: [r0]}
      - {as: blue, expect: {factions.red.marches: null}}
      - {by: red, order: cancel_march, from: r1}
      - {by: red, order: march, from: r1, path: [r2]}
      - *next
      - expect: {factions.red.units: {r2: {light_infantry: 1}}}

  - name: A river stops a troop in mid-march, and it crosses next turn as its first step
    given: {factions.red.units: {r0: {light_cavalry: 1}, r2: {light_infantry: 1}}}
    steps:
      - {by: red, order: march, from: r0, path: [r1, far, r2]}
      - {by: red, order: march, from: r2, path: [r1]}
      - *next
      - {as: blue, expect: {factions.red.ferries: null}}
      - *next
      - *next
      - *next
      - {by: red, order: march, from: r1, path: [far], units: {light_infantry: 1}}
      - {by: red, order: march, from: r1, path: [far, r2]}
      - *next
      - expect: {factions.red.units: {r1: {light_infantry: 1}, r2: {light_cavalry: 1}}}

  - name: A crossing that is not used next turn is lost
    given: {table: {turn: 2, phase: resolution}, factions.red.units: {r1: {scout: 1}}, factions.red.ferries: [{at: r1, to: far, units: {scout: 1}, turn: 2}]}
    steps:
      - *next
      - {by: red, order: march, from: r1, path: [far]}
      - *next
      - expect: {factions.red.units: {r1: {scout: 1}}}

  - name: Desert dice go step by step, then in the order approved
    given: {factions.red.units: {r0: {light_cavalry: 1}, r1: {light_infantry: 1}}, factions.grey.units: {far: {light_cavalry: 1}}}
    steps:
      - {by: red, order: march, from: r0, path: [r1, sand, far]}
      - {by: grey, order: march, from: far, path: [sand, r1]}
      - {by: red, order: march, from: r1, path: [sand]}
      # Grey has one other way, so no second die. The infantry draws among r0, r2 and the wood.
      - {by: orga, order: next_phase, dice: [1, 1, 3, 2]}
      - expect: {factions.grey.units: {r2: {light_cavalry: 1}}, factions.red.units: {wood: {light_infantry: 1}, far: {light_cavalry: 1}}}

  - name: With no other way a troop is not lost
    given: {borders: [[far, sand], [far, r1, river]], factions.red.units: {far: {light_infantry: 1}}}
    steps:
      - {by: red, order: march, from: far, path: [sand], then: annex}
      - {by: orga, order: next_phase, dice: [1]}
      - expect: {factions.red.units: {sand: {light_infantry: 1}}, claims: [{at: sand, by: red, deed: annex}]}

  - name: Enemies that would swap places meet where the later one stands
    given: {factions.red.units: {r2: {light_infantry: 1}}, factions.blue.units: {r3: {light_infantry: 1}}}
    steps:
      - {by: blue, order: march, from: r3, path: [r2, r1]}
      - {by: red, order: march, from: r2, path: [r3], then: pillage}
      - *next
      - expect: {factions.blue.units: {r2: {light_infantry: 1}}, battles.r2.defender: red, claims: null}

  - name: Troops stop on meeting, but pass neutrals, scouts and an enemy that has left
    given:
      factions.red.units: {r0: {light_cavalry: 1}}
      factions.grey.units: {r1: {light_infantry: 1}}
      factions.blue.units: {r1: {scout: 1}, r2: {light_infantry: 1}, r5: {heavy_cavalry: 1}}
    steps:
      - {by: red, order: march, from: r0, path: [r1, r2, r3, r4]}
      - {by: blue, order: march, from: r2, path: [far]}
      - {by: blue, order: march, from: r5, path: [r6, r5, r4]}
      - {by: grey, order: march, from: r1, path: [r0]}
      - *next
      - expect: {factions.red.units: {r4: {light_cavalry: 1}}, factions.grey.units: {r0: {light_infantry: 1}}, battles.r4.defender: blue}

  - name: An enemy city stops a troop on its way
    given: {factions.red.units: {r4: {light_cavalry: 1}}}
    steps:
      - {by: red, order: march, from: r4, path: [r5, r6]}
      - *next
      - expect: {battles.r5.attacker: red, battles.r5.power: {attacker: 2, defender: 3}}

  - name: Deeds need the right troop and the right land
    given: {factions.red.units: {r2: {light_cavalry: 1, scout: 1}, r6: {light_infantry: 1}}}
    steps:
      - {by: red, order: march, from: r2, path: [r3], units: {scout: 1}, then: annex, refused: scouts_alone}
      - {by: red, order: march, from: r2, path: [r3, r4], scorch: r3, then: pillage, refused: scorch_and_pillage}
      - {by: red, order: march, from: r2, path: [r3], scorch: r4, refused: off_the_path}
      - {by: red, order: march, from: r2, then: pillage, refused: nothing_to_raid}
      - {by: red, order: march, from: r6, scorch: r6, refused: nothing_to_raid}
      - {by: red, order: march, from: r6, path: [r5], then: pillage, refused: nothing_to_raid}
      - {by: red, order: march, from: r6, then: annex, refused: cannot_annex}
      - {by: red, order: march, from: r2, path: [r1, r0], then: annex, refused: cannot_annex}

  - name: A troop burns on its way and annexes at the end, and a later pillage there counts for nothing
    given: {factions.red.units: {r2: {light_cavalry: 1, light_infantry: 1}}, factions.red.treasury: {food: 3}, factions.red.wealth: 0, factions.blue.units: {r3: {spy_network: 2}}}
    steps:
      - {by: red, order: march, from: r2, path: [r3], units: {light_infantry: 1}, then: pillage}
      - {by: red, order: march, from: r2, path: [r3, r4], scorch: r3, then: annex}
      - *next
      - expect: {factions.blue.units: null, territories.r4.owner: blue}
      - *next
      - *next
      - *next
      - expect: {factions.red.treasury: {food: 31, iron: 1, crown: 30}, factions.blue.treasury: {crown: 60}, territories.r3.burnt: true, territories.r4.owner: red, territories.r4.exploited: false}

  - name: Burnt land gives half for one turn
    given: {table.phase: resolution, territories.r4.burnt: true, territories.r3.exploited: false}
    steps: [*next, {expect: {factions.blue.treasury: {food: 2, crown: 60}, territories.r4.burnt: false}}]

  - name: Pillage where one stands, a stud's horse included; one's own land gives nothing
    given: {factions.red.units: {r4: {light_infantry: 1}, r0: {light_infantry: 1}}, territories.r3.exploited: false}
    steps:
      - {by: red, order: march, from: r4, path: [], then: pillage}
      - {by: red, order: march, from: r0, scorch: r0}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.red.treasury: {food: 1, horse: 1, crown: 30}, factions.blue.treasury: {food: 2, crown: 60}}

  - name: A battle voids a pillage and spares the spies; nothing burns under the enemy's eyes
    given: {factions.red.units: {r2: {heavy_infantry: 2}}, factions.blue.units: {r3: {light_infantry: 1, spy_network: 1}}, territories.r4.exploited: false}
    steps:
      - {by: red, order: march, from: r2, path: [r3], units: {heavy_infantry: 1}, then: pillage}
      - {by: red, order: march, from: r2, path: [r3], scorch: r3}
      - *next
      - *next
      - {by: orga, order: settle_battle, at: r3, winner: red, spoils: {}}
      - *next
      - *next
      - expect: {factions.blue.treasury: {food: 3, iron: 2, gold: 1, crown: 60}, factions.blue.units.r3: {spy_network: 1}, factions.red.treasury: {food: 28, crown: 30}}

  - name: A declined battle leaves the pillage standing
    given: {factions.red.units: {r2: {light_infantry: 1}}, factions.blue.units: {r3: {light_infantry: 1, spy_network: 1}}}
    steps:
      - {by: red, order: march, from: r2, path: [r3], then: pillage}
      - *next
      - {by: blue, order: decline, at: r3, to: r4}
      - *next
      - *next
      - *next
      - expect: {factions.red.treasury: {food: 32, iron: 1, gold: 1, crown: 30}, factions.blue.units: {r4: {light_infantry: 1}}}

  - name: Of two claims on nobody's land the first approved holds, unless the ORGA strikes it
    given: {factions.red.units: {r1: {light_infantry: 1}, r2: {light_infantry: 1}}, factions.grey.units: {r1: {light_infantry: 1}}}
    steps:
      - {by: grey, order: march, from: r1, then: annex}
      - {by: red, order: march, from: r1, then: annex}
      - {by: red, order: march, from: r2, then: annex}
      - *next
      - *next
      - *next
      - {by: orga, order: amend_line, faction: red, cause: annexation, at: r2}
      - *next
      - expect: {territories.r1.owner: grey, territories.r2.owner: null}

  - name: Marches can happen at once, and the battle still waits for planning to close
    given: {settings.marches: at_once, factions.red.units: {r1: {light_cavalry: 1, scout: 1}}, factions.blue.units: {r3: {light_infantry: 1}}}
    steps:
      - {by: red, order: march, from: r1, path: [sand], units: {scout: 1}, dice: [2]}
      - {by: red, order: march, from: r1, path: [r2], then: annex}
      - {by: red, order: march, from: r2, path: [r1], refused: not_at_hand}
      - {by: blue, order: march, from: r3, path: [r2, r1]}
      - {as: blue, expect: {factions.red.units: {r2: {light_cavalry: 1}}, battles: null, claims: null}}
      - *next
      - expect: {battles.r2.defender: red, factions.red.units.sand: {scout: 1}}

  - name: A troop's modifier follows it
    given: {factions.red.units: {r0: {light_infantry: 3}}, factions.blue.units: {r2: {light_infantry: 1}},
            modifiers: {boots: {source: artefact, of: red, at: r0, effect: pace, size: 1}, brew: {source: potion, of: red, at: r0, effect: power, size: 2}}}
    steps:
      - {by: red, order: march, from: r0, path: [r1, r2]}
      - *next
      - expect: {battles.r2.power: {attacker: 6, defender: 1}, modifiers.boots.at: r2}

  - name: In strict fog units are seen only in and next to one's side
    given:
      settings.fog: strict
      factions.grey.allies: [red]
      factions.red.units: {far: {scout: 1}}
      factions.blue.units: {r1: {light_infantry: 1}, r2: {light_infantry: 1}, r4: {light_infantry: 1}, r5: {light_infantry: 1, scout: 1}}
    steps:
      - {as: red, expect: {factions.blue.units: {r1: {light_infantry: 1}, r5: {light_infantry: 1}}}}
      - {as: grey, expect: {factions.red.units: null}}
      - {as: screen, expect: {factions.blue.units: null, territories.r5.owner: blue}}
