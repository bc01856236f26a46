# Newcomers, retreats, ruins, secured squares, reports and scenes.
campaign:
  akeras: 1
  name: Cases
  rules: jis
  grid: |
    .===.
    .....
  factions:
    fox: {notoriety: 9, influence: 9, camp: {at: A1, specialisations: [farm]}, units: {B1: {patrol: 4}}}
    owl: {notoriety: 6, influence: 6, camp: {at: E1, specialisations: [mine]}}
    hare: {notoriety: 7}
    dead: {npc: true}
  scenes: {omen: {title: The omen}}
  table: {turn: 1, phase: movement, active: fox}

cases:
  - name: A newcomer at the roll call sees the scene, and plays last if she founds after it
    given: &closed {table.phase: closed}
    steps:
      - {by: orga, order: open_session}
      - {by: orga, order: open_scene, scene: omen}
      - {as: hare, expect: {stage.scene: omen}}
      - {by: orga, order: next_phase}
      - &founds {by: hare, order: found_camp, at: C2, specialisation: farm}
      - expect: {table.order: [fox, owl, hare]}

  - name: Her rank counts her bonus, and comes after her equals
    given: *closed
    steps:
      - {by: orga, order: open_session, bonus: {hare: 2}}
      - *founds
      - expect: {table.order: [fox, hare, owl], factions.hare.influence: 9}
      - {by: orga, order: undo}
      - {by: orga, order: correct, changes: {factions.hare.bonus: 3}, reason: A ring}
      - *founds
      - {by: orga, order: next_phase}
      - expect: {table.order: [hare, fox, owl], table.active: hare}

  - name: A newcomer who missed the roll call sees the scene only once she is in, and plays last
    given: *closed
    steps:
      - {by: orga, order: open_session, absent: [hare]}
      - {by: orga, order: open_scene, scene: omen}
      - {as: hare, expect: {scenes: null}}
      - {by: orga, order: seat, faction: hare}
      - {by: orga, order: enrol, name: Mole, notoriety: 12}
      - expect: {scenes.omen.present: [fox, hare, mole, owl]}
      - *founds
      - {by: mole, order: found_camp, at: A2, specialisation: farm}
      - expect: {table.order: [fox, owl, hare, mole], table.absent: null, table.late: null}

  - name: A scene and the curtain end with the session
    given: {table.phase: rebuilding}
    steps:
      - {by: orga, order: open_scene, scene: omen}
      - {by: orga, order: curtain}
      - {by: fox, order: end_turn}
      - expect: {stage.scene: omen}
      - {by: owl, order: end_turn}
      - {as: fox, expect: {stage: null, scenes.omen.title: The omen}}

  - name: The roll call can give the session its number
    given: *closed
    steps:
      - {by: orga, order: open_session, turn: 14}
      - expect: {table.turn: 14, table.phase: scene}

  - name: No retreat to a square of origin that an enemy holds
    given: {factions.owl.units: {B1: {patrol: 1}, C1: {patrol: 2}}}
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 4}
      - {by: fox, order: retreat, to: B1, refused: hostile_square}
      - {by: fox, order: retreat, to: D1}

  - name: Nor when that enemy is hidden, and the way in was a diagonal
    given: {factions.owl.units: {C2: {patrol: 2}}}
    steps:
      - {by: fox, order: move, from: B1, to: C2, patrols: 4}
      - {by: orga, order: correct, changes: {factions.dead.units.B1.patrol: 1}, reason: An ambush}
      - {by: fox, order: retreat, to: B1, refused: hostile_square}
      - {by: orga, order: undo}
      - {by: fox, order: retreat, to: B1}

  - name: A ruin under a hostile force is not rebuilt, but one under an ally is
    given: {table.phase: rebuilding, factions.fox.camp.level: 0, factions.fox.treasury: {wood: 2, stone: 2},
            factions.dead.units: {A1: {patrol: 1}}, factions.owl.units: {A1: {patrol: 1}}, factions.owl.allies: [fox]}
    steps:
      - {by: fox, order: fortify, refused: ruin_held}
      - {by: dead, order: move, from: A1, to: A2, patrols: 1}
      - {by: fox, order: fortify}
      - expect: {factions.fox.camp.level: 1}

  - name: A secured square has its encounter unless the setting says otherwise
    given: {marks: {B2: {secured: true}, C2: {of: fox}}}
    steps:
      - {by: fox, order: move, from: B1, to: B2, patrols: 1, dice: [7]}
      - {by: orga, order: correct, changes: {settings.secured_is_safe: true}, reason: House rule}
      - {by: fox, order: move, from: B1, to: B2, patrols: 3}
      - {by: fox, order: move, from: B2, to: C2, patrols: 3, dice: [7]}
      - expect: {factions.fox.units: {C2: {patrol: 2}}}

  - name: A newcomer takes the campaign's starting stance
    given: {settings.starting_stance: ask}
    steps:
      - {by: orga, order: enrol, name: Mole}
      - expect: {factions.mole.stance: ask, factions.fox.stance: null}

  - name: A report follows the battle, down to the parting roll
    given: &fortress {factions.dead.units: {C1: {patrol: 3}}, factions.dead.camp: {at: C1, level: 2}}
    steps:
      - {by: fox, order: probe, from: B1, to: C1}
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: fox, order: retreat, to: B1}
      - {by: dead, order: parting_roll, dice: [6, 6, 6, 1, 1]}
      - expect: {factions.fox.reports.C1: {patrols: 1, fortifications: 2, turn: 1,
                                           forces: {dead: {patrols: 1, fortifications: 2}}}}
      - {by: orga, order: place_npc, at: C1, faction: dead, patrols: 5}
      - expect: {factions.fox.reports.C1.patrols: 1}

  - name: A retreat from a hidden force that was never probed brings back a report
    given: *fortress
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: fox, order: retreat, to: B1}
      - {by: dead, order: let_go}
      - {by: orga, order: place_npc, at: C1, faction: dead, patrols: 5}
      - {as: fox, expect: {factions.dead.units: null, factions.fox.reports.C1: {
          patrols: 3, fortifications: 2, turn: 1, forces: {dead: {patrols: 3, fortifications: 2}}}}}
      - expect: {factions.dead.reports: null, factions.owl.reports: null}

  - name: A battle with a force that everybody sees leaves no report
    given: {factions.owl.units: {C1: {patrol: 3}}}
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: fox, order: retreat, to: B1}
      - {by: owl, order: let_go}
      - expect: {factions.fox.reports: null, factions.owl.reports: null}

  - name: What an ally sees or probes replaces a report, and what a rival sees does not
    given:
      factions.owl.reports: &old {C1: {patrols: 9, forces: {dead: {patrols: 9}}}, D1: {patrols: 9}}
      factions.hare.reports: *old
      factions.owl.allies: [fox]
      factions.dead.units: {D1: {patrol: 2}}
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 4}
      - {by: fox, order: probe, from: C1, to: D1}
      - expect: {factions.owl.reports.C1: {turn: 1}, factions.owl.reports.D1.patrols: 2,
                 factions.hare.reports.C1.patrols: 9, factions.hare.reports.D1.patrols: 9}
