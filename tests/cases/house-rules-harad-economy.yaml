campaign:
  akeras: 1
  name: Cases
  rules: harad
  house_rules:
    goods:
      mana: {converts_to: {crown: 7, food: 1}}
      silk: {tags: [luxury], modifiers: [{effect: income, size: 50, when: {imported: true}}]}
      purse: {tags: [item], modifiers: [{effect: income, size: 5}]}
    units:
      golem: {cost: {iron: 1}, upkeep: {mana: 1}}
      wizard: {upkeep: {mana: 1, food: 1}, rank: 9}
      imp: {upkeep: {mana: 1}}
      mercenary: {upkeep: {crown: 10}}
      ghost: {like: light_infantry, upkeep: {}}
      serf: {power: 0, yields: {iron: 1}, modifiers: [{effect: production, size: 2, good: mana, per: 2}]}
      knight: {like: heavy_cavalry, requires: [stirrups], cost: {horse: 1, iron: 5, mana: 1}}
      heavy_cavalry: {upgrades_to: [knight]}
    terrains:
      terraces: {modifiers: [{effect: production, size: 1}, {effect: income, size: 4}]}
    technologies:
      stirrups: {cost: {crown: 10}}
      irrigation: {cost: {crown: 100}, modifiers: [{effect: production, size: 1, good: food}]}
      conscription: {modifiers: [{effect: recruits, size: 1}, {effect: upkeep, size: -1}]}
  territories:
    keep:  {kind: city, owner: north, yields: {iron: 1}}
    field: {kind: farmland, owner: north, yields: {food: 3}}
    mine:  {kind: farmland, owner: north, yields: {iron: 3}}
    hall:  {kind: city, owner: west, yields: {amber: 1}}
    souk:  {kind: city, owner: south, yields: {spices: 1}}
    oasis: {kind: farmland, owner: south, yields: {food: 6}}
    wood:  {kind: wild, terrain: forest}
    heath: {kind: wild}
    dunes: {kind: wild, terrain: desert}
    bay:   {kind: sea}
    gulf:  {kind: sea}
  borders: [[keep, field], [keep, mine], [mine, hall], [field, wood], [field, heath], [field, souk], [heath, oasis],
            [oasis, souk], [wood, heath], [mine, dunes], [keep, bay], [bay, gulf]]
  factions:
    north: {enemies: [south], seafaring: true}
    west: {}
    south: {}
  table: {turn: 1, phase: planning}

