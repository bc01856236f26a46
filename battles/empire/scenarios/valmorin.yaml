akeras: 1
name: La plaine de Valmorin
rules: empire
grid: |
  ............
  ............
  ............
  W.......H...
  WW...V...H.W
  W.......H...
  ............
  ............
  ............
factions:
  blue:
    name: Armée du Midi
    colour: "#1f6396"
    emblem: eagle
    edge: south
    command_level: 4
    generals: {chief: F9, aubert: D8, marceny: I8}
    units:
      B8: {light_cavalry: 2}
      C8: {heavy_cavalry: 2}
      D8: {heavy_infantry: 3}
      E8: {heavy_infantry: 3}
      F8: {elite_infantry: 3}
      G7: {artillery: 1}
      H8: {heavy_infantry: 3}
      I8: {heavy_cavalry: 2}
      J8: {light_cavalry: 2}
      C7: {artillery: 1}
      E7: {light_infantry: 3}
      H7: {light_infantry: 3}
      K7: {artillery: 1}
      F9: {elite_infantry: 3}
      J9: {elite_cavalry: 2}
  red:
    name: Armée du Nord
    colour: "#9c1f24"
    emblem: lion
    edge: north
    command_level: 4
    generals: {chief: F1, brandt: D2, halloway: I2}
    units:
      B2: {light_cavalry: 2}
      C2: {heavy_cavalry: 2}
      D2: {heavy_infantry: 3}
      E2: {heavy_infantry: 3}
      F2: {elite_infantry: 3}
      G3: {artillery: 1}
      H2: {heavy_infantry: 3}
      I2: {heavy_cavalry: 2}
      J2: {light_cavalry: 2}
      C3: {artillery: 1}
      E3: {light_infantry: 3}
      H3: {light_infantry: 3}
      K3: {artillery: 1}
      F1: {elite_infantry: 3}
      J1: {elite_cavalry: 2}
table: {turn: 1, phase: deployment, active: blue}
