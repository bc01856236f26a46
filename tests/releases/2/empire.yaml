akeras: 1
name: Le pont de Vauclair
rules: empire
settings: {nightfall: 30, activation_size: 4, activation_spread: 3, general_reach: 3, lead_dice: 2, deployment_rows: 3}
factions:
  blue:
    name: Armée du Midi
    colour: '#1f6396'
    emblem: eagle
    units:
      A6: {light_cavalry: 2}
      D6: {light_infantry: 3}
      D7: {artillery: 1}
      E6: {heavy_infantry: 3}
      E8: {heavy_infantry: 1}
      F6: {elite_infantry: 3}
      F7: {elite_infantry: 3}
      G6: {heavy_infantry: 2}
      G7: {heavy_infantry: 3}
      H6: {light_infantry: 3}
      I8: {elite_cavalry: 2}
      J6: {heavy_cavalry: 2}
      K6: {light_cavalry: 2}
      K7: {artillery: 1}
    generals: {aubert: E6, chief: F7, marceny: J6}
    edge: south
    command_level: 3
    command_points: 8
    losses: 1
    breaks_at: 5
  red:
    name: Armée du Nord
    colour: '#9c1f24'
    emblem: lion
    units:
      A3: {light_cavalry: 2}
      D3: {heavy_infantry: 3}
      D4: {light_infantry: 3}
      E4: {heavy_infantry: 3}
      F2: {elite_infantry: 3}
      F4: {elite_infantry: 3}
      F5: {heavy_infantry: 2}
      G3: {heavy_infantry: 3}
      G4: {artillery: 1}
      H2: {elite_cavalry: 2}
      I3: {heavy_cavalry: 2}
      J4: {light_infantry: 2}
      K2: {artillery: 1}
      L4: {heavy_cavalry: 1}
    generals: {brandt: F4, chief: F2, halloway: I3}
    edge: north
    command_level: 3
    command_points: 6
    losses: 1
    breaks_at: 5
scenes:
  k56d6cf741d8e:
    title: L'aube
    text: Le jour se lève.
    pictures: [k790192627671]
figures:
  units:
    artillery: {elements: 1, move: 0, march: 1, dice: 3, range: 4, close_range: 2, far_dice: 2}
    elite_cavalry: {elements: 2, move: 3, march: 3, dice: 4, range: 1, close_range: 1, far_dice: 4}
    elite_infantry: {elements: 3, move: 1, march: 2, dice: 4, range: 1, close_range: 1, far_dice: 4}
    heavy_cavalry: {elements: 2, move: 3, march: 3, dice: 3, range: 1, close_range: 1, far_dice: 3}
    heavy_infantry: {elements: 3, move: 1, march: 2, dice: 3, range: 1, close_range: 1, far_dice: 3}
    light_cavalry: {elements: 2, move: 4, march: 4, dice: 2, range: 1, close_range: 1, far_dice: 2}
    light_infantry: {elements: 3, move: 2, march: 2, dice: 2, range: 2, close_range: 2, far_dice: 2}
  orders:
    ambush: {cost: 5}
    breakthrough: {cost: 5}
    carabiniers: {cost: 2, bonus: 1}
    charge: {cost: 3}
    combined_attack: {cost: 4}
    courier: {cost: 3}
    fall_back: {cost: 4}
    forced_march: {cost: 2, bonus: 1}
    forward_march: {cost: 5, bonus: 1}
    general_assault: {cost: 10}
    grenadiers: {cost: 1, bonus: 1}
    hold: {cost: 3}
    rally_cavalry: {cost: 3}
    rally_infantry: {cost: 2}
    reconnaissance: {cost: 1}
    sacrifice: {cost: 3}
    wide_manoeuvre: {cost: 6}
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
table: {turn: 4, phase: command, active: blue, first: blue}
pictures: {k790192627671: UklGRo4BAABXRUJQVlA4IIIBAACQGwCdASoAAQABPlEokEajoq2hoCh5sAoJaW7gK78A/APsjyq+JP/4f/T8P/WAfYht3+3/P/9P9z/sx3wB8Z9f+nm7+ACmpFIpFIpFIo9o3AZFIpFIpFHtEaTBRSKRSKRSKPaMx7p33a7Xa7Xa5lbVW7Xa7Xa7XMraq3a7Xa7Xa5lbVW7Xa7Xa7XMraq3a7Xa7Xa5m33Cf77fb7fb7faNFyvprvwvH4/H479hh9M7Q1o1XM5nMpxuAyKRSKRSKPaNwGRSKRSKRR7RuAyKRSKRSKPaNwGRSKRSKRR7RuAyKRSKRSKPUAP78nNCoIwyrhW/gpN1E4Hnxs3tgdYf87qZqwp8QOZXqBxgYHkAAdqOOY+LB3Xh975nJJefmV+tIMF21r84580HXOhgAiMzm0gMvu0BXhmT6gwXYoaGGVjP4DDzXApnRuwzzAF9cyjAwPIAA7UccqJ4cdeH3tQSAuTn5lfrSDBdta/OOfNB1zoYAIjM5tIDL7tAV4Zk+oMF2KFWAAA==}
