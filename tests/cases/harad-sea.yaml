# Three seas in a row, and a river that runs through the grey city.
campaign:
  akeras: 1
  name: Sea
  rules: harad
  territories:
    port:  {kind: city, owner: red}
    shore: {kind: farmland, owner: blue}
    swamp: {kind: wild, terrain: forest}
    quay:  {kind: city, owner: grey}
    s1: {kind: sea}
    s2: {kind: sea}
    s3: {kind: sea}
    mouth: {kind: river}
    reach: {kind: river, through: quay}
  borders: [[port, s1], [s1, s2], [s2, s3], [s2, shore], [s2, swamp], [s2, mouth], [mouth, reach], [mouth, shore], [reach, quay], [port, shore]]
  factions:
    red: {enemies: [blue]}
    blue: {}
    grey: {}

cases:
  - name: A galley has three points, and takes its passengers along
    given: {factions.red.units: {s1: {galley: 1, light_infantry: 1, scout: 1, trade_ship: 1}}, factions.red.treasury: {food: 4}}
    steps:
      - {by: red, order: voyage, from: s2, to: s1, refused: no_galley}
      - {by: red, order: voyage, from: s1, to: port, refused: not_water}
      - {by: red, order: voyage, from: s1, to: s3, refused: not_adjacent}
      - {by: red, order: voyage, from: s1, to: s2}
      - {by: red, order: voyage, from: s2, to: s3}
      - {by: red, order: voyage, from: s3, to: s2}
      - {by: red, order: disembark, from: s2, to: shore, units: {scout: 1}, refused: no_points}
      - {as: blue, expect: {factions.red.units: {s1: {trade_ship: 1}, s2: {galley: 1, light_infantry: 1}}, factions.red.galleys: null}}
      - &next {by: orga, order: next_phase}
      - *next
      - *next
      - *next
      - {by: red, order: disembark, from: s2, to: shore, units: {scout: 1}}
      - expect: {factions.red.units.shore: {scout: 1}}

  - name: A galley carries four, and units that land do not march
    given: {factions.red.units: {port: {light_infantry: 5, light_cavalry: 1}, s1: {galley: 1}}, factions.red.treasury: {iron: 2}}
    steps:
      - {by: red, order: embark, from: port, to: s1, units: {light_infantry: 5}, refused: no_room}
      - {by: red, order: march, from: port, path: [shore], units: {light_infantry: 2}}
      - {by: red, order: embark, from: port, to: s1, units: {light_infantry: 4}, refused: not_at_hand}
      - {by: red, order: embark, from: port, to: s1, units: {light_infantry: 3, light_cavalry: 1}}
      - {by: red, order: disembark, from: s1, to: port, units: {light_infantry: 4}, refused: not_aboard}
      - {by: red, order: disembark, from: s1, to: port, units: {light_infantry: 1}}
      - {by: red, order: upgrade, at: port, unit: light_infantry, to: heavy_infantry}
      - {by: red, order: march, from: port, path: [shore], refused: not_at_hand}
      - expect: {factions.red.units: {port: {light_infantry: 2, heavy_infantry: 1}, s1: {galley: 1, light_infantry: 2, light_cavalry: 1}}}

  - name: Troops pass between galleys in the same or adjacent water
    given: {factions.red.units: {s1: {galley: 2, light_infantry: 4}, s2: {galley: 1, light_cavalry: 3}, s3: {galley: 1}}}
    steps:
      - {by: red, order: disembark, from: s2, to: swamp, units: {light_cavalry: 1}, refused: not_a_shore}
      - {by: red, order: transship, from: s1, to: s3, units: {light_infantry: 1}, refused: not_adjacent}
      - {by: red, order: transship, from: s2, to: s2, units: {light_cavalry: 1}, refused: no_galley}
      - {by: red, order: transship, from: s1, to: s2, units: {light_infantry: 2}, refused: no_room}
      - {by: red, order: transship, from: s1, to: s2, units: {light_infantry: 1}}
      - {by: red, order: transship, from: s1, to: s1, units: {light_infantry: 1}}
      - {by: red, order: voyage, from: s1, to: s2, galley: 2}
      - expect: {factions.red.units.s1: {galley: 1, light_infantry: 2}, factions.red.units.s2: {galley: 2, light_infantry: 2, light_cavalry: 3}}

  - name: A city closes its river until it grants passage
    given: {factions.red.units: {mouth: {galley: 2}}}
    steps:
      - &upriver {by: red, order: voyage, from: mouth, to: reach, refused: no_passage}
      - {by: grey, order: grant_passage, to: red, revoke: true, refused: passage_unchanged}
      - {by: grey, order: grant_passage, to: red}
      - {by: red, order: voyage, from: mouth, to: reach}
      - {by: grey, order: grant_passage, to: red, revoke: true}
      - *upriver
      - {by: orga, order: set_relation, faction: red, with: grey, relation: allied}
      - {by: red, order: voyage, from: mouth, to: reach}
      - expect: {factions.red.units: {reach: {galley: 2}}}

  - name: Enemy galleys share a sea until one attacks
    given: {factions.red.units: {s2: {galley: 1}}, factions.blue.units: {s2: {galley: 1}}}
    steps: [*next, {expect: {battles: null}}]

  - name: An attack holds both fleets; the loser sails off, and passengers with no room are lost
    given: {factions.red.units: {s2: {galley: 1, heavy_infantry: 2}, mouth: {galley: 1}, s1: {galley: 1}}, factions.blue.units: {s2: {galley: 2, light_infantry: 6, fishing_boat: 1}}}
    steps:
      - {by: red, order: attack_at_sea, at: s3, against: blue, refused: no_means}
      - {by: red, order: attack_at_sea, at: s2, against: grey, refused: not_at_war}
      - {by: red, order: attack_at_sea, at: s1, against: blue, refused: no_prey}
      - {by: red, order: attack_at_sea, at: s2, against: blue}
      - {by: blue, order: attack_at_sea, at: s2, against: red, refused: already_attacked}
      - {by: blue, order: voyage, from: s2, to: s3, refused: grappled}
      - {by: red, order: voyage, from: s2, to: s3, refused: grappled}
      - *next
      - *next
      - expect: {battles.s2.attacker: red, battles.s2.power: {attacker: 7, defender: 14}}
      - {by: orga, order: settle_battle, at: s2, winner: red, losses: {blue: {galley: 1}}}
      - expect: {battles: null, factions.blue.units: {s3: {galley: 1, light_infantry: 4}, s2: {fishing_boat: 1}}, factions.red.treasury: {iron: 1}}

  - name: A fleet with no water to flee to is captured
    given: {factions.red.units: {s3: {galley: 1}, s2: {galley: 1}}, factions.blue.units: {s3: {galley: 1, light_infantry: 1, scout: 1}}}
    steps:
      - {by: red, order: attack_at_sea, at: s3, against: blue}
      - *next
      - *next
      - {by: orga, order: auto_resolve, at: s3, dice: [6, 1]}
      - expect: {factions.blue.units: null, factions.red.prisoners: {blue: 1}}

  - name: Troops on a bank attack a galley on a river, and stay there when beaten
    given: {factions.red.units: {mouth: {galley: 1}, s2: {galley: 1}}, factions.blue.units: {shore: {heavy_infantry: 2}}}
    steps:
      - {by: blue, order: attack_at_sea, at: s2, against: red, refused: no_means}
      - {by: blue, order: attack_at_sea, at: mouth, against: red}
      - {by: blue, order: march, from: shore, path: [port], refused: not_at_hand}
      - *next
      - *next
      - expect: {battles.mouth.attacker: blue, battles.mouth.power: {attacker: 4, defender: 3}}
      - {by: orga, order: auto_resolve, at: mouth, dice: [1, 2]}
      - expect: {battles: null, factions.blue.units: {shore: {heavy_infantry: 1}}, factions.red.units.mouth: {galley: 1}}

  - name: Beaten troops that landed go back only onto a galley with room
    given: {factions.red.units: {s2: {galley: 2, light_infantry: 6}}, factions.blue.units: {shore: {heavy_infantry: 1}}}
    steps:
      - {by: red, order: disembark, from: s2, to: shore, units: {light_infantry: 6}}
      - {by: red, order: voyage, from: s2, to: s1}
      - *next
      - {by: red, order: decline, at: shore, refused: no_way_back}
      - *next
      - {by: orga, order: settle_battle, at: shore, winner: blue}
      - expect: {factions.red.units: {s1: {galley: 1}, s2: {galley: 1, light_infantry: 4}}, factions.blue.prisoners: {red: 2}}

  - name: Troops that landed and are then attacked and beaten go back aboard
    given:
      territories.port.owner: blue
      factions.red.units: {s2: {galley: 1, light_infantry: 2}}
      factions.blue.units: {port: {heavy_infantry: 3}}
    steps:
      - {by: red, order: disembark, from: s2, to: shore, units: {light_infantry: 2}}
      - {by: blue, order: march, from: port, path: [shore]}
      - *next
      - expect: {battles.shore.defender: red}
      - *next
      - {by: orga, order: settle_battle, at: shore, winner: blue}
      - expect: {factions.red.units: {s2: {galley: 1, light_infantry: 2}}, factions.blue.prisoners: null}
