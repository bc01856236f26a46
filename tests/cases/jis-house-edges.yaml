campaign:
  akeras: 1
  name: Edges of the house rules
  rules: jis
  house_rules:
    goods:
      mana: {}
      ring: {tags: [item], modifiers: [{effect: attack_die, size: 1}]}
      twin: {like: ring}
      curse: {modifiers: [{effect: attack_die, size: -2}]}
      shield: {modifiers: [{effect: defence_die, size: 2, when: {side: defender}}]}
      pike: {modifiers: [{effect: attack_die, size: 1, when: {side: defender}}]}
      bane: {modifiers: [{effect: attack_die, size: 1, when: {against: patrol}}]}
      crown: {modifiers: [{effect: influence, size: 3}]}
      yoke: {modifiers: [{effect: influence, size: -20}, {effect: patrol_limit, size: -2}]}
      relic: {hidden: true, tags: [item], modifiers: [{effect: defence_die, size: 1}]}
    specialisations:
      keep: {like: improved_defence}
      barracks: {modifiers: [{effect: patrol_limit, size: 1}]}
      crypt: {hidden: true, produce: {relic: 1}}
    terrains:
      swamp: {symbol: M, extra_cost: 2, encounters: [0, 1, 5]}
      moor: {like: wild, symbol: m}
    traits:
      ghoul: {like: undead}
  grid: |
    .M==P
    m.=M.
    P.=..
  factions:
    fox: {notoriety: 8, influence: 8, camp: {at: A1, level: 3, specialisations: [farm]}}
    owl: {notoriety: 7, influence: 7, camp: {at: E2, level: 3, specialisations: [mine]}}
  table: {turn: 1, phase: movement, active: fox}

