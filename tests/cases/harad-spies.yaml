campaign:
  akeras: 1
  name: Spies
  rules: harad
  territories:
    home: {kind: farmland, owner: red}
    town: {kind: city, owner: blue}
    farm: {kind: farmland, owner: blue, yields: {food: 6, iron: 1}}
    moor: {kind: wild}
    far:  {kind: farmland, owner: blue, yields: {food: 2}}
    sea:  {kind: sea}
  borders: [[home, town], [town, farm], [town, moor], [town, sea], [farm, far]]
  factions:
    red: {units: {town: {spy_network: 1}}, treasury: {gold: 2}}
    blue: {treasury: {wine: 1}, units: {farm: {light_infantry: 2}}}

cases:
  - name: A network acts in its reach, against somebody else, for the ORGA's price
    steps:
      - {by: red, order: spy, at: home, action: move, target: town, refused: no_network}
      - {by: red, order: spy, at: town, action: move, target: sea, refused: not_next_door}
      - {by: red, order: spy, at: town, action: move, target: far, refused: not_next_door}
      - {by: red, order: spy, at: town, action: sabotage, target: far, refused: out_of_reach}
      - {by: red, order: spy, at: town, action: counter_order, target: farm, refused: no_victim}
      - {by: red, order: spy, at: town, action: poison, target: home, refused: oneself}
      - {by: red, order: spy, at: town, action: steal, good: iron, refused: not_a_luxury}
      - {by: red, order: spy, at: town, action: sabotage, ruling: {effect: prisoners}, refused: no_such_harm}
      - {by: red, order: spy, at: town, action: sabotage, target: moor, against: blue, ruling: {effect: production}, refused: not_their_land}
      - {by: red, order: spy, at: town, action: move, target: moor, ruling: {cost: {gold: 3}}, refused: cannot_pay}

  - name: A network acts once a turn, wherever it moves
    steps:
      - {by: red, order: spy, at: town, action: move, target: moor, ruling: {cost: {gold: 1}}}
      - {by: red, order: spy, at: moor, action: move, target: town, refused: network_spent}
      - &next {by: orga, order: next_phase}
      - *next
      - *next
      - *next
      - {by: red, order: spy, at: moor, action: steal, good: wine, refused: nobody_to_rob}
      - {by: red, order: spy, at: moor, action: move, target: town}
      - expect: {factions.red.units: {town: {spy_network: 1}}, factions.red.treasury.gold: 1}

  - name: Theft is blind, and a new network acts in the turn of its recruiting
    given: {factions.red.treasury: {gold: 5, crown: 1000}}
    steps:
      - &steal {by: red, order: spy, at: town, action: steal, good: wine, ruling: {cost: {gold: 1}}}
      - {by: red, order: recruit, at: town, unit: spy_network}
      - *steal
      - expect: {factions.red.treasury: {wine: 1}, factions.red.imported: {wine: 1}, factions.blue.treasury: null}
      - {as: blue, expect: {factions.red.units: null, factions.red.agents: null}}

  - name: A counter-order also stops the marches given after it, and only from there
    given: {factions.blue.units: {farm: {light_infantry: 1}, far: {light_infantry: 1}}}
    steps:
      - {by: red, order: spy, at: town, action: counter_order, target: farm, against: blue}
      - {by: blue, order: march, from: farm, path: [far]}
      - {by: blue, order: march, from: far, path: [farm, town]}
      - {as: blue, expect: {factions.red.counter_orders: null}}
      - *next
      - expect: {factions.blue.units: {farm: {light_infantry: 1}, town: {light_infantry: 1}}}

  - name: With marches at once, a counter-order stops those still to come
    given: {settings.marches: at_once}
    steps:
      - {by: blue, order: march, from: farm, path: [far], units: {light_infantry: 1}}
      - {by: red, order: spy, at: town, action: counter_order, target: farm, against: blue}
      - {by: blue, order: march, from: farm, path: [far]}
      - expect: {factions.blue.units: {farm: {light_infantry: 1}, far: {light_infantry: 1}}}

  - name: Sabotage weakens production, and ends by itself
    steps:
      - {by: red, order: spy, at: town, action: sabotage, target: farm, ruling: {effect: production, size: 2, turns: 1}}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.blue.treasury: {wine: 1, food: 4, crown: 90}, modifiers: null}

  - name: Poison weakens a troop in battle
    given: {factions.red.enemies: [blue], factions.red.units: {town: {spy_network: 1}, far: {light_infantry: 1}}}
    steps:
      - {by: red, order: spy, at: town, action: poison, target: farm, ruling: {effect: troops, size: 1, turns: 1}}
      - {by: red, order: march, from: far, path: [farm]}
      - *next
      - expect: {battles.farm.power: {attacker: 1, defender: 1}}

  - name: Poison kills prisoners, or spoils a whole nation's harvest
    given: {factions.blue.prisoners: {red: 5}, settings.spy_actions: 2}
    steps:
      - {by: red, order: spy, at: town, action: poison, ruling: {effect: prisoners, size: 3, turns: 2}}
      - {by: red, order: spy, at: town, action: poison, good: food, ruling: {effect: production, nationwide: true, size: 1, turns: 1}}
      - {by: red, order: spy, at: town, action: poison, refused: network_spent}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.blue.prisoners: {red: 2}, factions.blue.treasury: {wine: 1, food: 3, iron: 1, crown: 90}}
