# Deployment, turns, nightfall and victory.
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
      command_points: 3
      breaks_at: 3
      generals: {chief: A9}
      units: {F6: {heavy_infantry: 3}, A9: {artillery: 1}, B9: {light_cavalry: 2}}
    red:
      edge: north
      command_points: 0
      breaks_at: 3
      generals: {}
      units: {F5: {heavy_infantry: 1}, L1: {artillery: 1}}
  table: {turn: 1, active: blue, phase: command}

cases:
  - name: A side starts with its level in points, and breaks at a third of its units
    given:
      factions.blue: {units: {A9: &gun {artillery: 1}, B9: *gun, C9: *gun, D9: *gun}, command_level: 4}
      factions.red: {units: {A1: *gun, B1: *gun, C1: *gun}}
      table: null
    steps:
      - expect:
          factions.blue.command_points: 4
          factions.red.command_points: 3
          factions.red.command_level: 3
          factions.blue.breaks_at: 2
          factions.red.breaks_at: 1
          factions.red.edge: north
          table: {turn: 1, phase: command, active: blue, first: blue}

  - name: A turn counts once both sides have played
    steps:
      - {by: red, order: end_turn, refused: not_your_turn}
      - {by: blue, order: end_turn, turn: 1}
      - expect: {table.turn: 1, table.active: red, table.phase: command}
      - {by: red, order: end_turn}
      - {by: blue, order: end_turn, turn: 1, refused: other_turn}
      - expect: {table.turn: 2, table.active: blue}

  - name: An army breaks at once, and nothing is ordered afterwards
    given: {factions.red.losses: 2}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 2, 2]}
      - {by: blue, order: end_turn, refused: battle_over}
      - {by: red, order: concede, refused: battle_over}
      - expect: {table.phase: over, table.winner: blue}

  - name: A riposte can win the battle
    given: {factions.blue.losses: 2, factions.red.units.E4: {artillery: 1}, factions.red.units.F4: {artillery: 1}}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [2, 2, 2, 1, 1, 1]}
      - expect: {table.phase: over, table.winner: red}

  - name: A side with no unit left has lost
    given: {factions.red.units.L1: null}
    steps:
      - {by: blue, order: activate, units: [F6]}
      - {by: blue, order: attack, from: F6, to: F5, dice: [1, 2, 2]}
      - expect: {table.winner: blue}

  - name: At nightfall fewer losses win
    given: {table.turn: 30, factions.blue.losses: 1}
    steps:
      - {by: blue, order: end_turn}
      - expect: {table.phase: command}
      - {by: red, order: end_turn}
      - expect: {table.phase: over, table.winner: red, table.turn: 30}

  - name: Equal losses at nightfall are a draw
    given: {settings.nightfall: 2, table: {turn: 2, active: red}}
    steps:
      - {by: red, order: end_turn}
      - expect: {table.phase: over, table.winner: null}

  - name: A side may concede during the other's turn
    steps:
      - {by: red, order: concede}
      - expect: {table.phase: over, table.winner: blue}

  - name: An army deploys along its own edge, and the battle begins when both are ready
    given: {table.phase: deployment, factions.blue.breaks_at: null, settings.deployment_rows: 4}
    steps:
      - {by: blue, order: activate, units: [F6], refused: still_deploying}
      - {by: blue, order: deploy, from: A9, to: A5, refused: outside_zone}
      - {by: blue, order: deploy, from: A9, to: B6, refused: water_closed}
      - {by: blue, order: deploy, from: A9, to: F5, refused: hex_taken}
      - {by: blue, order: deploy, from: L1, to: A8, refused: not_your_unit}
      - {by: blue, order: deploy, from: A9, to: B9}
      - expect: {factions.blue.units.A9.light_cavalry: 2, factions.blue.generals.chief: B9}
      - {by: blue, order: ride, general: chief, to: F6}
      - {by: red, order: ready}
      - {by: red, order: deploy, from: L1, to: K1, refused: already_ready}
      - {by: blue, order: ready}
      - {by: blue, order: deploy, from: A9, to: A8, refused: wrong_phase}
      - {by: blue, order: ready, refused: wrong_phase}
      - expect: {table.phase: command, table.active: blue, table.turn: 1, factions.blue.breaks_at: 1}

  - name: A side with no unit cannot be ready
    given: {table.phase: deployment, factions.red.units: {}}
    steps:
      - {by: red, order: ready, refused: no_army}

  - name: One side alone cannot play
    given: {factions.red: null}
    steps:
      - {by: blue, order: end_turn, refused: no_opponent}

  - name: The computer is woken only when the game waits for it
    given: {factions.red.computer: true}
    steps:
      - {by: blue, order: wake_computer, refused: not_the_computer}
      - {by: blue, order: end_turn}
      - {by: blue, order: wake_computer}

  - name: Everything is public
    steps:
      - {as: red, expect: {factions.blue.command_points: 3, factions.blue.generals.chief: A9}}
