# Moves, boats, probes and the ORGA's forces.
campaign:
  akeras: 1
  name: Cases
  rules: jis
  grid: |
    ..==.P
    ..=~..
    ..=~.#
    V.=...
    P.=...
  factions:
    fox: {notoriety: 8, influence: 8, camp: {at: B2, level: 3, specialisations: [farm]}}
    owl: {notoriety: 7, influence: 7, camp: {at: B4, level: 3, specialisations: [mine]}}
    elk: {notoriety: 6, influence: 6, camp: {at: E4, level: 3, specialisations: [sawmill]}}
    dead: {npc: true, traits: [undead]}
    red: {npc: true, traits: [red_tribunal]}
  table: {turn: 1, phase: movement, active: fox}

cases:
  - name: A river costs one more to enter and nothing more to leave, and rolls nothing
    given: {factions.fox.units: {C2: {patrol: 2}}}
    steps:
      - {by: fox, order: move, from: C2, to: D2, patrols: 2}
      - expect: {factions.fox.influence: 6}
      - {by: fox, order: move, from: D2, to: D3, patrols: 2}
      - expect: {factions.fox.influence: 4}
      - {by: fox, order: move, from: D3, to: C3, patrols: 2}
      - expect: {factions.fox.influence: 3, factions.fox.units: {C3: {patrol: 2}}}

  - name: A step needs its whole price
    given: {factions.fox.units: {C2: {patrol: 1}}, factions.fox.influence: 2}
    steps:
      - {by: fox, order: move, from: C2, to: D3, patrols: 1, refused: cannot_pay}
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - {by: fox, order: move, from: C3, to: D3, patrols: 1, refused: cannot_pay}
      - {by: fox, order: move, from: C3, to: B2, patrols: 1, refused: cannot_pay}
      - {by: fox, order: move, from: C3, to: C4, patrols: 1}
      - {by: fox, order: move, from: C4, to: C5, patrols: 1, refused: cannot_pay}

  - name: A village, a port, one's camp and one's own patrols bring no encounter
    given: {factions.fox.units: {A3: {patrol: 3}, A2: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: A3, to: A4, patrols: 1}
      - {by: fox, order: move, from: A4, to: A5, patrols: 1}
      - {by: fox, order: move, from: A3, to: A2, patrols: 2}
      - {by: fox, order: move, from: A2, to: B2, patrols: 3}
      - expect: {factions.fox.units: {A5: {patrol: 1}, B2: {patrol: 3}}, factions.fox.influence: 4}

  - name: The d10 takes nothing on a 1, one patrol on an 8 or a 9, and is rolled again on a square left empty
    given: {factions.fox.units: {B2: {patrol: 4}}}
    steps:
      - {by: fox, order: move, from: B2, to: A1, patrols: 4, dice: [1]}
      - {by: fox, order: move, from: A1, to: A2, patrols: 4, dice: [8]}
      - {by: fox, order: move, from: A2, to: A1, patrols: 3, dice: [9]}
      - expect: {factions.fox.units: {A1: {patrol: 2}}, factions.fox.influence: 4}

  - name: A deadly encounter takes no more than the group, and undo brings it back
    given: {factions.fox.units: {B2: {patrol: 3}}}
    steps:
      - {by: fox, order: move, from: B2, to: B1, patrols: 1, dice: [10]}
      - expect: {factions.fox.units: {B2: {patrol: 2}}, factions.fox.influence: 7}
      - {by: orga, order: undo}
      - expect: {factions.fox.units: {B2: {patrol: 3}}, factions.fox.influence: 8}

  - name: An empty ruin is wild land, even one's own
    given: {factions.fox.units: {B3: {patrol: 4}}, factions.owl.camp.level: 0, factions.fox.camp.level: 0}
    steps:
      - {by: fox, order: move, from: B3, to: B4, patrols: 2, dice: [7]}
      - {by: fox, order: move, from: B3, to: B2, patrols: 2, dice: [7]}
      - expect: {factions.fox.units: {B2: {patrol: 1}, B4: {patrol: 1}}, battles: null}

  - name: An ally's empty camp is safe, whichever side wrote the alliance
    given: {factions.fox.units: {B3: {patrol: 1}}, factions.owl.allies: [fox]}
    steps:
      - {by: fox, order: move, from: B3, to: B4, patrols: 1}
      - expect: {factions.fox.units: {B4: {patrol: 1}}, battles: null}

  - name: A hidden force in the wild brings a battle instead of the d10
    given: {factions.fox.units: {B2: {patrol: 1}}, factions.dead.units: {A2: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: B2, to: A2, patrols: 1}
      - expect: {battles.A2.attacker: fox, battles.A2.defender: dead, factions.fox.influence: 7}

  - name: Each wrong move has its own refusal
    given: {factions.fox.units: {E3: {patrol: 1}, F1: {patrol: 1}}, factions.owl.units: {C4: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: E3, to: E2, patrols: 0, refused: no_patrol_sent}
      - {by: fox, order: move, from: E3, to: E2, patrols: 2, refused: too_few_patrols}
      - {by: fox, order: move, from: C4, to: C3, patrols: 1, refused: too_few_patrols}
      - {by: fox, order: move, from: E3, to: E3, patrols: 1, refused: same_square}
      - {by: fox, order: move, from: E3, to: F3, patrols: 1, refused: closed_square}
      - {by: fox, order: move, from: E3, to: D1, patrols: 1, refused: too_far}
      - {by: fox, order: move, from: F1, to: A2, patrols: 1, refused: too_far}
      - {by: fox, order: move, from: F1, to: G1, patrols: 1, refused: unknown_place}
      - {by: owl, order: move, from: C4, to: C3, patrols: 1, refused: not_your_turn}

  - name: No boat and no probe outside movement
    given: {table.phase: rebuilding, factions.fox.units: {A5: {patrol: 1}}}
    steps:
      - {by: fox, order: sail, from: A5, to: F1, patrols: 1, refused: wrong_phase}
      - {by: fox, order: probe, from: A5, to: A4, refused: wrong_phase}
      - {by: fox, order: move, from: A5, to: A4, patrols: 1, refused: wrong_phase}

  - name: A boat needs two ports, the patrols and two points
    given: {factions.fox.units: {A5: {patrol: 2}, A4: {patrol: 1}}, factions.fox.influence: 3}
    steps:
      - {by: fox, order: sail, from: A5, to: A4, patrols: 1, refused: not_a_port}
      - {by: fox, order: sail, from: A4, to: A5, patrols: 1, refused: not_a_port}
      - {by: fox, order: sail, from: A5, to: A5, patrols: 1, refused: same_square}
      - {by: fox, order: sail, from: A5, to: F1, patrols: 3, refused: too_few_patrols}
      - {by: fox, order: sail, from: A5, to: F1, patrols: 1}
      - {by: fox, order: sail, from: A5, to: F1, patrols: 1, refused: cannot_pay}

  - name: A hostile port opens a battle, and the landing may retreat to the port it left
    given: {factions.fox.units: {A5: {patrol: 2}}, factions.owl.units: {F1: {patrol: 1}}}
    steps:
      - {by: fox, order: sail, from: A5, to: F1, patrols: 2}
      - expect: {battles.F1.attacker: fox, battles.F1.defender: owl}
      - {by: fox, order: retreat, to: A5}
      - {by: owl, order: let_go}
      - expect: {factions.fox.units: {A5: {patrol: 2}}, factions.fox.influence: 6, battles: null}

  - name: A probe costs one point into a river too, and needs a patrol and an open side square
    given: {factions.fox.units: {E3: {patrol: 1}}, factions.fox.influence: 1}
    steps:
      - {by: fox, order: probe, from: B2, to: A2, refused: too_few_patrols}
      - {by: fox, order: probe, from: E3, to: D2, refused: too_far}
      - {by: fox, order: probe, from: E3, to: E3, refused: same_square}
      - {by: fox, order: probe, from: E3, to: F3, refused: closed_square}
      - {by: fox, order: probe, from: E3, to: D3}
      - expect: {factions.fox.units: {E3: {patrol: 1}}, factions.fox.influence: 0, factions.fox.reports.D3.turn: 1,
                 factions.fox.reports.D3.patrols: 0}
      - {by: fox, order: probe, from: E3, to: E2, refused: cannot_pay}

  - name: Probing a rival's camp costs the scout and tells whose walls and patrols are there
    given: {factions.fox.units: {B3: {patrol: 1}}, factions.owl.units: {B4: {patrol: 2}}, factions.elk.units: {B4: {patrol: 1}}}
    steps:
      - {by: fox, order: probe, from: B3, to: B4}
      - expect:
          factions.fox.units: null
          battles: null
          factions.fox.reports.B4:
            {patrols: 3, fortifications: 3, turn: 1, forces: {owl: {patrols: 2, fortifications: 3}, elk: {patrols: 1}}}

  - name: Bare walls kill a scout, but an ally's camp and a ruin do not
    given:
      factions.fox.units: {E3: {patrol: 1}, B3: {patrol: 1}, D1: {patrol: 1}}
      factions.fox.allies: [owl]
      factions.red.camp: {at: E1, level: 0}
    steps:
      - {by: fox, order: probe, from: B3, to: B4}
      - {by: fox, order: probe, from: D1, to: E1}
      - {by: fox, order: probe, from: E3, to: E4}
      - expect: {factions.fox.units: {B3: {patrol: 1}, D1: {patrol: 1}}, factions.fox.reports.B4.fortifications: 3}

  - name: The smugglers' den brings the scout back, and a new report replaces the old
    given:
      factions.fox.camp.specialisations: [smugglers_den]
      factions.fox.units: {B2: {patrol: 1}}
      factions.dead.units: {A2: {patrol: 4}}
    steps:
      - {by: fox, order: probe, from: B2, to: A2}
      - {by: dead, order: move, from: A2, to: A1, patrols: 3}
      - expect: {factions.fox.units.B2.patrol: 1, factions.fox.reports.A2.patrols: 4}
      - {by: fox, order: probe, from: B2, to: A2}
      - expect: {factions.fox.reports.A2.patrols: 1, factions.fox.influence: 6}

  - name: Undo takes back a probe's report and its loss
    given: {factions.fox.units: {B2: {patrol: 1}}, factions.dead.units: {A2: {patrol: 4}}}
    steps:
      - {by: fox, order: probe, from: B2, to: A2}
      - {by: orga, order: undo}
      - {as: fox, expect: {factions.fox.reports: null, factions.fox.units.B2.patrol: 1, factions.dead: null}}

  - name: When the ORGA ends movement every group goes home, to a ruin too, and undo sends them out again
    given:
      factions.fox.units: {B2: {patrol: 1}, C1: {patrol: 1}, F1: {patrol: 2}}
      factions.owl: {notoriety: 7, camp: {at: B4, level: 0}, units: {C5: {patrol: 2}}}
      factions.red: {npc: true, camp: {at: E1, level: 2}, units: {E2: {patrol: 1}}}
    steps:
      - {by: orga, order: next_phase}
      - expect: {factions.fox.units: {B2: {patrol: 4}}, factions.owl.units: {B4: {patrol: 2}},
                 factions.red.units: {E2: {patrol: 1}}}
      - {by: orga, order: undo}
      - expect: {table.phase: movement, factions.fox.units: {B2: {patrol: 1}, C1: {patrol: 1}, F1: {patrol: 2}}}

  - name: Patrols that come home to a ruin held by an NPC fight only when the ORGA opens the battle
    given: {factions.owl.camp.level: 0, factions.owl.units: {C5: {patrol: 1}}, factions.dead.units: {B4: {patrol: 1}}}
    steps:
      - {by: orga, order: open_battle, at: B4, attacker: dead, refused: no_enemy}
      - {by: orga, order: next_phase}
      - expect: {battles: null, factions.owl.units: {B4: {patrol: 1}}, factions.dead.units: {B4: {patrol: 1}}}
      - {by: orga, order: open_battle, at: B4, attacker: fox, refused: too_few_patrols}
      - {by: orga, order: open_battle, at: B4, attacker: owl}
      - {by: owl, order: fight, dice: [4, 3]}
      - {by: owl, order: pillage, take: {ration: 1}}
      - expect: {factions.dead.units: null, factions.owl.treasury: {ration: 1}, table.active: fox}

  - name: An NPC moves and sails in any phase, for nothing and with no d10, and has no turn
    given: {table.phase: upkeep, factions.dead.units: {E2: {patrol: 2}}, factions.dead.camp: {at: E1, level: 1}}
    steps:
      - {by: dead, order: move, from: E2, to: F2, patrols: 2}
      - {by: dead, order: move, from: F2, to: F3, patrols: 2, refused: closed_square}
      - {by: dead, order: move, from: F2, to: F1, patrols: 2}
      - {by: dead, order: sail, from: F1, to: A5, patrols: 1}
      - {by: dead, order: tax, refused: not_for_npcs}
      - {by: dead, order: end_turn, refused: not_for_npcs}
      - {by: fox, order: delay}
      - expect: {factions.dead.units: {F1: {patrol: 1}, A5: {patrol: 1}}, table.active: owl}

  - name: An NPC's attack holds up the table, and everything else that the ORGA does with NPCs
    given: {table.phase: upkeep, factions.dead.units: {C4: {patrol: 2}}, factions.red.units: {C1: {patrol: 1}}}
    steps:
      - {by: dead, order: move, from: C4, to: B4, patrols: 2}
      - expect: {battles.B4.attacker: dead, battles.B4.defender: owl}
      - {by: fox, order: tax, refused: battle_open}
      - {by: red, order: move, from: C1, to: C2, patrols: 1, refused: battle_open}
      - {by: orga, order: place_npc, faction: red, at: C1, patrols: 1, refused: battle_open}
      - {by: orga, order: show_npc, faction: red, refused: battle_open}
      - {by: dead, order: fight, dice: [6, 1, 5, 1]}
      - {by: dead, order: retreat, to: C4}
      - {by: owl, order: let_go}
      - {by: fox, order: tax}
      - expect: {factions.owl.camp.level: 2, factions.dead.units: {C4: {patrol: 1}}}

  - name: An NPC may attack between sessions, and the next one waits for the end
    given: {table.phase: closed, factions.dead.units: {C4: {patrol: 1}}}
    steps:
      - {by: dead, order: move, from: C4, to: B4, patrols: 1}
      - {by: orga, order: open_session, refused: battle_open}
      - {by: dead, order: retreat, to: C4}
      - {by: owl, order: parting_roll, dice: [3, 3, 1]}
      - {by: orga, order: open_session}
      - expect: {factions.dead.units: null, table.turn: 2}

  - name: The ORGA drops patrols and one fortress for an NPC
    steps:
      - {by: orga, order: place_npc, at: E1, patrols: 1, refused: nameless_force}
      - {by: orga, order: place_npc, at: E1, faction: fox, patrols: 1, refused: not_an_npc}
      - {by: orga, order: place_npc, at: E1, faction: red, refused: empty_force}
      - {by: orga, order: place_npc, at: F3, faction: red, patrols: 1, refused: closed_square}
      - {by: orga, order: place_npc, at: B2, faction: red, fortifications: 1, refused: square_taken}
      - {by: orga, order: place_npc, at: E1, faction: red, patrols: 2, fortifications: 4}
      - {by: orga, order: place_npc, at: E1, faction: red, fortifications: 1}
      - {by: orga, order: place_npc, at: E2, faction: red, fortifications: 1, refused: has_a_camp}
      - expect: {factions.red.camp: {at: E1, level: 5}, factions.red.units: {E1: {patrol: 2}}}

  - name: A new force of undead is met where the ORGA dropped it
    given: {factions.fox.units: {C2: {patrol: 1}}, factions.fox.camp.specialisations: [holy_place]}
    steps:
      - {by: orga, order: place_npc, at: C3, name: Ghouls, patrols: 1, traits: [undead]}
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - {by: fox, order: fight, dice: [3, 3]}
      - {by: fox, order: pillage, take: {iron: 1}}
      - expect: {factions.fox.units: {C3: {patrol: 1}}, factions.fox.treasury: {iron: 1}}
