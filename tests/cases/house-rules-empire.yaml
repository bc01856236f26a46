# An ORGA's own units, terrains, goods, prices and numbers.
campaign:
  akeras: 1
  name: Cases
  rules: empire
  house_rules:
    units:
      elephant:
        name: {fr: éléphant, en: elephant}
        tags: [cavalry, beast]
        elements: 4
        move: 2
        dice: 2
        modifiers: [{effect: dice, size: 2, when: {against: cavalry}}, {effect: flags, size: 1}]
      trebuchet: {like: artillery, range: 6}
      pikes:
        like: heavy_infantry
        modifiers: [{effect: support, size: 1, when: {against: cavalry, side: defender}}]
      rangers: {like: light_infantry, modifiers: [{effect: pace, size: 1, when: {terrain: swamp}}]}
      archers: {dice: 2, range: 3}
    terrains:
      swamp:
        symbol: S
        look: marsh
        extra_cost: 1
        closed_to: [artillery, beast]
        modifiers: [{effect: dice, size: -1}]
      redoubt: {like: village, symbol: R, modifiers: [{effect: enemy_dice, size: -2, when: {distance: melee}}]}
      crag: {symbol: M, look: mountain, impassable: true, blocks_sight: true}
    goods:
      banner: {tags: [item], modifiers: [{effect: dice, size: 1, when: {unit: infantry, side: attacker}}]}
      powder: {}
  grid: |
    ............
    ............
    ............
    ............
    .......R..M.
    ............
    .SSS........
    ............
    ............
  factions:
    blue: {edge: south, command_points: 0, breaks_at: 3, units: {F6: {heavy_infantry: 3}}}
    red: {edge: north, command_points: 0, breaks_at: 3, units: {F5: {heavy_infantry: 3}, L1: {artillery: 1}}}
  table: {turn: 1, active: blue, phase: command}

