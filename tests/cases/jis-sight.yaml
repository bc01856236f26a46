# Who knows what.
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
  - name: Camps, patrols, points and the order of play are public, and nothing else of a participant
    given: &secrets
      factions.fox.units: {C2: {patrol: 2}}
      factions.fox.treasury: {iron: 3}
      factions.fox.stance: fortifications
      factions.fox.reports: {A1: {patrols: 4, fortifications: 1}}
    steps:
      - as: owl
        expect: &public
          factions.fox.units: {C2: {patrol: 2}}
          factions.fox.camp: {at: B2, level: 3, specialisations: [farm]}
          factions.fox.influence: 8
          table.order: [fox, owl, elk]
          table.active: fox
          factions.fox.treasury: null
          factions.fox.stance: null
          factions.fox.reports: null
      - {as: screen, expect: *public}
      - {as: fox, expect: {factions.fox.treasury.iron: 3, factions.fox.stance: fortifications, factions.fox.reports.A1.patrols: 4}}

  - name: An ally reads the reports, but not the treasury or the stance
    given: {<<: *secrets, factions.fox.allies: [owl]}
    steps:
      - {as: owl, expect: {factions.fox.reports.A1.patrols: 4, factions.fox.treasury: null, factions.fox.stance: null}}
      - {as: elk, expect: {factions.fox.reports: null}}

  - name: Under strict fog patrols are seen by their side and on a shared square, and camps by all
    given:
      settings: {fog: strict}
      factions.fox.allies: [owl]
      factions.fox.units: {B2: {patrol: 1}, C2: {patrol: 2}}
      factions.elk.units: {C2: {patrol: 3}, C1: {patrol: 4}}
    steps:
      - {as: owl, expect: {factions.fox.units: {B2: {patrol: 1}, C2: {patrol: 2}}, factions.elk.units: {C2: {patrol: 3}}}}
      - {as: elk, expect: {factions.fox.units: {C2: {patrol: 2}}, factions.fox.camp.level: 3, factions.fox.influence: 8}}
      - {as: screen, expect: {factions.fox.units: null, factions.elk.units: null, factions.elk.camp.at: E4}}

  - name: Under strict fog a battle shows each side to the other, the walls' owner too, and not to a third
    given: {settings.fog: strict, factions.fox.units: {C4: {patrol: 3}}}
    steps:
      - {as: owl, expect: {factions.fox.units: null}}
      - {by: fox, order: move, from: C4, to: B4, patrols: 2}
      - {as: owl, expect: {factions.fox.units: {B4: {patrol: 2}}, battles.B4.attacker: fox}}
      - {as: elk, expect: {factions.fox.units: null, battles: null}}
      - {by: fox, order: retreat, to: C4}
      - {by: owl, order: let_go}
      - {as: owl, expect: {factions.fox.units: null}}
      - {as: elk, expect: {aftermath: null}}

  - name: Under strict fog a probe tells of a rival's patrols without showing them
    given: {settings.fog: strict, factions.fox.units: {C2: {patrol: 2}}, factions.owl.units: {C3: {patrol: 3}}}
    steps:
      - {by: fox, order: probe, from: C2, to: C3}
      - {as: fox, expect: {factions.fox.reports.C3.patrols: 3, factions.owl.units: null, factions.fox.units.C2.patrol: 1}}

  - name: An NPC's patrols and fortress are hidden until shown, and can be hidden again
    given: {settings.fog: strict, factions.red.camp: {at: E1, level: 2}, factions.red.units: {E2: {patrol: 3}},
            factions.red.treasury: {iron: 1}}
    steps:
      - {as: fox, expect: {factions.red: null}}
      - {by: orga, order: show_npc, faction: fox, refused: not_an_npc}
      - {by: orga, order: show_npc, faction: red}
      - {as: fox, expect: {factions.red.camp.level: 2, factions.red.units.E2.patrol: 3, factions.red.treasury: null}}
      - {as: screen, expect: {factions.red.camp.at: E1, factions.dead: null}}
      - {by: orga, order: show_npc, faction: red, shown: false}
      - {as: fox, expect: {factions.red: null}}

  - name: A battle shows a hidden force on that square only, to those there and their allies
    given: &fortress
      factions.fox.allies: [elk]
      factions.fox.units: {D1: {patrol: 2}}
      factions.red.camp: {at: E1, level: 2}
      factions.red.units: {E1: {patrol: 1}, F5: {patrol: 3}}
    steps:
      - {by: fox, order: move, from: D1, to: E1, patrols: 2}
      - {as: fox, expect: &seen {factions.red.units: {E1: {patrol: 1}}, factions.red.camp.level: 2, battles.E1.defender: red}}
      - {as: elk, expect: *seen}
      - {by: fox, order: fight, dice: [6, 1, 2, 2]}
      - {as: owl, expect: &unseen {factions.red: null, battles: {E1: {attacker: fox}}, factions.fox.units.E1.patrol: 1}}
      - {as: screen, expect: *unseen}
      - {by: fox, order: retreat, to: D1}
      - {by: red, order: let_go}
      - {as: fox, expect: {factions.red.units: null, factions.red.camp: null}}
      - {as: owl, expect: {factions.red: null, aftermath: null}}

  - name: The ORGA puts a battle on the public screen, and takes it off
    given: *fortress
    steps:
      - {by: orga, order: show_battle, at: E1, refused: no_battle_there}
      - {by: fox, order: move, from: D1, to: E1, patrols: 2}
      - {by: orga, order: show_battle, at: E1}
      - {as: screen, expect: *seen}
      - {as: owl, expect: *seen}
      - {by: orga, order: show_battle, at: E1, shown: false}
      - {as: owl, expect: {factions.red: null}}

  - name: After a truce a hidden force stays in sight only while the square is shared
    given: {factions.fox.units: {C2: {patrol: 1}}, factions.dead.units: {C3: {patrol: 2}}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - {by: fox, order: truce}
      - {by: dead, order: truce}
      - {as: fox, expect: {factions.dead.units.C3.patrol: 2}}
      - {by: fox, order: move, from: C3, to: C2, patrols: 1}
      - {as: fox, expect: {factions.dead.units: null}}

  - name: A hidden attacker is seen by the camp that it storms, and by nobody else
    given: {factions.dead.units: {C4: {patrol: 3}}}
    steps:
      - {by: dead, order: move, from: C4, to: B4, patrols: 2}
      - {as: owl, expect: {factions.dead.units: {B4: {patrol: 2}}, battles.B4.attacker: dead}}
      - {as: fox, expect: {factions.dead: null, battles: {B4: {defender: owl}}}}

  - name: Probing a fortress gives its walls in the report, and no lasting sight
    given: *fortress
    steps:
      - {by: fox, order: probe, from: D1, to: E1}
      - {as: elk, expect: {factions.fox.reports.E1.fortifications: 2, factions.fox.reports.E1.patrols: 1,
                           factions.red.camp: null, factions.red.units: null}}
      - {as: owl, expect: {factions.red: null}}

  - name: A pledge is known to whoever could lead it, or to its named leader, and never to its target
    given:
      factions.hare: {notoriety: 5, camp: {at: F5, level: 3}}
      factions.fox.units: {C2: {patrol: 1}}
      factions.owl.units: {C4: {patrol: 1}}
      factions.elk.units: {C3: {patrol: 1}, D3: {patrol: 1}}
    steps:
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 1}
      - {as: fox, expect: {factions.owl.pledge: {from: C4, target: C3, patrols: 1}}}
      - {as: elk, expect: {factions.owl.pledge: null}}
      - {as: hare, expect: {factions.owl.pledge: null}}
      - {as: screen, expect: {factions.owl.pledge: null}}
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 1, leader: hare}
      - {as: fox, expect: {factions.owl.pledge: null}}
      - {as: hare, expect: {factions.owl.pledge.target: C3}}

  - name: A player cannot find a hidden force by naming it
    given: {factions.fox.treasury: {iron: 1}, factions.dead.units: {A1: {patrol: 1}}}
    steps:
      - {by: fox, order: give, to: dead, goods: {iron: 1}, refused: unknown_faction}
