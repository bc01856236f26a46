# Generals, and their six interventions.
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
      generals: {ney: D7}
      units: {F6: {heavy_infantry: 3}, D7: {light_cavalry: 1}, A9: {artillery: 1}}
    red:
      edge: north
      command_points: 0
      breaks_at: 3
      generals: {}
      units: {F5: {heavy_infantry: 3}, F2: {artillery: 1}}
  table: {turn: 1, active: blue, phase: command}

cases:
  - name: A general changes unit within three hexes, once, in the command phase
    steps:
      - {by: blue, order: ride, general: murat, to: F6, refused: no_such_general}
      - {by: blue, order: ride, general: ney, to: A9, refused: beyond_reach}
      - {by: blue, order: ride, general: ney, to: D7, refused: already_there}
      - {by: blue, order: ride, general: ney, to: F6}
      - {by: blue, order: ride, general: ney, to: D7, refused: already_ridden}
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: ride, general: ney, to: D7, refused: wrong_phase}
      - expect: {factions.blue.generals: {ney: F6}}

  - name: The initiative lets every unit in reach move and fight again
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 2, 2]}
      - {by: blue, order: intervene, general: ney, name: initiative}
      - {by: blue, order: move, from: A9, to: A8, refused: not_activated}
      - {by: blue, order: move, from: D7, to: E5}
      - {by: blue, order: move, from: F6, to: G5}
      - {by: blue, order: attack, from: G5, to: F5, dice: [1, 2, 2]}
      - {by: blue, order: attack, from: E5, to: F5, dice: [1, 2]}
      - {by: blue, order: intervene, general: ney, name: initiative, refused: no_such_general}
      - expect: {factions.red.losses: 1, factions.blue.generals: null}

  - name: The initiative waits for the battle to begin
    given: {table.phase: deployment}
    steps:
      - {by: blue, order: intervene, general: ney, name: initiative, refused: before_combat}

  - name: The initiative needs no earlier attack
    steps:
      - {by: blue, order: activate, units: [D7]}
      - {by: blue, order: move, from: D7, to: D5}
      - {by: blue, order: intervene, general: ney, name: initiative}
      - {by: blue, order: activate, units: [A9], refused: wrong_phase}
      - {by: blue, order: move, from: D5, to: E2}
      - {by: blue, order: attack, from: E2, to: F2, dice: [3, 2]}
      - expect: {factions.red.losses: 1}

  - name: An initiative that opens the turn leaves the manoeuvre order and the activation
    steps:
      - {by: blue, order: intervene, general: ney, name: initiative}
      - {by: blue, order: move, from: D7, to: D5}
      - {by: blue, order: move, from: D5, to: D4, refused: already_moved}
      - {by: blue, order: manoeuvre, name: reconnaissance, refused: no_chief}
      - {by: blue, order: activate, units: [D5]}
      - {by: blue, order: move, from: D5, to: D4}
      - {by: blue, order: activate, units: [A9], refused: wrong_phase}

  - name: An attack gives up the activation that an early initiative left
    steps:
      - {by: blue, order: intervene, general: ney, name: initiative}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2]}
      - {by: blue, order: activate, units: [A9], refused: wrong_phase}
      - expect: {table.activation_left: null}

  - name: Out of the general's reach, a unit keeps its attack and gains nothing
    given: {factions.blue.generals.ney: A9, factions.blue.units.G6: {heavy_infantry: 3}, factions.red.units.G5: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6, G6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2]}
      - {by: blue, order: intervene, general: ney, name: initiative}
      - {by: blue, order: move, from: G6, to: G7, refused: already_moved}
      - {by: blue, order: attack, from: F6, to: F5, refused: already_attacked}
      - {by: blue, order: move, from: A9, to: A8}
      - {by: blue, order: attack, from: G6, to: G5, dice: [1, 2, 2]}
      - expect: {factions.red.units.G5: {heavy_infantry: 2}}

  - name: Out of the general's reach, cavalry keeps its pursuit
    given: {factions.blue.generals.ney: A9, factions.blue.units.F6.heavy_infantry: null, factions.blue.units.F6.heavy_cavalry: 2, factions.red.units.F4: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 1, 1]}
      - {by: blue, order: intervene, general: ney, name: initiative}
      - {by: blue, order: move, from: A9, to: A8}
      - {by: blue, order: attack, from: F5, to: F4, dice: [1, 2, 2]}
      - expect: {factions.red.units.F4: {heavy_infantry: 2}}

  - name: The initiative passes over a unit whose target fell back
    given: {factions.red.command_points: 4}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: fall_back, to: F4}
      - {by: blue, order: intervene, general: ney, name: initiative}
      - {by: blue, order: move, from: F6, to: F5, refused: not_activated}
      - {by: blue, order: move, from: D7, to: E5}

  - name: An initiative that would rouse nobody is refused
    given: {factions.red.command_points: 4, factions.blue.units.D7: null, factions.blue.generals.ney: F6}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: fall_back, to: F4}
      - {by: blue, order: intervene, general: ney, name: initiative, refused: nobody_in_reach}

  - name: An order to attack gives infantry a pursuit
    given: {factions.red.units.F4: {heavy_infantry: 3}, factions.red.generals: {}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: intervene, general: ney, name: attack_order, unit: F6, refused: no_opening}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 1, 1]}
      - {by: blue, order: intervene, general: ney, name: attack_order, unit: D7, refused: no_opening}
      - {by: blue, order: intervene, general: ney, name: attack_order, unit: F6}
      - {by: blue, order: attack, from: F5, to: F4, dice: [1, 2, 2]}
      - {by: blue, order: attack, from: F5, to: F4, refused: already_attacked}
      - expect: {factions.red.units.F4.heavy_infantry: 2, factions.blue.generals: null}

  - name: A general three hexes away makes the game wait, and an order to defend supports the unit
    given: {factions.red.generals: {chief: F2}, factions.blue.generals: {}}
    steps:
      - {by: red, order: intervene, general: chief, name: defence_order, unit: F5, refused: true}
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: intervene, general: chief, name: defence_order, unit: F2, refused: no_roll_ahead}
      - {by: red, order: intervene, general: chief, name: defence_order, unit: F5}
      - {by: red, order: defend, dice: [4, 2, 2, 6, 2, 2]}
      - expect:
          factions.red.units.F5.heavy_infantry: 3
          factions.blue.units.F6.heavy_infantry: 2
          factions.red.generals: null

  - name: The last possible reaction brings the roll on
    given: {factions.red.generals: {chief: F2}, factions.blue.generals: {}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: intervene, general: chief, name: defence_order, dice: [4, 2, 2, 6, 2, 2]}
      - expect: {factions.blue.units.F6.heavy_infantry: 2, table.combat: null}

  - name: A general four hexes away is not asked
    given: {factions.red.generals: {chief: F1}, factions.red.units.F1: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 2, 2]}
      - expect: {factions.red.units.F5.heavy_infantry: 2}

  - name: An example turns the worst die into a miss
    given: {factions.red.generals: {chief: F2}, factions.red.units.F5: {heavy_infantry: 2}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: intervene, general: chief, name: example, unit: F5, refused: no_enemy_roll}
      - {by: red, order: defend, dice: [5, 1, 1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2, table.combat.stage: example}
      - {by: red, order: defend, tactic: hold, refused: dice_rolled}
      - {by: red, order: intervene, general: chief, name: lead, unit: F5, refused: no_roll_ahead}
      - {by: blue, order: intervene, general: ney, name: example, unit: F6, refused: no_enemy_roll}
      - {by: red, order: intervene, general: chief, name: example, unit: F5}
      - expect: {factions.red.units.F5.heavy_infantry: 1, factions.blue.command_points: 1, factions.red.generals: null}

  - name: Two generals may each cancel a die of their choice
    given: {factions.red.generals: {chief: F2, hill: F5}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, dice: [1, 4, 2]}
      - {by: red, order: intervene, general: hill, name: example, die: 3, refused: harmless_die}
      - {by: red, order: intervene, general: hill, name: example, die: 2}
      - {by: red, order: intervene, general: chief, name: example, die: 2, refused: harmless_die}
      - {by: red, order: intervene, general: chief, name: example, die: 1}
      - expect: {factions.red.units.F5.heavy_infantry: 3, table.combat: null}

  - name: A roll that harms nothing waits for no example
    given: {factions.red.generals: {chief: F2}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, dice: [2, 3, 6]}
      - {by: blue, order: end_turn}

  - name: A flag that the unit ignores waits for no example
    given: {factions.red.generals: {chief: F2}, factions.red.command_points: 3}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: sacrifice, dice: [4, 4, 5]}
      - expect: {table.combat: null, factions.blue.command_points: 1}

  - name: One hit from afar on artillery waits for no example
    given: {factions.red.generals: {chief: F2}, factions.blue.units.C2: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [C2]}
      - {by: blue, order: attack, from: C2, to: F2}
      - {by: red, order: defend, dice: [3, 1]}
      - expect: {table.combat: null, factions.red.units.F2.artillery: 1}

  - name: Nothing answers a riposte, not even a general in reach
    given: {factions.red.units.E4: {artillery: 1}, factions.red.units.F4: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2, 1, 6, 2]}
      - {by: blue, order: intervene, general: ney, name: example, unit: F6, refused: no_enemy_roll}
      - expect: {factions.blue.units.F6.heavy_infantry: 1, table.combat: null}

  - name: A general rallies a whole unit anywhere, away from the enemy
    given: {factions.blue.units.F6: {heavy_infantry: 1}, factions.blue.units.A5: {heavy_infantry: 1}, factions.blue.units.C5: {heavy_infantry: 1}}
    steps:
      - {by: blue, order: intervene, general: ney, name: rally, unit: F6, refused: enemy_near}
      - {by: blue, order: intervene, general: ney, name: rally, unit: A5, refused: beyond_reach}
      - {by: blue, order: intervene, general: ney, name: rally, unit: F5, refused: not_your_unit}
      - {by: blue, order: intervene, general: ney, name: rally, refused: name_the_unit}
      - {by: blue, order: intervene, general: ney, name: rally, unit: C5}
      - {by: blue, order: activate, units: [C5]}
      - expect: {factions.blue.units.C5.heavy_infantry: 3, factions.blue.generals: null}

  - name: A general rallies in the command phase only
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: intervene, general: ney, name: rally, unit: D7, refused: wrong_phase}

  - name: A general in the lead adds two dice to one attack
    given:
      factions.blue.units.F6: {light_cavalry: 2}
      factions.blue.generals.chief: F6
      factions.red.units.F4: {heavy_infantry: 3}
    steps:
      - {by: blue, order: intervene, general: ney, name: lead, unit: F6, refused: no_roll_ahead}
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: intervene, general: ney, name: lead, unit: D7, refused: no_roll_ahead}
      - {by: blue, order: intervene, general: ney, name: lead, unit: F6}
      - {by: blue, order: intervene, general: chief, name: lead, unit: F6, refused: already_in_effect}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 1, 1, 2]}
      - {by: blue, order: attack, from: F5, to: F4, dice: [2, 2]}
      - expect: {factions.blue.generals: {chief: F5}}

  - name: A general in the lead adds two dice to a riposte
    given: {factions.red.generals: {chief: F2}, factions.red.command_points: 3, factions.blue.generals: {}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: intervene, general: chief, name: lead, unit: F5}
      - {by: red, order: defend, tactic: hold, dice: [2, 2, 2, 1, 2, 2, 2, 6]}
      - expect: {factions.blue.units.F6.heavy_infantry: 1}

  - name: Nobody leads a riposte against fire
    given: {factions.red.generals: {chief: F2}, factions.blue.units.F7: {light_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F7]}
      - {by: blue, order: attack, from: F7, to: F5}
      - {by: red, order: intervene, general: chief, name: lead, unit: F5, refused: no_riposte}

  - name: A unit moved by hand keeps its general and its activation, and one taken away loses him
    steps:
      - {by: blue, order: activate, units: [D7]}
      - {by: orga, order: move_pieces, faction: blue, from: D7, to: D8, units: {light_cavalry: 1}, reason: Misplaced}
      - expect: {factions.blue.generals: {ney: D8}, factions.blue.status: {D8: [activated]}}
      - {by: orga, order: correct, changes: {factions.blue.generals.ney: A1}, reason: Nobody there, refused: bad_correction}
      - {by: orga, order: correct, changes: {factions.blue.units.D8.light_cavalry: 0}, reason: One too many}
      - expect: {factions.blue.generals: null}
