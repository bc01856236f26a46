"""A campaign with an ORGA's own goods, units, terrain and technologies."""

import yaml

OWN_RULES = yaml.safe_load("""
akeras: 1
name: Own rules
rules: harad
house_rules:
  goods:
    silk:
      name: {fr: soie, en: silk}
      tags: [luxury]
      modifiers: [{effect: income, size: 50, when: {imported: true}}]
    jade: {removed: true}
    banner:
      name: {fr: bannière du Serpent, en: Serpent's banner}
      text: {fr: Nul ne recule sous ses plis., en: Nobody falls back under it.}
      icon: flag
      tags: [item]
      modifiers: [{effect: power, size: 2}]
  units:
    elephant:
      name: {fr: éléphant de guerre, en: war elephant}
      plural: {fr: éléphants de guerre, en: war elephants}
      icon: elephant
      cost: {ivory: 1, food: 4}
      upkeep: {food: 3}
      forced_pace: 2
      power: 5
      tags: [mounted]
      modifiers: [{effect: power, size: 2, when: {against: light_cavalry}}]
    catapult:
      name: {fr: catapulte, en: catapult}
      plural: {fr: catapultes, en: catapults}
      icon: artillery
      requires: [engineering]
      cost: {iron: 2}
      upkeep: {iron: 4}
      tags: [siege]
      modifiers: [{effect: power, size: 3, when: {kind: city, side: attacker}}]
    militia: {like: light_infantry, name: {fr: milice, en: militia}, cost: {food: 1}}
  terrains:
    swamp: {name: {fr: Marais, en: Swamp}, look: swamp, colour: "#4f7a5a", closed_to: [siege]}
  technologies:
    engineering: {name: {fr: génie, en: engineering}, cost: {crown: 200}}
    irrigation:
      cost: {crown: 100}
      requires: [engineering]
      modifiers: [{effect: production, size: 1, good: food}]
territories:
  keep: {kind: city, owner: north, yields: {silk: 1}}
  field: {kind: farmland, owner: north, yields: {food: 3}}
  mine: {kind: farmland, owner: north, yields: {iron: 3}}
  souk: {kind: city, owner: south, yields: {spices: 1}}
  oasis: {kind: farmland, owner: south, yields: {food: 6}}
  fen: {kind: wild, terrain: swamp}
  wood: {kind: wild, terrain: forest}
  heath: {kind: wild}
borders: [[keep, field], [keep, mine], [field, fen], [field, wood], [field, heath], [field, souk],
  [heath, oasis], [oasis, souk]]
factions:
  north:
    enemies: [south]
    treasury: {crown: 600, food: 10, iron: 2, ivory: 2, silk: 1, banner: 1}
    units: {field: {elephant: 1, light_infantry: 2}}
  south:
    treasury: {food: 5}
    units: {souk: {light_cavalry: 1}}
""")