cases:
  - name: A new unit moves and rolls by its own figures
    given:
      factions.blue.units: {F8: {elephant: 4}}
    steps:
      - {by: blue, order: activate, units: [F8]}
      - {by: blue, order: move, from: F8, to: I8, refused: out_of_reach}
      - {by: blue, order: move, from: F8, to: F6}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 1]}
      - expect: {factions.red.units.F5.heavy_infantry: 1}

  - name: A unit's bonus counts against the type that it names
    given:
      factions.blue.units: {F6: {elephant: 4}}
      factions.red.units: {F5: {heavy_cavalry: 2}, L1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [3, 3, 3, 2]}
      - expect: {factions.red.units.F5.heavy_cavalry: 1}

  - name: The type among its tags decides which face hits it, and a modifier ignores a flag
    given:
      factions.red.units: {F5: {elephant: 4}, L1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 2, 4]}
      - expect: {factions.red.units.F5.elephant: 3}

  - name: A new unit is activated with the others of its type
    given:
      factions.blue.units: {F6: {elephant: 4}, G6: {light_cavalry: 2}, H6: {pikes: 3}}
    steps:
      - {by: blue, order: activate, units: [F6, H6], refused: mixed_types}
      - {by: blue, order: activate, units: [F6, G6]}

  - name: A unit with no type is infantry, and keeps its dice at any range
    given:
      factions.blue.units: {F8: {archers: 3}, G8: {pikes: 3}}
      factions.blue.command_points: 1
    steps:
      - {by: blue, order: activate, units: [F8, G8]}
      - {by: blue, order: attack, from: F8, to: F5, tactic: grenadiers, dice: [3, 3, 1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}

  - name: A copy keeps the figures that it does not change
    given:
      factions.blue.units: {F9: {trebuchet: 1}}
      factions.red.units: {F3: {heavy_infantry: 3}, L1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F9]}
      - {by: blue, order: attack, from: F9, to: F3, dice: [1, 1]}
      - expect: {factions.red.units.F3.heavy_infantry: 1}

  - name: Pikes riposte alone against cavalry, and not against infantry
    given:
      factions.blue.units: {F6: {light_cavalry: 2}, E6: {light_infantry: 3}}
      factions.red.units: {F5: {pikes: 3}, L1: {artillery: 1}}
      factions.blue.command_points: 4
    steps:
      - {by: blue, order: manoeuvre, name: combined_attack}
      - {by: blue, order: activate, units: [F6, E6]}
      - {by: blue, order: attack, from: E6, to: F5, dice: [3, 3]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [3, 3, 3, 3, 6]}
      - expect: {factions.blue.units.F6.light_cavalry: 1, factions.blue.units.E6.light_infantry: 3}

  - name: A negative support leaves a unit without its friends' help
    given:
      house_rules.units.heavy_infantry: {modifiers: [{effect: support, size: -1}]}
      factions.blue.units: {F6: {heavy_infantry: 3}, F7: {artillery: 1}, G7: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [6, 6, 1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}

  - name: A known key changes only the fields that it names
    given:
      house_rules.units.heavy_infantry: {dice: 1}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}

  - name: A costly terrain takes more of the move
    given:
      factions.blue.units: {C8: {heavy_infantry: 3}, B8: {light_infantry: 3}}
      factions.red.units: {C6: {heavy_infantry: 3}, L1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [C8, B8]}
      - {by: blue, order: move, from: B8, to: B6, refused: out_of_reach}
      - {by: blue, order: move, from: C8, to: C7}
      - {by: blue, order: attack, from: C7, to: C6, refused: marched_too_far}

  - name: A terrain's modifier acts on the unit that stands there
    given:
      factions.blue.units: {C7: {heavy_infantry: 3}}
      factions.red.units: {C6: {heavy_infantry: 3}, L1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [C7]}
      - {by: blue, order: attack, from: C7, to: C6, dice: [1, 1]}
      - expect: {factions.red.units.C6.heavy_infantry: 1}

  - name: A bonus to a move can depend on the hex that it starts from
    given:
      factions.blue.units: {D7: {rangers: 3}, E8: {rangers: 3}}
    steps:
      - {by: blue, order: activate, units: [D7, E8]}
      - {by: blue, order: move, from: E8, to: H8, refused: out_of_reach}
      - {by: blue, order: move, from: D7, to: G7}

  - name: A terrain is closed to the tags that it names
    given:
      factions.blue.units: {C8: {elephant: 4}, B8: {light_cavalry: 2}}
    steps:
      - {by: blue, order: activate, units: [C8, B8]}
      - {by: blue, order: move, from: C8, to: C7, refused: water_closed}
      - {by: blue, order: move, from: C8, to: C6, refused: out_of_reach}
      - {by: blue, order: move, from: B8, to: B6}

  - name: Nobody is driven into a terrain that is closed to it
    given:
      factions.blue.units: {C6: {elephant: 4}}
      factions.red.units: {C5: {heavy_infantry: 3}, L1: {artillery: 1}}
      table.active: red
    steps:
      - {by: red, order: activate, units: [C5]}
      - {by: red, order: attack, from: C5, to: C6, dice: [4, 4, 3]}
      - expect: {factions.blue.units.C6.elephant: 2}

  - name: Nobody advances into a terrain that is closed to it
    given:
      factions.blue.units: {C8: {elephant: 4}}
      factions.red.units: {C7: {heavy_infantry: 1}, L1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [C8]}
      - {by: blue, order: attack, from: C8, to: C7, dice: [1, 3]}
      - {by: blue, order: advance, refused: no_opening}

  - name: A deployment puts neither unit of a swap where it cannot stand
    given:
      factions.blue.units: {C7: {pikes: 3}, F8: {artillery: 1}}
      table.phase: deployment
    steps:
      - {by: blue, order: deploy, from: F8, to: B7, refused: water_closed}
      - {by: blue, order: deploy, from: C7, to: F8, refused: water_closed}
      - {by: blue, order: deploy, from: C7, to: B7}

  - name: An impassable terrain bars the way and can block fire
    given:
      factions.blue.units: {J5: {trebuchet: 1}}
      factions.red.units: {L5: {heavy_infantry: 3}, L1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [J5]}
      - {by: blue, order: move, from: J5, to: K5, refused: water_closed}
      - {by: blue, order: attack, from: J5, to: L5, refused: no_line}

  - name: A copied terrain ends a move as its model does
    given:
      factions.blue.units: {G5: {light_cavalry: 2}}
      house_rules.units.light_cavalry: {move: 2, march: 2}
    steps:
      - {by: blue, order: activate, units: [G5]}
      - {by: blue, order: move, from: G5, to: I5, refused: out_of_reach}
      - {by: blue, order: move, from: G5, to: H5}

  - name: A terrain can guard against melee only
    given:
      factions.blue.units: {H6: {heavy_infantry: 3}, J5: {light_infantry: 3}}
      factions.red.units: {H5: {heavy_infantry: 3}, L1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [H6, J5]}
      - {by: blue, order: attack, from: H6, to: H5, dice: [1]}
      - {by: blue, order: attack, from: J5, to: H5, dice: [3, 1]}
      - expect: {factions.red.units.H5.heavy_infantry: 1}

  - name: Water can be made a ford
    given:
      house_rules.terrains.water: {impassable: false, ends_move: true}
      house_rules.terrains.crag: {like: water, symbol: M}
      factions.blue.units: {J5: {light_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [J5]}
      - {by: blue, order: move, from: J5, to: L5, refused: out_of_reach}
      - {by: blue, order: move, from: J5, to: K5}

  - name: An item counts once, however many are held
    given:
      factions.blue.treasury: {banner: 2}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [3, 3, 3, 1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}

  - name: An item does nothing for a unit that it does not name
    given:
      factions.blue.treasury: {banner: 1}
      factions.blue.units: {F6: {light_cavalry: 2}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [3, 1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}

  - name: An order can cost a good
    given:
      house_rules.orders: {grenadiers: {cost: {powder: 2}, bonus: 2}}
      factions.blue.treasury: {powder: 3}
      factions.blue.units: {F6: {light_infantry: 3}, E6: {light_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6, E6]}
      - {by: blue, order: attack, from: F6, to: F5, tactic: grenadiers, dice: [3, 3, 3, 1]}
      - {by: blue, order: attack, from: E6, to: F5, tactic: grenadiers, refused: cannot_pay}
      - expect: {factions.blue.treasury.powder: 1, factions.red.units.F5.heavy_infantry: 2}

  - name: A plain order can have a price, and a number alone is in command points
    given:
      house_rules.orders: {move: {cost: 1}}
      factions.blue.command_points: 1
      factions.blue.units: {F8: {pikes: 3}, G8: {pikes: 3}}
    steps:
      - {by: blue, order: activate, units: [F8, G8]}
      - {by: blue, order: move, from: F8, to: F7}
      - {by: blue, order: move, from: G8, to: G7, refused: cannot_pay}

  - name: An empty cost makes an order free, and the defender is then asked
    given:
      house_rules.orders: {sacrifice: {cost: {}}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: sacrifice, dice: [4, 4, 1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}

  - name: A new unit is rallied at its type's price
    given:
      house_rules.orders: {rally_cavalry: {cost: {command_points: 1, powder: 1}}}
      factions.blue.command_points: 5
      factions.blue.treasury: {powder: 5}
      factions.blue.units: {F9: {elephant: 1}}
    steps:
      - {by: blue, order: manoeuvre, name: rally, unit: F9, elements: 4, refused: wrong_elements}
      - {by: blue, order: manoeuvre, name: rally, unit: F9, elements: 3}
      - expect: {factions.blue.units.F9.elephant: 4, factions.blue.command_points: 2, factions.blue.treasury.powder: 2}

  - name: The numbers of a combat are the campaign's own
    given:
      house_rules.numbers: {friends_for_support: 1, order_face_points: 2}
      factions.blue.units: {F6: {heavy_infantry: 3}, F7: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [6, 5, 5]}
      - expect: {factions.red.units.F5.heavy_infantry: 2, factions.blue.command_points: 4}

  - name: Flags can be made harmless
    given:
      house_rules.numbers: {flag_rows: 0}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [4, 4, 4]}
      - expect: {factions.red.units.F5.heavy_infantry: 3}

  - name: A new army starts at the campaign's level and breaks at its share
    given:
      house_rules.numbers: {starting_level: 5, breaking_share: 1}
      factions.red.command_points: null
      factions.red.breaks_at: null
    steps:
      - expect: {factions.red.command_level: 5, factions.red.command_points: 5, factions.red.breaks_at: 2}

  - name: A house rule wins over a figure that only repeats the rulebook
    given:
      house_rules.units.heavy_infantry: {dice: 1}
      house_rules.numbers: {nightfall: 1}
      figures.units.heavy_infantry.dice: 3
      settings.nightfall: 30
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [3]}
      - {by: blue, order: end_turn}
      - {by: red, order: end_turn}
      - expect: {table.phase: over}

  - name: A figure that differs from the rulebook wins over a house rule
    given:
      house_rules.units.heavy_infantry: {dice: 1}
      house_rules.orders: {courier: {cost: 9}}
      house_rules.numbers: {nightfall: 1}
      figures: {units: {heavy_infantry: {dice: 2}}, orders: {courier: {cost: 0}}}
      settings.nightfall: 2
    steps:
      - {by: blue, order: manoeuvre, name: courier, unit: F6}
      - {by: blue, order: activate, units: []}
      - {by: blue, order: attack, from: F6, to: F5, dice: [3, 1]}
      - {by: blue, order: end_turn}
      - {by: red, order: end_turn}
      - expect: {table.phase: command, factions.red.units.F5.heavy_infantry: 2}

  - name: A file's figures can name a new unit
    given:
      figures.units.elephant.dice: 1
      factions.blue.units: {F6: {elephant: 4}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}

  - name: The rulebook's units can go, though the figures spell them out
    given:
      house_rules.units.elite_cavalry: {removed: true}
      figures.units.elite_cavalry.dice: 4
      house_rules.terrains.bridge: {removed: true}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 3, 3]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}
