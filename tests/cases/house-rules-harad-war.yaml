campaign:
  akeras: 1
  name: Cases
  rules: harad
  house_rules:
    goods:
      banner: {tags: [item], modifiers: [{effect: power, size: 2, when: {side: attacker}}]}
      boots: {tags: [item], modifiers: [{effect: pace, size: 1}]}
    units:
      militia: {like: light_infantry}
      slave: {rank: 0}
      ogre: {power: 4, forced_pace: 2, modifiers: [{effect: power, size: 3}, {effect: power, size: -1, per: 2}]}
      camel: {like: light_cavalry}
      longship: {like: galley, room: 1, power: 5}
      ranger: {like: scout}
    terrains:
      bog: {slows: [mounted], lost_on: 3, modifiers: [{effect: power, size: 2, when: {side: defender}}]}
    technologies:
      drill: {modifiers: [{effect: power, size: 1, when: {against: mounted, terrain: normal}}]}
  territories:
    keep:  {kind: city, owner: north, yields: {iron: 1}}
    field: {kind: farmland, owner: north, yields: {food: 3}}
    mine:  {kind: farmland, owner: north, yields: {iron: 3}}
    hall:  {kind: city, owner: west, yields: {amber: 1}}
    souk:  {kind: city, owner: south, yields: {spices: 1}}
    oasis: {kind: farmland, owner: south, yields: {food: 6}}
    wood:  {kind: wild, terrain: forest}
    heath: {kind: wild}
    dunes: {kind: wild, terrain: desert}
    bay:   {kind: sea}
    gulf:  {kind: sea}
  borders: [[keep, field], [keep, mine], [mine, hall], [field, wood], [field, heath], [field, souk], [heath, oasis],
            [oasis, souk], [wood, heath], [mine, dunes], [keep, bay], [bay, gulf]]
  factions:
    north: {enemies: [south], seafaring: true}
    west: {}
    south: {}
  table: {turn: 1, phase: planning}

