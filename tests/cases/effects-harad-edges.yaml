campaign:
  akeras: 1
  name: Cases
  rules: harad
  house_rules:
    units:
      golem: {hidden: true, like: heavy_infantry}
    technologies:
      runes: {cost: {crown: 1}}
      golemry: {hidden: true, requires: [runes], cost: {crown: 1}}
    actions:
      levy: {effects: [{units: {light_infantry: 1}}]}
      scry: {target: place, range: 2, effects: [{report: true}]}
      blight: {target: place, effects: [{modifier: {effect: production, size: -1, turns: 2}, to: target}]}
      salt: {target: place, effects: [{modifier: {effect: production, size: -1, turns: 1, at: oasis}}]}
      once: {per_campaign: 1, effects: [{points: 1}]}
      dear: {cost: {crown: 8}, effects: [{goods: {crown: -5}}]}
      murder: {target: faction, secret: true, effects: [{units: {light_infantry: -1}, to: target}]}
      luck: {roll: {die: 20, outcomes: [{faces: [20], effects: [{points: 3}]}]}}
    events:
      rain: {effects: [{modifier: {effect: production, size: 1, turns: 2, at: field}}]}
      storm: {effects: [{modifier: {effect: closed, size: 1, turns: 1, at: heath}}]}
      boon: {effects: [{modifier: {effect: income, size: 100, turns: 1}}]}
      dearth: {effects: [{modifier: {effect: production, size: -9, good: food, turns: 1}}]}
      wake: {effects: [{units: {golem: 1}, to: [north]}]}
      fever: {effects: [{units: {light_infantry: -2}}]}
      zeal: {effects: [{modifier: {effect: power, size: 2, turns: 1}, to: [north]}]}
    score:
      land: {per: territory, points: 1}
      gold: {per: crown, points: 1}
  territories:
    keep:  {kind: city, owner: north, yields: {wine: 1}}
    field: {kind: farmland, owner: north, yields: {food: 3}}
    town: {kind: city, owner: north}
    heath: {kind: wild}
    oasis: {kind: farmland, owner: south, yields: {food: 4}}
    souk:  {kind: city, owner: south}
  borders: [[keep, field], [keep, town], [field, heath], [heath, oasis], [oasis, souk]]
  factions:
    north: {treasury: {crown: 10}}
    south: {}
  table: {turn: 1, phase: planning}

cases:
  - name: Units come to the first city, or to the place given
    steps:
      - {by: north, order: house_action, action: levy}
      - expect: {factions.north.units: {keep: {light_infantry: 1}}}
      - {by: north, order: house_action, action: levy, at: field}
      - {by: north, order: house_action, action: levy, at: souk, refused: out_of_range}
      - expect: {factions.north.units: {keep: {light_infantry: 1}, field: {light_infantry: 1}}}
  - name: Land gives range
    steps:
      - {by: north, order: house_action, action: scry, at: souk, refused: true}
      - {by: north, order: house_action, action: scry, at: oasis}
  - name: A modifier with a place is laid once, and its turns include the present one
    steps:
      - {by: orga, order: fire_event, event: rain}
      - &next {by: orga, order: next_phase}
      - *next
      - *next
      - *next
      - expect: {factions.north.treasury.food: 4, factions.south.treasury.food: 4}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.north.treasury.food: 8}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.north.treasury.food: 11}
  - name: A modifier for a place's owner falls on nobody in the wild
    steps:
      - {by: north, order: house_action, action: blight, at: heath}
      - expect: {modifiers: null}
      - {by: north, order: house_action, action: blight, at: souk}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.south.treasury.food: 3, factions.north.treasury.food: 3}
  - name: A harvest stops at zero, for the good named alone
    steps:
      - {by: orga, order: fire_event, event: dearth, factions: [north]}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.north.treasury.food: null, factions.north.treasury.wine: 1, factions.south.treasury.food: 4}
      - {as: south, expect: {house_rules.events.dearth: null}}
  - name: A storm halts a march that was approved before it
    given: {factions.north.units: {keep: {light_cavalry: 1}}}
    steps:
      - {by: north, order: march, from: keep, path: [field, heath]}
      - {by: orga, order: fire_event, event: storm}
      - *next
      - expect: {factions.north.units: {field: {light_cavalry: 1}}}
  - name: A fever thins a troop that has a march to make
    given: {factions.north.units: {keep: {light_infantry: 3}}}
    steps:
      - {by: north, order: march, from: keep, path: [field]}
      - {by: orga, order: fire_event, event: fever}
      - *next
      - expect: {factions.north.units: {field: {light_infantry: 1}}}
  - name: The cost is paid before the effects, which stop at zero
    steps:
      - {by: north, order: house_action, action: dear}
      - expect: {factions.north.treasury: null}
  - name: A limit is each faction's own
    steps:
      - {by: north, order: house_action, action: once}
      - {by: south, order: house_action, action: once}
      - {by: north, order: house_action, action: once, refused: true}
  - name: A die may have twenty faces
    steps:
      - {by: north, order: house_action, action: luck, dice: [20]}
      - expect: {factions.north.points: 3}
  - name: A murder is never refused for want of a victim
    given: {factions.south.units: {souk: {light_infantry: 1}}}
    steps:
      - &murder {by: north, order: house_action, action: murder, against: south}
      - *murder
      - expect: {factions.south.units: null}
  - name: An action against a nation may name the place of its units
    given: {factions.south.units: {oasis: {light_infantry: 2}}}
    steps:
      - {by: north, order: house_action, action: murder, at: oasis, refused: needs_a_target}
      - {by: north, order: house_action, action: murder, against: south, at: oasis}
      - expect: {factions.south.units: {oasis: {light_infantry: 1}}}
  - name: A hidden unit is known to the faction that an event gives one
    steps:
      - {by: orga, order: fire_event, event: wake}
      - {as: north, expect: {house_rules.units.golem.like: heavy_infantry}}
      - {as: south, expect: {house_rules.events: null}}
  - name: A hidden technology is known once its requirements are met
    steps:
      - {as: north, expect: {house_rules.technologies.golemry: null}}
      - {by: north, order: research, technology: runes}
      - {by: north, order: research, technology: golemry}
      - {as: south, expect: {house_rules.technologies.golemry: null}}
  - name: A modifier laid in mid-battle counts in it
    given: {factions.north.enemies: [south], factions.north.units: {heath: {light_infantry: 1}},
            factions.south.units: {oasis: {light_infantry: 1}}}
    steps:
      - {by: north, order: march, from: heath, path: [oasis]}
      - *next
      - *next
      - expect: {battles.oasis.power.attacker: 1}
      - {by: orga, order: fire_event, event: zeal}
      - expect: {battles.oasis.power.attacker: 3}
  - name: Awards may be taken back, and the ending keeps its standings
    steps:
      - {by: orga, order: award, faction: south, points: -5, reason: Late}
      - {by: orga, order: end_campaign}
      - expect: {ending.standings: {north: 13, south: -3}}
      - {by: north, order: house_action, action: levy, refused: true}
