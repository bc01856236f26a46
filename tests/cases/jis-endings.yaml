# How a battle ends: truce, retreat, withdrawal and pillage.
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
  - name: The defender may offer the truce first, and patrols that share a square may leave it or fight anew
    given: &met
      factions.fox.units: {C2: {patrol: 3}}
      factions.owl.units: {C3: {patrol: 3}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 2}
      - {by: owl, order: truce}
      - {by: owl, order: truce, refused: truce_offered}
      - {by: elk, order: truce, refused: no_battle}
      - {by: fox, order: truce}
      - {by: fox, order: move, from: C3, to: C4, patrols: 1}
      - expect: {battles: null, factions.fox.influence: 6}
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - expect: {battles.C3.defender: owl}

  - name: No truce after the first round, even one offered before it
    given: *met
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 3}
      - {by: owl, order: truce}
      - {by: fox, order: fight, dice: [6, 1, 1, 2, 2]}
      - {by: fox, order: truce, refused: blood_spilt}
      - {by: owl, order: truce, refused: blood_spilt}

  - name: A truce with one occupant leaves the next to be faced
    given: {<<: *met, factions.dead.units: {C3: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 3}
      - {by: fox, order: truce}
      - {by: dead, order: truce}
      - expect: {battles.C3.defender: owl, factions.dead.units.C3.patrol: 1}
      - {by: owl, order: truce}
      - expect: {battles.C3.defender: owl}
      - {by: fox, order: truce}
      - expect: {battles: null}

  - name: A retreat waits for the defender's answer, and rolls no d10 in the wild
    given: *met
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 3}
      - {by: owl, order: let_go, refused: wrong_stage}
      - {by: owl, order: parting_roll, refused: wrong_stage}
      - {by: owl, order: retreat, to: C4, refused: not_your_call}
      - {by: fox, order: retreat, to: B3}
      - expect: {battles.C3.attacker: fox, factions.fox.units: {C3: {patrol: 3}}}
      - {by: fox, order: fight, refused: wrong_stage}
      - {by: fox, order: retreat, to: C2, refused: wrong_stage}
      - {by: fox, order: let_go, refused: not_your_call}
      - {by: owl, order: withdraw, to: C4, refused: wrong_stage}
      - {by: owl, order: let_go}
      - expect: {battles: null, factions.fox.units: {B3: {patrol: 3}}, factions.fox.influence: 7}
      - {by: fox, order: move, from: B3, to: B2, patrols: 3}

  - name: A retreat goes to a side square that is open and not hostile, a river for free
    given: {factions.fox.units: {E2: {patrol: 1}}, factions.owl.units: {E3: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: E2, to: E3, patrols: 1}
      - {by: fox, order: retreat, to: F3, refused: closed_square}
      - {by: fox, order: retreat, to: E4, refused: hostile_square}
      - {by: fox, order: retreat, to: D4, refused: too_far}
      - {by: fox, order: retreat, to: E3, refused: same_square}
      - {by: fox, order: retreat, to: D3}
      - {by: owl, order: let_go}
      - expect: {factions.fox.units: {D3: {patrol: 1}}, factions.fox.influence: 7}

  - name: A retreat may go back along its diagonal, even to a square shared with an ally
    given: {factions.fox.units: {B2: {patrol: 1}}, factions.owl.units: {C3: {patrol: 1}}, factions.elk.units: {B2: {patrol: 1}},
            factions.elk.allies: [fox]}
    steps:
      - {by: fox, order: move, from: B2, to: C3, patrols: 1}
      - {by: fox, order: retreat, to: B2}
      - {by: owl, order: let_go}
      - expect: {factions.fox.units: {B2: {patrol: 1}}, factions.fox.influence: 6, battles: null}

  - name: A retreat may join an ally, but not a hidden force
    given: {<<: *met, factions.fox.allies: [elk], factions.elk.units: {C4: {patrol: 1}}, factions.dead.units: {B3: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 3}
      - {by: fox, order: retreat, to: B3, refused: hostile_square}
      - {by: fox, order: retreat, to: C4}
      - {by: owl, order: let_go}
      - expect: {factions.fox.units: {C4: {patrol: 3}}}

  - name: A parting roll that destroys the defender still ends in the retreat, with no loot
    given: {factions.fox.units: {C2: {patrol: 2}}, factions.dead.units: {C3: {patrol: 2}}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 2}
      - {by: fox, order: retreat, to: C2}
      - {by: dead, order: parting_roll, dice: [6, 6, 1, 1]}
      - expect: {factions.fox.units: {C2: {patrol: 2}}, factions.dead.units: null, battles: null}
      - {by: fox, order: pillage, take: {iron: 1}, refused: no_battle}

  - name: A parting roll has its modifiers, and may leave no survivor
    given: {factions.fox.units: {C4: {patrol: 1}}, factions.owl.camp.specialisations: [improved_defence]}
    steps:
      - {by: fox, order: move, from: C4, to: B4, patrols: 1}
      - {by: fox, order: retreat, to: C4}
      - {by: owl, order: parting_roll, dice: [5, 4, 1]}
      - expect: {factions.fox.units: null, factions.owl.camp.level: 3, battles: null}

  - name: The retreat goes on after the defender has chosen the losses of its parting roll
    given: {factions.fox.units: {C4: {patrol: 1}}, factions.owl.units: {B4: {patrol: 1}}, factions.owl.stance: ask}
    steps:
      - {by: fox, order: move, from: C4, to: B4, patrols: 1}
      - {by: fox, order: retreat, to: C4}
      - {by: owl, order: parting_roll, dice: [5, 4, 1]}
      - {by: owl, order: choose_losses, fortifications: 1}
      - expect: {factions.fox.units: {C4: {patrol: 1}}, factions.owl.camp.level: 2, battles: null}

  - name: A withdrawal before any loss ends the battle with nothing to pillage
    given: *met
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 2}
      - {by: fox, order: withdraw, to: B3, refused: not_your_call}
      - {by: owl, order: withdraw, to: C2, refused: hostile_square}
      - {by: owl, order: withdraw, to: B4, refused: too_far}
      - {by: owl, order: withdraw, to: B3}
      - expect: {battles: null, factions.owl.units: {B3: {patrol: 3}}, factions.owl.influence: 7, factions.fox.units.C3.patrol: 2}

  - name: After a withdrawal the attacker pillages only what it destroyed
    given: *met
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 3}
      - {by: fox, order: fight, dice: [6, 1, 1, 2, 2]}
      - {by: owl, order: withdraw, to: C2}
      - {by: fox, order: pillage, take: {iron: 2}, refused: too_much_loot}
      - {by: fox, order: pillage, take: {iron: 1}}
      - expect: {battles: null, factions.owl.units: {C2: {patrol: 2}}, factions.fox.treasury: {iron: 1}}

  - name: Patrols cannot leave their standing camp, but may leave its ruin
    given:
      factions.fox.units: {C4: {patrol: 1}}
      factions.owl: {notoriety: 7, camp: {at: B4, level: 1}, units: {B4: {patrol: 2}}, stance: fortifications}
    steps:
      - {by: fox, order: move, from: C4, to: B4, patrols: 1}
      - {by: owl, order: withdraw, to: A4, refused: holds_the_camp}
      - {by: fox, order: fight, dice: [6, 1, 1]}
      - {by: owl, order: withdraw, to: A4}
      - {by: fox, order: pillage, take: {stone: 1}}
      - expect: {factions.owl.units: {A4: {patrol: 2}}, factions.fox.treasury: {stone: 1}}

  - name: Allies in the field withdraw together
    given: {<<: *met, factions.owl.allies: [elk], factions.elk.units: {C3: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 3}
      - {by: elk, order: withdraw, to: C4}
      - expect: {battles: null, factions.owl.units: {C4: {patrol: 3}}, factions.elk.units: {C4: {patrol: 1}}}

  - name: A guest may leave an ally's camp, and never takes the garrison along
    given:
      battles: {B4: {attacker: fox, defender: elk}}
      factions.fox.units: {B4: {patrol: 3}}
      factions.owl.allies: [elk]
      factions.owl.units: {B4: {patrol: 2}}
      factions.elk.units: {B4: {patrol: 1}}
    steps:
      - {by: elk, order: withdraw, to: A4}
      - expect: {battles.B4.defender: owl, factions.owl.units: {B4: {patrol: 2}}, factions.elk.units: {A4: {patrol: 1}}}

  - name: Walls give wood or stone and patrols the rest, all new goods, once
    given:
      factions.fox.units: {C4: {patrol: 3}}
      factions.owl: {notoriety: 7, camp: {at: B4, level: 2}, units: {B4: {patrol: 2}}, treasury: {iron: 5, florin: 9}}
    steps:
      - {by: fox, order: move, from: C4, to: B4, patrols: 3}
      - {by: fox, order: fight, dice: [6, 6, 6, 1, 1]}
      - {by: fox, order: pillage, take: {iron: 1}, refused: wrong_stage}
      - {by: fox, order: fight, dice: [6, 6, 6, 1, 1]}
      - {by: fox, order: fight, refused: wrong_stage}
      - {by: fox, order: retreat, to: C4, refused: wrong_stage}
      - {by: fox, order: end_turn, refused: battle_open}
      - {by: owl, order: pillage, take: {iron: 1}, refused: not_your_call}
      - {by: fox, order: pillage, take: {iron: 1, leather: 1, ration: 1}, refused: too_much_loot}
      - {by: fox, order: pillage, take: {wood: 3}, refused: too_much_loot}
      - {by: fox, order: pillage, take: {florin: 1}, refused: not_loot}
      - {by: fox, order: pillage, take: {rope: 1}, refused: not_loot}
      - {by: fox, order: share_losses, losses: {}, refused: not_joint}
      - {by: fox, order: pillage, take: {stone: 2, iron: 1}}
      - {by: fox, order: pillage, take: {iron: 1}, refused: no_battle}
      - expect: {factions.fox.treasury: {stone: 2, iron: 1}, factions.owl.treasury: {iron: 5, florin: 9}, battles: null}

  - name: The victor may take nothing, and undo walks back to before the battle
    given: &skirmish {factions.fox.units: {C2: {patrol: 1}}, factions.owl.units: {C3: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - {by: fox, order: fight, dice: [2, 1]}
      - {by: fox, order: pillage, take: {}}
      - expect: {battles: null, factions.fox.treasury: null}
      - {by: orga, order: undo}
      - expect: {battles.C3.attacker: fox, factions.owl.units: null}
      - {by: orga, order: undo}
      - {by: orga, order: undo}
      - expect: {<<: *skirmish, battles: null, factions.fox.influence: 8}

  - name: With props the loot is limited all the same, and handed over outside the treasury
    given: {<<: *skirmish, settings.goods: props}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - {by: fox, order: fight, dice: [2, 1]}
      - {by: fox, order: pillage, take: {iron: 2}, refused: too_much_loot}
      - {by: fox, order: pillage, take: {iron: 1}}
      - expect: {battles: null, factions.fox.treasury: null}

  - name: The ORGA ends a battle as it stands
    given: *met
    steps:
      - {by: orga, order: close_battle, at: C3, refused: no_battle_there}
      - {by: fox, order: move, from: C2, to: C3, patrols: 3}
      - {by: fox, order: retreat, to: C2}
      - {by: orga, order: close_battle, at: C3}
      - {by: fox, order: end_turn}
      - expect: {battles: null, factions.fox.units: {C3: {patrol: 3}}, factions.owl.units: {C3: {patrol: 3}}}

  - name: A battle whose defender a correction removed ends without dice
    given: *met
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 3}
      - {by: orga, order: correct, changes: {factions.owl.units.C3.patrol: 0}, reason: Never there}
      - {by: fox, order: fight}
      - expect: {battles: null, factions.fox.units: {C3: {patrol: 3}}}
