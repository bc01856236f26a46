# A battle at its fourth turn. Blue is in contact with the infantry at F5, and has points enough for most orders.
akeras: 1
name: Le pont de Vauclair
rules: empire
grid: |
  ~.W........H
  ~....V....H.
  .~.......W..
  .=....H..WW.
  ..~.........
  ..=....V....
  W.~.......H.
  W.~........W
  ...~......WW
factions:
  blue:
    name: Armée du Midi
    colour: "#1f6396"
    emblem: eagle
    edge: south
    command_points: 8
    losses: 1
    breaks_at: 5
    generals: {chief: F7, aubert: E6, marceny: J6}
    units:
      A6: {light_cavalry: 2}
      D6: {light_infantry: 3}
      E6: {heavy_infantry: 3}
      F6: {elite_infantry: 3}
      G6: {heavy_infantry: 2}
      H6: {light_infantry: 3}
      J6: {heavy_cavalry: 2}
      K6: {light_cavalry: 2}
      D7: {artillery: 1}
      F7: {elite_infantry: 3}
      G7: {heavy_infantry: 3}
      K7: {artillery: 1}
      I8: {elite_cavalry: 2}
      E8: {heavy_infantry: 1}
  red:
    name: Armée du Nord
    colour: "#9c1f24"
    emblem: lion
    edge: north
    command_points: 6
    losses: 1
    breaks_at: 5
    generals: {chief: F2, brandt: F4, halloway: I3}
    units:
      F2: {elite_infantry: 3}
      H2: {elite_cavalry: 2}
      K2: {artillery: 1}
      A3: {light_cavalry: 2}
      D3: {heavy_infantry: 3}
      G3: {heavy_infantry: 3}
      I3: {heavy_cavalry: 2}
      D4: {light_infantry: 3}
      E4: {heavy_infantry: 3}
      F4: {elite_infantry: 3}
      G4: {artillery: 1}
      J4: {light_infantry: 2}
      F5: {heavy_infantry: 2}
      L4: {heavy_cavalry: 1}
table: {turn: 4, phase: command, active: blue, first: blue}