cases:
  - name: Famine takes only the units that use the good that is short, by rank and then by key
    given:
      factions.north.treasury: {mana: 1, food: 9}
      factions.north.units: {keep: {light_infantry: 1, wizard: 1, imp: 1, golem: 1}}
      table.phase: resolution
    steps:
      - &next {by: orga, order: next_phase}
      - expect:
          factions.north.units.keep: {light_infantry: 1, wizard: 0, golem: 0, imp: 1}
          factions.north.treasury: {mana: 0, food: 11, iron: 4, crown: 90}
  - name: A unit lost for one good spares those that its other rations can feed
    given:
      factions.north.units: {keep: {light_infantry: 3, wizard: 1}}
      table.phase: resolution
    steps:
      - *next
      - expect: {factions.north.units.keep: {light_infantry: 3, wizard: 0}, factions.north.treasury.food: 0}
  - name: A unit with no upkeep never starves
    given:
      factions.north.units: {keep: {ghost: 2, light_cavalry: 2}}
      table.phase: resolution
    steps:
      - *next
      - expect: {factions.north.units.keep: {ghost: 2, light_cavalry: 1}}
  - name: Upkeep in crowns is due before the tax arrives
    given:
      factions.north.treasury: {crown: 15}
      factions.north.units: {keep: {mercenary: 2}}
      table.phase: resolution
    steps:
      - *next
      - expect: {factions.north.units.keep.mercenary: 1, factions.north.treasury.crown: 95}
  - name: A good's modifier holds once, and a luxury from home brings nothing
    given: {factions.north.treasury: {purse: 3, silk: 2}, table.phase: resolution}
    steps:
      - *next
      - expect: {factions.north.treasury.crown: 95}
  - name: Units yield, and better the land that they stand on
    given: {factions.north.units: {field: {serf: 3}, heath: {serf: 1}}, table.phase: resolution}
    steps:
      - *next
      - expect: {factions.north.treasury: {iron: 8, mana: 2, food: 3, crown: 90}}
  - name: A terrain betters its harvest, and pays its owner
    given: {territories.field.terrain: terraces, table.phase: resolution}
    steps:
      - *next
      - expect: {factions.north.treasury: {food: 4, iron: 4, crown: 94}}
  - name: A technology betters only the land that yields the good
    given: {factions.north.technologies: [irrigation], table.phase: resolution}
    steps:
      - *next
      - expect: {factions.north.treasury: {food: 4, iron: 4, crown: 90}}
  - name: A subject spelt like a technology is not that technology
    given: {factions.north.treasury: {crown: 100}, factions.north.units: {keep: {heavy_cavalry: 1}}}
    steps:
      - {by: north, order: research, subject: conscription, ruling: {cost: 0}}
      - {by: north, order: recruit, at: keep, unit: imp, count: 2, refused: levy_limit}
      - {by: north, order: research, technology: conscription}
      - {by: north, order: research, technology: conscription, refused: already_researched}
      - {by: north, order: recruit, at: keep, unit: imp, count: 2}
  - name: An upgrade needs the new unit's technology, and costs the difference
    given:
      factions.north.treasury: {crown: 10, iron: 2, mana: 1}
      factions.north.units: {keep: {heavy_cavalry: 1}}
    steps:
      - {by: north, order: upgrade, at: keep, unit: heavy_cavalry, to: knight, refused: needs_technology}
      - {by: north, order: research, technology: stirrups}
      - {by: north, order: upgrade, at: keep, unit: heavy_cavalry, to: knight}
      - expect: {factions.north.units.keep.knight: 1, factions.north.treasury: {crown: 0, iron: 0, mana: 0}}
  - name: A good converts as the catalogue says, and a setting wins for gold alone
    given:
      settings: {crowns_per_gold: 40}
      house_rules.goods.gold: {converts_to: {crown: 500}}
      factions.north.treasury: {mana: 2, gold: 1, iron: 1}
    steps:
      - {by: north, order: convert, good: iron, refused: not_convertible}
      - {by: north, order: convert, good: mana, count: 2}
      - {by: north, order: convert, good: gold}
      - expect: {factions.north.treasury: {crown: 54, food: 2, iron: 1}}
  - name: An order's cost replaces a fixed price, and adds once to one that grows
    given:
      house_rules.orders: {breed: {cost: {mana: 1}}, recruit: {cost: {crown: 5}}, march: {cost: {mana: 1}}}
      factions.north.technologies: [conscription]
      factions.north.treasury: {mana: 1, crown: 5, iron: 2}
    steps:
      - {by: north, order: breed, at: field}
      - {by: north, order: recruit, at: keep, unit: golem, count: 2}
      - {by: north, order: march, from: keep, path: [field], refused: cannot_pay}
      - expect: {factions.north.treasury: {mana: 0, crown: 0, iron: 0}}
  - name: Accepting an offer pays its own cost too
    given:
      house_rules.orders: {accept: {cost: {crown: 3}}}
      factions.north.treasury: {purse: 1}
      factions.west.treasury: {crown: 10}
    steps:
      - {by: north, order: offer, to: west, route: direct, give: {purse: 1}, get: {crown: 6}}
      - {by: west, order: accept, from: north}
      - expect: {factions.west.treasury: {crown: 1, purse: 1}, factions.north.treasury.crown: 6}
  - name: The tax is paid in the good that the catalogue names, and may be nothing
    given: {house_rules.numbers: {money: mana, lowest_tax: 0, usual_tax: 2, highest_tax: 5}}
    steps:
      - {by: north, order: set_tax, rate: 6, refused: tax_out_of_range}
      - {by: north, order: set_tax, rate: 0}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.north.treasury.mana: 0, factions.south.treasury: {mana: 4, food: 6, spices: 1}}
  - name: Spies steal an item
    given: {factions.north.units: {souk: {spy_network: 1}}, factions.south.treasury: {purse: 1}}
    steps:
      - {by: north, order: spy, at: souk, action: steal, good: purse}
      - expect: {factions.north.treasury.purse: 1, factions.south.treasury.purse: 0}