cases:
  - name: A copy of an item has its bonus, and the two add up on the highest die
    given: {factions.fox.treasury: {ring: 1, twin: 1}, factions.fox.units: {C1: {patrol: 1}}, factions.owl.units: {D1: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: C1, to: D1, patrols: 1}
      - {by: fox, order: fight, dice: [3, 4]}
      - expect: {factions.owl.units: null}
  - name: Each of two penalties falls on the die that is then highest
    given: {factions.fox.treasury: {curse: 1}, factions.fox.units: {C1: {patrol: 2}}, factions.owl.units: {D1: {patrol: 2}}}
    steps:
      - {by: fox, order: move, from: C1, to: D1, patrols: 2}
      - {by: fox, order: fight, dice: [5, 5, 4, 4]}
      - expect: {factions.fox.units: null, factions.owl.units: {D1: {patrol: 2}}}
  - name: A side is a condition, and so is a unit on the other side
    given: {factions.fox.treasury: {pike: 1, bane: 1}, factions.owl.treasury: {shield: 1}, factions.fox.units: {C1: {patrol: 1}}, factions.owl.units: {D1: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: C1, to: D1, patrols: 1}
      - {by: fox, order: fight, dice: [4, 3]}
      - expect: {factions.fox.units: null}
      - {by: orga, order: undo}
      - {by: fox, order: fight, dice: [5, 3]}
      - expect: {factions.owl.units: null}
  - name: A copy of a terrain keeps its die, and a swamp takes no more than came
    given: {factions.fox.units: {A1: {patrol: 3}}}
    steps:
      - {by: fox, order: move, from: A1, to: A2, patrols: 3, dice: [7]}
      - {by: fox, order: move, from: A2, to: B1, patrols: 2, dice: [3]}
      - expect: {factions.fox.influence: 3, factions.fox.units: null}
  - name: An occupied swamp has its price and no die, and a probe has neither
    given: {factions.fox.units: {A1: {patrol: 2}, B1: {patrol: 1}, C2: {patrol: 2}}}
    steps:
      - {by: fox, order: move, from: A1, to: B1, patrols: 2}
      - {by: fox, order: probe, from: C2, to: D2}
      - expect: {factions.fox.influence: 4, factions.fox.units.B1.patrol: 3}
  - name: A retreat into a swamp is free and safe
    given: {factions.fox.units: {C1: {patrol: 1}}, factions.owl.units: {D1: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: C1, to: D1, patrols: 1}
      - {by: fox, order: retreat, to: D2}
      - {by: owl, order: let_go}
      - expect: {factions.fox.influence: 7, factions.fox.units: {D2: {patrol: 1}}}
  - name: A boat, a probe and each round of a fight have their own price
    given:
      house_rules.orders: {sail: {cost: {mana: 1}}, probe: {cost: {influence: 2, mana: 1}}, fight: {cost: {mana: 1}}}
      factions.fox.treasury: {mana: 4}
      factions.fox.units: {A3: {patrol: 5}}
      factions.owl.units: {D1: {patrol: 9}}
    steps:
      - {by: fox, order: sail, from: A3, to: E1, patrols: 4}
      - {by: fox, order: probe, from: A3, to: B3}
      - {by: fox, order: move, from: E1, to: D1, patrols: 4}
      - {by: fox, order: fight, dice: [6, 6, 6, 1, 1]}
      - {by: fox, order: fight, dice: [6, 6, 6, 1, 1]}
      - {by: fox, order: fight, refused: cannot_pay}
      - expect: {factions.fox.influence: 5, factions.fox.treasury: null}
  - name: A penalty to PI stops at zero, and neither it nor a bonus changes the order of play
    given: {table: {turn: 1, phase: closed}, factions.fox.treasury: {yoke: 1}, factions.owl.treasury: {crown: 1}}
    steps:
      - {by: orga, order: open_session}
      - expect: {factions.fox.influence: 0, factions.owl.influence: 10, table.order: [fox, owl]}
  - name: An item given between sessions pays once, at the opening
    given: {table: {turn: 1, phase: closed}, factions.fox.treasury: {crown: 1}, factions.owl.influence: 0}
    steps:
      - {by: fox, order: give, to: owl, goods: {crown: 1}}
      - expect: {factions.owl.influence: 0}
      - {by: orga, order: open_session}
      - expect: {factions.fox.influence: 8, factions.owl.influence: 10}
  - name: Changes to the limit of patrols add up
    given: {table.phase: upkeep, house_rules.orders: {train: {cost: {}}}, factions.fox.treasury: {yoke: 1}, factions.fox.camp.specialisations: [barracks]}
    steps:
      - {by: fox, order: train}
      - {by: fox, order: train}
      - {by: fox, order: train, refused: true}
  - name: A hidden item is unknown until it is given, though it counts in a battle
    given: {factions.owl.treasury: {relic: 1}, factions.fox.units: {C1: {patrol: 2}}, factions.owl.units: {D1: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: C1, to: D1, patrols: 2}
      - {by: fox, order: fight, dice: [5, 1, 4]}
      - expect: {factions.fox.units: {D1: {patrol: 1}}}
      - {as: fox, expect: {house_rules.goods.relic: null, house_rules.specialisations.crypt: null}}
      - {as: owl, expect: {house_rules.goods.relic.hidden: true}}
      - {by: orga, order: close_battle, at: D1}
      - {by: owl, order: give, to: fox, goods: {relic: 1}}
      - {as: fox, expect: {house_rules.goods.relic.tags: [item], house_rules.specialisations.crypt: null}}
  - name: A new good is a token too, and blocks nothing
    given: {table.phase: upkeep, settings.goods: props, house_rules.orders: {train: {cost: {influence: 1, mana: 2}}}}
    steps:
      - {by: fox, order: train}
      - expect: {factions.fox.influence: 7, factions.fox.treasury: null, factions.fox.units.A1.patrol: 1}
  - name: An item among tokens is still needed to pay with it
    given: {table.phase: upkeep, settings.goods: props, house_rules.orders: {train: {cost: {ring: 1}}}, factions.fox.treasury: {ring: 1}}
    steps:
      - {by: fox, order: train}
      - {by: fox, order: train, refused: cannot_pay}
      - {by: fox, order: give, to: owl, goods: {ring: 1}, refused: true}
  - name: A copy of a specialisation has its bonus
    given: {factions.owl.camp.specialisations: [keep], factions.fox.units: {E1: {patrol: 1}}, factions.owl.units: {E2: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: E1, to: E2, patrols: 1}
      - {by: fox, order: fight, dice: [5, 4, 1]}
      - expect: {factions.fox.units: null}
  - name: A price on ending one's turn does not stop the ORGA from going on
    given: {house_rules.orders: {end_turn: {cost: {mana: 1}}}}
    steps:
      - {by: fox, order: end_turn, refused: cannot_pay}
      - {by: orga, order: skip, factions: [fox]}
      - expect: {table.active: owl}
  - name: Founding has its price, and a removed specialisation is not due
    given:
      house_rules.orders: {found_camp: {cost: {mana: 1}}}
      factions.elk: {notoriety: 5}
    steps:
      - {by: elk, order: found_camp, at: B3, specialisation: farm, refused: cannot_pay}
      - {by: orga, order: correct, changes: {factions.elk.treasury.mana: 1}, reason: Gift}
      - {by: elk, order: found_camp, at: B3, specialisation: barracks}
      - expect: {factions.elk.treasury: null, factions.elk.camp.level: 3}
  - name: Fighting on pays for every round, and stops when it cannot
    given:
      house_rules.orders: {fight: {cost: {mana: 1}}}
      factions.fox.treasury: {mana: 2}
      factions.fox.units: {C1: {patrol: 1}}
      factions.owl.units: {D1: {patrol: 3}}
    steps:
      - {by: fox, order: move, from: C1, to: D1, patrols: 1}
      - {by: fox, order: fight, until: 0, dice: [6, 1, 1, 6, 1, 1]}
      - expect: {factions.fox.treasury: null, factions.owl.units.D1.patrol: 1}
