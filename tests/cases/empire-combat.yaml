# Fire and melee: dice, terrain, flags, ripostes, advances and pursuits.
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
      command_points: 0
      breaks_at: 3
      generals: {}
      units: {F6: {heavy_infantry: 3}}
    red:
      edge: north
      command_points: 0
      breaks_at: 3
      generals: {}
      units: {F5: {heavy_infantry: 3}, L1: {artillery: 1}}
  table: {turn: 1, active: blue, phase: command}

cases:
  - name: The target's type hits, a five earns a point, and a unit attacks once
    steps:
      - {by: blue, order: attack, from: F6, to: F5, refused: wrong_phase}
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: G5, refused: no_enemy}
      - {by: blue, order: attack, from: F6, to: L1, refused: out_of_range}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 5, 6]}
      - {by: blue, order: attack, from: F6, to: F5, refused: already_attacked}
      - {by: blue, order: advance, refused: no_opening}
      - expect: {factions.red.units.F5.heavy_infantry: 2, factions.blue.command_points: 1}

  - name: Two adjacent friends make a six hit, and losses take no die away
    given:
      factions.blue.units: {F6: {heavy_infantry: 1}, F7: {artillery: 1}, G7: {artillery: 1}, E6: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: E6, to: F5, refused: not_activated}
      - {by: blue, order: attack, from: F6, to: F5, dice: [6, 6, 3]}
      - expect: {factions.red.units.F5.heavy_infantry: 1}

  - name: One friend is no support
    given: {factions.blue.units.F7: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [6, 6, 6]}
      - expect: {factions.red.units.F5.heavy_infantry: 3}

  - name: A destroyed unit counts as a loss, and its general falls
    given: {factions.red.generals: {chief: L1}, factions.blue.units.K1: {light_cavalry: 2}}
    steps:
      - {by: blue, order: activate, units: [K1]}
      - {by: blue, order: attack, from: K1, to: L1}
      - {by: red, order: defend, dice: [3, 1]}
      - {by: red, order: defend}
      - expect: {factions.red.units.L1: null, factions.red.generals: null, factions.red.losses: 1}

  - name: Artillery rolls three dice at two hexes, two at four, and none at five
    given:
      factions.blue.units: {G7: {artillery: 1}, F9: {artillery: 1}, H9: {artillery: 1}, I9: {artillery: 1}}
      factions.red.units.H5: {light_cavalry: 2}
    steps:
      - {by: blue, order: activate, units: [G7, F9, H9, I9]}
      - {by: blue, order: attack, from: G7, to: F5, dice: [1, 2, 2]}
      - {by: blue, order: attack, from: I9, to: F5, refused: out_of_range}
      - {by: blue, order: attack, from: H9, to: H5, dice: [1, 2]}
      - expect: {factions.red.units.F5.heavy_infantry: 2, factions.red.units.H5.light_cavalry: 1}

  - name: Artillery under fire needs two hits in one roll
    given:
      factions.blue.units: {F7: {light_infantry: 3}, G7: {light_infantry: 3}}
      factions.red.units.F5: {artillery: 1}
    steps:
      - {by: blue, order: activate, units: [F7, G7]}
      - {by: blue, order: attack, from: F7, to: F5, dice: [3, 1]}
      - expect: {factions.red.units.F5.artillery: 1}
      - {by: blue, order: attack, from: G7, to: F5, dice: [3, 3]}
      - {by: blue, order: advance, refused: no_opening}
      - expect: {factions.red.units.F5: null}

  - name: A unit next to an enemy aims at an adjacent one
    given: {factions.blue.units.F6: {light_infantry: 3}, factions.red.units.H6: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: H6, refused: engaged}

  - name: Units, woods, villages and hills block a line, and water does not
    given:
      grid: ".W..\n.V..\n.H..\n....\n.~..\n"
      factions.blue.units: {A1: &gun {artillery: 1}, A2: *gun, A3: *gun, A4: *gun, A5: *gun, B4: *gun}
      factions.red.units: {D1: &foot {heavy_infantry: 3}, D2: *foot, D3: *foot, D4: *foot, D5: *foot}
      settings: {activation_size: 5, activation_spread: 4}
    steps:
      - {by: blue, order: activate, units: [A1, A2, A3, A4, A5]}
      - {by: blue, order: attack, from: A1, to: D1, refused: no_line}
      - {by: blue, order: attack, from: A2, to: D2, refused: no_line}
      - {by: blue, order: attack, from: A3, to: D3, refused: no_line}
      - {by: blue, order: attack, from: A4, to: D4, refused: no_line}
      - {by: blue, order: attack, from: A5, to: D5, dice: [2, 2]}

  - name: A line along a hexside is blocked only from both sides
    given: {factions.blue.units: {F7: {light_infantry: 3}, E6: {artillery: 1}, G6: {light_infantry: 3}}}
    steps:
      - {by: blue, order: activate, units: [F7, G6]}
      - {by: blue, order: move, from: G6, to: F6}
      - {by: blue, order: attack, from: F7, to: F5, refused: no_line}
      - {by: orga, order: undo}
      - {by: blue, order: attack, from: F7, to: F5, dice: [2, 2]}

  - name: Cover, and cavalry leaving it, each take a die, down to one
    given:
      grid: "WVW\n.W.\n"
      factions.blue.units: {A2: {heavy_infantry: 3}, B2: {light_cavalry: 2}, C2: {heavy_cavalry: 2}}
      factions.red.units: {A1: {heavy_infantry: 3}, C1: {heavy_infantry: 3}}
      factions.blue.command_points: 4
    steps:
      - {by: blue, order: manoeuvre, name: combined_attack}
      - {by: blue, order: activate, units: [A2, B2, C2]}
      - {by: blue, order: attack, from: A2, to: A1, dice: [2, 2]}
      - {by: blue, order: attack, from: B2, to: C1, dice: [2]}
      - {by: blue, order: attack, from: C2, to: C1, dice: [2, 2]}

  - name: A hill takes a die from a melee from below only
    given:
      factions.blue.units: {I5: {heavy_infantry: 3}, J4: {heavy_infantry: 3}, J7: {light_infantry: 3}}
      factions.red.units.J5: {heavy_infantry: 3}
    steps:
      - {by: blue, order: activate, units: [I5, J4, J7]}
      - {by: blue, order: attack, from: I5, to: J5, dice: [2, 2]}
      - {by: blue, order: attack, from: J4, to: J5, dice: [2, 2, 2]}
      - {by: blue, order: attack, from: J7, to: J5, dice: [2, 2]}

  - name: Infantry in a village is supported, so it ignores a flag and ripostes
    given: {factions.blue.units.K5: {heavy_infantry: 3}, factions.red.units.L5: {light_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [K5]}
      - {by: blue, order: attack, from: K5, to: L5, dice: [4, 2, 6, 5]}
      - expect:
          factions.red.units.L5.light_infantry: 3
          factions.blue.units.K5.heavy_infantry: 2
          factions.red.command_points: 1

  - name: Cavalry in a village is not supported
    given: {factions.blue.units.K5: {heavy_infantry: 3}, factions.red.units.L5: {light_cavalry: 2}}
    steps:
      - {by: blue, order: activate, units: [K5]}
      - {by: blue, order: attack, from: K5, to: L5, dice: [1, 1]}

  - name: The owner chooses where a flag drives its unit, and the game waits for it
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: red, order: retreat, to: E4, refused: nothing_to_answer}
      - {by: blue, order: attack, from: F6, to: F5, dice: [4, 1, 2]}
      - {by: blue, order: end_turn, refused: combat_open}
      - {by: blue, order: retreat, to: E4, refused: nothing_to_answer}
      - {by: red, order: retreat, to: E5, refused: wrong_refuge}
      - {by: red, order: retreat, to: E4}
      - {by: blue, order: advance}
      - {by: blue, order: advance, refused: no_opening}
      - {by: blue, order: attack, from: F5, to: E4, refused: already_attacked}
      - expect: {factions.red.units.E4.heavy_infantry: 2, factions.blue.units: {F5: {heavy_infantry: 3}}}

  - name: With one way back there is nothing to choose
    given: {factions.red.units.E4: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [4, 2, 2]}
      - {by: blue, order: end_turn}
      - expect: {factions.red.units.F4.heavy_infantry: 3, factions.blue.units.F6.heavy_infantry: 3}

  - name: Cavalry gives up two rows for a flag, and an element for each that it cannot
    given:
      factions.blue.units: {A3: {heavy_infantry: 3}}
      factions.red.units: {A2: {heavy_cavalry: 2}, B1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [A3]}
      - {by: blue, order: attack, from: A3, to: A2, dice: [4, 1, 1]}
      - expect: {factions.red.units: {A1: {heavy_cavalry: 1}, B1: {artillery: 1}}}

  - name: A retreat takes the longer way when the shorter is a dead end
    given:
      grid: "~~.\n...\n...\n...\n"
      factions.blue.units: {B4: {heavy_infantry: 3}}
      factions.red.units: {B3: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [B4]}
      - {by: blue, order: attack, from: B4, to: B3, dice: [4, 4, 2]}
      - expect: {factions.red.units: {C1: {heavy_infantry: 3}}}

  - name: A supported unit ignores one flag, pays for a blocked one, and ripostes
    given: {factions.red.units.E4: {artillery: 1}, factions.red.units.F4: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [4, 4, 2, 1, 6, 4]}
      - {by: blue, order: retreat, to: G7}
      - {by: blue, order: advance, refused: no_opening}
      - expect: {factions.red.units.F5.heavy_infantry: 2, factions.blue.units: {G7: {heavy_infantry: 1}}}

  - name: A unit that was driven back does not riposte
    given: {factions.red.units.E5: {artillery: 1}, factions.red.units.E4: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [4, 4, 2]}
      - expect: {factions.red.units.F4.heavy_infantry: 3}

  - name: Nothing answers or follows a riposte, and fire draws none
    given:
      factions.blue.units: {F6: {heavy_infantry: 1}, G7: {artillery: 1}, G6: {artillery: 1}, E7: {light_infantry: 3}}
      factions.red.units.E4: {artillery: 1}
      factions.red.units.F4: {artillery: 1}
    steps:
      - {by: blue, order: activate, units: [F6, E7]}
      - {by: blue, order: attack, from: E7, to: F5, dice: [2, 2]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2, 1, 2, 2]}
      - {by: red, order: advance, refused: true}
      - expect: {factions.blue.losses: 1, table.combat: null, table.opening: null}

  - name: Cavalry that advanced pursues, once a turn
    given:
      factions.blue.units.F6: {heavy_cavalry: 2}
      factions.red.units: {F5: &weak {heavy_infantry: 1}, F4: *weak, F3: *weak, L1: *weak}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 3, 3]}
      - {by: blue, order: advance}
      - {by: blue, order: attack, from: F5, to: F4, dice: [1, 3, 3]}
      - {by: blue, order: advance}
      - {by: blue, order: attack, from: F4, to: F3, refused: already_attacked}
      - expect: {factions.red.losses: 2, factions.blue.units: {F4: {heavy_cavalry: 2}}}

  - name: An attack from the cleared hex is the advance and the pursuit in one
    given:
      factions.blue.units.F6: {heavy_cavalry: 2}
      factions.red.units: {F5: {heavy_infantry: 1}, G5: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 3, 3]}
      - {by: blue, order: attack, from: F6, to: G5, refused: already_attacked}
      - {by: blue, order: attack, from: F5, to: G5, dice: [1, 3, 3]}
      - expect: {factions.blue.units: {F5: {heavy_cavalry: 2}}, factions.red.units.G5.heavy_infantry: 2}

  - name: Artillery never advances
    given: {factions.blue.units.F6: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 1, 1]}
      - {by: blue, order: advance, refused: no_opening}

  - name: Another attack gives up the advance
    given: {factions.blue.units.H6: {heavy_infantry: 3}, factions.red.units.H5: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6, H6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 1, 1]}
      - {by: blue, order: attack, from: H6, to: H5, dice: [2, 2, 2]}
      - {by: blue, order: advance, refused: no_opening}

  - name: An undo takes back a combat whole
    given: {factions.red.generals: {}, factions.blue.generals: {chief: F6}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 1, 1]}
      - {by: blue, order: advance}
      - {by: orga, order: undo}
      - {by: orga, order: undo}
      - expect:
          factions.red.units.F5.heavy_infantry: 3
          factions.red.losses: 0
          factions.blue.generals.chief: F6
          table.phase: movement
