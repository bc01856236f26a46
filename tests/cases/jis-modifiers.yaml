# Modifiers borne by goods, specialisations, traits and terrains, or laid by the ORGA.
campaign:
  akeras: 1
  name: Cases
  rules: jis
  house_rules:
    goods:
      ring: {tags: [item], modifiers: [{effect: attack_die, size: 1}]}
      curse: {tags: [item], modifiers: [{effect: attack_die, size: -1}]}
      bane: {tags: [item], modifiers: [{effect: attack_die, size: 2, when: {against: beast, terrain: road}}]}
      seal: {tags: [item], modifiers: [{effect: influence, size: 2}, {effect: patrol_limit, size: 1}]}
      charm: {tags: [item], hidden: true, modifiers: [{effect: defence_die, size: 2}]}
    specialisations:
      shrine: {modifiers: [{effect: influence, size: 3}]}
    traits:
      wolf: {tags: [beast]}
      giant: {modifiers: [{effect: defence_die, size: 1, when: {side: defender}}]}
    terrains:
      crag: {symbol: C, modifiers: [{effect: defence_die, size: 1}]}
  grid: |
    .===C
    .....
  factions:
    fox: {notoriety: 8, influence: 8, camp: {at: A1, level: 3, specialisations: [farm]}, units: {C1: {patrol: 1}}}
    owl: {notoriety: 7, influence: 7, camp: {at: E2, level: 3, specialisations: [mine]}, units: {D1: {patrol: 1}}}
    pack: {npc: true, traits: [wolf], units: {B1: {patrol: 1}}}
  table: {turn: 1, phase: movement, active: fox}

