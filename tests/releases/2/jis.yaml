akeras: 1
name: Les Marches de Gardelance
rules: jis
settings: {fog: open, goods: ledger, bonus_die: highest, starting_patrols: 0}
factions:
  barrow:
    name: Le Tertre des morts
    colour: '#3b3540'
    emblem: skull
    npc: true
    units:
      K2: {patrol: 1}
    notoriety: 0
    influence: 0
    camp: {at: K2, level: 2}
    traits: [undead]
  boar:
    name: Gontran Brisefer
    colour: '#8a6400'
    emblem: boar
    treasury: {florin: 40, iron: 7, leather: 1, ration: 1, stone: 11, wood: 6}
    units:
      B7: {patrol: 4}
    notoriety: 6
    influence: 4
    camp:
      at: B7
      level: 4
      specialisations: [mine]
  brigands:
    name: Brigands du gué
    colour: '#3b3540'
    emblem: swords
    npc: true
    units:
      D2: {patrol: 2}
    notoriety: 0
    influence: 0
  fox:
    name: Isaure de Vaubrune
    colour: '#b3451e'
    emblem: fox
    allies: [stag]
    treasury: {florin: 145, iron: 3, leather: 2, ration: 4, rope: 1, stone: 14, wood: 15}
    units:
      H3: {patrol: 2}
      H4: {patrol: 1}
      K2: {patrol: 2}
    notoriety: 9
    influence: 3
    levies: 1
    camp:
      at: H4
      level: 6
      specialisations: [holy_place, sawmill]
    reports:
      K2:
        patrols: 1
        fortifications: 2
        turn: 7
        forces:
          barrow: {patrols: 1, fortifications: 2}
  heron:
    name: Dame Ysolde
    colour: '#7a3f98'
    emblem: heron
    treasury: {common_plant: 5, florin: 290, leather: 1, ration: 1, rope: 4, wood: 3}
    units:
      F8: {patrol: 3}
    notoriety: 6
    influence: 5
    camp:
      at: F8
      level: 6
      specialisations: [smugglers_den, trade_kiosk]
  owl:
    name: Maître Orphée
    colour: '#1f6396'
    emblem: owl
    treasury: {florin: 60, iron: 2, leather: 2, rare_plant: 2, ration: 2, stone: 13, wood: 12}
    units:
      D4: {patrol: 4}
    notoriety: 7
    bonus: 1
    influence: 7
    camp:
      at: D4
      level: 5
      specialisations: [mage_tower]
  stag:
    name: Aldric le Roux
    colour: '#2e7046'
    emblem: stag
    allies: [fox]
    treasury: {florin: 35, iron: 1, leather: 4, ration: 6, stone: 2, wood: 4}
    units:
      K4: {patrol: 4}
    notoriety: 7
    influence: 6
    camp:
      at: K4
      level: 4
      specialisations: [farm]
  tribunal:
    name: Avant-garde du Tribunal
    colour: '#9c1f24'
    emblem: scales
    npc: true
    units:
      A6: {patrol: 5}
    notoriety: 0
    influence: 0
    traits: [red_tribunal]
    shown: true
  wolf:
    name: Sigrid la Louve
    colour: '#0d7175'
    emblem: wolf
    treasury: {florin: 15, iron: 1, leather: 1, ration: 2, stone: 8, wood: 8}
    units:
      I7: {patrol: 2}
    notoriety: 5
    influence: 6
    camp:
      at: I7
      level: 3
      specialisations: [headquarters]
scenes:
  barrow:
    title: Ce qui dort sous le tertre
    text: |
      À la nuit tombée, une berline sans cocher franchit le Col Noir. Les pierres du tertre s'écartent pour la laisser passer.
  envoy:
    title: L'émissaire écarlate
    text: |
      Un cavalier en manteau rouge met pied à terre devant l'auberge des Aulnes. Il ne demande ni vin ni lit, seulement le nom de ceux qui étudient la magie à l'est du fleuve.
      L'aubergiste en donne trois.
    turn: 7
    present: [boar, fox, heron, owl, stag, wolf]
  ke41d570fa421:
    title: L'aube
    text: Le jour se lève.
    pictures: [k652ae6f4350b]
missions:
  barrow:
    text: Des lueurs rôdent sur le vieux tertre, au nord. Le bailli paiera qui les éteindra.
    at: K2
    goal: clear
    reward: {florin: 120}
  ford:
    text: Un convoi d'herbes a disparu près de Pierrelevée. Découvrez ce qui se cache dans ces bois.
    audience: [owl]
    at: D2
    goal: probe
    reward: {rare_plant: 2}
messages:
  tribunal: {text: Les bannières du Tribunal rouge ont été vues sur la route de l'ouest., turn: 7, sent: ''}
marks:
  I4: {secured: true}
  L4: {of: stag}
notes:
  places: {K2: 'Si le tertre tombe, jouer la scène « Ce qui dort sous le tertre ».'}
grid: |
  ##...~...=..##
  #....~...=...#
  ..V==~~..=....
  ....=.~..=..V.
  ....=====V===.
  ==V==.~..=....
  ....=.~~.=..##
  #...=..~.=P###
  ##..P..~..####
  ######.~######
territories:
  C3: {name: Pierrelevée}
  C6: {name: Les Aulnes}
  E9: {name: Port-Salin}
  G5: {name: Vieux-Pont}
  J5: {name: Gardelance}
  K8: {name: Anse-Grise}
  L1: {name: Col Noir}
  M4: {name: Hautbois}
table:
  turn: 7
  phase: movement
  order: [fox, owl, stag, heron, boar, wolf]
  active: fox
  acted: true
  played: []
battles:
  K2:
    attacker: fox
    defender: barrow
    opponents: [barrow]
    origin: J2
    rounds: 1
    blooded: true
    lost: {barrow: 1, fox: 1}
    last:
      attack:
        faces: [6, 3, 2]
        scores: [7, 3, 2]
        modifiers: [holy_place]
        losses: 1
      defence:
        faces: [4, 3]
        scores: [4, 3]
        losses: 1
pictures: {k652ae6f4350b: UklGRo4BAABXRUJQVlA4IIIBAACQGwCdASoAAQABPlEokEajoq2hoCh5sAoJaW7gK78A/APsjyq+JP/4f/T8P/WAfYht3+3/P/9P9z/sx3wB8Z9f+nm7+ACmpFIpFIpFIo9o3AZFIpFIpFHtEaTBRSKRSKRSKPaMx7p33a7Xa7Xa5lbVW7Xa7Xa7XMraq3a7Xa7Xa5lbVW7Xa7Xa7XMraq3a7Xa7Xa5m33Cf77fb7fb7faNFyvprvwvH4/H479hh9M7Q1o1XM5nMpxuAyKRSKRSKPaNwGRSKRSKRR7RuAyKRSKRSKPaNwGRSKRSKRR7RuAyKRSKRSKPUAP78nNCoIwyrhW/gpN1E4Hnxs3tgdYf87qZqwp8QOZXqBxgYHkAAdqOOY+LB3Xh975nJJefmV+tIMF21r84580HXOhgAiMzm0gMvu0BXhmT6gwXYoaGGVjP4DDzXApnRuwzzAF9cyjAwPIAA7UccqJ4cdeH3tQSAuTn5lfrSDBdta/OOfNB1zoYAIjM5tIDL7tAV4Zk+oMF2KFWAAA==}
