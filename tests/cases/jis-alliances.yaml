# Alliances made and broken by the participants, and what they do to a battle.
campaign:
  akeras: 1
  name: Cases
  rules: jis
  grid: |
    .====.
    .====.
    ......
  factions:
    fox: {notoriety: 8, influence: 8, camp: {at: A1, specialisations: [farm]}, units: {B1: {patrol: 3}}}
    owl: {notoriety: 7, influence: 7, camp: {at: F1, specialisations: [mine]}, units: {C1: {patrol: 3}}}
    elk: {notoriety: 6, influence: 6, camp: {at: F3, specialisations: [sawmill]}}
    dead: {npc: true, shown: true}
  table: {turn: 1, phase: movement, active: fox}

cases:
  - name: An alliance needs both, and its offer is between them
    steps:
      - {by: owl, order: ally, with: owl, refused: to_oneself}
      - {by: owl, order: ally, with: dead, refused: not_a_participant}
      - {by: dead, order: ally, with: owl, refused: not_for_npcs}
      - {by: owl, order: ally, with: fox}
      - {by: owl, order: ally, with: fox, refused: alliance_offered}
      - {as: fox, expect: {factions.owl.alliance_offers: [fox], factions.fox.allies: null}}
      - {as: elk, expect: {factions.owl.alliance_offers: null}}
      - {by: fox, order: ally, with: owl}
      - {by: fox, order: ally, with: owl, refused: already_allied}
      - expect: {factions.fox.allies: [owl], factions.owl.allies: [fox], factions.owl.alliance_offers: null,
                 factions.fox.influence: 8, table.acted: false}
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - expect: {battles: null}

  - name: An offer is declined or taken back, between sessions too
    given: {table.phase: closed}
    steps:
      - {by: fox, order: decline_alliance, with: owl, refused: no_alliance_offer}
      - {by: owl, order: ally, with: fox}
      - {by: owl, order: ally, with: elk}
      - {as: fox, expect: {factions.owl.alliance_offers: [fox]}}
      - {by: fox, order: decline_alliance, with: owl}
      - {by: owl, order: decline_alliance, with: elk}
      - {by: fox, order: ally, with: owl}
      - expect: {factions.owl.alliance_offers: null, factions.fox.alliance_offers: [owl], factions.fox.allies: null}

  - name: Either breaks an alliance for both, but not while one of them fights
    given: {factions.fox.allies: [owl, elk], factions.owl.reports: {E2: {patrols: 2}}}
    steps:
      - {by: owl, order: break_alliance, with: elk, refused: not_allied}
      - {by: owl, order: break_alliance, with: fox}
      - {as: fox, expect: {factions.fox.allies: [elk], factions.owl.allies: null, factions.owl.reports: null}}
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - expect: {battles.C1.defender: owl}
      - {by: elk, order: break_alliance, with: fox, refused: battle_open}

  - name: Sides that ally in mid-battle stop there, with nothing to pillage, and undo reopens it
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: fox, order: fight, dice: [6, 1, 1, 2, 2]}
      - {by: owl, order: ally, with: fox}
      - {by: fox, order: ally, with: owl}
      - expect: {battles: null, aftermath.C1.outcome: truce, factions.fox.units.C1.patrol: 2, factions.owl.units.C1.patrol: 2}
      - {by: orga, order: undo}
      - expect: {battles.C1.rounds: 1, factions.fox.allies: null}

  - name: Losses still to be chosen fall on nobody once the sides are allies
    given: {factions.fox.units: {E1: {patrol: 3}}, factions.owl.units: {F1: {patrol: 2}}, factions.owl.stance: ask}
    steps:
      - {by: fox, order: move, from: E1, to: F1, patrols: 3}
      - {by: fox, order: fight, dice: [6, 6, 6, 1, 1]}
      - expect: {battles.F1.stage: choosing}
      - &pact {by: orga, order: correct, changes: {factions.fox.allies: [owl]}, reason: A pact}
      - expect: {battles: null, factions.owl.units.F1.patrol: 2, factions.owl.camp.level: 3}

  - name: An alliance during a retreat leaves everybody in place, with no parting roll
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: fox, order: retreat, to: B1}
      - *pact
      - {by: owl, order: parting_roll, refused: no_battle}
      - expect: {factions.fox.units: {C1: {patrol: 3}}}

  - name: A new ally is not pillaged
    given: {factions.owl.units.C1.patrol: 1}
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: fox, order: fight, dice: [6, 6, 6, 1]}
      - *pact
      - {by: fox, order: pillage, take: {iron: 1}, refused: no_battle}

  - name: A defender that allies with the attacker leaves the others to fight on
    given: &two_defenders {factions.elk.units: {C1: {patrol: 1}}, factions.elk.allies: [owl]}
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: orga, order: correct, changes: {factions.fox.allies: [elk]}, reason: A pact}
      - expect: {battles.C1.defender: owl, battles.C1.spared: [elk]}
      - {by: fox, order: fight, dice: [6, 6, 6, 1, 1]}
      - expect: {factions.elk.units.C1.patrol: 1, factions.owl.units.C1.patrol: 1}

  - name: A partner that allies with the defender leaves the attack
    given: {factions.elk.units: {D1: {patrol: 2}}}
    steps:
      - {by: elk, order: pledge, from: D1, target: C1, patrols: 2, leader: fox}
      - {by: fox, order: move, from: B1, to: C1, patrols: 1, with: [elk]}
      - {by: elk, order: ally, with: owl}
      - {by: owl, order: ally, with: elk}
      - {by: fox, order: fight, dice: [1, 6, 6]}
      - expect: {aftermath.C1.outcome: defeat, factions.elk.units: {C1: {patrol: 2}}}

  - name: A truce needs the defender's ally
    given: *two_defenders
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: fox, order: truce}
      - {by: elk, order: truce}
      - expect: {battles.C1.truce: [elk, fox]}
      - {by: owl, order: truce}
      - expect: {battles: null, aftermath.C1.outcome: truce}

  - name: A truce holds once the only one against it has withdrawn
    given: *two_defenders
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 3}
      - {by: fox, order: truce}
      - {by: elk, order: truce}
      - {by: owl, order: withdraw, to: D1}
      - expect: {battles: null, aftermath.C1.outcome: truce, factions.elk.units.C1.patrol: 1}

  - name: A truce needs the attacker's partner
    given: {factions.elk.units: {D1: {patrol: 2}}}
    steps:
      - {by: elk, order: pledge, from: D1, target: C1, patrols: 2, leader: fox}
      - {by: fox, order: move, from: B1, to: C1, patrols: 1, with: [elk]}
      - {by: fox, order: truce}
      - {by: owl, order: truce}
      - expect: {battles.C1.truce: [fox, owl]}
      - {by: elk, order: truce}
      - expect: {battles: null}
