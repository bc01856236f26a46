# Land, recruiting, prisoners, modifiers and the end of a turn.
campaign:
  akeras: 1
  name: Accounts
  rules: harad
  territories:
    town:  {kind: city, owner: red, yields: {wine: 1}}
    corn:  {kind: farmland, owner: red, yields: {food: 4}}
    pit:   {kind: farmland, owner: red, yields: {iron: 2}, exploited: false}
    grove: {kind: wild, terrain: forest, owner: red}
    crag:  {kind: wild, terrain: mountain, owner: red}
    fort:  {kind: city, owner: blue}
    cove:  {kind: sea}
    deep:  {kind: sea}
  borders: [[town, corn], [corn, pit], [pit, grove], [pit, crag], [corn, fort], [town, cove], [cove, deep]]
  factions:
    red: {enemies: [blue]}
    blue: {}
    grey: {}

cases:
  - name: The tax goes from 20 to 40, and a change prompts the ORGA
    given: {factions.red.wealth: 7}
    steps:
      - {by: red, order: set_tax, rate: 19, refused: tax_out_of_range}
      - {by: orga, order: answer_tax, faction: red, refused: tax_unchanged}
      - {by: red, order: set_tax, rate: 20}
      - expect: {factions.red.tax_rate: 20, factions.red.tax_was: 30, factions.blue.tax_rate: 30}
      - {as: blue, expect: {factions.red.tax_rate: null, factions.red.tax_was: null, factions.red.wealth: null}}
      - {by: orga, order: answer_tax, faction: red, text: The people cheer.}
      - &next {by: orga, order: next_phase}
      - {by: red, order: set_tax, rate: 25, refused: not_planning}
      - {by: orga, order: next_phase, phase: planning, refused: step_over}
      - *next
      - *next
      - *next
      - expect: {factions.red.treasury.crown: 47, factions.red.tax_was: null}
      - {by: orga, order: undo}
      - expect: {table: {turn: 1, phase: resolution}, factions.red.treasury: null}

  - name: A campaign can tax every territory owned
    given: {settings.taxed: owned, table.phase: resolution}
    steps: [*next, {expect: {factions.red.treasury.crown: 150}}]

  - name: Land is improved only where it can be, and once
    given: {factions.red.treasury: {crown: 500, horse: 3, food: 6}}
    steps:
      - {by: red, order: exploit, at: fort, refused: not_owned}
      - {by: red, order: exploit, at: grove, refused: barren}
      - {by: red, order: exploit, at: corn, refused: already_exploited}
      - {by: red, order: breed, at: town, refused: not_farmland}
      - {by: red, order: breed, at: pit, refused: not_exploited}
      - {by: red, order: harness, at: corn, good: iron, refused: not_yielded}
      - {by: red, order: exploit, at: pit}
      - {by: red, order: breed, at: pit}
      - {by: red, order: breed, at: pit, refused: has_stud}
      - {by: red, order: harness, at: corn, good: food}
      - {by: red, order: harness, at: corn, good: food, refused: has_draught}
      - expect: {factions.red.treasury: {horse: 1, food: 3}, territories.pit.stud: true, territories.corn.draught: food}

  - name: Conversions go one way, at the campaign's rate
    given: {settings.crowns_per_gold: 70, factions.red.treasury: {gold: 2, food: 3, crown: 100}}
    steps:
      - {by: red, order: convert, good: food, count: 3, refused: not_convertible}
      - {by: red, order: convert, good: gold, count: 3, refused: not_in_stock}
      - {by: red, order: convert, good: gold, count: 0, refused: nothing_chosen}
      - {by: red, order: convert, good: gold, count: 2}
      - expect: {factions.red.treasury: {food: 3, crown: 240}}

  - name: Five territories of any kind raise two combat units, and any number of scouts
    given: {factions.red.treasury: {iron: 20, food: 20, horse: 9, gold: 9, crown: 1000}, factions.blue.units: {corn: {light_infantry: 1}, town: {scout: 1}}}
    steps:
      - {by: red, order: recruit, at: fort, unit: scout, refused: not_own_land}
      - {by: red, order: recruit, at: corn, unit: light_infantry, refused: enemy_present}
      - {by: red, order: recruit, at: grove, unit: light_cavalry, refused: unfit_ground}
      - {by: red, order: recruit, at: crag, unit: scout, refused: unfit_ground}
      - {by: red, order: recruit, at: cove, unit: spy_network, refused: unfit_ground}
      - {by: red, order: recruit, at: town, unit: light_infantry, count: 3, refused: levy_limit}
      - {by: red, order: recruit, at: town, unit: scout, count: 3}
      - {by: red, order: recruit, at: grove, unit: heavy_infantry}
      - {by: red, order: recruit, at: town, unit: heavy_cavalry}
      - {by: red, order: recruit, at: town, unit: light_infantry, refused: levy_limit}
      - {by: red, order: recruit, at: fort, unit: spy_network}
      - {by: red, order: march, from: grove, path: [pit]}
      - expect: {factions.red.treasury: {iron: 11, food: 17, horse: 5, gold: 3}}
      - {as: blue, expect: {factions.red.units: {town: {heavy_cavalry: 1}, grove: {heavy_infantry: 1}}}}

  - name: Four territories raise one unit, and the limit is back next turn
    given: {territories.crag.owner: null, factions.red.treasury: {iron: 3, food: 4, horse: 1}, factions.red.recruited: 1, table.phase: resolution}
    steps:
      - *next
      - {by: red, order: recruit, at: town, unit: light_infantry, count: 2, refused: levy_limit}
      - {by: red, order: recruit, at: town, unit: light_cavalry}
      - expect: {factions.red.treasury: {iron: 2, food: 6, wine: 1, crown: 60}}

  - name: Ships are built by seafarers, on water that borders their land
    given: {factions.red.seafaring: true, factions.red.treasury: {gold: 13, iron: 18, food: 22}}
    steps:
      - {by: blue, order: recruit, at: cove, unit: galley, refused: not_seafaring}
      - {by: red, order: recruit, at: deep, unit: galley, refused: no_shipyard}
      - {by: red, order: recruit, at: town, unit: galley, refused: unfit_ground}
      - {by: red, order: recruit, at: cove, unit: galley, count: 201, refused: fleet_full}
      - {by: red, order: recruit, at: cove, unit: galley}
      - {by: red, order: recruit, at: cove, unit: trade_ship}
      - {by: red, order: recruit, at: cove, unit: fishing_boat}
      - {by: red, order: recruit, at: cove, unit: fishing_boat, refused: cannot_pay}
      - expect: {factions.red.treasury: null, factions.red.units: {cove: {galley: 1, trade_ship: 1, fishing_boat: 1}}}

  - name: Each upgrade costs the difference
    given:
      factions.red.treasury: {iron: 4, food: 2, horse: 2}
      factions.red.units: {town: {light_infantry: 3}, grove: {light_infantry: 1}, fort: {light_infantry: 1}}
    steps:
      - {by: red, order: upgrade, at: town, unit: heavy_infantry, to: light_cavalry, refused: no_such_upgrade}
      - {by: red, order: upgrade, at: fort, unit: light_infantry, to: heavy_infantry, refused: not_own_land}
      - {by: red, order: upgrade, at: grove, unit: light_infantry, to: light_cavalry, refused: unfit_ground}
      - {by: red, order: upgrade, at: town, unit: light_infantry, to: heavy_infantry}
      - {by: red, order: upgrade, at: town, unit: heavy_infantry, to: heavy_cavalry}
      - {by: red, order: upgrade, at: town, unit: light_infantry, to: light_cavalry}
      - expect: {factions.red.treasury: {iron: 2}}
      - {by: red, order: march, from: town, path: [corn], units: {light_infantry: 1}}
      - {by: red, order: upgrade, at: town, unit: light_infantry, to: heavy_infantry, refused: not_at_hand}
      - {by: red, order: upgrade, at: town, unit: light_cavalry, to: heavy_cavalry}
      - expect: {factions.red.treasury: null, factions.red.units.town: {light_infantry: 1, heavy_cavalry: 2}}

  - name: A famine goes by kind, then by territory, and spares what the food left can feed
    given:
      table.phase: resolution
      factions.red.units: {town: {light_infantry: 1, light_cavalry: 1, heavy_cavalry: 1}, corn: {heavy_infantry: 1, light_cavalry: 1}, cove: {trade_ship: 1}}
      factions.red.prisoners: {blue: 3}
    steps:
      - *next
      - expect: {factions.red.units: {town: {heavy_cavalry: 1}, corn: {heavy_infantry: 1}, cove: {trade_ship: 1}}, factions.red.prisoners: null, factions.red.treasury.food: 0}

  - name: A nation's first treasury opens its first statement, and later gifts are the ORGA's line
    given: {table.phase: resolution, factions.grey: {treasury: {crown: 600}, ledger: {turn: 1}}}
    steps:
      - *next
      - expect: {factions.grey.statement.opening: {crown: 600}, factions.grey.statement.lines: null}
      - {by: orga, order: correct, changes: {factions.grey.treasury.crown: 650}, reason: A gift}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.grey.statement.opening: {crown: 600}, factions.grey.statement.lines: [{cause: orga, counts: {crown: 50}}]}

  - name: A correction in the first turn is on the statement of a nation that began with nothing
    given: {table.phase: resolution}
    steps:
      - {by: orga, order: correct, changes: {factions.grey.treasury.crown: 50}, reason: A gift}
      - {by: orga, order: correct, changes: {factions.grey.treasury.crown: 30}, reason: Too much}
      - *next
      - expect:
          factions.grey.statement.opening: null
          factions.grey.statement.lines: [{cause: orga, counts: {crown: 50}}, {cause: orga, counts: {crown: -20}}]

  - name: Scouts drown with a starved galley
    given: {table.phase: resolution, factions.blue.units: {cove: {galley: 1, scout: 2}}}
    steps: [*next, {expect: {factions.blue.units: null}}]

  - name: The ORGA's own forces and their prisoners eat like any others
    given:
      table.phase: resolution
      factions.grey: {npc: true, treasury: {food: 4}, units: {pit: {heavy_cavalry: 3}}, prisoners: {red: 1}}
    steps: [*next, {expect: {factions.grey.units.pit.heavy_cavalry: 2, factions.grey.prisoners: null}}]

  - name: A modifier spares a band of the ORGA's its upkeep
    given: {table.phase: resolution, factions.grey: {npc: true, units: {pit: {heavy_cavalry: 3}}}}
    steps:
      - {by: orga, order: grant_modifier, faction: grey, effect: upkeep, size: -100}
      - *next
      - expect: {factions.grey.units.pit.heavy_cavalry: 3, factions.grey.treasury.food: 0}

  - name: Prisoners are freed or executed, and known only to both sides
    given: {factions.red.prisoners: {blue: 4, grey: 1}}
    steps:
      - {by: red, order: release, of: blue, count: 5, refused: too_few_prisoners}
      - {by: red, order: execute, of: blue, count: 3}
      - {as: blue, expect: {factions.red.prisoners: {blue: 1}}}
      - {by: red, order: release, of: blue, count: 1}
      - {as: blue, expect: {factions.red.prisoners: null}}

  - name: A technology has the ORGA's price and modifier
    given: {factions.red.treasury: {crown: 300}}
    steps:
      - {by: red, order: research, subject: Ploughs, ruling: {cost: 301}, refused: cannot_pay}
      - {by: red, order: research, subject: Ploughs, ruling: {cost: 300, modifier: {effect: production, good: food, size: 2}}}
      - {as: blue, expect: {factions.red.technologies: null, modifiers: null}}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.red.treasury: {food: 6, wine: 1, crown: 60}, factions.red.technologies: [Ploughs]}

  - name: Modifiers are paid with luxuries from abroad, and end by themselves or by the ORGA
    given:
      table.phase: resolution
      factions.red.treasury: {jade: 3}
      factions.red.imported: {jade: 2}
      factions.red.units: {town: {light_cavalry: 1}}
      modifiers: {curse: {source: event, of: red, effect: income, size: -50}}
    steps:
      - {by: orga, order: grant_modifier, effect: power, size: 1, refused: no_bearer}
      - {by: orga, order: grant_modifier, effect: power, size: 1, faction: red, at: corn, refused: no_troop}
      - {by: orga, order: grant_modifier, effect: income, size: 1, at: corn, refused: idle_effect}
      - {by: orga, order: grant_modifier, effect: income, size: 1, faction: red, cost: {jade: 4}, refused: bearer_cannot_pay}
      - {by: orga, order: end_modifier, modifier: curse}
      - {by: orga, order: end_modifier, modifier: curse, refused: unknown_modifier}
      - {by: orga, order: grant_modifier, source: luxury, effect: income, size: 100, turns: 1, faction: red, cost: {jade: 1}}
      - {by: orga, order: grant_modifier, source: artefact, effect: production, good: gold, size: 1, turns: 1, at: corn}
      - {by: orga, order: grant_modifier, source: potion, effect: upkeep, size: -1, turns: 1, faction: red}
      - *next
      - expect: {factions.red.treasury: {jade: 2, wine: 1, food: 3, gold: 1, crown: 160}, factions.red.imported: {jade: 1}, modifiers: null}

  - name: The ORGA changes a line of the end of the turn, and the rest follows
    given: {table.phase: resolution, factions.red.units: {town: {light_infantry: 3, heavy_infantry: 2}}}
    steps:
      - {by: orga, order: amend_line, faction: red, cause: harvest, at: pit, refused: no_such_line}
      - {by: orga, order: amend_line, faction: red, cause: upkeep, counts: {iron: 1}, refused: wrong_figures}
      - {by: orga, order: amend_line, faction: red, cause: harvest, at: corn, counts: {food: 2}}
      - {by: orga, order: amend_line, faction: red, cause: tax, counts: {crown: 5}}
      - {by: orga, order: amend_line, faction: red, cause: tax, restore: true}
      - {by: orga, order: amend_line, faction: blue, cause: tax}
      - {as: red, expect: {amendments: null}}
      - *next
      - expect: {factions.red.units.town: {heavy_infantry: 2}, factions.red.treasury: {wine: 1, crown: 60}, factions.blue.treasury: null, amendments: null}

  - name: The ORGA can choose who starves
    given: {table.phase: resolution, factions.red.units: {town: {light_infantry: 4, heavy_cavalry: 1}}}
    steps:
      - {by: orga, order: amend_line, faction: red, cause: famine, at: town, counts: {heavy_cavalry: 1}}
      - *next
      - expect: {factions.red.units.town: {light_infantry: 4}, factions.red.treasury.food: 0}

  - name: The clock and the word that one has finished belong to a step
    steps:
      - {by: orga, order: clock, action: pause, refused: clock_stopped}
      - {by: orga, order: clock, action: extend, minutes: 10}
      - {by: red, order: finish}
      - {by: blue, order: finish}
      - {by: blue, order: finish, done: false}
      - {by: red, order: request, text: We dig a well}
      - expect: {table.seconds_left: 4200, table.finished: [red]}
      - {by: orga, order: clock, action: start}
      - {by: orga, order: clock, action: start, refused: clock_running}
      - *next
      - {by: red, order: finish, refused: not_planning}
      - expect: {table: {turn: 1, phase: setup}}
