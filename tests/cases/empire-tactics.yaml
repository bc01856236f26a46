# The four attack orders and the four defence orders.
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
  - name: Grenadiers and a charge go together
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, tactic: carabiniers, refused: wrong_type}
      - {by: blue, order: attack, from: F6, to: F5, tactic: hold, refused: not_an_attack_order}
      - {by: blue, order: attack, from: F6, to: F5, tactic: [grenadiers, grenadiers], refused: order_repeated}
      - {by: blue, order: attack, from: F6, to: F5, tactic: [grenadiers, charge], dice: [6, 2, 2, 6]}
      - expect: {factions.red.units.F5.heavy_infantry: 1, factions.blue.command_points: 6}

  - name: Carabiniers add a die to one attack, and a charge lasts through the pursuit
    given:
      factions.blue.units.F6: {light_cavalry: 2}
      factions.red.units: {F5: {heavy_infantry: 1}, F4: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, tactic: grenadiers, refused: wrong_type}
      - {by: blue, order: attack, from: F6, to: F5, tactic: [carabiniers, charge], dice: [6, 2, 2]}
      - {by: blue, order: attack, from: F5, to: F4, tactic: charge, refused: already_in_effect}
      - {by: blue, order: attack, from: F5, to: F4, dice: [6, 2]}
      - expect: {factions.red.units.F4.heavy_infantry: 2, factions.blue.command_points: 5}

  - name: A charge ignores a flag of the riposte, and ends with the turn
    given: {factions.red.units.E4: {artillery: 1}, factions.red.units.F4: {artillery: 1}, factions.blue.command_points: 3}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, tactic: [charge, grenadiers], refused: cannot_pay}
      - {by: blue, order: attack, from: F6, to: F5, tactic: charge, dice: [2, 2, 2, 4, 2, 2]}
      - {by: blue, order: end_turn}
      - {by: red, order: activate, units: [F5]}
      - {by: red, order: attack, from: F5, to: F6, dice: [2, 2, 2]}
      - expect: {factions.blue.units.F6.heavy_infantry: 3}

  - name: A breakthrough takes infantry into the cleared hex, to attack again
    given: {factions.red.units.F4: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, tactic: breakthrough, refused: no_opening}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 1, 1]}
      - {by: blue, order: attack, from: F5, to: F4, refused: already_attacked}
      - {by: blue, order: attack, from: F6, to: F4, tactic: breakthrough, dice: [1, 2, 2]}
      - {by: blue, order: attack, from: F5, to: F4, tactic: breakthrough, refused: no_opening}
      - expect:
          factions.blue.units: {F5: {heavy_infantry: 3}}
          factions.red.units.F4.heavy_infantry: 2
          factions.blue.command_points: 5

  - name: A breakthrough follows even a pursuit
    given:
      factions.blue.units.F6: {heavy_cavalry: 2}
      factions.red.units: {F5: &weak {heavy_infantry: 1}, F4: *weak, F3: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 3, 3]}
      - {by: blue, order: attack, from: F5, to: F4, dice: [1, 3, 3]}
      - {by: blue, order: advance}
      - {by: blue, order: attack, from: F4, to: F3, tactic: breakthrough, dice: [1, 3, 3]}
      - expect: {factions.red.units: {F3: {heavy_infantry: 2}}}

  - name: A defender two points rich is not asked
    given: {factions.red.command_points: 2}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2]}
      - {by: red, order: defend, refused: nothing_to_answer}

  - name: A defender who can pay is asked, and may decline
    given: {factions.red.command_points: 3}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, tactic: grenadiers}
      - {by: blue, order: defend, refused: nothing_to_answer}
      - {by: blue, order: end_turn, refused: combat_open}
      - {by: red, order: defend, tactic: grenadiers, refused: not_a_defence_order}
      - {by: red, order: defend, tactic: [sacrifice, hold], refused: cannot_pay}
      - {by: red, order: defend, dice: [1, 2, 2, 2]}
      - expect: {factions.red.units.F5.heavy_infantry: 2, factions.red.command_points: 3}

  - name: A sacrifice ignores every flag of the turn
    given: {factions.red.command_points: 6, factions.blue.units.E6: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [E6, F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: sacrifice, dice: [4, 4, 4]}
      - {by: blue, order: attack, from: E6, to: F5}
      - {by: red, order: defend, tactic: sacrifice, refused: already_in_effect}
      - {by: red, order: defend, dice: [4, 4, 1]}
      - expect: {factions.red.units.F5.heavy_infantry: 2, factions.red.command_points: 3}

  - name: A unit that holds is supported for the rest of the turn, and no longer
    given: {factions.red.command_points: 3, factions.blue.units.E6: {heavy_infantry: 3}, factions.blue.command_points: 0}
    steps:
      - {by: blue, order: activate, units: [E6, F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: hold, dice: [4, 2, 2, 6, 2, 2]}
      - {by: blue, order: attack, from: E6, to: F5, dice: [4, 2, 2, 6, 6, 2]}
      - {by: blue, order: end_turn}
      - {by: red, order: activate, units: [F5]}
      - {by: red, order: attack, from: F5, to: E6, dice: [6, 6, 6]}
      - expect: {factions.blue.units: {F6: {heavy_infantry: 2}, E6: {heavy_infantry: 1}}}

  - name: A defender with nothing more to buy is not asked again
    given: {factions.red.command_points: 9, factions.blue.units.E6: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [E6, F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: [hold, sacrifice], dice: [2, 2, 2, 2, 2, 2]}
      - {by: blue, order: attack, from: E6, to: F5, dice: [2, 2, 2, 2, 2, 2]}

  - name: A unit falls back within its move, toward its edge, and the attacker is finished
    given: {factions.red.command_points: 9, factions.red.units.G5: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: fall_back, to: E5, refused: wrong_refuge}
      - {by: red, order: defend, tactic: fall_back, to: F2, refused: wrong_refuge}
      - {by: red, order: defend, tactic: fall_back, refused: wrong_refuge}
      - {by: red, order: defend, tactic: [fall_back, ambush], to: F3, refused: ambush_in_retreat}
      - {by: red, order: defend, tactic: fall_back, to: F3}
      - {by: blue, order: advance, refused: no_opening}
      - {by: blue, order: attack, from: F6, to: G5, refused: unit_finished}
      - expect: {factions.red.units.F3.heavy_infantry: 3, factions.red.command_points: 5}

  - name: A unit on its own edge cannot fall back
    given: {factions.red.command_points: 4, factions.blue.units.K1: {heavy_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [K1]}
      - {by: blue, order: attack, from: K1, to: L1}
      - {by: red, order: defend, tactic: fall_back, to: L2, refused: nowhere_to_go}

  - name: An ambush ripostes first, and not again
    given: {factions.red.command_points: 8}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: ambush, refused: no_riposte}
      - {by: red, order: defend, tactic: [ambush, hold], dice: [1, 6, 2, 1, 2, 2]}
      - expect:
          factions.blue.units.F6.heavy_infantry: 1
          factions.red.units.F5.heavy_infantry: 2
          factions.red.command_points: 0

  - name: An attacker that an ambush drives back does not attack
    given: {factions.red.command_points: 5, factions.red.units.E4: {artillery: 1}, factions.red.units.F4: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: red, order: defend, tactic: ambush, dice: [4, 2, 2]}
      - {by: blue, order: retreat, to: F7}
      - expect: {table.combat: null, table.opening: null, factions.red.units.F5.heavy_infantry: 3}

  - name: There is no ambush against fire
    given:
      factions.red.command_points: 8
      factions.blue.units: {F7: {light_infantry: 3}}
    steps:
      - {by: blue, order: activate, units: [F7]}
      - {by: blue, order: attack, from: F7, to: F5}
      - {by: red, order: defend, tactic: [hold, ambush], refused: no_riposte}

  - name: A combat whose target the ORGA removes waits for nobody
    given: {factions.red.command_points: 3}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5}
      - {by: orga, order: correct, changes: {factions.red.units.F5.heavy_infantry: 0}, reason: Misplaced}
      - {by: blue, order: end_turn}
