# The rules read the catalogue: costs, figures, terrains and specialisations.
campaign:
  akeras: 1
  name: Cases
  rules: jis
  grid: |
    ..==P
    ..=~.
    P.=.#
  factions:
    fox: {notoriety: 8, influence: 8, camp: {at: A1, level: 3, specialisations: [farm]}}
    owl: {notoriety: 7, influence: 7, camp: {at: E2, level: 1, specialisations: [mine]}}
    hare: {notoriety: 3}
  table: {turn: 1, phase: upkeep, active: fox}

cases:
  - name: A tax brings the catalogue's good, and its price grows from the fixed part
    given:
      house_rules:
        orders: {tax: {cost: {influence: 2, ration: 1}}}
        numbers: {tax_good: iron, tax_per_level: 2, tax_increase: 3}
      factions.fox.treasury: {ration: 2}
    steps:
      - {by: fox, order: tax}
      - {by: fox, order: tax}
      - expect: {factions.fox.influence: 1, factions.fox.treasury: {iron: 12}}

  - name: Fortifying adds its materials to a fixed part of the same good
    given:
      house_rules:
        orders: {fortify: {cost: {rope: 1}}}
        numbers: {materials: [rope], materials_per_level: 1, levels_per_specialisation: 2}
      factions.fox.treasury: {rope: 6}
    steps:
      - {by: fox, order: fortify, refused: specialisation_due}
      - {by: fox, order: fortify, specialisation: garden}
      - expect: {factions.fox.influence: 8, factions.fox.treasury: {rope: 1}, factions.fox.camp.level: 4}

  - name: An empty cost is free
    given: {house_rules: {orders: {train: {cost: {}}}, specialisations: {farm: {cost: {}}}}}
    steps:
      - {by: fox, order: train}
      - {by: fox, order: use, specialisation: farm, take: ration}
      - expect: {factions.fox.influence: 8, factions.fox.units: {A1: {patrol: 1}}}

  - name: An order that was free honours its cost, and a gift does not pass it on
    given: {house_rules: {orders: {give: {cost: {florin: 2}}, ally: {cost: {influence: 1}}}}, factions.fox.treasury: {florin: 5}}
    steps:
      - {by: fox, order: give, to: owl, goods: {florin: 4}, refused: cannot_pay}
      - {by: fox, order: give, to: owl, goods: {florin: 3}}
      - {by: fox, order: ally, with: owl}
      - expect: {factions.fox.treasury: null, factions.owl.treasury: {florin: 3}, factions.fox.influence: 7}

  - name: A copy of the kiosk rolls its own die
    given:
      house_rules: {specialisations: {quarry: {like: trade_kiosk, die: 4, per_pip: {stone: 2}}}}
      factions.fox.camp.specialisations: [quarry]
    steps:
      - {by: fox, order: use, specialisation: quarry, take: iron, refused: wrong_produce}
      - {by: fox, order: use, specialisation: quarry, dice: [4]}
      - expect: {factions.fox.influence: 6, factions.fox.treasury: {stone: 6}}

  - name: A camp's title and first level are figures
    given: {house_rules: {numbers: {title_notoriety: 3, first_camp_level: 1}, terrains: {road: {camp_site: true}}}}
    steps:
      - {by: hare, order: found_camp, at: D2, specialisation: farm, refused: not_wild}
      - {by: hare, order: found_camp, at: C2, specialisation: farm}
      - expect: {factions.hare.camp: {at: C2, level: 1, specialisations: [farm]}}

  - name: A hidden specialisation is not due when it is the only one left
    given:
      house_rules:
        specialisations:
          headquarters: {hidden: true}
          improved_defence: {removed: true}
          holy_place: {removed: true}
          smugglers_den: {removed: true}
          mage_tower: {removed: true}
          garden: {removed: true}
          mine: {hidden: true}
          sawmill: {removed: true}
          trade_kiosk: {removed: true}
      factions.fox.camp.level: 5
      factions.fox.treasury: {wood: 12, stone: 12}
    steps:
      - {by: fox, order: fortify, specialisation: mine, refused: true}
      - {by: fox, order: fortify}
      - expect: {factions.fox.camp: {at: A1, level: 6, specialisations: [farm]}}

  - name: A move pays its fixed part, the diagonal and the terrain
    given:
      house_rules:
        orders: {move: {cost: {ration: 1}}}
        numbers: {diagonal_cost: 2}
        terrains: {river: {extra_cost: 3}}
      table.phase: movement
      factions.fox.units: {C1: {patrol: 2}}
      factions.fox.treasury: {ration: 1}
    steps:
      - {by: fox, order: move, from: C1, to: D2, patrols: 2}
      - {by: fox, order: move, from: D2, to: C2, patrols: 2, refused: cannot_pay}
      - expect: {factions.fox.influence: 3, factions.fox.treasury: null}

  - name: The wild can lose its die, and a road can gain one
    given:
      house_rules: {terrains: {wild: {encounters: []}, road: {encounters: [0, 5]}}}
      table.phase: movement
      factions.fox.units: {A1: {patrol: 3}}
    steps:
      - {by: fox, order: move, from: A1, to: B1, patrols: 3, dice: []}
      - {by: fox, order: move, from: B1, to: C1, patrols: 3, dice: [2]}
      - expect: {factions.fox.units: null}

  - name: Ports and closed squares are fields of a terrain
    given:
      house_rules: {terrains: {river: {harbour: true}, road: {impassable: true}, impassable: {impassable: false}}}
      table.phase: movement
      factions.fox.units: {A3: {patrol: 1}}
    steps:
      - {by: fox, order: sail, from: A3, to: D2, patrols: 1}
      - {by: fox, order: move, from: D2, to: C2, patrols: 1, refused: closed_square}
      - {by: fox, order: move, from: D2, to: E3, patrols: 1}
      - expect: {factions.fox.units: {E3: {patrol: 1}}, factions.fox.influence: 4}

  - name: A new symbol redraws the grid
    steps:
      - {by: orga, order: correct, changes: {house_rules.terrains.road.symbol: R}, reason: New rules}
      - expect: {grid: "..RRP\n..R~.\nP.R.#\n"}

  - name: An item can make a probe safe
    given:
      house_rules: {goods: {cloak: {tags: [item], safe_probe: true}}}
      table.phase: movement
      factions.fox.units: {D2: {patrol: 1}}
      factions.fox.treasury: {cloak: 1}
    steps:
      - {by: fox, order: probe, from: D2, to: E2}
      - expect: {factions.fox.units: {D2: {patrol: 1}}}

  - name: The dice of a round and the loot are figures, and a good may be in both lots
    given:
      house_rules:
        numbers: {attack_dice: 1, defence_dice: 1, wall_loot: [florin, stone], loot_per_wall: 10, patrol_loot: [florin]}
      table.phase: movement
      factions.fox.units: {D2: {patrol: 3}}
      factions.owl.units: {E2: {patrol: 1}}
    steps:
      - {by: fox, order: move, from: D2, to: E2, patrols: 3}
      - {by: fox, order: fight, until: 0, dice: [6, 1, 6, 1]}
      - {by: fox, order: pillage, take: {wood: 1}, refused: not_loot}
      - {by: fox, order: pillage, take: {stone: 11}, refused: too_much_loot}
      - {by: fox, order: pillage, take: {florin: 9, stone: 3}, refused: too_much_loot}
      - {by: fox, order: pillage, take: {florin: 9, stone: 2}}
      - expect: {factions.fox.treasury: {florin: 9, stone: 2}}

  - name: A hidden specialisation is not on offer to a player who has seen one
    given: {house_rules: {specialisations: {mine: {hidden: true}}}, factions.hare.notoriety: 5}
    steps:
      - {by: hare, order: found_camp, at: B2, specialisation: mine, refused: specialisation_not_offered}
