akeras: 1
name: Les ponts de l’Aubrance
rules: empire
grid: |
  ............
  W..........H
  ..........H.
  .V.....W....
  ~~=~~=~~....
  ......V....W
  W..........W
  ...H........
  ............
factions:
  blue:
    name: Corps de la rive sud
    colour: "#1f6396"
    emblem: heron
    edge: south
    generals: {chief: G8, delorme: C8, vasseur: J8}
    units:
      C7: {light_infantry: 3}
      C8: {heavy_infantry: 3}
      B8: {heavy_infantry: 3}
      D8: {artillery: 1}
      F7: {light_infantry: 3}
      G7: {heavy_infantry: 3}
      F8: {heavy_infantry: 3}
      G8: {elite_infantry: 3}
      H8: {elite_infantry: 3}
      H7: {heavy_infantry: 3}
      J7: {light_cavalry: 2}
      K7: {light_cavalry: 2}
      I8: {heavy_cavalry: 2}
      J8: {elite_cavalry: 2}
      K8: {heavy_cavalry: 2}
  red:
    name: Corps de la rive nord
    colour: "#9c1f24"
    emblem: boar
    edge: north
    breaks_at: 4
    generals: {chief: G2, keller: C2, orlov: J2}
    units:
      B3: {light_infantry: 3}
      C2: {heavy_infantry: 3}
      C3: {heavy_infantry: 3}
      E2: {artillery: 1}
      F3: {heavy_infantry: 3}
      F2: {heavy_infantry: 3}
      G2: {elite_infantry: 3}
      G3: {light_infantry: 3}
      H2: {heavy_infantry: 3}
      I3: {artillery: 1}
      J3: {heavy_infantry: 3}
      K3: {light_cavalry: 2}
      I2: {heavy_infantry: 3}
      J2: {heavy_cavalry: 2}
table: {turn: 1, phase: deployment, active: blue}
