# The command and movement phases, and the eight manoeuvre orders.
campaign:
  akeras: 1
  name: Cases
  rules: empire
  grid: |
    ............
    ............
    ............
    .W.......H..
    .........H.V
    .~=.........
    ............
    ............
    ............
  factions:
    blue:
      edge: south
      command_points: 10
      breaks_at: 3
      generals: {chief: A9}
      units:
        A9: {artillery: 1}
        D8: {heavy_infantry: 3}
        E8: {heavy_infantry: 1}
        F8: {light_infantry: 3}
        G8: {elite_infantry: 3}
        H8: {heavy_infantry: 3}
        F9: {heavy_infantry: 3}
        K7: {light_cavalry: 1}
        L9: {heavy_cavalry: 2}
    red:
      edge: north
      command_points: 0
      breaks_at: 3
      generals: {}
      units: {F5: {heavy_infantry: 3}, L1: {light_cavalry: 2}}
  table: {turn: 1, active: blue, phase: command}

cases:
  - name: An activation takes four units at most, three hexes apart at most
    steps:
      - {by: blue, order: activate, units: [D8, E8, F8, G8, F9], refused: too_many_units}
      - {by: blue, order: activate, units: [D8, F8, H8], refused: too_spread}
      - {by: blue, order: activate, units: [H8, K7], refused: mixed_types}
      - {by: blue, order: activate, units: [], refused: nobody_named}
      - {by: blue, order: activate, units: [D8, D8], refused: already_activated}
      - {by: blue, order: activate, units: [F5], refused: not_your_unit}
      - {by: blue, order: activate, units: [Z9], refused: unknown_place}
      - {by: red, order: activate, units: [F5], refused: not_your_turn}
      - {by: blue, order: activate, units: [D8, E8, F8, G8]}
      - {by: blue, order: activate, units: [H8], refused: wrong_phase}
      - {by: blue, order: manoeuvre, name: courier, unit: H8, refused: wrong_phase}
      - expect: {table.phase: movement, factions.blue.command_points: 10}

  - name: The size of an activation is a house rule
    steps:
      - {by: orga, order: correct, changes: {settings.activation_size: 1}, reason: House rule}
      - {by: blue, order: activate, units: [D8, E8], refused: too_many_units}
      - {by: blue, order: activate, units: [D8]}

  - name: A unit moves once, after its activation, through empty hexes
    steps:
      - {by: blue, order: move, from: D8, to: D7, refused: wrong_phase}
      - {by: blue, order: activate, units: [F8, F9]}
      - {by: blue, order: move, from: D8, to: D7, refused: not_activated}
      - {by: blue, order: move, from: F5, to: F4, refused: not_your_unit}
      - {by: blue, order: move, from: F8, to: G8, refused: hex_taken}
      - {by: blue, order: move, from: F9, to: F7, refused: out_of_reach}
      - {by: blue, order: move, from: F8, to: E5, refused: out_of_reach}
      - {by: blue, order: move, from: F8, to: F6}
      - {by: blue, order: move, from: F6, to: G6, refused: already_moved}
      - {by: blue, order: move, from: F9, to: F7}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2]}
      - expect: {table.phase: combat}

  - name: Heavy infantry that moves two hexes does not attack
    given: {factions.blue.units.F8: {heavy_infantry: 3}, factions.blue.units.E7: {elite_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F8, E7]}
      - {by: blue, order: move, from: F8, to: F6}
      - {by: blue, order: move, from: E7, to: E6}
      - {by: blue, order: attack, from: F6, to: F5, refused: marched_too_far}
      - {by: blue, order: attack, from: E6, to: F5, dice: [2, 2, 2, 2]}

  - name: Artillery moves one hex or fires
    given: {factions.blue.units.H5: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [H5]}
      - {by: blue, order: move, from: H5, to: H7, refused: out_of_reach}
      - {by: blue, order: move, from: H5, to: G5}
      - {by: blue, order: attack, from: G5, to: F5, refused: marched_too_far}

  - name: Light cavalry rides four hexes, heavy cavalry three
    steps:
      - {by: blue, order: activate, units: [K7, L9]}
      - {by: blue, order: move, from: K7, to: F7, refused: out_of_reach}
      - {by: blue, order: move, from: K7, to: G7}
      - {by: blue, order: move, from: L9, to: H9, refused: out_of_reach}
      - {by: blue, order: move, from: L9, to: I9}

  - name: Water is closed, a bridge is open, and a wood ends the move
    given:
      factions.blue.units: {C7: {light_cavalry: 2}, A9: {artillery: 1}}
      grid: "...\n...\n...\n~W~\n~.~\n~=~\n...\n...\n...\n"
      factions.red.units: {A1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [C7]}
      - {by: blue, order: move, from: C7, to: C6, refused: water_closed}
      - {by: blue, order: move, from: C7, to: B3, refused: out_of_reach}
      - {by: blue, order: move, from: C7, to: B4}

  - name: A unit leaves a village freely, and carries its general
    given: {factions.blue.units.L5: {light_cavalry: 2}, factions.blue.generals.chief: L5}
    steps:
      - {by: blue, order: activate, units: [L5]}
      - {by: blue, order: move, from: L5, to: H5}
      - expect: {factions.blue.generals.chief: H5}

  - name: No unit moves after the first attack
    given: {factions.blue.units.F6: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6, F8]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2]}
      - {by: blue, order: move, from: F8, to: F7, refused: wrong_phase}

  - name: Reconnaissance is paid before it pays
    given: {factions.blue.command_points: 0}
    steps:
      - {by: blue, order: manoeuvre, name: reconnaissance, refused: cannot_pay}

  - name: Reconnaissance gains the command level, for one unit
    given: {factions.blue.command_points: 1, factions.blue.command_level: 5}
    steps:
      - {by: blue, order: manoeuvre, name: reconnaissance}
      - {by: blue, order: manoeuvre, name: reconnaissance, refused: one_manoeuvre}
      - {by: blue, order: activate, units: [D8, E8], refused: too_many_units}
      - expect: {factions.blue.command_points: 5}

  - name: Only a reconnaissance needs the chief
    given: {factions.blue.generals: {ney: A9}}
    steps:
      - {by: blue, order: manoeuvre, name: reconnaissance, refused: no_chief}
      - {by: blue, order: manoeuvre, name: combined_attack}

  - name: A forced march adds a hex to one unit, which still attacks
    given: {factions.blue.units.F8: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: manoeuvre, name: forced_march, unit: F5, refused: not_your_unit}
      - {by: blue, order: manoeuvre, name: forced_march, unit: F8}
      - {by: blue, order: activate, units: [F8, G8]}
      - {by: blue, order: move, from: G8, to: G5, refused: out_of_reach}
      - {by: blue, order: move, from: F8, to: F6}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2]}
      - expect: {factions.blue.command_points: 8}

  - name: A forced march of three hexes leaves heavy infantry no attack
    steps:
      - {by: blue, order: manoeuvre, name: forced_march, unit: G8}
      - {by: blue, order: activate, units: [G8]}
      - {by: blue, order: move, from: G8, to: G4, refused: out_of_reach}
      - {by: blue, order: move, from: G8, to: G5}
      - {by: blue, order: attack, from: G5, to: F5, refused: marched_too_far}

  - name: A forced march lets artillery move and fire
    given: {factions.blue.units.I5: {artillery: 1}}
    steps:
      - {by: blue, order: manoeuvre, name: forced_march, unit: I5}
      - {by: blue, order: activate, units: [I5]}
      - {by: blue, order: move, from: I5, to: H5}
      - {by: blue, order: attack, from: H5, to: F5, dice: [2, 2, 2]}

  - name: A forced march activates nobody, and ends with the turn
    steps:
      - {by: blue, order: manoeuvre, name: forced_march, unit: G8}
      - {by: blue, order: activate, units: [F8]}
      - {by: blue, order: move, from: G8, to: G7, refused: not_activated}
      - {by: blue, order: end_turn}
      - {by: red, order: end_turn}
      - {by: blue, order: activate, units: [G8]}
      - {by: blue, order: move, from: G8, to: G5, refused: out_of_reach}

  - name: A courier activates a fifth unit, of any type, anywhere
    steps:
      - {by: blue, order: manoeuvre, name: courier, unit: C3, refused: not_your_unit}
      - {by: blue, order: manoeuvre, name: courier, unit: L9}
      - {by: blue, order: activate, units: [D8, K7], refused: mixed_types}
      - {by: blue, order: activate, units: [D8, E8, F8, G8]}
      - {by: blue, order: move, from: L9, to: L7}
      - expect: {factions.blue.command_points: 7}

  - name: The courier's unit may be named in the activation
    steps:
      - {by: blue, order: manoeuvre, name: courier, unit: L9}
      - {by: blue, order: activate, units: [D8, E8, F8, G8, L9]}
      - {by: blue, order: move, from: L9, to: L7}

  - name: A combined attack mixes types, and keeps the other limits
    steps:
      - {by: blue, order: manoeuvre, name: combined_attack}
      - {by: blue, order: activate, units: [D8, K7], refused: too_spread}
      - {by: blue, order: activate, units: [H8, K7]}
      - expect: {factions.blue.command_points: 6}

  - name: Forward march hastens every activated unit
    given: {factions.blue.units.F8: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: manoeuvre, name: forward_march}
      - {by: blue, order: activate, units: [E8, F8, G8]}
      - {by: blue, order: move, from: E8, to: E6}
      - {by: blue, order: move, from: F8, to: F6}
      - {by: blue, order: move, from: G8, to: G5}
      - {by: blue, order: attack, from: E6, to: F5, dice: [2, 2, 2]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2]}
      - expect: {factions.blue.command_points: 5}

  - name: A wide manoeuvre lifts the distance, and keeps the type
    steps:
      - {by: blue, order: manoeuvre, name: wide_manoeuvre}
      - {by: blue, order: activate, units: [D8, K7], refused: mixed_types}
      - {by: blue, order: activate, units: [D8, H8]}
      - expect: {factions.blue.command_points: 4}

  - name: A general assault activates a second group, of any type
    steps:
      - {by: blue, order: manoeuvre, name: general_assault}
      - {by: blue, order: activate, units: [F8]}
      - {by: blue, order: move, from: F8, to: F6}
      - {by: blue, order: activate, units: [F6], refused: already_activated}
      - {by: blue, order: manoeuvre, name: reconnaissance, refused: wrong_phase}
      - {by: blue, order: activate, units: [K7, L9]}
      - {by: blue, order: activate, units: [D8], refused: wrong_phase}
      - {by: blue, order: move, from: K7, to: H6}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2]}
      - expect: {factions.blue.command_points: 0}

  - name: The second activation of an assault comes before any attack
    steps:
      - {by: blue, order: manoeuvre, name: general_assault}
      - {by: blue, order: activate, units: [F8]}
      - {by: blue, order: move, from: F8, to: F6}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2]}
      - {by: blue, order: activate, units: [K7], refused: wrong_phase}

  - name: One point short, an order is refused
    given: {factions.blue.command_points: 9}
    steps:
      - {by: blue, order: manoeuvre, name: general_assault, refused: cannot_pay}
      - {by: orga, order: correct, changes: {factions.blue.command_points: 5}, reason: Test}
      - {by: blue, order: manoeuvre, name: wide_manoeuvre, refused: cannot_pay}
      - {by: orga, order: correct, changes: {factions.blue.command_points: 4}, reason: Test}
      - {by: blue, order: manoeuvre, name: forward_march, refused: cannot_pay}
      - {by: orga, order: correct, changes: {factions.blue.command_points: 3}, reason: Test}
      - {by: blue, order: manoeuvre, name: combined_attack, refused: cannot_pay}

  - name: A rally costs two points for each element of infantry
    steps:
      - {by: blue, order: manoeuvre, name: rally, unit: E8, elements: 3, refused: wrong_elements}
      - {by: blue, order: manoeuvre, name: rally, unit: E8, elements: 0, refused: wrong_elements}
      - {by: blue, order: manoeuvre, name: rally, unit: D8, elements: 1, refused: full_strength}
      - {by: blue, order: manoeuvre, name: rally, unit: A9, elements: 1, refused: artillery_never_rallies}
      - {by: blue, order: manoeuvre, name: rally, unit: E8, elements: 2}
      - expect: {factions.blue.units.E8.heavy_infantry: 3, factions.blue.command_points: 6}

  - name: A rally costs three for cavalry, two rows from the edge at most
    given: {factions.blue.units.K6: {light_cavalry: 1}}
    steps:
      - {by: blue, order: manoeuvre, name: rally, unit: K6, elements: 1, refused: far_from_edge}
      - {by: blue, order: manoeuvre, name: rally, unit: K7, elements: 1}
      - expect: {factions.blue.units.K7.light_cavalry: 2, factions.blue.command_points: 7}

  - name: No rally within two hexes of an enemy
    given: {factions.red.units.E6: {artillery: 1}}
    steps:
      - {by: blue, order: manoeuvre, name: rally, unit: E8, elements: 1, refused: enemy_near}

  - name: The figures are the campaign's own
    given: {figures.orders.courier.cost: 1, figures.units.artillery.march: 2}
    steps:
      - {by: blue, order: manoeuvre, name: courier, unit: A9}
      - {by: blue, order: activate, units: []}
      - {by: blue, order: move, from: A9, to: A7}
      - expect: {factions.blue.command_points: 9, figures.units.artillery.range: 4}
