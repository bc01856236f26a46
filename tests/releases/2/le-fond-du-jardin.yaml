akeras: 1
name: Le Fond du jardin
rules: harad
house_rules:
  goods:
    amber: {removed: true}
    berry:
      name: {fr: baie, en: berry}
      plural: {fr: baies, en: berries}
      text: {fr: 'Le déjeuner, le dîner, et l’essentiel des conversations.', en: 'Lunch, dinner, and most of the
          conversation.'}
      icon: raspberry
    button:
      name: {fr: bouton, en: button}
      plural: {fr: boutons, en: buttons}
      text: {fr: 'Tombés de la corde à linge. Tout s’achète avec, et ceux à quatre trous font des envieux.', en: 'Fallen
          from the washing line. They buy anything, and the four-holed ones turn heads.'}
      icon: shirt-button
    crown: {removed: true}
    dew: {hidden: true}
    food: {removed: true}
    glass_marble:
      name: {fr: bille de verre, en: glass marble}
      plural: {fr: billes de verre, en: glass marbles}
      text: {fr: 'Un ciel entier tient dedans. On vient de loin, et l’on paie pour regarder.', en: 'A whole sky
          fits inside it. Folk come from afar, and pay to look.'}
      icon: marbles
      tags: [item]
      hidden: true
      modifiers:
      - {effect: income, size: 3}
    gold: {removed: true}
    hazelnut:
      name: {fr: noisette, en: hazelnut}
      plural: {fr: noisettes, en: hazelnuts}
      text: {fr: 'Chacune compte quand vient la neige. En croquer une avant, c’est avouer la famine.', en: Each
          one counts when the snow comes. To crack one sooner is to own up to a famine.}
      icon: acorn
      converts_to: {berry: 2}
    honey_drop:
      name: {fr: goutte de miel, en: honey drop}
      plural: {fr: gouttes de miel, en: honey drops}
      text: {fr: 'Celui du voisin est toujours meilleur : on s’enrôle pour y goûter.', en: 'The neighbour’s always
          tastes better: folk enlist for a lick of it.'}
      icon: honeypot
      tags: [luxury]
      modifiers:
      - effect: recruits
        size: 1
        when: {imported: true}
    horse: {removed: true}
    iron: {removed: true}
    ivory: {removed: true}
    jade: {removed: true}
    lion_fur: {removed: true}
    pearls: {removed: true}
    precious_wood: {removed: true}
    silver_pin:
      name: {fr: épingle d’argent, en: silver pin}
      plural: {fr: épingles d’argent, en: silver pins}
      text: {fr: L’épée des légendes. La Géante la cherche encore., en: The sword of legend. The Giantess is still
          looking for it.}
      icon: sewing-needle
      tags: [item]
      modifiers:
      - effect: power
        size: 2
        when: {side: attacker}
    snail:
      name: {fr: escargot, en: snail}
      plural: {fr: escargots, en: snails}
      text: {fr: 'Il tire, il porte, et il finit toujours par arriver.', en: 'It pulls, it carries, and it always
          gets there in the end.'}
      icon: snail
    spices: {removed: true}
    twig:
      name: {fr: brindille, en: twig}
      plural: {fr: brindilles, en: twigs}
      text: {fr: 'Une lance, une poutre ou un pont, selon le sens où on la tient.', en: 'A lance, a beam or a bridge,
          depending on how you hold it.'}
      icon: tree-branch
    wine: {removed: true}
  numbers:
    highest_tax: {value: 4}
    lowest_tax: {value: 2}
    money: {value: button}
    rations: {value: berry}
    spoils_good: {value: twig}
    stud_good: {value: snail}
    territories_per_recruit: {value: 1}
    usual_tax: {value: 3}
  orders:
    breed:
      name: {fr: Élever des escargots, en: Raise snails}
      cost: {berry: 2, snail: 1}
    exploit:
      cost: {button: 6}
    harness:
      name: {fr: Atteler un escargot, en: Harness a snail}
      cost: {snail: 1}
  terrains:
    desert: {removed: true}
    forest: {removed: true}
    moss:
      name: {fr: Mousse, en: Moss}
      text: {fr: L’assaillant s’y enfonce jusqu’aux genoux., en: An attacker sinks in up to the knees.}
      modifiers:
      - effect: power
        size: 1
        when: {side: defender}
      look: swamp
    mountain: {removed: true}
    normal:
      name: {fr: Pelouse, en: Lawn}
      text: {fr: 'Tondue le dimanche. On y marche vite, et à découvert.', en: 'Mown on Sundays. Quick going, and
          nowhere to hide.'}
      colour: '#8fae6b'
    parsley:
      name: {fr: Persil, en: Parsley}
      text: {fr: 'Une forêt profonde, sombre, et qui sent très bon.', en: 'A deep, dark forest that smells lovely.'}
      look: forest
      slows: [infantry]
    rockery:
      name: {fr: Rocaille, en: Rockery}
      text: {fr: 'Nul n’en a vu le sommet, sauf le lézard.', en: 'Nobody has seen the top, except the lizard.'}
      look: mountain
      closed_to: [everyone]
    sandpit:
      name: {fr: Bac à sable, en: Sandpit}
      text: {fr: Ses dunes changent de place tous les mercredis., en: Its dunes move every Wednesday.}
      look: desert
      lost_on: 1
  units:
    ant:
      name: {fr: fourmi, en: ant}
      plural: {fr: fourmis, en: ants}
      text: {fr: 'Seule, elle hésite. À trois, elles déménagent une pomme.', en: One alone dithers. Three will move
          an apple.}
      icon: ant
      tags: [infantry]
      modifiers:
      - {effect: power, size: 1, per: 3}
      cost: {button: 2, twig: 1}
      upkeep: {berry: 1}
      forced_pace: 2
      rank: 1
    beetle:
      name: {fr: scarabée, en: beetle}
      plural: {fr: scarabées, en: beetles}
      text: {fr: 'Né en armure. Invincible, tant qu’il reste à l’endroit.', en: 'Born in armour. Unbeatable, so
          long as it stays the right way up.'}
      icon: scarab-beetle
      tags: [infantry]
      cost: {button: 4, twig: 3}
      upkeep: {berry: 2}
      forced_pace: 2
      power: 3
      rank: 3
    bumblebee:
      name: {fr: bourdon, en: bumblebee}
      plural: {fr: bourdons, en: bumblebees}
      text: {fr: 'On l’entend venir de loin, et cela ne sert à rien.', en: 'You hear it coming from afar, and it
          does you no good.'}
      icon: bee
      tags: [mounted]
      modifiers:
      - effect: power
        size: 1
        when: {side: attacker}
      cost: {button: 6, twig: 2}
      upkeep: {berry: 2}
      pace: 3
      forced_pace: 4
      power: 3
      rank: 4
      requires: [petal_saddle]
    firefly:
      name: {fr: luciole, en: firefly}
      plural: {fr: lucioles, en: fireflies}
      text: {fr: 'Une éclaireuse très discrète, quand elle pense à s’éteindre.', en: 'A most discreet scout, when
          it remembers to go out.'}
      icon: lantern-flame
      tags: [scouting]
      cost: {button: 4}
      pace: 3
      forced_pace: 4
      power: 0
    fishing_boat: {removed: true}
    galley: {removed: true}
    grasshopper:
      name: {fr: sauterelle, en: grasshopper}
      plural: {fr: sauterelles, en: grasshoppers}
      text: {fr: 'Elle part vite, et parfois dans la bonne direction.', en: 'It sets off fast, and sometimes the
          right way.'}
      icon: cricket
      tags: [mounted]
      cost: {button: 5, twig: 1}
      upkeep: {berry: 1}
      pace: 2
      forced_pace: 4
      rank: 2
      never_caught: true
    heavy_cavalry: {removed: true}
    heavy_infantry: {removed: true}
    light_cavalry: {removed: true}
    light_infantry: {removed: true}
    scout: {removed: true}
    spy_network: {removed: true}
    trade_ship: {removed: true}
  technologies:
    basketry:
      name: {fr: Vannerie, en: Basketry}
      text: {fr: 'Deux baies par voyage, et les mains libres.', en: 'Two berries a trip, and both hands free.'}
      icon: basket
      modifiers:
      - {effect: production, size: 1, good: berry}
      cost: {button: 8, twig: 2}
    petal_saddle:
      name: {fr: Selle de pétale, en: Petal saddle}
      text: {fr: Le plus dur reste de convaincre le bourdon., en: The hard part is still to persuade the bumblebee.}
      icon: saddle
      cost: {button: 10}
    thorn_ramparts:
      name: {fr: Remparts d’épines, en: Thorn ramparts}
      text: {fr: Qui s’y frotte s’en souvient., en: Visitors seldom call twice.}
      icon: thorny-vine
      modifiers:
      - effect: power
        size: 2
        when: {side: defender}
      cost: {button: 6, twig: 3}
  events:
    first_frost:
      name: {fr: Première gelée, en: First frost}
      text: {fr: 'La mare a une peau de verre. C’est le dernier tour : demain, il neige.', en: 'The pond has a skin
          of glass. This is the last turn: tomorrow it snows.'}
      icon: snowflake-2
      effects:
      - modifier: {effect: production, size: -1, good: berry, turns: 1}
      turn: 3
    the_cat:
      name: {fr: Le chat, en: The cat}
      text: {fr: Il ne vous veut aucun mal. Il veut seulement jouer., en: He means you no harm. He only wants to
          play.}
      icon: cat
      roll:
        die: 6
        outcomes:
        - faces: [1, 2]
          effects:
          - units: {ant: -1}
        - faces: [6]
          effects:
          - goods: {button: 3}
    the_giants_picnic:
      name: {fr: Le goûter des Géants, en: The Giants’ picnic}
      text: {fr: 'Une tartine est tombée, du bon côté pour une fois.', en: 'A slice of bread and jam has fallen,
          the right way up for once.'}
      icon: basket
      effects:
      - goods: {berry: 3}
    the_great_rake:
      name: {fr: Le Grand Râteau, en: The Great Rake}
      text: {fr: Le Géant a mis ses bottes. Il appelle cela « faire propre »., en: The Giant has put his boots on.
          He calls it “tidying up”.}
      icon: rake
      effects:
      - goods: {twig: -2}
      turn: 2
    the_hedgehogs_offer:
      name: {fr: L’offre du hérisson, en: The hedgehog’s offer}
      text: {fr: 'Le hérisson cherche un lit pour l’hiver, et paie 2 noisettes. Il ronfle, et il lui faut 4 brindilles.
          Le logez-vous ? Répondez par « Demander à l’ORGA ».', en: 'The hedgehog wants a bed for the winter, and
          pays 2 hazelnuts. He snores, and he needs 4 twigs. Will you take him in? Answer with “Ask the ORGA”.'}
      icon: hedgehog
    the_toads_riddle:
      name: {fr: L’énigme du crapaud, en: The toad’s riddle}
      text: {fr: '« Je porte ma maison sans jamais déménager, et j’écris ma route en argent. Qui suis-je ? » Répondez
          par « Demander à l’ORGA » : le crapaud donne une noisette pour la bonne réponse.', en: '“I carry my house
          yet never move out, and I write my road in silver. Who am I?” Answer with “Ask the ORGA”: the toad gives
          a hazelnut for the right answer.'}
      icon: frog
    windfall:
      name: {fr: Coup de vent, en: Windfall}
      text: {fr: 'Le noisetier s’ébroue. Tous aux abris, puis tous aux paniers !', en: 'The hazel gives itself a
          shake. Take cover, then take a basket!'}
      icon: falling-leaf
      effects:
      - goods: {hazelnut: 2}
      turn: 1
  actions:
    ask_the_blackbird:
      name: {fr: Interroger le merle, en: Ask the blackbird}
      text: {fr: 'Il voit tout, et ne sait rien garder pour lui.', en: 'He sees everything, and can keep nothing
          to himself.'}
      icon: raven
      effects:
      - {report: true}
      cost: {berry: 1}
      target: place
      per_turn: 2
    fill_the_larder:
      name: {fr: Remplir le grenier, en: Fill the larder}
      text: {fr: 'L’écureuil échange volontiers, mais il compte deux fois.', en: 'The squirrel is glad to swap,
          but he counts twice.'}
      icon: acorn
      effects:
      - goods: {hazelnut: 2}
      cost: {berry: 3, button: 2}
      per_turn: 1
    pilfer:
      name: {fr: Chaparder, en: Pilfer}
      text: {fr: Le mulot ne pose pas de questions., en: The field mouse asks no questions.}
      icon: seated-mouse
      roll:
        die: 6
        outcomes:
        - faces: [4, 5, 6]
          effects:
          - take: {hazelnut: 2}
      cost: {button: 3}
      target: faction
      per_turn: 1
      secret: true
    rummage_under_the_hedge:
      name: {fr: Fouiller sous la haie, en: Rummage under the hedge}
      text: {fr: Tout ce que les Géants perdent finit là., en: Whatever the Giants lose ends up there.}
      icon: curled-leaf
      roll:
        die: 6
        outcomes:
        - faces: [6]
          effects:
          - goods: {glass_marble: 1}
        - faces: [4, 5]
          effects:
          - goods: {button: 5}
        - faces: [2, 3]
          effects:
          - goods: {twig: 2}
      cost: {berry: 1}
      per_turn: 1
  score:
    garden_patches:
      name: {fr: Coins de jardin, en: Garden patches}
      icon: clover
      per: territory
      points: 2
    homes:
      name: {fr: Logis, en: Homes}
      icon: mushroom-house
      per: city
      points: 3
    winter_stores:
      name: {fr: Provisions d’hiver, en: Winter stores}
      icon: acorn
      per: hazelnut
      points: 1
settings: {fog: open, marches: together, pikes: all, caravan_step_price: 1, toll_price: 1, spy_price: 3, research_price: 8,
  planning_minutes: 15, setup_minutes: 5, instances_minutes: 10, resolution_minutes: 5}
factions:
  chat_huant:
    name: Chat-huant
    colour: '#7a3f98'
    emblem: owl
    treasury: {berry: 5, button: 14, hazelnut: 4, honey_drop: 1, snail: 1, twig: 4}
    units:
      le_nichoir: {ant: 3, beetle: 1}
    tax_rate: 3
    ledger:
      turn: 1
      lines:
      - cause: event
        counts: {hazelnut: 2}
  muguet:
    name: Muguet
    colour: '#1f6396'
    emblem: lily
    treasury: {berry: 2, button: 12, hazelnut: 6, honey_drop: 1, snail: 1, twig: 4}
    units:
      le_pot_fele: {ant: 3, beetle: 1}
    uses:
      fill_the_larder: {turn: 1, this_turn: 1, total: 1}
    tax_rate: 3
    ledger:
      turn: 1
      lines:
      - cause: action
        counts: {berry: -3, button: -2}
      - cause: action
        counts: {hazelnut: 2}
      - cause: event
        counts: {hazelnut: 2}
  tournesol:
    name: Tournesol
    colour: '#b3451e'
    emblem: sun
    treasury: {berry: 5, button: 14, hazelnut: 4, honey_drop: 1, snail: 1, twig: 4}
    units:
      larrosoir: {ant: 3, beetle: 1}
    points: 2
    awards:
      k83e90689bb14: {points: 2, reason: Une belle tirade, turn: 1}
    tax_rate: 3
    ledger:
      turn: 1
      lines:
      - cause: event
        counts: {hazelnut: 2}
  vieux_chene:
    name: Vieux Chêne
    colour: '#8a6400'
    emblem: oak
    treasury: {berry: 5, button: 14, hazelnut: 4, honey_drop: 1, snail: 1, twig: 4}
    units:
      la_souche: {ant: 3, beetle: 1}
    tax_rate: 3
    ledger:
      turn: 1
      lines:
      - cause: event
        counts: {hazelnut: 2}
scenes:
  k9c95efd63fde:
    title: L'aube
    text: Le jour se lève.
    pictures: [k6410416f8ed0]
missions:
  chat_huant:
    text: Votre aïeul régna tout un mercredi sur le Château écroulé. Menez-y une troupe, pour l’honneur de la famille.
    audience: [chat_huant]
    at: le_chateau_ecroule
    reward: {points: 4}
  muguet:
    text: L’écureuil vous doit trois hivers de loyer. Menez une troupe jusqu’à sa cache, et qu’il vous voie bien.
    audience: [muguet]
    at: la_cache_de_lecureuil
    reward: {points: 4}
  silver_pin:
    text: 'Quelque chose brille au pied du Noisetier. Les anciens jurent que c’est l’épingle d’argent de la Géante
      : elle sera au premier clan qui l’atteint.'
    at: le_noisetier
    reward: {silver_pin: 1}
  tournesol:
    text: Votre doyenne veut savoir d’où vient la pluie. Menez une troupe jusqu’au Robinet, et n’en dites rien aux
      autres.
    audience: [tournesol]
    at: le_robinet
    reward: {points: 4}
  vieux_chene:
    text: 'Le Nain de plâtre sourit depuis vingt ans : il sait quelque chose. Menez une troupe jusqu’à lui.'
    audience: [vieux_chene]
    at: le_nain_de_platre
    reward: {points: 4}
fired:
  windfall: {turn: 1, public: 1}
finale:
  epilogues: {chat_huant: 'Du haut du Nichoir, le Chat-huant regarda le jardin devenir blanc. Il écrivit la chronique
      de cet automne sur une feuille de laurier. Il y gagne toutes les batailles, même celles qui n’ont pas eu lieu.',
    muguet: 'La neige boucha la fêlure du Pot, et l’on n’y eut jamais si chaud. Le Muguet passa l’hiver à recompter
      ses noisettes, sans trouver deux fois le même nombre. Au premier mai, toutes ses clochettes sonnèrent ensemble.',
    tournesol: 'Le Tournesol s’endormit dans l’Arrosoir, la tête tournée vers l’est pour ne pas manquer le printemps.
      Il fut réveillé en mars par dix litres d’eau, et prétend depuis que c’était prévu.', vieux_chene: 'Sous la
      Souche, le Vieux Chêne mit une noisette de côté, puis oublia où. Il y pousse aujourd’hui un petit noisetier.
      Les quatre clans assurent déjà qu’il est à eux.'}
territories:
  la_butte_aux_vers:
    name: La Butte aux vers
    kind: farmland
    terrain: normal
    exploited: false
    yields: {berry: 2, twig: 1}
    shape: M525,190 531,197 534,200 530,204 529,211 530,221 530,222 530,226 529,228 523,233 520,238 517,244 517,245
      516,247 513,249 505,254 500,258 496,265 489,271 481,277 475,280 467,284 458,286 452,287 448,288 442,292 441,292
      433,297 426,300 423,302 417,296 417,292 413,289 408,284 406,276 400,266 398,257 395,248 399,238 407,227 415,217
      424,207 431,198 437,188 439,178 443,168 446,159 447,149 446,143 446,139 446,134 455,136 466,138 477,139 485,139
      493,140 499,149 503,159 507,166 513,174 520,182Z
  la_cache_de_lecureuil:
    name: La Cache de l’écureuil
    kind: farmland
    terrain: normal
    exploited: false
    yields: {hazelnut: 3}
    shape: M709,362 708,370 695,371 686,370 681,368 675,367 665,364 654,363 647,365 637,365 625,364 611,365 610,358
      609,351 604,342 601,333 607,322 613,315 619,312 622,308 627,303 632,295 633,287 631,278 635,266 640,254 641,243
      645,243 651,242 661,245 673,250 684,251 693,247 702,244 711,242 721,242 730,243 737,248 745,253 754,258 760,263
      750,272 745,277 741,282 735,289 733,297 732,306 731,313 729,320 729,329 728,338 725,344 718,348 711,354Z
  la_ciboulette: {name: La Ciboulette, kind: wild, terrain: parsley, exploited: false, shape: 'M168,79 166,86 156,83
      148,80 142,81 136,79 130,79 123,83 116,84 105,81 95,85 86,91 83,82 80,75 77,69 76,65 75,59 75,51 74,41 74,31
      73,20 75,11 78,0 192,0 188,8 185,15 182,22 180,28 177,34 175,42 173,50 170,60 168,70Z'}
  la_corde_a_linge:
    name: La Corde à linge
    kind: farmland
    terrain: normal
    exploited: false
    yields: {button: 4}
    shape: M724,92 714,92 706,94 704,91 698,89 693,89 690,91 685,90 684,90 674,90 670,91 663,94 654,96 643,97 639,99
      628,105 618,111 617,112 616,112 609,104 601,98 595,94 588,89 579,84 574,76 570,69 566,63 564,57 560,50 559,41
      563,33 567,27 568,22 565,15 566,7 565,0 735,0 735,11 735,22 737,31 740,41 743,49 745,56 749,64 748,73 747,83
      739,86 732,89Z
  la_fuite: {name: La Fuite, kind: river, terrain: normal, exploited: false, shape: 'M563,220 560,220 555,219 554,209
      554,208 552,203 547,199 544,198 546,198 550,197 556,198 557,198 561,199 568,198 569,198 575,198 577,198 581,199
      589,200 597,200 597,198 598,196 600,183 603,173 604,164 604,163 606,154 606,152 609,145 611,140 611,136 611,135
      612,128 614,118 615,114 618,111 628,105 639,99 643,97 654,96 663,94 670,91 674,90 684,90 685,90 690,91 693,89
      698,89 704,91 707,95 708,101 706,106 701,109 695,112 690,112 683,111 676,111 670,114 668,114 658,117 657,117
      648,118 639,123 634,126 633,131 632,137 632,142 632,145 630,151 629,152 626,160 625,167 624,176 623,178 621,188
      619,199 619,210 618,215 614,219 610,221 601,222 599,222 588,221 579,220 577,220 573,219 569,219Z'}
  la_grande_mare: {name: La Grande Mare, kind: sea, terrain: normal, exploited: false, shape: 'M174,211 181,209
      190,218 195,225 201,231 211,235 218,237 224,241 232,248 238,254 243,260 250,266 257,273 259,281 265,286 273,290
      267,292 261,295 256,298 253,300 249,301 245,307 244,313 241,317 232,320 224,324 214,328 206,330 196,334 187,340
      185,348 184,354 184,362 183,370 177,376 171,382 165,390 158,398 148,405 138,413 129,421 118,430 107,432 100,429
      93,429 86,431 81,439 74,446 69,453 70,463 71,474 66,481 62,485 59,489 54,497 49,505 46,510 46,515 45,521 40,527
      32,532 24,534 16,537 8,543 0,544 0,259 7,260 14,261 20,267 27,276 37,281 46,284 55,288 68,293 82,295 91,293
      101,290 110,294 116,294 122,295 128,294 130,286 131,280 133,273 135,267 137,259 142,251 148,244 150,235 152,226
      156,216 162,212 167,210Z'}
  la_rigole: {name: La Rigole, kind: river, terrain: normal, exploited: false, shape: 'M454,313 446,318 444,319
      436,323 429,324 424,322 424,320 431,311 424,303 423,302 426,300 433,297 441,292 442,292 448,288 452,287 458,286
      467,284 475,280 481,277 489,271 496,265 500,258 505,254 513,249 516,247 517,245 517,244 520,238 523,233 529,228
      530,226 530,222 530,221 529,211 530,204 535,200 541,198 547,199 552,203 554,209 555,220 556,229 553,237 549,244
      547,246 542,250 540,254 538,260 533,266 526,270 526,271 520,274 517,279 514,282 506,290 505,291 496,297 494,298
      487,302 486,303 477,307 475,308 464,311 462,311 457,312Z'}
  la_souche:
    name: La Souche
    kind: city
    terrain: normal
    owner: vieux_chene
    exploited: true
    garrison: 3
    yields: {berry: 2, honey_drop: 1}
    shape: M756,467 763,466 768,476 773,486 781,496 788,503 793,509 800,515 806,522 809,530 814,537 812,547 809,555
      807,561 807,568 805,575 800,582 798,590 801,595 799,602 795,609 796,617 797,626 796,634 797,644 797,653 660,653
      655,647 654,641 655,636 651,632 648,626 650,619 651,609 651,598 653,586 658,575 661,565 662,555 665,545 669,531
      670,515 680,510 688,506 698,504 707,502 715,500 726,494 735,486 741,481 749,474Z
  la_taupiniere:
    name: La Taupinière
    kind: farmland
    terrain: normal
    exploited: false
    yields: {berry: 2, twig: 1}
    shape: M584,484 576,485 577,473 579,462 580,452 581,444 582,434 582,426 581,418 588,413 593,406 597,398 602,390
      605,385 608,382 610,379 610,373 611,365 625,364 637,365 647,365 654,363 665,364 675,367 681,368 686,370 695,371
      708,370 714,375 720,380 727,386 732,391 737,397 744,403 748,411 751,420 756,428 760,437 765,445 766,451 765,458
      763,466 756,467 749,474 741,481 735,486 726,494 715,500 707,502 698,504 688,506 680,510 670,515 663,512 655,509
      646,505 638,502 633,500 627,497 621,493 614,491 609,491 602,490 593,486Z
  lanse_aux_tetards: {name: L’Anse aux têtards, kind: sea, terrain: normal, exploited: false, shape: 'M416,352 413,361
      406,366 402,370 399,373 394,377 386,377 380,376 372,376 363,374 355,370 349,370 340,373 331,373 324,370 320,368
      315,365 311,371 308,376 305,383 299,389 291,394 286,397 281,401 274,406 267,414 260,419 252,412 244,408 240,406
      236,402 230,397 223,392 215,387 206,382 198,377 190,374 183,370 184,362 184,354 185,348 187,340 196,334 206,330
      214,328 224,324 232,320 241,317 244,313 245,307 249,301 253,300 256,298 261,295 267,292 273,290 277,288 284,282
      288,274 292,268 297,260 302,252 307,247 317,249 327,252 336,254 344,255 353,252 362,247 368,245 372,245 378,243
      386,245 395,248 398,257 400,266 406,276 408,284 413,289 417,292 417,296 424,303 431,311 424,320 419,331 417,341Z'}
  larrosoir:
    name: L’Arrosoir
    kind: city
    terrain: normal
    owner: tournesol
    exploited: true
    garrison: 3
    yields: {berry: 2, honey_drop: 1}
    shape: M822,269 811,274 802,269 797,263 790,259 784,254 789,243 791,233 790,226 790,219 789,211 791,206 794,200
      801,193 806,183 810,171 817,162 825,156 827,150 827,145 828,137 832,128 838,126 841,125 844,124 851,127 858,131
      866,134 873,137 879,143 886,150 895,156 902,160 908,164 913,168 918,172 926,173 933,177 940,183 947,189 947,219
      939,218 931,222 924,227 917,232 911,241 904,248 899,250 894,250 884,250 875,251 869,251 861,253 851,258 842,262
      832,264Z
  le_bois_mort:
    name: Le Bois mort
    kind: farmland
    terrain: normal
    owner: vieux_chene
    exploited: true
    yields: {berry: 2, twig: 2}
    shape: M768,476 763,466 765,458 766,451 765,445 768,442 775,440 782,438 786,431 791,424 795,420 801,418 809,412
      813,407 817,404 825,398 833,392 839,386 847,380 852,385 857,385 865,388 871,394 879,396 892,392 904,391 916,390
      927,389 936,389 947,390 947,509 938,514 929,515 919,518 907,521 899,520 892,521 884,525 877,527 870,529 860,531
      847,531 840,530 834,528 826,529 820,533 814,537 809,530 806,522 800,515 793,509 788,503 781,496 773,486Z
  le_cerfeuil: {name: Le Cerfeuil, kind: wild, terrain: parsley, exploited: false, shape: 'M179,519 175,520 166,514
      162,507 160,499 155,490 148,481 142,474 135,466 132,458 127,452 122,446 119,439 118,430 129,421 138,413 148,405
      158,398 165,390 171,382 177,376 183,370 190,374 198,377 206,382 215,387 223,392 230,397 236,402 240,406 244,408
      252,412 260,419 260,428 258,436 258,445 260,455 263,466 266,475 270,482 276,489 278,498 268,497 261,500 251,506
      239,508 228,514 213,518 202,518 192,520 183,522Z'}
  le_chateau_ecroule: {name: Le Château écroulé, kind: wild, terrain: sandpit, exploited: false, shape: 'M843,368
      847,380 839,386 833,392 825,398 817,404 813,407 809,412 801,418 795,420 791,424 786,431 782,438 775,440 768,442
      765,445 760,437 756,428 751,420 748,411 744,403 737,397 732,391 727,386 720,380 714,375 708,370 709,362 711,354
      718,348 725,344 728,338 729,329 729,320 731,313 732,306 733,297 735,289 741,282 745,277 750,272 760,263 769,260
      775,258 784,254 790,259 797,263 802,269 811,274 815,284 815,292 818,299 823,305 826,312 829,322 832,331 834,339
      840,344 842,350 839,358Z'}
  le_fagot:
    name: Le Fagot
    kind: farmland
    terrain: normal
    owner: muguet
    exploited: true
    yields: {berry: 2, twig: 2}
    shape: M313,136 301,142 295,139 289,133 288,122 288,110 290,98 291,88 288,77 289,67 290,59 290,51 292,42 297,33
      301,24 302,16 307,8 309,0 411,0 415,11 418,22 419,31 419,39 420,49 419,57 418,65 417,71 418,79 420,86 421,93
      422,101 425,110 418,109 410,107 403,111 390,113 378,112 369,116 360,121 351,123 343,127 333,131 324,134Z
  le_grand_persil: {name: Le Grand Persil, kind: wild, terrain: parsley, exploited: false, shape: 'M455,136 446,134
      441,128 438,122 435,118 432,113 425,110 422,101 421,93 420,86 418,79 417,71 418,65 419,57 420,49 419,39 419,31
      418,22 415,11 411,0 565,0 566,7 565,15 568,22 567,27 563,33 559,41 560,50 551,57 542,65 538,76 534,86 528,92
      523,95 519,100 515,106 514,110 510,116 506,125 503,132 499,137 493,140 485,139 477,139 466,138Z'}
  le_muret: {name: Le Muret, kind: wild, terrain: rockery, exploited: false, shape: 'M288,122 289,133 279,135 270,137
      259,133 248,132 237,132 226,125 216,120 208,122 198,120 192,108 185,101 178,95 171,91 166,86 168,79 168,70
      170,60 173,50 175,42 177,34 180,28 182,22 185,15 188,8 192,0 309,0 307,8 302,16 301,24 297,33 292,42 290,51
      290,59 289,67 288,77 291,88 290,98 288,110Z'}
  le_nain_de_platre: {name: Le Nain de plâtre, kind: wild, terrain: moss, exploited: false, shape: 'M651,242 645,243
      641,243 635,235 630,228 629,222 623,220 616,217 618,215 619,210 619,199 621,188 623,178 624,176 625,167 626,160
      629,152 630,151 632,145 632,142 632,137 633,131 634,126 639,123 648,118 657,117 658,117 668,114 670,114 676,111
      683,111 690,112 695,112 701,109 702,113 702,122 703,134 704,146 704,158 704,166 705,172 709,179 710,189 714,200
      720,212 722,223 725,232 730,243 721,242 711,242 702,244 693,247 684,251 673,250 661,245Z'}
  le_nichoir:
    name: Le Nichoir
    kind: city
    terrain: normal
    owner: chat_huant
    exploited: true
    garrison: 3
    yields: {berry: 2, honey_drop: 1}
    shape: M321,559 310,556 311,549 309,541 302,534 299,524 295,514 304,507 313,503 324,494 331,486 335,484 342,483
      348,476 355,473 363,471 369,462 376,451 386,446 392,445 400,440 409,440 416,441 423,448 428,453 435,456 440,462
      446,468 453,476 459,482 465,487 472,491 475,496 479,504 480,515 479,528 474,537 466,544 458,550 453,557 450,564
      443,571 433,572 425,576 421,576 414,572 401,569 392,570 385,567 375,562 362,558 350,556 342,555 334,557Z
  le_noisetier:
    name: Le Noisetier
    kind: farmland
    terrain: normal
    exploited: false
    yields: {hazelnut: 3}
    shape: M629,222 630,228 635,235 641,243 640,254 635,266 631,278 633,287 632,295 627,303 622,308 619,312 613,315
      607,322 601,333 594,327 585,320 579,315 574,315 565,313 557,308 548,302 536,299 526,296 522,288 516,280 517,279
      520,274 526,271 526,270 533,266 538,260 540,254 542,250 547,246 549,244 553,237 556,229 555,220 555,219 560,220
      563,220 569,219 573,219 577,220 579,220 588,221 599,222 601,222 610,221 614,219 616,217 623,220Z
  le_pic_du_lezard: {name: Le Pic du lézard, kind: wild, terrain: rockery, exploited: false, shape: 'M947,653 797,653
      797,644 796,634 797,626 796,617 795,609 799,602 801,595 798,590 800,582 805,575 807,568 807,561 809,555 812,547
      814,537 820,533 826,529 834,528 840,530 847,531 860,531 870,529 877,527 884,525 892,521 899,520 907,521 919,518
      929,515 938,514 947,509Z'}
  le_pot_fele:
    name: Le Pot fêlé
    kind: city
    terrain: normal
    owner: muguet
    exploited: true
    garrison: 3
    yields: {berry: 2, honey_drop: 1}
    shape: M399,238 395,248 386,245 378,243 372,245 368,245 362,247 353,252 344,255 336,254 327,252 317,249 307,247
      306,239 307,230 307,219 304,210 304,201 303,194 302,186 303,176 304,166 300,157 299,149 301,142 313,136 324,134
      333,131 343,127 351,123 360,121 369,116 378,112 390,113 403,111 410,107 418,109 425,110 432,113 435,118 438,122
      441,128 446,134 446,139 446,143 447,149 446,159 443,168 439,178 437,188 431,198 424,207 415,217 407,227Z
  le_robinet: {name: Le Robinet, kind: wild, terrain: moss, exploited: false, shape: 'M609,104 616,112 617,112 615,114
      614,118 612,128 611,135 611,136 611,140 609,145 606,152 606,154 604,163 604,164 603,173 600,183 598,196 597,198
      597,200 589,200 581,199 577,198 575,198 569,198 568,198 561,199 557,198 556,198 550,197 546,198 544,198 541,198
      535,200 534,200 531,197 525,190 520,182 513,174 507,166 503,159 499,149 493,140 499,137 503,132 506,125 510,116
      514,110 515,106 519,100 523,95 528,92 534,86 538,76 542,65 551,57 560,50 564,57 566,63 570,69 574,76 579,84
      588,89 595,94 601,98Z'}
  le_seau_rouge: {name: Le Seau rouge, kind: wild, terrain: sandpit, exploited: false, shape: 'M852,385 847,380
      843,368 839,358 842,350 840,344 834,339 832,331 829,322 826,312 823,305 818,299 815,292 815,284 811,274 822,269
      832,264 842,262 851,258 861,253 869,251 875,251 884,250 894,250 899,250 904,248 911,241 917,232 924,227 931,222
      939,218 947,219 947,390 936,389 927,389 916,390 904,391 892,392 879,396 871,394 865,388 857,385Z'}
  les_cassis:
    name: Les Cassis
    kind: farmland
    terrain: normal
    owner: chat_huant
    exploited: true
    yields: {berry: 4}
    shape: M309,564 310,556 321,559 334,557 342,555 350,556 362,558 375,562 385,567 392,570 401,569 414,572 421,576
      425,576 433,572 443,571 443,578 442,584 447,594 449,603 446,612 447,619 447,627 443,634 439,644 441,653 296,653
      297,647 302,641 306,635 307,630 310,624 317,617 318,607 315,598 314,590 316,582 316,574Z
  les_coquilles:
    name: Les Coquilles
    kind: farmland
    terrain: normal
    exploited: false
    yields: {hazelnut: 3}
    shape: M430,362 420,361 413,361 416,352 417,341 419,331 424,322 429,324 436,323 444,319 446,318 454,313 457,312
      462,311 464,311 475,308 477,307 486,303 487,302 494,298 496,297 505,291 506,290 514,282 516,280 522,288 526,296
      536,299 548,302 557,308 565,313 574,315 579,315 585,320 594,327 601,333 604,342 609,351 610,358 611,365 610,373
      610,379 608,382 605,385 602,390 597,398 593,406 588,413 581,418 568,415 557,414 547,410 538,404 527,399 515,395
      504,391 496,387 486,385 476,380 467,375 457,371 446,369 438,365Z
  les_fraisiers:
    name: Les Fraisiers
    kind: farmland
    terrain: normal
    owner: muguet
    exploited: true
    yields: {berry: 4}
    shape: M284,282 277,288 273,290 265,286 259,281 257,273 250,266 243,260 238,254 232,248 224,241 218,237 211,235
      201,231 195,225 190,218 181,209 181,201 181,193 186,186 189,180 190,172 193,163 195,153 196,140 195,128 198,120
      208,122 216,120 226,125 237,132 248,132 259,133 270,137 279,135 289,133 295,139 301,142 299,149 300,157 304,166
      303,176 302,186 303,194 304,201 304,210 307,219 307,230 306,239 307,247 302,252 297,260 292,268 288,274Z
  les_groseilliers:
    name: Les Groseilliers
    kind: farmland
    terrain: normal
    owner: tournesol
    exploited: true
    yields: {berry: 4}
    shape: M838,126 832,128 824,126 815,120 806,113 799,105 791,101 784,99 777,94 772,90 765,89 756,88 747,83 748,73
      749,64 745,56 743,49 740,41 737,31 735,22 735,11 735,0 899,0 893,7 888,14 885,21 886,29 883,38 880,48 879,58
      879,65 875,71 870,79 868,86 864,93 857,96 851,103 846,114 844,124 841,125Z
  les_laitues:
    name: Les Laitues
    kind: farmland
    terrain: normal
    exploited: false
    yields: {berry: 2, snail: 1}
    shape: M162,212 156,216 150,209 141,201 130,192 123,187 116,184 109,180 103,173 95,166 90,154 91,143 94,134
      92,127 90,121 92,114 90,109 85,103 82,97 86,91 95,85 105,81 116,84 123,83 130,79 136,79 142,81 148,80 156,83
      166,86 171,91 178,95 185,101 192,108 198,120 195,128 196,140 195,153 193,163 190,172 189,180 186,186 181,193
      181,201 181,209 174,211 167,210Z
  les_lentilles_deau: {name: Les Lentilles d’eau, kind: sea, terrain: normal, exploited: false, shape: 'M81,439
      86,431 93,429 100,429 107,432 118,430 119,439 122,446 127,452 132,458 135,466 142,474 148,481 155,490 160,499
      162,507 166,514 175,520 179,519 183,522 192,520 202,518 213,518 228,514 239,508 251,506 261,500 268,497 278,498
      286,507 295,514 299,524 302,534 309,541 311,549 310,556 309,564 316,574 316,582 314,590 315,598 318,607 317,617
      310,624 307,630 306,635 302,641 297,647 296,653 0,653 0,544 8,543 16,537 24,534 32,532 40,527 45,521 46,515
      46,510 49,505 54,497 59,489 62,485 66,481 71,474 70,463 69,453 74,446Z'}
  les_mures:
    name: Les Mûres
    kind: farmland
    terrain: normal
    owner: vieux_chene
    exploited: true
    yields: {berry: 4}
    shape: M660,653 555,653 556,643 556,632 555,620 555,609 555,600 551,591 549,582 548,575 546,566 549,556 552,545
      551,536 551,528 555,521 556,515 554,509 555,502 559,498 565,495 571,491 576,485 584,484 593,486 602,490 609,491
      614,491 621,493 627,497 633,500 638,502 646,505 655,509 663,512 670,515 669,531 665,545 662,555 661,565 658,575
      653,586 651,598 651,609 650,619 648,626 651,632 655,636 654,641 655,647Z
  les_nenuphars: {name: Les Nénuphars, kind: sea, terrain: normal, exploited: false, shape: 'M0,0 78,0 75,11 73,20
      74,31 74,41 75,51 75,59 76,65 77,69 80,75 83,82 86,91 82,97 85,103 90,109 92,114 90,121 92,127 94,134 91,143
      90,154 95,166 103,173 109,180 116,184 123,187 130,192 141,201 150,209 156,216 152,226 150,235 148,244 142,251
      137,259 135,267 133,273 131,280 130,286 128,294 122,295 116,294 110,294 101,290 91,293 82,295 68,293 55,288
      46,284 37,281 27,276 20,267 14,261 7,260 0,259Z'}
  les_osiers:
    name: Les Osiers
    kind: farmland
    terrain: normal
    owner: chat_huant
    exploited: true
    yields: {berry: 2, twig: 2}
    shape: M304,507 295,514 286,507 278,498 276,489 270,482 266,475 263,466 260,455 258,445 258,436 260,428 260,419
      267,414 274,406 281,401 286,397 291,394 299,389 305,383 308,376 311,371 315,365 320,368 324,370 331,373 340,373
      349,370 355,370 363,374 372,376 380,376 386,377 394,377 395,386 397,395 404,405 409,416 411,426 411,434 416,441
      409,440 400,440 392,445 386,446 376,451 369,462 363,471 355,473 348,476 342,483 335,484 331,486 324,494 313,503Z
  les_radis:
    name: Les Radis
    kind: farmland
    terrain: normal
    exploited: false
    yields: {berry: 2, twig: 1}
    shape: M745,253 737,248 730,243 725,232 722,223 720,212 714,200 710,189 709,179 705,172 704,166 704,158 704,146
      703,134 702,122 702,113 701,109 706,106 708,101 707,95 706,94 714,92 724,92 732,89 739,86 747,83 756,88 765,89
      772,90 777,94 784,99 791,101 799,105 806,113 815,120 824,126 832,128 828,137 827,145 827,150 825,156 817,162
      810,171 806,183 801,193 794,200 791,206 789,211 790,219 790,226 791,233 789,243 784,254 775,258 769,260 760,263
      754,258Z
  les_trefles:
    name: Les Trèfles
    kind: farmland
    terrain: normal
    exploited: false
    yields: {berry: 2, twig: 1}
    shape: M487,504 479,504 475,496 472,491 465,487 459,482 453,476 446,468 440,462 435,456 428,453 423,448 416,441
      411,434 411,426 409,416 404,405 397,395 395,386 394,377 399,373 402,370 406,366 413,361 420,361 430,362 438,365
      446,369 457,371 467,375 476,380 486,385 496,387 504,391 515,395 527,399 538,404 547,410 557,414 568,415 581,418
      582,426 582,434 581,444 580,452 579,462 577,473 576,485 571,491 565,495 559,498 555,502 549,501 542,502 534,507
      523,509 513,505 504,506 496,507Z
  les_tuteurs:
    name: Les Tuteurs
    kind: farmland
    terrain: normal
    owner: tournesol
    exploited: true
    yields: {berry: 2, twig: 2}
    shape: M947,0 947,189 940,183 933,177 926,173 918,172 913,168 908,164 902,160 895,156 886,150 879,143 873,137
      866,134 858,131 851,127 844,124 846,114 851,103 857,96 864,93 868,86 870,79 875,71 879,65 879,58 880,48 883,38
      886,29 885,21 888,14 893,7 899,0Z
  sous_le_banc:
    name: Sous le banc
    kind: farmland
    terrain: moss
    exploited: false
    yields: {button: 4}
    shape: M480,515 479,504 487,504 496,507 504,506 513,505 523,509 534,507 542,502 549,501 555,502 554,509 556,515
      555,521 551,528 551,536 552,545 549,556 546,566 548,575 549,582 551,591 555,600 555,609 555,620 556,632 556,643
      555,653 441,653 439,644 443,634 447,627 447,619 446,612 449,603 447,594 442,584 443,578 443,571 450,564 453,557
      458,550 466,544 474,537 479,528Z
borders:
- [la_butte_aux_vers, la_rigole]
- [la_butte_aux_vers, lanse_aux_tetards]
- [la_butte_aux_vers, le_grand_persil]
- [la_butte_aux_vers, le_noisetier, bridge]
- [la_butte_aux_vers, le_pot_fele]
- [la_butte_aux_vers, le_robinet]
- [la_butte_aux_vers, les_coquilles, river]
- [la_cache_de_lecureuil, la_taupiniere]
- [la_cache_de_lecureuil, le_chateau_ecroule]
- [la_cache_de_lecureuil, le_nain_de_platre]
- [la_cache_de_lecureuil, les_coquilles]
- [la_cache_de_lecureuil, les_radis]
- [la_ciboulette, le_muret]
- [la_ciboulette, les_nenuphars]
- [la_corde_a_linge, la_fuite]
- [la_corde_a_linge, le_grand_persil]
- [la_corde_a_linge, le_nain_de_platre, bridge]
- [la_corde_a_linge, le_robinet]
- [la_corde_a_linge, les_groseilliers]
- [la_corde_a_linge, les_radis, river]
- [la_grande_mare, lanse_aux_tetards]
- [la_grande_mare, les_lentilles_deau]
- [la_grande_mare, les_nenuphars]
- [la_rigole, la_fuite]
- [la_taupiniere, la_souche]
- [la_taupiniere, les_coquilles]
- [la_taupiniere, les_trefles]
- [lanse_aux_tetards, la_rigole]
- [larrosoir, le_chateau_ecroule]
- [larrosoir, le_seau_rouge]
- [larrosoir, les_radis]
- [larrosoir, les_tuteurs]
- [le_bois_mort, la_souche]
- [le_bois_mort, la_taupiniere]
- [le_bois_mort, le_chateau_ecroule]
- [le_bois_mort, le_pic_du_lezard]
- [le_bois_mort, le_seau_rouge]
- [le_cerfeuil, la_grande_mare]
- [le_cerfeuil, lanse_aux_tetards]
- [le_cerfeuil, les_lentilles_deau]
- [le_cerfeuil, les_osiers]
- [le_chateau_ecroule, la_taupiniere]
- [le_chateau_ecroule, le_seau_rouge]
- [le_chateau_ecroule, les_radis]
- [le_fagot, le_grand_persil]
- [le_fagot, le_muret]
- [le_fagot, le_pot_fele]
- [le_fagot, les_fraisiers, river]
- [le_grand_persil, le_pot_fele]
- [le_muret, les_fraisiers, river]
- [le_nain_de_platre, la_fuite]
- [le_nain_de_platre, les_radis]
- [le_nichoir, les_lentilles_deau]
- [le_nichoir, les_osiers]
- [le_nichoir, les_trefles]
- [le_noisetier, la_cache_de_lecureuil]
- [le_noisetier, la_fuite]
- [le_noisetier, la_rigole]
- [le_noisetier, le_nain_de_platre]
- [le_noisetier, le_robinet, river]
- [le_noisetier, les_coquilles]
- [le_pic_du_lezard, la_souche]
- [le_pot_fele, lanse_aux_tetards]
- [le_pot_fele, les_fraisiers]
- [le_robinet, la_fuite]
- [le_robinet, le_grand_persil]
- [le_robinet, le_nain_de_platre, river]
- [les_cassis, le_nichoir]
- [les_cassis, les_lentilles_deau]
- [les_cassis, sous_le_banc]
- [les_coquilles, la_rigole]
- [les_coquilles, lanse_aux_tetards]
- [les_coquilles, les_trefles]
- [les_fraisiers, la_grande_mare]
- [les_fraisiers, lanse_aux_tetards]
- [les_groseilliers, larrosoir]
- [les_groseilliers, les_radis, river]
- [les_groseilliers, les_tuteurs]
- [les_laitues, la_ciboulette]
- [les_laitues, la_grande_mare]
- [les_laitues, le_muret]
- [les_laitues, les_fraisiers, river]
- [les_laitues, les_nenuphars]
- [les_mures, la_souche]
- [les_mures, la_taupiniere]
- [les_mures, les_trefles]
- [les_mures, sous_le_banc]
- [les_osiers, lanse_aux_tetards]
- [les_osiers, les_lentilles_deau]
- [les_trefles, lanse_aux_tetards]
- [les_trefles, les_osiers]
- [sous_le_banc, le_nichoir]
- [sous_le_banc, les_trefles]
table: {turn: 1, phase: planning}
pictures: {k6410416f8ed0: UklGRo4BAABXRUJQVlA4IIIBAACQGwCdASoAAQABPlEokEajoq2hoCh5sAoJaW7gK78A/APsjyq+JP/4f/T8P/WAfYht3+3/P/9P9z/sx3wB8Z9f+nm7+ACmpFIpFIpFIo9o3AZFIpFIpFHtEaTBRSKRSKRSKPaMx7p33a7Xa7Xa5lbVW7Xa7Xa7XMraq3a7Xa7Xa5lbVW7Xa7Xa7XMraq3a7Xa7Xa5m33Cf77fb7fb7faNFyvprvwvH4/H479hh9M7Q1o1XM5nMpxuAyKRSKRSKPaNwGRSKRSKRR7RuAyKRSKRSKPaNwGRSKRSKRR7RuAyKRSKRSKPUAP78nNCoIwyrhW/gpN1E4Hnxs3tgdYf87qZqwp8QOZXqBxgYHkAAdqOOY+LB3Xh975nJJefmV+tIMF21r84580HXOhgAiMzm0gMvu0BXhmT6gwXYoaGGVjP4DDzXApnRuwzzAF9cyjAwPIAA7UccqJ4cdeH3tQSAuTn5lfrSDBdta/OOfNB1zoYAIjM5tIDL7tAV4Zk+oMF2KFWAAA==}
