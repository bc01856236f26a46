# Rounds and modifiers. Most battles here are written by hand, already open.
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
  - name: A side rolls a die a piece, up to three against two
    given:
      battles: &owl {C3: {attacker: fox, defender: owl}}
      factions.fox.units: {C3: {patrol: 5}}
      factions.owl.units: {C3: {patrol: 4}}
    steps:
      - {by: fox, order: fight, dice: [1, 5, 5, 5, 5]}
      - expect: {factions.fox.units.C3.patrol: 3, factions.owl.units.C3.patrol: 4}
      - {by: fox, order: fight, dice: [2, 4, 6, 4, 5]}
      - expect: {factions.fox.units.C3.patrol: 2, factions.owl.units.C3.patrol: 3}
      - {by: fox, order: fight, dice: [3, 6, 5, 2]}
      - expect: {factions.fox.units.C3.patrol: 2, factions.owl.units.C3.patrol: 1}
      - {by: fox, order: fight, dice: [4, 4, 4]}
      - expect: {factions.fox.units.C3.patrol: 1, factions.owl.units.C3.patrol: 1, factions.fox.influence: 8}

  - name: A lone attacker meets the better of two dice, and its defeat ends the battle with no loot
    given: {battles: *owl, factions.fox.units: {C3: {patrol: 1}}, factions.owl.units: {C3: {patrol: 3}}}
    steps:
      - {by: fox, order: fight, dice: [5, 1, 4]}
      - expect: {factions.owl.units.C3.patrol: 2}
      - {by: fox, order: fight, dice: [5, 1, 5]}
      - expect: {factions.fox.units: null, factions.owl.units.C3.patrol: 2, battles: null, table.active: fox}
      - {by: fox, order: pillage, take: {iron: 1}, refused: no_battle}
      - {by: owl, order: pillage, take: {iron: 1}, refused: no_battle}
      - {by: fox, order: end_turn}

  - name: Only the patrols that moved fight, and battle orders need no point
    given: {factions.fox.units: {C2: {patrol: 5}}, factions.owl.units: {C3: {patrol: 1}}, factions.fox.influence: 1}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 2}
      - {by: fox, order: fight, dice: [2, 1, 1]}
      - {by: fox, order: pillage, take: {leather: 1}}
      - expect: {factions.fox.units: {C2: {patrol: 3}, C3: {patrol: 2}}, factions.fox.influence: 0}

  - name: While a battle is open its sides give only battle orders, and the turn waits
    given:
      battles: *owl
      factions.fox.units: {C3: {patrol: 1}, C1: {patrol: 1}}
      factions.owl.units: {C3: {patrol: 1}}
      factions.owl.treasury: {iron: 1}
      factions.elk.treasury: {iron: 1}
    steps:
      - {by: fox, order: move, from: C1, to: C2, patrols: 1, refused: battle_open}
      - {by: fox, order: probe, from: C1, to: C2, refused: battle_open}
      - {by: fox, order: delay, refused: battle_open}
      - {by: owl, order: give, to: elk, goods: {iron: 1}, refused: battle_open}
      - {by: orga, order: next_phase, refused: battle_open}
      - {by: orga, order: skip, factions: [fox], refused: battle_open}
      - {by: owl, order: fight, refused: not_your_call}
      - {by: elk, order: fight, refused: no_battle}
      - {by: owl, order: stance, lose_first: fortifications}
      - {by: elk, order: give, to: owl, goods: {iron: 1}}
      - expect: {factions.owl.treasury.iron: 2}

  - name: A repeated tap fights one round, and undo takes it back
    given: {battles: *owl, factions.fox.units: {C3: {patrol: 3}}, factions.owl.units: {C3: {patrol: 3}}}
    steps:
      - {by: fox, order: fight, round: 1, dice: [6, 6, 6, 1, 1]}
      - {by: fox, order: fight, round: 1, refused: round_fought}
      - {by: orga, order: undo}
      - expect: {factions.owl.units.C3.patrol: 3}
      - {by: fox, order: truce}

  - name: Rounds run on down to the number that the attacker sets
    given: {battles: *owl, factions.fox.units: {C3: {patrol: 5}}, factions.owl.units: {C3: {patrol: 4}}}
    steps:
      - {by: fox, order: fight, until: 5, refused: already_down}
      - {by: fox, order: fight, until: 3, dice: [6, 1, 1, 2, 2, 6, 1, 1, 2, 2]}
      - expect: {factions.fox.units.C3.patrol: 3, factions.owl.units.C3.patrol: 2}
      - {by: fox, order: fight, until: 0, dice: [6, 1, 1, 2, 2, 6, 1, 2]}
      - expect: {factions.fox.units.C3.patrol: 2, factions.owl.units: null, battles.C3.stage: pillage}

  - name: Bare walls roll two dice, then one, and fall to a ruin that keeps its specialisation
    given: {battles: &camp {B4: {attacker: fox, defender: owl}}, factions.fox.units: {B4: {patrol: 3}}}
    steps:
      - {by: fox, order: fight, dice: [6, 6, 6, 5, 5]}
      - {by: fox, order: fight, dice: [6, 6, 6, 5]}
      - expect: {factions.owl.camp: {at: B4, level: 0, specialisations: [mine]}, battles.B4.attacker: fox}

  - name: A stance set in mid-battle holds, and patrols fall once the walls are gone
    given: {battles: *camp, factions.fox.units: {B4: {patrol: 3}}, factions.owl.units: {B4: {patrol: 4}}, factions.owl.camp.level: 1}
    steps:
      - {by: fox, order: fight, dice: [6, 1, 1, 5, 5]}
      - expect: {factions.owl.units.B4.patrol: 3, factions.owl.camp.level: 1}
      - {by: owl, order: stance, lose_first: fortifications}
      - {by: fox, order: fight, dice: [6, 6, 5, 5]}
      - expect: {factions.owl.units.B4.patrol: 2, factions.owl.camp.level: 0}

  - name: Walls save no patrol in the field
    given: {battles: *owl, factions.fox.units: {C3: {patrol: 1}}, factions.owl.units: {C3: {patrol: 1}}}
    steps:
      - {by: owl, order: stance, lose_first: fortifications}
      - {by: fox, order: fight, dice: [6, 5]}
      - expect: {factions.owl.units: null, factions.owl.camp.level: 3}

  - name: A stance set between sessions holds for an absent player
    given: {table.phase: closed, factions.fox.units: {B3: {patrol: 1}}, factions.owl.units: {B4: {patrol: 1}}}
    steps:
      - {by: owl, order: stance, lose_first: fortifications}
      - {by: orga, order: open_session, absent: [owl]}
      - {by: orga, order: next_phase}
      - {by: orga, order: next_phase}
      - {by: fox, order: move, from: B3, to: B4, patrols: 1}
      - {by: fox, order: fight, dice: [6, 5, 5]}
      - expect: {factions.owl.units.B4.patrol: 1, factions.owl.camp.level: 2}

  - name: A defender that asked to choose does so after the roll, within what it has
    given: {battles: *camp, factions.fox.units: {B4: {patrol: 3}}, factions.owl.units: {B4: {patrol: 1}}}
    steps:
      - {by: owl, order: stance, lose_first: ask}
      - {by: owl, order: choose_losses, fortifications: 1, refused: wrong_stage}
      - {by: fox, order: fight, dice: [6, 6, 1, 5, 5]}
      - {by: fox, order: fight, refused: wrong_stage}
      - {by: owl, order: choose_losses, fortifications: 0, refused: wrong_losses}
      - {by: owl, order: choose_losses, fortifications: 3, refused: wrong_losses}
      - {by: owl, order: choose_losses, fortifications: 1}
      - expect: {factions.owl.units: null, factions.owl.camp.level: 2}
      - {by: fox, order: fight, dice: [6, 1, 1, 5, 5]}
      - expect: {factions.owl.camp.level: 1, factions.fox.units.B4.patrol: 2}

  - name: A new stance answers the question that is waiting
    given: {battles: *camp, factions.fox.units: {B4: {patrol: 3}}, factions.owl.units: {B4: {patrol: 2}}, factions.owl.stance: ask}
    steps:
      - {by: fox, order: fight, dice: [6, 6, 1, 5, 5]}
      - {by: owl, order: stance, lose_first: fortifications}
      - expect: {factions.owl.units.B4.patrol: 2, factions.owl.camp.level: 1}

  - name: Improved defence lifts the highest die only, past 6
    given:
      battles: *camp
      factions.fox.units: {B4: {patrol: 4}}
      factions.fox.camp.specialisations: [improved_defence]
      factions.owl.camp.specialisations: [improved_defence]
    steps:
      - {by: fox, order: fight, dice: [6, 4, 1, 6, 3]}
      - expect: {factions.fox.units.B4.patrol: 3, factions.owl.camp.level: 2, battles.B4.last.defence.scores: [7, 3]}

  - name: Improved defence does nothing in the field
    given:
      battles: *owl
      factions.fox.units: {C3: {patrol: 1}}
      factions.owl.units: {C3: {patrol: 1}}
      factions.owl.camp.specialisations: [improved_defence]
    steps:
      - {by: fox, order: fight, dice: [5, 4]}
      - expect: {factions.owl.units: null}

  - name: Improved defence still serves on the ruin's square
    given:
      battles: *camp
      factions.fox.units: {B4: {patrol: 1}}
      factions.owl.units: {B4: {patrol: 1}}
      factions.owl.camp: {at: B4, level: 0, specialisations: [improved_defence]}
    steps:
      - {by: fox, order: fight, dice: [5, 4]}
      - expect: {factions.fox.units: null}

  - name: A holy place does nothing against the living
    given:
      battles: &red {C3: {attacker: fox, defender: red}}
      factions.fox.camp.specialisations: [holy_place]
      factions.fox.units: {C3: {patrol: 1}}
      factions.red.units: {C3: {patrol: 1}}
    steps:
      - {by: fox, order: fight, dice: [4, 4]}
      - expect: {factions.fox.units: null}

  - name: A holy place and a mage tower do nothing in defence against the undead
    given:
      battles: {C3: {attacker: dead, defender: fox}}
      factions.fox.camp.specialisations: [holy_place, mage_tower]
      factions.fox.units: {C3: {patrol: 2}}
      factions.dead.units: {C3: {patrol: 2}}
    steps:
      - {by: dead, order: fight, dice: [5, 1, 4, 1]}
      - expect: {factions.fox.units.C3.patrol: 1, factions.dead.units.C3.patrol: 1}
      - {by: dead, order: fight, dice: [4, 4]}
      - expect: {factions.dead.units: null}

  - name: A holy place and a mage tower both lift the highest die
    given:
      battles: &dead {C3: {attacker: fox, defender: dead}}
      factions.fox.camp.specialisations: [holy_place, mage_tower]
      factions.fox.units: {C3: {patrol: 2}}
      factions.dead.units: {C3: {patrol: 2}}
    steps:
      - {by: fox, order: fight, dice: [5, 3, 6, 3]}
      - expect: {factions.fox.units.C3.patrol: 1, factions.dead.units.C3.patrol: 1}

  - name: A mage tower's bonus comes once the last wall is down
    given:
      battles: *camp
      factions.fox.camp.specialisations: [mage_tower]
      factions.fox.units: {B4: {patrol: 2}}
      factions.owl: {notoriety: 7, camp: {at: B4, level: 1}, units: {B4: {patrol: 1}}, stance: fortifications}
    steps:
      - {by: fox, order: fight, dice: [4, 3, 4, 2]}
      - expect: {factions.fox.units.B4.patrol: 1, factions.owl.camp.level: 0}
      - {by: fox, order: fight, dice: [4, 4]}
      - expect: {factions.owl.units: null}

  - name: A friend's walls on the square deny the mage tower's bonus too
    given:
      factions.fox.allies: [owl]
      factions.fox.camp.specialisations: [mage_tower]
      factions.fox.units: {C4: {patrol: 1}}
      factions.dead.units: {B4: {patrol: 1}}
    steps:
      - {by: fox, order: move, from: C4, to: B4, patrols: 1}
      - {by: fox, order: fight, dice: [4, 4]}
      - expect: {factions.fox.units: null, factions.owl.camp.level: 3}

  - name: Against the Red Tribunal in the open, the −1 comes first, then the sort, then the +1
    given:
      battles: *red
      factions.fox.camp.specialisations: [mage_tower]
      factions.fox.units: {C3: {patrol: 2}}
      factions.red.units: {C3: {patrol: 2}}
    steps:
      - {by: fox, order: fight, dice: [5, 5, 5, 4]}
      - expect: {factions.fox.units.C3.patrol: 1, factions.red.units.C3.patrol: 1, battles.C3.last.attack.scores: [6, 4]}

  - name: After the −1 the dice are sorted again
    given:
      battles: {E1: {attacker: fox, defender: red}}
      factions.fox.camp.specialisations: [mage_tower]
      factions.fox.units: {E1: {patrol: 3}}
      factions.red.camp: {at: E1, level: 3}
    steps:
      - {by: fox, order: fight, dice: [5, 5, 5, 4, 4]}
      - expect: {factions.fox.units.E1.patrol: 3, factions.red.camp.level: 1}

  - name: Mages falter in defence too, in the field
    given:
      battles: {C3: {attacker: red, defender: fox}}
      factions.fox.camp.specialisations: [mage_tower]
      factions.fox.units: {C3: {patrol: 1}}
      factions.red.units: {C3: {patrol: 1}}
    steps:
      - {by: red, order: fight, dice: [1, 1]}
      - expect: {factions.fox.units: null}

  - name: At a camp the −1 and improved defence may land on different dice
    given:
      battles: {B2: {attacker: red, defender: fox}}
      factions.fox.camp.specialisations: [mage_tower, improved_defence]
      factions.red.units: {B2: {patrol: 2}}
    steps:
      - {by: red, order: fight, dice: [4, 4, 4, 4]}
      - expect: {factions.fox.camp.level: 2, factions.red.units.B2.patrol: 1}

  - name: With the best die the attacker's +1 goes where it wins a pair
    given:
      settings.bonus_die: best
      battles: *dead
      factions.fox.camp.specialisations: [holy_place]
      factions.fox.units: {C3: {patrol: 2}}
      factions.dead.units: {C3: {patrol: 4}}
    steps:
      - {by: fox, order: fight, dice: [6, 3, 4, 3]}
      - expect: {factions.fox.units.C3.patrol: 2, factions.dead.units.C3.patrol: 2}
      - {by: fox, order: fight, dice: [4, 3, 4, 1]}
      - expect: {factions.fox.units.C3.patrol: 2, factions.dead.units: null}

  - name: With the best die two bonuses may split
    given:
      settings.bonus_die: best
      battles: *dead
      factions.fox.camp.specialisations: [holy_place, mage_tower]
      factions.fox.units: {C3: {patrol: 2}}
      factions.dead.units: {C3: {patrol: 2}}
    steps:
      - {by: fox, order: fight, dice: [5, 3, 5, 3]}
      - expect: {factions.fox.units.C3.patrol: 2, factions.dead.units: null}

  - name: With the best die the defender's +1 saves a wall
    given:
      settings.bonus_die: best
      battles: *camp
      factions.fox.units: {B4: {patrol: 4}}
      factions.owl.camp.specialisations: [improved_defence]
    steps:
      - {by: fox, order: fight, dice: [6, 4, 1, 6, 3]}
      - expect: {factions.fox.units.B4.patrol: 2, factions.owl.camp.level: 3}

  - name: Allies defend together, and the camp's owner takes the losses first
    given:
      factions.fox.units: {C4: {patrol: 3}}
      factions.owl: {notoriety: 7, camp: {at: B4, level: 1}, units: {B4: {patrol: 1}}, allies: [elk]}
      factions.elk.units: {B4: {patrol: 1}}
    steps:
      - {by: fox, order: move, from: C4, to: B4, patrols: 3}
      - expect: {battles.B4.defender: owl}
      - {by: fox, order: fight, dice: [6, 1, 1, 2, 2]}
      - expect: {factions.owl.units: null, factions.owl.camp.level: 1, factions.elk.units.B4.patrol: 1}
      - {by: fox, order: fight, dice: [6, 6, 2, 2]}
      - {by: fox, order: pillage, take: {iron: 2, wood: 1}}
      - expect: {factions.elk.units: null, factions.owl.camp.level: 0, battles: null}

  - name: In the field allies roll together and fall by key
    given:
      factions.fox.units: {C2: {patrol: 2}}
      factions.owl.allies: [elk]
      factions.owl.units: {C3: {patrol: 1}}
      factions.elk.units: {C3: {patrol: 1}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 2}
      - {by: fox, order: fight, dice: [6, 1, 2, 2]}
      - expect: {factions.elk.units: null, factions.owl.units.C3.patrol: 1, battles.C3.defender: owl}

  - name: Other hostile occupants are fought next, by key, and the loot counts them all
    given:
      factions.fox.units: {C4: {patrol: 1}}
      factions.owl.camp.level: 1
      factions.red.units: {B4: {patrol: 1}}
      factions.elk.units: {B4: {patrol: 1}}
    steps:
      - {by: fox, order: move, from: C4, to: B4, patrols: 1}
      - expect: {battles.B4.defender: owl}
      - {by: fox, order: fight, dice: [6, 1]}
      - expect: {battles.B4.defender: elk}
      - {by: fox, order: fight, dice: [6, 1]}
      - expect: {battles.B4.defender: red}
      - {by: fox, order: fight, dice: [6, 1]}
      - {by: fox, order: pillage, take: {stone: 1, ration: 2}}
      - expect: {battles: null, factions.fox.treasury: {stone: 1, ration: 2}}

  - name: The mover's ally on the square stays out of the battle
    given:
      factions.fox.allies: [owl]
      factions.fox.units: {C2: {patrol: 1}}
      factions.owl.units: {C3: {patrol: 3}}
      factions.elk.units: {C3: {patrol: 1}}
    steps:
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - {by: fox, order: fight, dice: [1, 1]}
      - expect: {battles: null, factions.fox.units: null, factions.owl.units.C3.patrol: 3}
