# Camp actions, gifts, and goods kept as props.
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
  table: {turn: 1, phase: upkeep, active: fox}

cases:
  - name: Training needs each of its three goods
    given: {factions.fox.treasury: {iron: 1, leather: 1}, factions.owl.treasury: {iron: 1, ration: 1},
            factions.elk.treasury: {leather: 1, ration: 1}}
    steps:
      - {by: fox, order: train, refused: cannot_pay}
      - {by: fox, order: end_turn}
      - {by: owl, order: train, refused: cannot_pay}
      - {by: owl, order: end_turn}
      - {by: elk, order: train, refused: cannot_pay}

  - name: With no point left no camp action is possible
    given:
      factions.fox.influence: 1
      factions.fox.treasury: &rich {iron: 9, leather: 9, ration: 9, wood: 30, stone: 30}
    steps:
      - {by: fox, order: train}
      - {by: fox, order: train, refused: cannot_pay}
      - {by: fox, order: fortify, refused: cannot_pay}
      - {by: fox, order: tax, refused: cannot_pay}
      - {by: fox, order: use, specialisation: farm, take: ration, refused: cannot_pay}

  - name: A faction's defence above the camp's level sets the limit
    given: {factions.fox.treasury: *rich, factions.fox.defence: 5, factions.fox.units: {B2: {patrol: 4}}}
    steps:
      - {by: fox, order: train}
      - {by: fox, order: train, refused: patrol_limit}
      - expect: {factions.fox.units: {B2: {patrol: 5}}}

  - name: A lower defence does not lower the limit, which counts every square
    given: {factions.fox.treasury: *rich, factions.fox.defence: 1, factions.fox.units: {C2: {patrol: 1}, A1: {patrol: 1}}}
    steps:
      - {by: fox, order: train}
      - {by: fox, order: train, refused: patrol_limit}
      - expect: {factions.fox.units: {A1: {patrol: 1}, B2: {patrol: 1}, C2: {patrol: 1}}}

  - name: Patrols over the limit are kept, and training waits for the limit to pass them
    given: {factions.fox.treasury: *rich, factions.fox.camp.level: 2, factions.fox.units: {B2: {patrol: 3}}}
    steps:
      - {by: orga, order: next_phase}
      - {by: orga, order: next_phase}
      - {by: fox, order: train, refused: patrol_limit}
      - {by: fox, order: fortify}
      - {by: fox, order: train, refused: patrol_limit}
      - {by: fox, order: fortify}
      - {by: fox, order: train}
      - expect: {factions.fox.units.B2.patrol: 4, factions.fox.treasury.wood: 16, factions.fox.influence: 5}

  - name: No camp action during movement
    given: {table.phase: movement, factions.fox.treasury: *rich}
    steps:
      - {by: fox, order: train, refused: wrong_phase}
      - {by: fox, order: fortify, refused: wrong_phase}
      - {by: fox, order: tax, refused: wrong_phase}
      - {by: fox, order: use, specialisation: farm, take: ration, refused: wrong_phase}

  - name: Fortifying needs the wood and the stone, each in full
    given: {factions.fox.treasury: {wood: 7, stone: 30}, factions.owl.treasury: {wood: 30, stone: 7}}
    steps:
      - {by: fox, order: fortify, refused: cannot_pay}
      - {by: fox, order: end_turn}
      - {by: owl, order: fortify, refused: cannot_pay}

  - name: Three levels in one turn cost 8, 10 and 12, and only the last names a specialisation
    given: {factions.fox.treasury: {wood: 30, stone: 30}}
    steps:
      - {by: fox, order: fortify, specialisation: mine, refused: no_specialisation_due}
      - {by: fox, order: fortify}
      - {by: fox, order: fortify}
      - {by: fox, order: fortify, refused: specialisation_due}
      - {by: fox, order: fortify, specialisation: farm, refused: specialisation_held}
      - {by: fox, order: fortify, specialisation: mine}
      - expect: {factions.fox.camp: {at: B2, level: 6, specialisations: [farm, mine]}, factions.fox.treasury: null,
                 factions.fox.influence: 5}
      - {by: fox, order: use, specialisation: mine, take: stone}

  - name: Regaining level 6 brings no second choice
    given: {factions.fox.treasury: *rich, factions.fox.camp: {at: B2, level: 5, specialisations: [mine, farm]}}
    steps:
      - {by: fox, order: fortify, specialisation: garden, refused: no_specialisation_due}
      - {by: fox, order: fortify}
      - expect: {factions.fox.camp.level: 6, factions.fox.camp.specialisations: [mine, farm]}

  - name: A camp short of a specialisation catches up at any level
    given: {factions.fox.treasury: *rich, factions.fox.camp.level: 6}
    steps:
      - {by: fox, order: fortify, refused: specialisation_due}
      - {by: fox, order: fortify, specialisation: garden}
      - expect: {factions.fox.camp.level: 7, factions.fox.camp.specialisations: [farm, garden]}

  - name: A camp that holds all ten still grows
    given:
      factions.fox.treasury: {wood: 66, stone: 66}
      factions.fox.camp.level: 32
      factions.fox.camp.specialisations: [headquarters, improved_defence, holy_place, smugglers_den, mage_tower,
                                          farm, garden, mine, sawmill, trade_kiosk]
    steps:
      - {by: fox, order: fortify}
      - expect: {factions.fox.camp.level: 33, factions.fox.treasury: null}

  - name: Headquarters gives its point at once
    given: {factions.fox.treasury: *rich, factions.fox.camp.level: 5, factions.fox.influence: 1}
    steps:
      - {by: fox, order: fortify, specialisation: headquarters}
      - expect: {factions.fox.influence: 1}

  - name: Headquarters does not pay for itself
    given: {factions.fox.treasury: *rich, factions.fox.camp.level: 5, factions.fox.influence: 0}
    steps:
      - {by: fox, order: fortify, specialisation: headquarters, refused: cannot_pay}

  - name: A ruin yields no tax, keeps its specialisation and is rebuilt at the usual price
    given: {factions.fox.camp.level: 0, factions.fox.treasury: {wood: 2, stone: 2, iron: 1, leather: 1}}
    steps:
      - {by: fox, order: tax}
      - {by: fox, order: use, specialisation: farm, take: ration}
      - {by: fox, order: train, refused: patrol_limit}
      - {by: fox, order: fortify}
      - {by: fox, order: train}
      - expect: {factions.fox.camp: {at: B2, level: 1, specialisations: [farm]}, factions.fox.treasury: null,
                 factions.fox.influence: 4}

  - name: The levy's price rises through both phases and falls back next session
    steps:
      - {by: fox, order: tax}
      - {by: orga, order: next_phase}
      - {by: orga, order: next_phase}
      - {by: fox, order: tax}
      - expect: {factions.fox.influence: 5}
      - {by: orga, order: next_phase}
      - {by: orga, order: open_session}
      - {by: orga, order: next_phase}
      - {by: fox, order: tax}
      - expect: {factions.fox.influence: 7, factions.fox.treasury.florin: 45}

  - name: Each participant counts its own levies, at 5 florins a level
    given: {factions.owl.camp.level: 7, factions.owl.defence: 9}
    steps:
      - {by: fox, order: tax}
      - {by: fox, order: end_turn}
      - {by: owl, order: tax}
      - expect: {factions.owl.influence: 6, factions.owl.treasury: {florin: 35}}

  - name: The garden, the mine and the sawmill give each of their goods
    given: {factions.fox.camp.specialisations: [garden, mine, sawmill]}
    steps:
      - {by: fox, order: use, specialisation: garden, take: common_plant}
      - {by: fox, order: use, specialisation: garden, take: rare_plant}
      - {by: fox, order: use, specialisation: mine, take: iron}
      - {by: fox, order: use, specialisation: mine, take: stone}
      - {by: fox, order: use, specialisation: sawmill, take: wood}
      - {by: fox, order: use, specialisation: sawmill, take: rope}
      - {by: fox, order: use, specialisation: sawmill, take: rope}
      - expect: {factions.fox.treasury: {common_plant: 2, rare_plant: 1, iron: 1, stone: 1, wood: 1, rope: 2},
                 factions.fox.influence: 1}

  - name: A specialisation gives nothing else, and an ally's is not one's own
    given: {factions.fox.allies: [owl], factions.fox.camp.specialisations: [farm, trade_kiosk]}
    steps:
      - {by: fox, order: use, specialisation: farm, take: iron, refused: wrong_produce}
      - {by: fox, order: use, specialisation: farm, refused: wrong_produce}
      - {by: fox, order: use, specialisation: trade_kiosk, take: iron, refused: wrong_produce}
      - {by: fox, order: use, specialisation: mine, take: iron, refused: specialisation_not_held}

  - name: The five passive specialisations cannot be used
    given: {factions.fox.camp.specialisations: [headquarters, improved_defence, holy_place, smugglers_den, mage_tower]}
    steps:
      - {by: fox, order: use, specialisation: headquarters, refused: passive_specialisation}
      - {by: fox, order: use, specialisation: improved_defence, refused: passive_specialisation}
      - {by: fox, order: use, specialisation: holy_place, refused: passive_specialisation}
      - {by: fox, order: use, specialisation: smugglers_den, refused: passive_specialisation}
      - {by: fox, order: use, specialisation: mage_tower, refused: passive_specialisation}

  - name: The kiosk pays 15 florins a pip above one, and needs both its points
    given: {factions.fox.camp.specialisations: [trade_kiosk], factions.fox.influence: 5}
    steps:
      - {by: fox, order: use, specialisation: trade_kiosk, dice: [2]}
      - {by: fox, order: use, specialisation: trade_kiosk, dice: [4]}
      - {by: fox, order: use, specialisation: trade_kiosk, refused: cannot_pay}
      - expect: {factions.fox.treasury: {florin: 60}, factions.fox.influence: 1}

  - name: A gift is whole or nothing, of goods only, to somebody else
    given: {factions.fox.treasury: {iron: 2, florin: 10}, factions.fox.units: {B2: {patrol: 1}}}
    steps:
      - {by: fox, order: give, to: owl, goods: {iron: 1, florin: 11}, refused: cannot_pay}
      - {by: fox, order: give, to: owl, goods: {influence: 1}, refused: only_goods}
      - {by: fox, order: give, to: owl, goods: {iron: 1, patrol: 1}, refused: only_goods}
      - {by: fox, order: give, to: owl, goods: {iron: 0}, refused: nothing_given}
      - {by: fox, order: give, to: fox, goods: {iron: 1}, refused: to_oneself}
      - {by: fox, order: give, to: wolf, goods: {iron: 1}, refused: unknown_faction}
      - {by: fox, order: give, to: owl, goods: {iron: 1, florin: 10}}
      - expect: {factions.fox.treasury: {iron: 1}, factions.owl.treasury: {iron: 1, florin: 10}, factions.fox.influence: 8}

  - name: Gifts pass between sessions, and undo returns them
    given: {table.phase: closed, factions.elk.treasury: {rope: 1}, factions.elk.influence: 0}
    steps:
      - {by: elk, order: give, to: owl, goods: {rope: 1}}
      - expect: {factions.owl.treasury: {rope: 1}}
      - {by: orga, order: undo}
      - expect: {factions.owl.treasury: null, factions.elk.treasury: {rope: 1}}

  - name: With props no stock blocks an order and none is kept, but points and limits still count
    given: {settings: {goods: props}, factions.fox.units: {B2: {patrol: 2}}, factions.fox.influence: 4}
    steps:
      - {by: fox, order: train}
      - {by: fox, order: train, refused: patrol_limit}
      - {by: fox, order: fortify}
      - {by: fox, order: tax}
      - {by: fox, order: use, specialisation: farm, take: leather}
      - {by: fox, order: give, to: owl, goods: {iron: 5}}
      - {by: fox, order: train, refused: cannot_pay}
      - expect: {factions.fox.units.B2.patrol: 3, factions.fox.camp.level: 4, factions.fox.influence: 0,
                 factions.fox.treasury: null, factions.owl.treasury: null, settings.goods: props}

  - name: An export spells the default settings, names and both sides of an alliance
    given: {factions.fox.allies: [owl]}
    steps:
      - expect: {akeras: 1, rules: jis, settings.fog: open, settings.goods: ledger, settings.bonus_die: highest,
                 factions.fox.name: fox, factions.fox.npc: false, factions.dead.npc: true, factions.fox.bonus: 0,
                 factions.dead.traits: [undead], factions.owl.allies: [fox], factions.fox.camp.specialisations.0: farm,
                 grid: "..==.P\n..=~..\n..=~.#\nV.=...\nP.=...\n"}