cases:
  - name: A group is made of one kind of unit
    given: {factions.north.units: {field: {militia: 5, light_infantry: 2}}}
    steps:
      - &attack {by: north, order: march, from: field, path: [souk]}
      - &next {by: orga, order: next_phase}
      - expect: {battles.souk.breakdown.attacker: {units: 7, massed: 1}}
  - name: A forced march loses a unit's bonuses, and keeps its penalties
    given: {factions.north.units: {keep: {ogre: 2}, field: {ogre: 1}}}
    steps:
      - *attack
      - {by: north, order: march, from: keep, path: [field, souk]}
      - *next
      - expect: {battles.souk.power.attacker: 14}
  - name: An item counts once and is named, and a technology is not
    given:
      factions.north: {treasury: {banner: 2}, technologies: [drill], units: {field: {slave: 1}}, enemies: [south]}
      factions.south: {treasury: {banner: 1}, units: {souk: {camel: 1}}}
    steps:
      - *attack
      - *next
      - expect:
          battles.souk.breakdown.attacker: {units: 1, banner: 2, modifiers: 1}
          battles.souk.power: {attacker: 4, defender: 5}
  - name: A terrain helps the defender, and a laid modifier heeds its condition
    given:
      territories.heath.terrain: bog
      factions.north.units: {field: {slave: 1}}
      factions.south.units: {heath: {slave: 1}}
    steps:
      - {by: orga, order: grant_modifier, faction: north, effect: power, size: 5, when: {kind: city}}
      - {by: orga, order: grant_modifier, faction: north, effect: power, size: 1, when: {terrain: bog}}
      - {by: north, order: march, from: field, path: [heath]}
      - {by: orga, order: next_phase, dice: [4]}
      - expect: {battles.heath.power: {attacker: 2, defender: 3}}
  - name: Pikes are capped by the riders, and the charge takes the lowest rank among its targets
    given:
      factions.north.units: {field: {heavy_cavalry: 4, camel: 1}}
      factions.south.units: {souk: {heavy_infantry: 3, militia: 2, light_infantry: 1, slave: 1}}
    steps:
      - *attack
      - *next
      - expect: {battles.souk.breakdown.defender.pikes: 1}
      - *next
      - expect: {factions.south.units.souk: {light_infantry: 0, militia: 1, slave: 1, heavy_infantry: 3}}
  - name: Without its modifiers, heavy cavalry does not charge
    given:
      house_rules.units.heavy_cavalry: {modifiers: []}
      factions.north.units: {field: {heavy_cavalry: 4}}
      factions.south.units: {souk: {light_infantry: 1}}
    steps:
      - *attack
      - *next
      - *next
      - expect: {factions.south.units.souk.light_infantry: 1}
  - name: Losses go by rank, and units with none fall last
    given:
      house_rules.numbers: {battle_die: 20, spoils_good: gold}
      factions.north.units: {field: {ogre: 1, slave: 1, militia: 1, camel: 1}}
    steps:
      - *attack
      - *next
      - *next
      - {by: orga, order: auto_resolve, at: souk, dice: [1, 20]}
      - expect:
          factions.north.units.field: {ogre: 1, slave: 0, militia: 0, camel: 1}
          factions.south.treasury: {gold: 2, iron: 0}
  - name: A copy of the scout springs a surprise, but not on a copy of light cavalry
    given:
      factions.north.units: {field: {slave: 2, ranger: 2}}
      factions.south.units: {heath: {camel: 1}}
    steps:
      - {by: north, order: march, from: field, path: [souk], units: {slave: 1, ranger: 1}}
      - {by: north, order: march, from: field, path: [heath]}
      - *next
      - expect: {battles.souk.opening: surprise, battles.heath.opening: frontal}
  - name: A terrain slows the tags that it names, and loses troops on its own faces
    given:
      settings: {lost_on: 0}
      territories.heath.terrain: bog
      factions.north.units: {field: {camel: 1}}
    steps:
      - {by: north, order: march, from: field, path: [heath, oasis], refused: forest_pace}
      - {by: north, order: march, from: field, path: [heath]}
      - {by: orga, order: next_phase, dice: [3, 1]}
      - expect: {factions.north.units.keep.camel: 1}
  - name: A mountain can be opened to some, and an item lengthens a march
    given:
      house_rules.terrains.mountain: {closed_to: [mounted]}
      territories.heath.terrain: mountain
      factions.north.treasury: {boots: 1}
      factions.north.units: {keep: {militia: 1, camel: 1}}
    steps:
      - {by: north, order: march, from: keep, path: [field, heath], refused: cavalry_in_forest}
      - {by: north, order: march, from: keep, path: [field, heath, oasis], units: {militia: 1}}
      - *next
      - expect: {factions.north.units.oasis.militia: 1}
  - name: A closed territory refuses a new march, and halts an approved one
    given: {factions.north.units: {keep: {camel: 2}}, factions.north.treasury: {food: 1}}
    steps:
      - {by: north, order: march, from: keep, path: [field, heath], units: {camel: 1}}
      - {by: orga, order: grant_modifier, faction: north, effect: closed, refused: not_a_territory}
      - {by: orga, order: grant_modifier, at: heath, effect: closed, turns: 1}
      - {by: north, order: march, from: keep, path: [field, heath], refused: closed}
      - *next
      - expect: {factions.north.units: {keep: {camel: 1}, field: {camel: 1}}}
      - *next
      - *next
      - *next
      - {by: north, order: march, from: field, path: [heath]}
  - name: Nobody flees into a closed territory
    given:
      factions.north.units: {heath: {ogre: 1}}
      factions.south.units: {oasis: {militia: 2}}
      modifiers: {plague: {source: event, effect: closed, at: souk}}
    steps:
      - {by: north, order: march, from: heath, path: [oasis]}
      - *next
      - {by: south, order: decline, at: oasis, to: souk, refused: no_way_out}
      - *next
      - {by: orga, order: settle_battle, at: oasis, winner: north}
      - expect: {factions.north.prisoners.south: 2, factions.south.units.souk.militia: 0}
  - name: Nobody strays into a closed territory
    given:
      factions.north.units: {mine: {militia: 1}}
      modifiers: {plague: {source: event, effect: closed, at: hall}}
    steps:
      - {by: north, order: march, from: mine, path: [dunes]}
      - {by: orga, order: next_phase, dice: [1]}
      - expect: {factions.north.units.keep.militia: 1}
  - name: Warships of two kinds each keep their own room and passengers
    given: {factions.north.units: {keep: {militia: 6}, bay: {galley: 1, longship: 1}}}
    steps:
      - {by: north, order: embark, from: keep, to: bay, units: {militia: 6}, refused: no_room}
      - {by: north, order: embark, from: keep, to: bay, units: {militia: 5}}
      - {by: north, order: voyage, from: bay, to: gulf, galley: 2}
      - expect: {factions.north.units.bay: {galley: 1, militia: 4}, factions.north.units.gulf: {longship: 1, militia: 1}}
      - {by: north, order: voyage, from: bay, to: gulf}
      - {by: north, order: voyage, from: gulf, to: bay}
      - expect: {factions.north.units.bay: {galley: 1, militia: 4}, factions.north.units.gulf: {longship: 1, militia: 1}}
