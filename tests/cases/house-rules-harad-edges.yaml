campaign:
  akeras: 1
  name: Cases
  rules: harad
  house_rules:
    goods:
      silk: {tags: [luxury], modifiers: [{effect: recruits, size: 1, when: {imported: true}}]}
      idol: {tags: [item], hidden: true, modifiers: [{effect: power, size: 4}]}
      larder: {tags: [item], modifiers: [{effect: upkeep, size: -5}]}
    units:
      golem: {upkeep: {iron: 2}, power: 3}
      automaton: {upkeep: {iron: 2}, power: 3}
      mercenary: {upkeep: {iron: 1, food: 1}, rank: 9}
      zealot: {power: 1, forced_pace: 2, modifiers: [{effect: power, size: 2, per: 3}]}
      coward: {power: 3, forced_pace: 2, modifiers: [{effect: power, size: -1}]}
      levy_spear: {like: heavy_infantry}
      wagon: {tags: [siege], pace: 2, forced_pace: 3}
      wraith: {hidden: true, requires: [necromancy], cost: {iron: 1}, power: 2}
      barge: {like: fishing_boat, requires: [necromancy]}
      knight: {like: heavy_cavalry, modifiers: []}
      galley: {power: 7}
    terrains:
      bog: {slows: [siege], modifiers: [{effect: power, size: -1, when: {against: mounted}}]}
      waste: {lost_on: 3}
      forest: {closed_to: [], slows: []}
    technologies:
      necromancy: {cost: {crown: 10}}
      lichdom: {hidden: true, requires: [necromancy], cost: {crown: 10}}
      mining: {modifiers: [{effect: production, size: 2, good: iron, when: {kind: farmland}}]}
    orders:
      march: {cost: {food: 1}}
      declare_war: {cost: {crown: 5}}
      set_tax: {cost: {crown: 5}}
      research: {cost: {crown: 5}}
      convert: {cost: {crown: 5}}
      exploit: {cost: {}}
      upgrade: {cost: {crown: 5}}
      decline: {cost: {crown: 5}}
      voyage: {cost: {crown: 5}}
      spy: {cost: {crown: 5}}
      offer: {cost: {crown: 5}}
      request: {cost: {crown: 5}}
      finish: {cost: {crown: 5}}
  territories:
    keep:  {kind: city, owner: north, yields: {silk: 1}}
    field: {kind: farmland, owner: north, yields: {food: 3}}
    mine:  {kind: farmland, owner: north, yields: {iron: 3}}
    hall:  {kind: city, owner: west, yields: {amber: 1}}
    souk:  {kind: city, owner: south, yields: {spices: 1}}
    oasis: {kind: farmland, owner: south, yields: {food: 6}}
    fen:   {kind: wild, terrain: bog}
    wood:  {kind: wild, terrain: forest}
    heath: {kind: wild}
    salt:  {kind: wild, terrain: waste}
    bay:   {kind: sea}
    gulf:  {kind: sea}
  borders: [[keep, field], [keep, mine], [mine, hall], [field, fen], [field, wood], [field, heath], [field, souk],
            [heath, oasis], [oasis, souk], [fen, heath], [wood, heath], [mine, salt], [keep, bay], [bay, gulf]]
  factions:
    north: {enemies: [south], seafaring: true, treasury: {food: 10, crown: 100}}
    west: {}
    south: {}
  table: {turn: 1, phase: planning}

