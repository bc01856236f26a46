# The ORGA's hand on the story. These orders are the same in every game.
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
  - name: A scene is secret until shown, then kept for those who were present
    given: {table.order: [fox, owl]}
    steps:
      - {by: orga, order: prepare_scene, scene: omen, name: The omen, text: A red star rises.}
      - {as: fox, expect: {scenes: null}}
      - {by: orga, order: curtain}
      - {as: screen, expect: {stage.curtain: true}}
      - {by: orga, order: open_scene, scene: omen}
      - {as: screen, expect: {stage: {scene: omen}, scenes.omen.text: A red star rises.}}
      - {as: elk, expect: {stage: null, scenes: null}}
      - {by: orga, order: close_scene}
      - {by: orga, order: close_scene, refused: no_scene_shown}
      - {by: orga, order: seat, faction: elk}
      - {as: owl, expect: {stage: null, scenes.omen.title: The omen, scenes.omen.turn: 1}}
      - {as: elk, expect: {scenes: null}}
      - {as: screen, expect: {scenes: null}}

  - name: The end of the scene's phase gives every screen its map back
    given: {table.phase: closed, scenes: {omen: {title: The omen}}}
    steps:
      - {by: orga, order: open_session}
      - {by: orga, order: open_scene, scene: omen}
      - {by: orga, order: curtain}
      - {by: orga, order: next_phase}
      - {as: fox, expect: {stage: null, scenes.omen.title: The omen}}
      - {by: orga, order: open_scene, scene: omen}
      - {by: orga, order: next_phase}
      - expect: {stage.scene: omen}

  - name: The ORGA reveals a hidden entry to one faction
    given: {house_rules: {goods: {ichor: {hidden: true}}}}
    steps:
      - {by: orga, order: reveal, secret: iron, refused: not_a_secret}
      - {as: fox, expect: {house_rules.goods.ichor: null}}
      - {by: orga, order: reveal, secret: ichor, audience: [fox]}
      - {as: fox, expect: {house_rules.goods.ichor: {hidden: true}}}
      - {as: owl, expect: {house_rules.goods.ichor: null, factions.fox.known: null}}

  - name: A scene needs an audience, and can be rewritten or discarded
    given: {table.phase: closed, scenes: {omen: {title: The omen}}}
    steps:
      - {by: orga, order: open_scene, scene: omen, refused: nobody_present}
      - {by: orga, order: open_scene, scene: feast, refused: unknown_scene}
      - {by: orga, order: prepare_scene, scene: omen, name: The second omen}
      - {by: orga, order: open_session}
      - {by: orga, order: open_scene, scene: omen}
      - {as: fox, expect: {scenes.omen.title: The second omen}}
      - {by: orga, order: drop_scene, scene: omen}
      - expect: {scenes: null, stage: null}

  - name: Undo takes a scene back from those who saw it, and the curtain rises again
    given: {scenes: {omen: {title: The omen}}, stage.curtain: true}
    steps:
      - {by: orga, order: open_scene, scene: omen}
      - {by: orga, order: undo}
      - {as: fox, expect: {scenes: null, stage: {curtain: true}}}
      - {by: orga, order: curtain, down: false}
      - expect: {stage: null}

  - name: A mission is read by its audience, claimed by reaching its square, and paid once by the ORGA
    given: {factions.fox.units: {C2: {patrol: 1}}}
    steps:
      - {by: orga, order: set_mission, mission: ford, text: Find the ford, reward: {gold: 1}, refused: unknown_resource}
      - {by: orga, order: set_mission, mission: ford, text: Find the ford, at: C3, audience: [fox, elk], reward: {florin: 30, influence: 1}}
      - {as: owl, expect: {missions: null}}
      - {as: fox, expect: {missions.ford.at: C3, missions.ford.audience: [fox]}}
      - {by: fox, order: probe, from: C2, to: C3}
      - expect: {missions.ford.claims: null}
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - expect: {missions.ford.claims: [fox], factions.fox.treasury: null}
      - {as: elk, expect: {missions.ford.claims: null}}
      - {by: orga, order: complete_mission, mission: ford, faction: owl, refused: not_their_mission}
      - {by: orga, order: complete_mission, mission: ford, faction: fox}
      - {by: orga, order: complete_mission, mission: ford, faction: fox, refused: unknown_mission}
      - expect: {missions.ford.done_by: fox, missions.ford.claims: null, factions.fox.treasury: {florin: 30},
                 factions.fox.influence: 7}

  - name: A scout that dies still meets a probing goal, and the ORGA may say not yet or pay otherwise
    given:
      missions: {spy: {text: Count them, at: C3, goal: probe, reward: {florin: 30}}}
      factions.fox.units: {C2: {patrol: 1}}
      factions.dead.units: {C3: {patrol: 1}}
    steps:
      - {by: fox, order: probe, from: C2, to: C3}
      - expect: {missions.spy.claims: [fox]}
      - {by: orga, order: dismiss_claims, mission: spy}
      - expect: {missions.spy.claims: null, missions.spy.done: false}
      - {by: orga, order: complete_mission, mission: spy, faction: fox, reward: {rope: 1}}
      - expect: {factions.fox.treasury: {rope: 1}}

  - name: A square is cleared by a victory, not by a truce
    given:
      missions: {purge: {text: Purge it, at: C3, goal: clear}, visit: {text: Go there, at: C3}}
      factions.fox.units: {C2: {patrol: 2}}
      factions.dead.units: {C3: {patrol: 1}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - expect: {missions.visit.claims: null}
      - {by: fox, order: truce}
      - {by: dead, order: truce}
      - expect: {missions.visit.claims: [fox], missions.purge.claims: null}
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - {by: fox, order: fight, dice: [6, 6, 1]}
      - expect: {missions.purge.claims: [fox]}

  - name: No claim for a group lost on the way, an outsider or an NPC
    given:
      missions: {cave: {text: The cave, at: A2}, inn: {text: The inn, at: C2, audience: [owl]}}
      factions.fox.units: {B2: {patrol: 2}}
      factions.dead.units: {A1: {patrol: 1}}
    steps:
      - {by: fox, order: move, from: B2, to: A2, patrols: 1, dice: [7]}
      - {by: fox, order: move, from: B2, to: C2, patrols: 1}
      - {by: dead, order: move, from: A1, to: A2, patrols: 1}
      - expect: {missions.cave.claims: null, missions.inn.claims: null}
      - {by: orga, order: drop_mission, mission: inn}
      - {by: orga, order: drop_mission, mission: inn, refused: unknown_mission}
      - {as: owl, expect: {missions: {cave: {text: The cave, at: A2}}}}

  - name: News is for all and a private word for one, not even its ally
    given:
      factions.fox.allies: [owl]
      messages: {news: {text: War}, word: {text: Beware, to: fox}}
    steps:
      - {as: fox, expect: {messages.news.text: War, messages.word.text: Beware}}
      - {by: orga, order: announce, text: They are coming, to: elk}
      - {as: owl, expect: {messages: {news: {text: War}}}}
      - {as: screen, expect: {messages: {news: {text: War}}}}
      - {by: orga, order: announce, text: Peace}
      - {by: orga, order: undo}
      - {as: owl, expect: {messages: {news: {text: War}}}}

  - name: Notes are the ORGA's alone
    steps:
      - {by: orga, order: note, text: Adrift, refused: note_on_what}
      - {by: orga, order: note, at: B2, faction: fox, text: Both, refused: note_on_what}
      - {by: orga, order: note, at: B2, text: A buried crown}
      - {by: orga, order: note, faction: fox, text: Owes a favour}
      - expect: {notes: {places: {B2: A buried crown}, factions: {fox: Owes a favour}}}
      - {as: fox, expect: {notes: null}}
      - {by: orga, order: note, at: B2}
      - expect: {notes.places: null}

  - name: Marks are public, except a hidden force's, and a secured square is as wild as before
    given: {factions.fox.units: {B2: {patrol: 2}}}
    steps:
      - {by: orga, order: mark, at: A1, of: dead}
      - {by: orga, order: mark, at: A2, secured: true, of: fox}
      - {as: owl, expect: {marks: {A2: {secured: true, of: fox}}}}
      - {by: fox, order: move, from: B2, to: A2, patrols: 2, dice: [7]}
      - {by: orga, order: mark, at: A2}
      - expect: {marks: {A1: {of: dead}}}

  - name: A correction changes any value, and undo restores it
    steps:
      - by: orga
        order: correct
        reason: Counted wrong
        changes: {factions.fox.influence: 2, factions.fox.camp.level: 5, factions.owl: {treasury: {iron: 4}, units: {C3: {patrol: 1}}}}
      - expect: {factions.fox.influence: 2, factions.fox.camp.level: 5, factions.owl.treasury: {iron: 4},
                 factions.owl.units: {C3: {patrol: 1}}, factions.owl.notoriety: 7}
      - {by: orga, order: undo}
      - expect: {factions.fox.influence: 8, factions.fox.camp.level: 3, factions.owl.treasury: null, factions.owl.units: null}

  - name: A correction cannot make an impossible world
    steps:
      - {by: orga, order: correct, reason: x, changes: {factions.fox.influence: -1}, refused: bad_correction}
      - {by: orga, order: correct, reason: x, changes: {factions.fox.camp.at: B4}, refused: bad_correction}
      - {by: orga, order: correct, reason: x, changes: {factions.fox.units.F3.patrol: 1}, refused: bad_correction}
      - {by: orga, order: correct, reason: x, changes: {factions.fox.treasury.gold: null}, refused: bad_correction}
      - {by: orga, order: correct, reason: x, changes: {rules: jis}, refused: bad_correction}
      - {by: orga, order: correct, reason: x, changes: {factions.fox.influence: 8}, refused: nothing_changes}
      - {by: fox, order: correct, reason: x, changes: {factions.fox.influence: 9}, refused: only_for_the_orga}

  - name: A correction on one side ends an alliance for both
    given: {factions.fox.allies: [owl, elk]}
    steps:
      - {by: orga, order: correct, reason: A quarrel, changes: {factions.fox.allies: [elk]}}
      - expect: {factions.fox.allies: [elk], factions.owl.allies: null, factions.elk.allies: [fox]}
      - {by: orga, order: correct, reason: Another, changes: {factions.elk.allies: null}}
      - expect: {factions.fox.allies: null}

  - name: Pieces moved by hand go anywhere open, with no price, die or battle
    given: {factions.fox.units: {B2: {patrol: 2}}}
    steps:
      - {by: orga, order: move_pieces, faction: fox, from: B2, to: E4, units: {patrol: 3}, reason: x, refused: no_such_pieces}
      - {by: orga, order: move_pieces, faction: fox, from: B2, to: B2, units: {patrol: 1}, reason: x, refused: nothing_changes}
      - {by: orga, order: move_pieces, faction: fox, from: B2, to: F3, units: {patrol: 1}, reason: x, refused: bad_correction}
      - {by: orga, order: move_pieces, faction: fox, from: B2, to: E4, units: {patrol: 2}, reason: A portal}
      - expect: {factions.fox.units: {E4: {patrol: 2}}, factions.fox.influence: 8, battles: null}

  - name: The ORGA answers a free request with a price, a gain and effects
    given: {factions.owl.treasury: {florin: 20}}
    steps:
      - {by: owl, order: request, text: Bribe the guard, ruling: {price: {florin: 21}}, refused: cannot_pay}
      - {by: owl, order: request, text: Bribe the guard, ruling: {gain: {gold: 1}}, refused: unknown_resource}
      - {by: owl, order: request, text: Bribe the guard, ruling: {changes: {factions.owl.camp.at: B2}}, refused: bad_correction}
      - by: owl
        order: request
        text: Bribe the guard
        ruling: {price: {florin: 15, influence: 2}, gain: {rope: 1}, changes: {factions.elk.camp.level: 2}, answer: He takes it.}
      - expect: {factions.owl.treasury: {florin: 5, rope: 1}, factions.owl.influence: 5, factions.elk.camp.level: 2}
      - {as: elk, expect: {messages: null}}

  - name: A refused request comes back to its asker alone, with its question
    steps:
      - {by: owl, order: request, text: Bribe the guard, ruling: {granted: false}}
      - {as: elk, expect: {messages: null}}

  - name: Each partner of a mission is paid once, even one who was not given it
    given: {missions.toll: {text: Hold the ford, audience: [fox], reward: {florin: 30}}, factions.fox.treasury: {}, factions.owl.treasury: {}}
    steps:
      - {by: orga, order: complete_mission, mission: toll, faction: fox, partners: [owl, fox]}
      - expect: {factions.fox.treasury: {florin: 30}, factions.owl.treasury: {florin: 30}, missions.toll.partners: [owl]}

  - name: A forced price stops at zero
    given: {factions.owl.treasury: {florin: 20}}
    steps:
      - {by: owl, order: request, text: Buy a title, ruling: {price: {florin: 50, influence: 9}}, force: true}
      - expect: {factions.owl.treasury: null, factions.owl.influence: 0}
