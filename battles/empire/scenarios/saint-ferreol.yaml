akeras: 1
name: L’arrière-garde de Saint-Ferréol
rules: empire
grid: |
  .........
  W......W.
  ..HHV.H..
  .........
  W.......~
  ...W...~~
  .........
factions:
  blue:
    name: Avant-garde
    colour: "#1f6396"
    emblem: horse
    edge: south
    breaks_at: 4
    generals: {chief: E7, roussel: C6, tessier: G7}
    units:
      B6: {light_cavalry: 2}
      C6: {heavy_cavalry: 2}
      D6: {light_infantry: 3}
      E6: {heavy_infantry: 3}
      F6: {heavy_infantry: 3}
      G6: {artillery: 1}
      D7: {light_infantry: 3}
      E7: {elite_infantry: 3}
      F7: {heavy_infantry: 3}
      G7: {light_cavalry: 2}
  red:
    name: Arrière-garde
    colour: "#9c1f24"
    emblem: oak
    edge: north
    command_level: 4
    breaks_at: 4
    generals: {chief: E2, lindqvist: C3, moreau: G3}
    units:
      C3: {heavy_infantry: 3}
      D3: {artillery: 1}
      E3: {elite_infantry: 3}
      F3: {light_infantry: 3}
      G3: {heavy_infantry: 3}
      D2: {heavy_infantry: 3}
      E2: {elite_cavalry: 2}
      F2: {light_cavalry: 2}
table: {turn: 1, phase: command, active: blue}