cases:
  - name: Famine takes the ranked before the unranked, and those by key
    given:
      factions.north.treasury: {}
      factions.north.units: {keep: {golem: 1, automaton: 1, mercenary: 1, light_infantry: 2}}
      territories.mine.yields: {iron: 2}
    steps:
      - &next {by: orga, order: next_phase}
      - *next
      - *next
      - *next
      - expect: {factions.north.units: {keep: {golem: 1, light_infantry: 2}}, factions.north.treasury: {food: 1, silk: 1, crown: 90}}
  - name: Two goods short at once
    given:
      factions.north.treasury: {}
      factions.north.units: {keep: {golem: 2, light_infantry: 2, heavy_infantry: 2}}
    steps:
      - *next
      - *next
      - *next
      - *next
      - expect:
          factions.north.units: {keep: {golem: 1, light_infantry: 1, heavy_infantry: 2}}
          factions.north.treasury: {iron: 1, silk: 1, crown: 90}
  - name: An item that lowers upkeep never makes food
    given: {factions.north.treasury: {larder: 2}, factions.north.units: {keep: {light_infantry: 2}}}
    steps: [*next, *next, *next, *next, {expect: {factions.north.treasury.food: 3}}]
  - name: A group is counted over the whole side, allies included
    given:
      factions.north.units: {field: {zealot: 2}}
      factions.west: {allies: [north], enemies: [south], treasury: {food: 1}, units: {field: {zealot: 2}}}
    steps:
      - &attack {by: north, order: march, from: field, path: [souk]}
      - {by: west, order: march, from: field, path: [souk]}
      - *next
      - expect: {battles.souk.power.attacker: 6}
  - name: The forced do not fill a group, and keep their penalties
    given: {factions.north.units: {field: {zealot: 2}, keep: {zealot: 1, coward: 2}}}
    steps:
      - *attack
      - {by: north, order: march, from: keep, path: [field, souk]}
      - *next
      - expect: {battles.souk.power.attacker: 7}
  - name: A copy of heavy infantry has pikes, with a cap of its own
    given:
      factions.north.units: {field: {levy_spear: 4, heavy_infantry: 2}}
      factions.south.units: {souk: {light_cavalry: 3}}
    steps: [*attack, *next, {expect: {battles.souk.breakdown.attacker: {units: 12, pikes: 5}}}]
  - name: A terrain slows only its tags, and an emptied list opens a forest
    given: {factions.north.units: {field: {wagon: 1, light_cavalry: 1, light_infantry: 1}}}
    steps:
      - {by: north, order: march, from: field, path: [fen, heath], units: {wagon: 1}, refused: true}
      - {by: north, order: march, from: field, path: [fen, heath], units: {light_infantry: 1}}
      - {by: north, order: march, from: field, path: [wood, heath], units: {light_cavalry: 1}}
      - *next
      - expect: {factions.north.units.heath: {light_infantry: 1, light_cavalry: 1}, factions.north.treasury.food: 8}
  - name: A new terrain keeps its own faces whatever the desert's setting
    given: {settings.lost_on: 0, factions.north.units: {mine: {wagon: 1}}}
    steps:
      - {by: north, order: march, from: mine, path: [salt]}
      - {by: orga, order: next_phase, dice: [3, 1]}
      - expect: {factions.north.units: {hall: {wagon: 1}}}
  - name: A closed territory is public, and opens when its turns are over
    given: {factions.north.units: {field: {wagon: 1}}}
    steps:
      - {by: orga, order: grant_modifier, effect: closed, at: heath, turns: 1}
      - &heath {by: north, order: march, from: field, path: [heath], refused: true}
      - {by: north, order: march, from: field, path: [heath, oasis], refused: true}
      - *next
      - *next
      - *next
      - *next
      - {by: north, order: march, from: field, path: [heath]}
  - name: A troop may leave a closed territory
    given: {factions.north.units: {field: {wagon: 1}}}
    steps:
      - {by: orga, order: grant_modifier, effect: closed, at: field}
      - {by: north, order: march, from: field, path: [heath]}
      - *next
      - expect: {factions.north.units: {heath: {wagon: 1}}}
  - name: A luxury that comes home again came from another nation, and stops when it is gone
    given: {factions.west.treasury: {silk: 1, crown: 5}}
    steps:
      - &raise {by: north, order: recruit, at: keep, unit: wagon}
      - {by: north, order: recruit, at: keep, unit: wagon, refused: true}
      - {by: west, order: offer, to: north, route: direct, give: {silk: 1}}
      - {by: north, order: accept, from: west}
      - *raise
      - {by: north, order: offer, to: west, route: direct, give: {silk: 1}}
      - {by: west, order: accept, from: north}
      - expect: {factions.west.imported: {silk: 1}, factions.north.imported: null}
  - name: A hidden entry fails as an unknown one until its requirement is met
    given: {factions.north.treasury: {crown: 100, iron: 1}}
    steps:
      - {by: north, order: research, technology: necromancy}
      - {by: north, order: research, technology: lichdom}
      - {by: north, order: recruit, at: keep, unit: wraith}
      - expect: {factions.north.treasury: {crown: 70}, factions.north.technologies: [necromancy, lichdom]}
  - name: A subject opens no ship, brings no modifier, and leaves the technology to research
    given: {factions.north.treasury: {crown: 100, gold: 1, iron: 2, food: 4}}
    steps:
      - {by: north, order: research, subject: necromancy}
      - {by: north, order: research, subject: mining}
      - {by: north, order: recruit, at: bay, unit: barge, refused: true}
      - {by: north, order: research, technology: necromancy}
      - {by: north, order: recruit, at: bay, unit: barge}
      - {by: north, order: research, technology: necromancy, refused: true}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.north.treasury.iron: 3}
  - name: A technology stays when a subject is then spelt like it
    steps:
      - {by: north, order: research, technology: mining}
      - {by: north, order: research, subject: mining}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.north.treasury.iron: 5}
  - name: Any order can have a price
    given:
      factions.north.treasury: {crown: 35, horse: 2, iron: 2}
      factions.north.units: {keep: {light_infantry: 1}, bay: {galley: 1}, souk: {spy_network: 1}}
      territories.mine.exploited: false
    steps:
      - {by: north, order: declare_war, against: west}
      - {by: north, order: set_tax, rate: 35}
      - {by: north, order: convert, good: horse, count: 2}
      - {by: north, order: exploit, at: mine}
      - {by: north, order: upgrade, at: keep, unit: light_infantry, to: heavy_infantry}
      - {by: north, order: voyage, from: bay, to: gulf}
      - {by: north, order: request, text: A word}
      - {by: north, order: finish}
      - expect: {factions.north.treasury: {food: 6}}
      - {by: north, order: set_tax, rate: 30, refused: cannot_pay}
  - name: A conversion's price is due before its gain
    given: {factions.north.treasury: {gold: 1}}
    steps: [{by: north, order: convert, good: gold, refused: cannot_pay}]
  - name: A warship has the catalogue's power
    given: &at_sea {factions.north.units: {bay: {galley: 1}}, factions.south.units: {bay: {galley: 1}}}
    steps:
      - &board {by: north, order: attack_at_sea, at: bay, against: south}
      - *next
      - expect: {battles.bay.power.attacker: 7}
  - name: A setting that differs wins over the catalogue
    given: {settings.galley_power: 4, factions.north.units: {bay: {galley: 1}}, factions.south.units: {bay: {galley: 1}}}
    steps: [*board, *next, {expect: {battles.bay.power.attacker: 4}}]
  - name: A battle shows a hidden item's size without its name
    given: {factions.south.treasury: {idol: 1}, factions.north.units: {field: {wagon: 1}}}
    steps:
      - *attack
      - *next
      - expect: {battles.souk.breakdown.defender.idol: 4}
      - {as: north, expect: {battles.souk.power.defender: 7}}