cases:
  - name: An item counts once, however many are held, and is named in the round
    given: {factions.fox.treasury: {ring: 3}}
    steps:
      - &attack {by: fox, order: move, from: C1, to: D1, patrols: 1}
      - {by: fox, order: fight, dice: [4, 4]}
      - {as: owl, expect: {battles.D1.last.attack: {faces: [4], scores: [5], modifiers: [ring]}}}

  - name: A bonus and a penalty do not cancel
    given: {factions.fox.treasury: {ring: 1, curse: 1}, factions.fox.units: {C1: {patrol: 2}}, factions.owl.units: {D1: {patrol: 3}}}
    steps:
      - {by: fox, order: move, from: C1, to: D1, patrols: 2}
      - {by: fox, order: fight, dice: [5, 5, 5, 1]}
      - expect: {battles.D1.last.attack.scores: [6, 4], battles.D1.last.attack.modifiers: [curse, ring]}

  - name: A modifier holds against a trait's tag, on its terrain
    given: {factions.fox.treasury: {bane: 1}}
    steps:
      - {by: fox, order: move, from: C1, to: B1, patrols: 1}
      - {by: fox, order: fight, dice: [3, 4]}
      - expect: {battles.B1.last.attack.scores: [5], battles.B1.last.attack.sizes: [2]}

  - name: Every condition must hold
    given: {factions.fox.treasury: {bane: 1}}
    steps:
      - *attack
      - {by: fox, order: fight, dice: [3, 4]}
      - expect: {aftermath.D1.last.attack.scores: [3]}

  - name: A trait and a terrain add up
    given: {factions.fox.units: {D1: {patrol: 1}}, factions.owl.units: null, factions.pack.traits: [giant], factions.pack.units: {E1: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: D1, to: E1, patrols: 1}
      - {by: fox, order: fight, dice: [6, 4]}
      - expect: {aftermath.E1.last.defence.scores: [6], aftermath.E1.outcome: defeat}

  - name: Only the front contingent's items count
    given: {factions.owl.treasury: {ring: 1}, factions.owl.units: {B2: {patrol: 1}}, factions.pack.units: {B1: {patrol: 5}}}
    steps:
      - {by: owl, order: pledge, from: B2, target: B1, patrols: 1}
      - {by: fox, order: move, from: C1, to: B1, patrols: 1, with: [owl]}
      - {by: fox, order: fight, dice: [5, 5, 1, 1]}
      - expect: {battles.B1.last.attack.scores: [5, 5], battles.B1.uneven: true}
      - {by: fox, order: fight, front: owl, dice: [5, 5, 1, 1]}
      - expect: {battles.B1.last.attack.scores: [6, 5]}

  - name: An item's PI come at once, and passing it back gives no more
    given: {factions.fox.treasury: {seal: 1}}
    steps:
      - {by: fox, order: give, to: owl, goods: {seal: 1}}
      - expect: {factions.fox.influence: 8, factions.owl.influence: 9, table.order: [fox, owl]}
      - {as: owl, expect: {factions.fox.given_up: null}}
      - {by: owl, order: give, to: fox, goods: {seal: 1}}
      - {by: fox, order: give, to: owl, goods: {seal: 1}}
      - expect: {factions.fox.influence: 8, factions.owl.influence: 9}

  - name: A second copy of an item gives no PI
    given: {factions.fox.treasury: {seal: 1}, factions.owl.treasury: {seal: 1}}
    steps:
      - {by: fox, order: give, to: owl, goods: {seal: 1}}
      - expect: {factions.owl.influence: 7}

  - name: An item given by a correction pays at once
    steps:
      - {by: orga, order: correct, changes: {factions.owl.treasury.seal: 1}, reason: Found in the woods}
      - expect: {factions.owl.influence: 9}

  - name: An item stays in the treasury when goods are props
    given: {settings.goods: props, factions.fox.treasury: {ring: 1}}
    steps:
      - {by: fox, order: give, to: owl, goods: {ring: 1, iron: 2}}
      - {by: fox, order: give, to: owl, goods: {ring: 1}, refused: cannot_pay}
      - expect: {factions.owl.treasury: {ring: 1}}

  - name: A new specialisation's PI come at once
    given: {table.phase: upkeep, factions.fox.camp.level: 5, factions.fox.treasury: {wood: 12, stone: 12}}
    steps:
      - {by: fox, order: fortify, specialisation: shrine}
      - expect: {factions.fox.influence: 10}

  - name: An item raises the limit of patrols
    given: {table.phase: upkeep, factions.fox.units: {A1: {patrol: 3}}, factions.fox.treasury: {seal: 1, iron: 2, leather: 2, ration: 2}}
    steps:
      - {by: fox, order: train}
      - {by: fox, order: train, refused: patrol_limit}

  - name: A laid modifier lasts for its sessions, the present one included
    steps:
      - {by: orga, order: grant_modifier, faction: owl, effect: influence, size: 4, turns: 2}
      - expect: {factions.owl.influence: 11}
      - {as: fox, expect: {modifiers: null}}
      - &next {by: orga, order: next_phase}
      - *next
      - {by: orga, order: open_session}
      - expect: {factions.owl.influence: 11, table.order: [fox, owl]}
      - *next
      - *next
      - *next
      - *next
      - expect: {modifiers: null}
      - {by: orga, order: open_session}
      - expect: {factions.owl.influence: 7}

  - name: A modifier on a square is known to those who stand there, and counts in a battle there
    given: {modifiers: {mud: {at: D1, effect: attack_die, size: -2}}}
    steps:
      - {as: owl, expect: {modifiers.mud.size: -2}}
      - {as: fox, expect: {modifiers: null}}
      - *attack
      - {as: fox, expect: {modifiers.mud.size: -2}}
      - {by: fox, order: fight, dice: [6, 4]}
      - expect: {aftermath.D1.outcome: defeat}

  - name: A rival sees the size of a laid modifier and not its name
    given: {modifiers: {blessing: {of: fox, effect: attack_die, size: 2}}}
    steps:
      - *attack
      - {by: fox, order: fight, dice: [3, 4]}
      - {as: fox, expect: {battles.D1.last.attack.modifiers: [blessing]}}
      - {as: owl, expect: {battles.D1.last.attack.modifiers: [hidden], battles.D1.last.attack.sizes: [2]}}

  - name: The ORGA ends a modifier, and lays none that could do nothing
    given: {modifiers: {fog: {at: B2, effect: defence_die, size: 1, public: true}}}
    steps:
      - {as: screen, expect: {modifiers.fog.at: B2}}
      - {by: orga, order: end_modifier, modifier: fog}
      - {by: orga, order: end_modifier, modifier: fog, refused: unknown_modifier}
      - {by: orga, order: grant_modifier, effect: influence, size: 1, refused: no_bearer}
      - {by: orga, order: grant_modifier, faction: fox, effect: attack_die, size: 1, when: {side: defender}, refused: idle_effect}
      - expect: {modifiers: null}
