# The demo: the country around Gardelance, in the middle of its seventh session.
akeras: 1
name: Les Marches de Gardelance
rules: jis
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
  J5: {name: Gardelance}
  M4: {name: Hautbois}
  C6: {name: Les Aulnes}
  E9: {name: Port-Salin}
  K8: {name: Anse-Grise}
  G5: {name: Vieux-Pont}
  L1: {name: Col Noir}
factions:
  fox:
    name: Isaure de Vaubrune
    colour: "#b3451e"
    notoriety: 9
    influence: 6
    levies: 1
    allies: [stag]
    camp: {at: H4, level: 6, specialisations: [holy_place, sawmill]}
    units: {H4: {patrol: 3}, J3: {patrol: 3}}
    treasury: {florin: 145, iron: 3, leather: 2, ration: 4, wood: 15, stone: 14, rope: 1}
    reports:
      K2: {patrols: 2, fortifications: 2, turn: 6, forces: {barrow: {patrols: 2, fortifications: 2}}}
  owl:
    name: Maître Orphée
    colour: "#1f6396"
    notoriety: 7
    bonus: 1
    influence: 7
    camp: {at: D4, level: 5, specialisations: [mage_tower]}
    units: {D4: {patrol: 4}}
    treasury: {florin: 60, iron: 2, leather: 2, ration: 2, wood: 12, stone: 13, rare_plant: 2}
  stag:
    name: Aldric le Roux
    colour: "#2e7046"
    notoriety: 7
    influence: 6
    camp: {at: K4, level: 4, specialisations: [farm]}
    units: {K4: {patrol: 4}}
    treasury: {florin: 35, iron: 1, leather: 4, ration: 6, wood: 4, stone: 2}
  heron:
    name: Dame Ysolde
    colour: "#7a3f98"
    notoriety: 6
    influence: 5
    camp: {at: F8, level: 6, specialisations: [smugglers_den, trade_kiosk]}
    units: {F8: {patrol: 3}}
    treasury: {florin: 310, leather: 1, ration: 1, wood: 3, rope: 4, common_plant: 5}
  boar:
    name: Gontran Brisefer
    colour: "#8a6400"
    notoriety: 6
    influence: 4
    camp: {at: B7, level: 4, specialisations: [mine]}
    units: {B7: {patrol: 4}}
    treasury: {florin: 20, iron: 7, leather: 1, ration: 1, wood: 6, stone: 11}
  wolf:
    name: Sigrid la Louve
    colour: "#0d7175"
    notoriety: 5
    influence: 6
    camp: {at: I7, level: 3, specialisations: [headquarters]}
    units: {I7: {patrol: 2}}
    treasury: {florin: 15, iron: 1, leather: 1, ration: 2, wood: 8, stone: 8}
  barrow:
    name: Le Tertre des morts
    npc: true
    emblem: skull
    traits: [undead]
    camp: {at: K2, level: 2}
    units: {K2: {patrol: 2}}
  tribunal:
    name: Avant-garde du Tribunal
    npc: true
    shown: true
    colour: "#9c1f24"
    emblem: scales
    traits: [red_tribunal]
    units: {A6: {patrol: 5}}
  brigands:
    name: Brigands du gué
    npc: true
    units: {D2: {patrol: 2}}
table: {turn: 7, phase: movement, order: [fox, owl, stag, heron, boar, wolf], active: fox}
scenes:
  envoy:
    title: L'émissaire écarlate
    turn: 7
    present: [fox, owl, stag, heron, boar, wolf]
    text: |
      Un cavalier en manteau rouge met pied à terre devant l'auberge des Aulnes. Il ne demande ni vin ni lit, seulement le nom de ceux qui étudient la magie à l'est du fleuve.
      L'aubergiste en donne trois.
  barrow:
    title: Ce qui dort sous le tertre
    text: |
      À la nuit tombée, une berline sans cocher franchit le Col Noir. Les pierres du tertre s'écartent pour la laisser passer.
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
  tribunal:
    text: Les bannières du Tribunal rouge ont été vues sur la route de l'ouest.
    turn: 7
marks:
  I4: {secured: true}
  L4: {of: stag}
notes:
  places:
    K2: Si le tertre tombe, jouer la scène « Ce qui dort sous le tertre ».
