campaign:
  akeras: 1
  name: Cases
  rules: harad
  house_rules:
    technologies:
      alchemy: {cost: {crown: 1}}
    actions:
      brew: {requires: [alchemy], per_turn: 1, effects: [{goods: {gold: 1}}]}
      rally: {phases: [setup, instances], cost: {crown: 5}, effects: [{units: {light_infantry: 1}}]}
      block: {target: place, range: 1, per_turn: 1, effects: [{modifier: {effect: closed, turns: 1}}]}
      burn: {target: place, secret: true, per_turn: 2, effects: [{goods: {food: -2}, to: target}]}
      steal: {target: faction, secret: true, per_turn: 1, effects: [{take: {spices: 5}}]}
      drop: {target: place, per_turn: 9, effects: [{units: {light_infantry: 6}}]}
      ride: {target: place, per_turn: 9, effects: [{units: {light_cavalry: 1}}]}
    events:
      levy: {effects: [{units: {light_infantry: 2, galley: 1}}]}
      fleet: {effects: [{units: {galley: 1, light_infantry: 6, spy_network: 1}, to: [north]}]}
      wreck: {effects: [{units: {galley: -1}}]}
      rout: {effects: [{units: {light_infantry: -9}, to: [south]}]}
    score:
      land: {per: territory, points: 1}
      cities: {per: city, points: 3}
      host: {per: light_infantry, points: 2}
  territories:
    keep:  {kind: city, owner: north}
    field: {kind: farmland, owner: north}
    souk:  {kind: city, owner: south}
    heath: {kind: wild}
    wood:  {kind: wild, terrain: forest}
    bay:   {kind: sea}
  borders: [[keep, field], [field, heath], [heath, souk], [keep, bay], [keep, wood]]
  factions:
    north: {treasury: {crown: 10}}
    south: {}
    nomads: {}
  table: {turn: 1, phase: planning}

cases:
  - name: An action needs its technology, and its limit is for one turn
    steps:
      - {by: north, order: house_action, action: brew, refused: requirement_missing}
      - {by: north, order: research, technology: alchemy}
      - &brew {by: north, order: house_action, action: brew}
      - {by: north, order: house_action, action: brew, refused: turn_limit}
      - &next {by: orga, order: next_phase}
      - {by: south, order: house_action, action: steal, against: north, refused: not_planning}
      - *next
      - *next
      - *next
      - *brew
      - expect: {factions.north.treasury.gold: 2}
  - name: An action may belong to other steps than planning
    steps:
      - {by: north, order: house_action, action: rally, refused: wrong_phase}
      - *next
      - {by: north, order: house_action, action: rally}
      - expect: {factions.north.units: {keep: {light_infantry: 1}}, factions.north.treasury.crown: 5}
  - name: A range is counted in borders, and an action closes the place that it names
    given: {factions.north.units: {field: {light_infantry: 1}}}
    steps:
      - {by: north, order: house_action, action: block, at: souk, refused: out_of_range}
      - {by: north, order: house_action, action: block, at: heath}
      - {by: north, order: march, from: field, path: [heath], refused: closed}
  - name: A place's target is its owner, or nobody
    given: {factions.south.treasury: {food: 1}}
    steps:
      - {by: north, order: house_action, action: burn, at: heath}
      - expect: {factions.south.treasury: {food: 1}}
      - {by: north, order: house_action, action: burn, at: souk}
      - expect: {factions.south.treasury: null}
  - name: A stolen luxury is imported, and the victim's statement does not name the thief
    given: {factions.south.treasury: {spices: 2}}
    steps:
      - {by: north, order: house_action, action: steal, against: south}
      - expect: {factions.north.imported: {spices: 2}}
      - {as: south, expect: {factions.south.ledger.lines: [{cause: action, counts: {spices: -2}}]}}
  - name: Units come to the first city, where there is one and it can hold them
    steps:
      - {by: orga, order: fire_event, event: levy}
      - expect: {factions.south.units: {souk: {light_infantry: 2}}, factions.nomads.units: null}
  - name: Water takes only those that a ship has room for, and they sink with it
    steps:
      - {by: north, order: house_action, action: drop, at: bay}
      - {by: north, order: house_action, action: ride, at: wood}
      - expect: {factions.north.units: null}
      - {by: orga, order: fire_event, event: fleet, at: bay}
      - expect: {factions.north.units: {bay: {galley: 1, light_infantry: 4}}}
      - {by: orga, order: fire_event, event: wreck, at: bay}
      - expect: {factions.north.units: null}
  - name: Units that appear before an enemy after planning must fight, and a battle with one side closes
    given: {factions.north.enemies: [south], factions.south.units: {heath: {light_infantry: 1}}, table.phase: setup}
    steps:
      - {by: orga, order: fire_event, event: levy, factions: [north], at: heath}
      - expect: {battles.heath.power: {attacker: 1, defender: 2}}
      - {by: orga, order: fire_event, event: rout, at: heath}
      - expect: {battles: null}
  - name: A request, a change of tax and a mission are answered with effects
    steps:
      - {by: north, order: request, text: A feast?, ruling: {effects: [{goods: {crown: -4}}]}}
      - {by: north, order: set_tax, rate: 25}
      - {by: orga, order: answer_tax, faction: north, effects: [{points: 1}]}
      - {by: orga, order: set_mission, mission: m, text: Hold, reward: {points: 2}, effects: [{goods: {iron: 9}}]}
      - {by: orga, order: complete_mission, mission: m, faction: north, effects: [{goods: {iron: 1}}]}
      - expect: {factions.north.points: 3, factions.north.treasury: {crown: 6, iron: 1}}
      - {as: south, expect: {factions.north.points: 0}}
  - name: A city is a territory too, and the end shows every score
    given: {factions.south.units: {souk: {light_infantry: 2}}}
    steps:
      - {by: orga, order: award, faction: north, points: 1, reason: A fine speech}
      - {by: orga, order: write_epilogue, faction: nomads, text: They rode on.}
      - {by: orga, order: end_campaign}
      - {as: south, expect: {ending.standings: {north: 6, south: 8, nomads: 0}, factions.north.treasury: null}}
      - {by: north, order: set_tax, rate: 25, refused: campaign_ended}
      - {by: orga, order: show_finale, slide: 1}
      - {by: orga, order: lift_fog}
      - {as: south, expect: {factions.north.treasury.crown: 10}}
