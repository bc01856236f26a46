# A field in the middle, a way in for each faction, and a city behind it.
campaign:
  akeras: 1
  name: Battles
  rules: harad
  territories:
    field: {kind: farmland}
    r_camp: {kind: wild, owner: red}
    r_rear: {kind: wild, owner: red}
    b_camp: {kind: wild, owner: blue}
    b_yonder: {kind: wild, owner: blue}
    b_bush: {kind: wild, terrain: forest, owner: blue}
    city: {kind: city, owner: blue, garrison: 5}
    g_camp: {kind: wild, owner: grey}
  borders: [[field, r_camp], [r_camp, r_rear], [field, b_camp], [field, b_yonder, river], [field, b_bush], [field, city], [field, g_camp], [city, b_camp]]
  factions:
    red: {enemies: [blue]}
    blue: {}
    grey: {}

cases:
  - name: On arriving together, the one approved first defends
    given: {factions.red.units: {r_camp: {light_infantry: 1}}, factions.blue.units: {b_camp: {light_infantry: 1}}}
    steps:
      - &red_in {by: red, order: march, from: r_camp, path: [field]}
      - &blue_in {by: blue, order: march, from: b_camp, path: [field]}
      - &next {by: orga, order: next_phase}
      - expect: {battles.field.defender: red, battles.field.attacker: blue}

  - name: On arriving together, the owner's side comes before the order of approval
    given: {territories.field.owner: grey, factions.grey.allies: [blue], factions.red.units: {r_camp: {light_infantry: 1}}, factions.blue.units: {b_camp: {light_infantry: 1}}}
    steps: [*red_in, *blue_in, *next, {expect: {battles.field.defender: blue}}]

  - name: The first there defends, even against the owner
    given: {territories.field.owner: red, factions.red.units: {r_rear: {light_cavalry: 1}}, factions.blue.units: {b_camp: {light_infantry: 1}}}
    steps:
      - {by: red, order: march, from: r_rear, path: [r_camp, field]}
      - *blue_in
      - *next
      - expect: {battles.field.defender: blue}

  - name: When nobody moved the owner defends, else the first by key
    given: {factions.red.units: {field: {light_infantry: 1}, r_camp: {light_infantry: 1}}, factions.blue.units: {field: {light_infantry: 1}, r_camp: {light_infantry: 1}}}
    steps: [*next, {expect: {battles.field.defender: blue, battles.r_camp.defender: red}}]

  - name: Allies join in and count their light infantry together; the beaten each go home
    given:
      factions.grey.allies: [blue]
      factions.red.units: {r_camp: {heavy_infantry: 3}}
      factions.blue.units: {field: {light_infantry: 2, light_cavalry: 1}}
      factions.grey.units: {field: {light_infantry: 4}}
    steps:
      - *red_in
      - *next
      - {by: orga, order: settle_battle, at: field, winner: red, refused: too_early}
      - *next
      - expect: {battles.field.power: {attacker: 7, defender: 10}, battles.field.allies: {grey: defender}}
      - {by: orga, order: settle_battle, at: city, winner: red, refused: no_battle}
      - {by: orga, order: settle_battle, at: field, winner: red, losses: {blue: {light_infantry: 3}}, refused: not_engaged}
      - {by: orga, order: settle_battle, at: field, winner: red, losses: {blue: {light_infantry: 2}, grey: {light_infantry: 2}}}
      - expect: {factions.red.treasury: {iron: 4}, factions.red.prisoners: {blue: 1, grey: 1},
                 factions.blue.units: {b_camp: {light_cavalry: 1}}, factions.grey.units: {g_camp: {light_infantry: 2}}}

  - name: A campaign can give every heavy infantry its bonus
    given: {settings.pikes: all, factions.red.units: {field: {heavy_infantry: 3}}, factions.blue.units: {field: {light_cavalry: 1}}}
    steps: [*next, {expect: {battles.field.power: {attacker: 9, defender: 2}}}]

  - name: An ambush holds the attacker, and favours the defender by one
    given: {factions.red.units: {r_camp: {heavy_infantry: 3}}, factions.blue.units: {field: {light_infantry: 4, scout: 1}}}
    steps:
      - *red_in
      - *next
      - expect: {battles.field.opening: ambush}
      - {by: red, order: decline, at: field, refused: caught}
      - {by: grey, order: decline, at: field, refused: not_in_battle}
      - *next
      - {by: blue, order: decline, at: field, to: b_camp, refused: not_setup}
      - {by: orga, order: call_players, at: field}
      - {by: orga, order: muster, at: field, attacker: 4, defender: 2, npcs: 3}
      - {by: orga, order: propose_result, at: field, winner: grey, refused: not_in_battle}
      - {by: orga, order: propose_result, at: field, winner: blue}
      - expect: {battles.field.proposal.winner: blue}
      - {by: orga, order: auto_resolve, at: field, propose: true, dice: [6, 1]}
      - expect: {battles.field.proposal.winner: red}
      - {as: red, expect: {battles.field.called: true, battles.field.proposal: null}}
      - {by: orga, order: auto_resolve, at: field, dice: [3, 3]}
      - expect: {factions.red.units: {r_camp: {heavy_infantry: 1}}, factions.blue.units: {field: {light_infantry: 3, scout: 1}}, factions.blue.treasury: {iron: 2}, factions.blue.prisoners: {red: 1}}

  - name: A campaign can let a caught side decline
    given: {settings.caught_may_decline: true, factions.red.units: {r_camp: {heavy_infantry: 1}}, factions.blue.units: {field: {light_infantry: 1, scout: 1}}}
    steps: [*red_in, *next, {by: red, order: decline, at: field}, {expect: {battles: null, factions.red.units: {r_camp: {heavy_infantry: 1}}}}]

  - name: Scouts on both sides cancel out, and light cavalry alone is never caught
    given:
      factions.red.units: {field: {light_infantry: 1, scout: 1}, b_camp: {light_infantry: 1, scout: 1}, city: {light_infantry: 1, scout: 1}}
      factions.blue.units: {field: {light_infantry: 1, scout: 1}, b_camp: {light_cavalry: 2}}
    steps: [*next, {expect: {battles.field.opening: frontal, battles.b_camp.opening: frontal, battles.city.opening: surprise}}]

  - name: An ally's scout gives the opening with no army of its own, and a neutral's does not
    given:
      factions.grey: {allies: [red], units: {g_camp: {scout: 1}}}
      factions.white: {units: {field: {scout: 1}}}
      factions.red.units: {r_camp: {light_infantry: 1}}
      factions.blue.units: {field: {light_infantry: 1}}
    steps:
      - *red_in
      - {by: grey, order: march, from: g_camp, path: [field]}
      - *next
      - expect: {battles.field.opening: surprise, battles.field.allies: null}

  - name: A forced march costs scouts, heavy cavalry and heavy infantry their bonus
    given: {factions.red.units: {r_rear: {heavy_cavalry: 2, heavy_infantry: 1, scout: 1}}, factions.blue.units: {field: {light_infantry: 1, light_cavalry: 1}}}
    steps:
      - {by: red, order: march, from: r_rear, path: [r_camp, field]}
      - *next
      - *next
      - expect: {battles.field.opening: frontal, battles.field.power: {attacker: 8, defender: 3}}

  - name: Light cavalry on a forced march can be caught
    given: {factions.red.units: {r_camp: {light_cavalry: 1}}, factions.blue.units: {field: {light_infantry: 1, scout: 1}}}
    steps:
      - {by: red, order: march, from: r_camp, path: [r_rear, r_camp, field]}
      - *next
      - expect: {battles.field.opening: ambush}

  - name: Both sides charge at once, and a side wiped out has lost its battle
    given: {factions.red.units: {field: {heavy_cavalry: 5, light_infantry: 3}, b_camp: {heavy_cavalry: 2}}, factions.blue.units: {field: {heavy_cavalry: 2, light_infantry: 1}, b_camp: {light_infantry: 1}}}
    steps:
      - *next
      - *next
      - expect: {battles.field.power: {attacker: 17, defender: 6}, battles.b_camp: null}
      - *next
      - {by: orga, order: next_phase, refused: battles_open}
      - {by: orga, order: auto_resolve, at: b_camp, dice: [1, 6], refused: no_battle}
      - expect: {outcomes: [{at: b_camp, turn: 1, winners: [red], losers: [blue]}], factions.blue.units: {field: {heavy_cavalry: 2}}}

  - name: A defender declines only toward ground that it can enter and no enemy holds
    given: {factions.red.units: {r_camp: {light_infantry: 2}}, factions.blue.units: {field: {light_cavalry: 1, scout: 1}}}
    steps:
      - {by: red, order: march, from: r_camp, path: [field], units: {light_infantry: 1}}
      - *next
      - {by: blue, order: decline, at: field, refused: no_way_out}
      - {by: blue, order: decline, at: field, to: r_camp, refused: no_way_out}
      - {by: blue, order: decline, at: field, to: b_bush, refused: no_way_out}
      - {by: blue, order: decline, at: field, to: r_rear, refused: no_way_out}
      - {by: blue, order: decline, at: field, to: g_camp}
      - expect: {battles: null, factions.blue.units: {g_camp: {light_cavalry: 1, scout: 1}}}

  - name: A river with no bridge does not hold back a defender that leaves
    given: {factions.red.units: {r_camp: {light_infantry: 1}}, factions.blue.units: {field: {light_infantry: 1}}}
    steps:
      - *red_in
      - *next
      - {by: blue, order: decline, at: field, to: b_yonder}
      - expect: {battles: null, factions.blue.units: {b_yonder: {light_infantry: 1}}}

  - name: An ally leaves alone, and the battle goes on
    given: {factions.grey.allies: [blue], factions.red.units: {r_camp: {light_infantry: 1}}, factions.blue.units: {field: {light_infantry: 1}}, factions.grey.units: {field: {heavy_infantry: 1}}}
    steps:
      - *red_in
      - *next
      - {by: grey, order: decline, at: field, to: g_camp}
      - expect: {battles.field.power: {attacker: 1, defender: 1}, factions.grey.units: {g_camp: {heavy_infantry: 1}}}

  - name: Nobody leaves a battle for an enemy's city
    given: {factions.red.units: {city: {light_infantry: 2, scout: 1, spy_network: 1}}, factions.blue.units: {field: {light_cavalry: 1}}}
    steps:
      - {by: red, order: march, from: city, path: [field]}
      - *next
      - {by: red, order: decline, at: field, refused: no_way_back}
      - *next
      - {by: orga, order: settle_battle, at: field, winner: blue, spoils: {gold: 2}, prisoners: 3}
      - expect: {factions.red.units: {city: {spy_network: 1}}, factions.blue.prisoners: {red: 5}, factions.blue.treasury: {gold: 2}}

  - name: A city is taken only by beating its garrison
    given: {factions.red.units: {field: {heavy_infantry: 4}}, factions.red.treasury: {food: 9}, factions.blue.units: {city: {light_infantry: 2}}}
    steps:
      - {by: red, order: march, from: field, path: [city], then: annex}
      - *next
      - {by: blue, order: decline, at: city, to: b_camp, refused: garrison_stays}
      - *next
      - expect: {battles.city.power: {attacker: 8, defender: 7}}
      - {by: orga, order: auto_resolve, at: city, dice: [2, 2]}
      - expect: {battles: null, factions.red.units: {city: {heavy_infantry: 3}}, factions.blue.units: {b_camp: {light_infantry: 1}}}
      - *next
      - *next
      - expect: {territories.city.owner: red, territories.city.exploited: false}

  - name: When a battle closes and enemies remain, another opens
    given:
      factions.red.enemies: [blue, grey]
      factions.red.units: {r_camp: {heavy_cavalry: 2}}
      factions.blue.units: {field: {heavy_infantry: 1}}
      factions.grey.units: {field: {light_infantry: 2}}
    steps:
      - *red_in
      - *next
      - *next
      - {by: orga, order: settle_battle, at: field, winner: grey, refused: not_in_battle}
      - {by: orga, order: settle_battle, at: field, winner: red}
      - expect: {battles.field.defender: grey, battles.field.power: {attacker: 6, defender: 1}, factions.blue.units: {b_bush: {heavy_infantry: 1}}}

  - name: A file may start in the middle of a battle
    given:
      table.phase: instances
      battles: {field: {attacker: red, defender: blue}}
      factions.red.units: {field: {light_infantry: 1, scout: 1}}
      factions.blue.units: {field: {heavy_infantry: 1}}
    steps:
      - expect: {battles.field.opening: surprise, battles.field.power: {attacker: 1, defender: 2}}
      - {by: orga, order: settle_battle, at: field, winner: blue}
      - expect: {factions.red.units: {r_camp: {light_infantry: 1, scout: 1}}}

  - name: The call gives the time and place to all, and the briefing to those who fight
    given: &met {factions.red.units: {field: {light_infantry: 4}}, factions.blue.units: {field: {light_infantry: 2, scout: 1}}}
    steps:
      - *next
      - {by: orga, order: schedule_battle, at: field, time: "14:30", meeting_place: Old oak, briefing: No shields}
      - {by: orga, order: call_players, at: field}
      - {by: orga, order: call_players, at: field}
      - {as: red, expect: {battles.field.schedule.briefing: No shields, battles.field.reminders: 1}}
      - {as: grey, expect: {battles.field.schedule.briefing: "", battles.field.schedule.time: "14:30"}}

  - name: The nations' answers fill the sheet, and each knows only its own
    given: *met
    steps:
      - {by: red, order: answer_call, at: field, count: 5, refused: no_battle}
      - *next
      - {by: orga, order: muster, at: field, npcs: 3}
      - {by: grey, order: answer_call, at: field, count: 5, refused: not_in_battle}
      - {by: red, order: answer_call, at: field, count: 5}
      - {by: red, order: answer_call, at: field, count: 7}
      - {by: blue, order: answer_call, at: field, count: 2}
      - expect: {battles.field.muster: {attacker: 7, defender: 2, npcs: 3}}
      - {as: red, expect: {battles.field.coming: {red: 7}, battles.field.muster: null}}

  - name: A referee's count becomes losses, and stands until the ORGA enters it or sends it back
    given: *met
    steps:
      - *next
      - *next
      - {by: orga, order: dismiss_result, at: field, refused: no_proposal}
      - {by: orga, order: propose_result, at: field, winner: red, fallen: {attacker: 1}, refused: too_many_fallen}
      - {by: orga, order: propose_result, at: field, winner: red, reference: 9/red/blue, refused: battle_over}
      - {by: orga, order: propose_result, at: field, winner: red, referee: Ana, fielded: {attacker: 8, defender: 4}, fallen: {attacker: 2, defender: 4}}
      - expect: {battles.field.proposal.losses: {red: {light_infantry: 1}, blue: {light_infantry: 2}}}
      - {by: orga, order: propose_result, at: field, winner: blue, referee: Bo, refused: already_reported}
      - {by: orga, order: auto_resolve, at: field, refused: already_reported}
      - {by: orga, order: dismiss_result, at: field}
      - {by: orga, order: propose_result, at: field, winner: blue, referee: Bo}
      - expect: {battles.field.proposal.winner: blue}
