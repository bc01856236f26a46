akeras: 1
name: Les Cendres du Harad
rules: harad
settings: {fog: open, marches: together}
factions:
  gondor:
    name: Gondor
    colour: '#3d5a6c'
    emblem: oak
    allies: [rohan]
    treasury: {amber: 1, crown: 970, food: 12, gold: 3, horse: 3, iron: 10, wine: 4}
    units:
      falwen: {heavy_infantry: 3, light_infantry: 4, scout: 1}
      minas_tirith: {light_infantry: 3}
      shadur: {heavy_cavalry: 1, light_cavalry: 1}
    enemies: [harondor, khand, serpent]
    tax_rate: 30
    wealth: 100
    imported: {amber: 1}
    prisoners: {harondor: 2}
    recruited: 1
    ledger:
      turn: 3
      opening: {amber: 1, crown: 970, food: 13, gold: 3, horse: 3, iron: 13, wine: 4}
      lines:
      - cause: recruit
        at: falwen
        counts: {food: -1, iron: -3}
    statement:
      turn: 2
      opening: {crown: 600, food: 8, gold: 2, horse: 2, iron: 6, wine: 2}
      lines:
      - cause: trade
        other: rohan
        counts: {wine: -1}
      - cause: trade
        other: rohan
        counts: {amber: 1}
      - cause: spoils
        at: shadur
        counts: {iron: 1}
      - cause: spoils
        at: shadur
        other: harondor
        counts: {prisoners: 2}
      - cause: harvest
        at: belrond
        counts: {iron: 3}
      - cause: harvest
        at: falwen
        counts: {food: 5}
      - cause: harvest
        at: linduin
        counts: {food: 3, gold: 1}
      - cause: harvest
        at: meldale
        counts: {food: 2, iron: 2}
      - cause: harvest
        at: minas_tirith
        counts: {wine: 2}
      - cause: harvest
        at: mumat
        counts: {wine: 1}
      - cause: harvest
        at: ranwold
        counts: {food: 4}
      - cause: harvest
        at: selhelm
        counts: {food: 2, iron: 1}
      - cause: harvest
        at: verdir
        counts: {food: 3, horse: 1}
      - cause: upkeep
        counts: {food: -13}
      - cause: captives
        counts: {food: -1}
      - cause: tax
        counts: {crown: 270}
      - cause: wealth
        counts: {crown: 100}
      closing: {amber: 1, crown: 970, food: 13, gold: 3, horse: 3, iron: 13, wine: 4}
  harad:
    name: Harad Libre
    colour: '#b3451e'
    emblem: elephant
    allies: [nacre]
    treasury: {crown: 660, food: 13, gold: 3, horse: 2, iron: 11, ivory: 3, pearls: 1}
    units:
      nudur: {heavy_infantry: 1, light_cavalry: 1}
      tamat: {heavy_cavalry: 1, heavy_infantry: 1, light_infantry: 3}
    enemies: [serpent]
    tax_rate: 30
    imported: {pearls: 1}
    ledger:
      turn: 3
      opening: {crown: 660, food: 13, gold: 3, horse: 2, iron: 11, ivory: 3, pearls: 1}
    statement:
      turn: 2
      opening: {crown: 600, food: 8, gold: 2, horse: 2, iron: 6, ivory: 2}
      lines:
      - cause: trade
        other: nacre
        counts: {ivory: -1}
      - cause: carriage
        other: nacre
        counts: {crown: -120}
      - cause: harvest
        at: dashad
        counts: {food: 5}
      - cause: harvest
        at: madur
        counts: {iron: 3}
      - cause: harvest
        at: nudur
        counts: {ivory: 2}
      - cause: harvest
        at: saluk
        counts: {food: 4}
      - cause: harvest
        at: shashad
        counts: {food: 3, gold: 1}
      - cause: harvest
        at: tamat
        counts: {food: 2, iron: 2}
      - cause: upkeep
        counts: {food: -9}
      - cause: caravan
        other: nacre
        counts: {pearls: 1}
      - cause: tax
        counts: {crown: 180}
      closing: {crown: 660, food: 13, gold: 3, horse: 2, iron: 11, ivory: 3, pearls: 1}
  harkienn:
    name: Harkienn
    colour: '#1f6396'
    emblem: anchor
    treasury: {crown: 930, food: 17, gold: 3, horse: 2, iron: 11, precious_wood: 4}
    units:
      golfe_de_falrond: {fishing_boat: 2, galley: 1, trade_ship: 1}
      norgond: {light_infantry: 2}
      port_au_havre: {heavy_infantry: 1, light_cavalry: 1, light_infantry: 1}
    enemies: [nacre]
    seafaring: true
    tax_rate: 30
    wealth: 150
    galleys:
    - {at: golfe_de_falrond}
    ledger:
      turn: 3
      opening: {crown: 930, food: 17, gold: 3, horse: 2, iron: 11, precious_wood: 4}
    statement:
      turn: 2
      opening: {crown: 600, food: 8, gold: 2, horse: 2, iron: 6, precious_wood: 2}
      lines:
      - cause: harvest
        at: bois_de_pelwold
        counts: {iron: 3}
      - cause: harvest
        at: bois_de_torneth
        counts: {food: 3, gold: 1}
      - cause: harvest
        at: melneth
        counts: {food: 2, iron: 2}
      - cause: harvest
        at: norgond
        counts: {food: 5}
      - cause: harvest
        at: port_au_havre
        counts: {precious_wood: 2}
      - cause: harvest
        at: wendale
        counts: {food: 4}
      - cause: fishing
        counts: {food: 4}
      - cause: upkeep
        counts: {food: -9}
      - cause: tax
        counts: {crown: 180}
      - cause: wealth
        counts: {crown: 150}
      closing: {crown: 930, food: 17, gold: 3, horse: 2, iron: 11, precious_wood: 4}
  harondor:
    name: Harondor
    colour: '#8a6400'
    emblem: lion
    allies: [serpent]
    treasury: {crown: 810, food: 14, gold: 3, horse: 2, iron: 8, lion_fur: 4}
    units:
      makesh: {heavy_infantry: 2, light_infantry: 3}
      suzir: {heavy_cavalry: 1, heavy_infantry: 1, light_cavalry: 1, light_infantry: 1}
    enemies: [gondor]
    tax_rate: 30
    ledger:
      turn: 3
      opening: {crown: 810, food: 14, gold: 3, horse: 2, iron: 8, lion_fur: 4}
    statement:
      turn: 2
      opening: {crown: 600, food: 8, gold: 2, horse: 2, iron: 6, lion_fur: 2}
      lines:
      - cause: harness
        at: suhir
        counts: {horse: -1}
      - cause: recruit
        at: makesh
        counts: {food: -1, iron: -3}
      - cause: losses
        at: shadur
        counts: {light_infantry: -1}
      - cause: harvest
        at: kirun
        counts: {iron: 3}
      - cause: harvest
        at: makesh
        counts: {food: 2, iron: 2}
      - cause: harvest
        at: nukesh
        counts: {food: 5}
      - cause: harvest
        at: ramat
        counts: {food: 3, horse: 1}
      - cause: harvest
        at: shadur
        counts: {food: 3, gold: 1}
      - cause: harvest
        at: suhir
        counts: {food: 5}
      - cause: harvest
        at: suzir
        counts: {lion_fur: 2}
      - cause: upkeep
        counts: {food: -11}
      - cause: tax
        counts: {crown: 210}
      closing: {crown: 810, food: 14, gold: 3, horse: 2, iron: 8, lion_fur: 4}
  khand:
    name: Variag de Khand
    colour: '#7a3f98'
    emblem: wolf
    allies: [serpent]
    treasury: {crown: 870, food: 14, gold: 3, horse: 3, iron: 12, jade: 5}
    units:
      marrond: {heavy_cavalry: 1, light_infantry: 2}
      meldir: {heavy_infantry: 2, light_infantry: 1}
      selmont: {light_cavalry: 1, light_infantry: 4, scout: 1}
    enemies: [gondor, rohan]
    tax_rate: 30
    troops:
    - at: selmont
      units: {light_cavalry: 1, light_infantry: 4, scout: 1}
      trail: [mellond]
      arrived: 1
      rank: 1
    ledger:
      turn: 3
      opening: {crown: 870, food: 14, gold: 3, horse: 3, iron: 12, jade: 5}
    statement:
      turn: 2
      opening: {crown: 600, food: 8, gold: 2, horse: 2, iron: 6, jade: 2}
      lines:
      - cause: annexation
        at: mellond
        counts: {territory: 1}
      - cause: harvest
        at: belmark
        counts: {food: 4}
      - cause: harvest
        at: brenneth
        counts: {food: 3, gold: 1}
      - cause: harvest
        at: dunmark
        counts: {food: 3, horse: 1}
      - cause: harvest
        at: lingond
        counts: {iron: 3}
      - cause: harvest
        at: linholt
        counts: {food: 2, iron: 2}
      - cause: harvest
        at: marneth
        counts: {food: 2, iron: 1}
      - cause: harvest
        at: marrond
        counts: {jade: 1}
      - cause: harvest
        at: meldir
        counts: {jade: 2}
      - cause: harvest
        at: ranmont
        counts: {food: 5}
      - cause: upkeep
        counts: {food: -13}
      - cause: tax
        counts: {crown: 270}
      closing: {crown: 870, food: 14, gold: 3, horse: 3, iron: 12, jade: 5}
  nacre:
    name: Côte de Nacre
    colour: '#0d7175'
    emblem: moon
    allies: [harad]
    treasury: {crown: 940, food: 19, gold: 3, horse: 3, iron: 11, ivory: 1, pearls: 4}
    units:
      dahir: {heavy_infantry: 1, light_cavalry: 1, light_infantry: 1}
      fahara: {heavy_infantry: 1, light_infantry: 2}
      golfe_de_djarim: {fishing_boat: 2, galley: 1, trade_ship: 1}
    enemies: [harkienn]
    seafaring: true
    tax_rate: 30
    wealth: 100
    imported: {ivory: 1}
    galleys:
    - {at: golfe_de_djarim}
    ledger:
      turn: 3
      opening: {crown: 940, food: 19, gold: 3, horse: 3, iron: 11, ivory: 1, pearls: 4}
    statement:
      turn: 2
      opening: {crown: 600, food: 8, gold: 2, horse: 2, iron: 6, pearls: 2}
      lines:
      - cause: trade
        other: harad
        counts: {pearls: -1}
      - cause: harvest
        at: bashad
        counts: {food: 3, gold: 1}
      - cause: harvest
        at: dahir
        counts: {pearls: 2}
      - cause: harvest
        at: djabar
        counts: {food: 3, horse: 1}
      - cause: harvest
        at: fahara
        counts: {pearls: 1}
      - cause: harvest
        at: nushad
        counts: {food: 2, iron: 2}
      - cause: harvest
        at: nuzir
        counts: {iron: 3}
      - cause: harvest
        at: rarun
        counts: {food: 5}
      - cause: harvest
        at: zukesh
        counts: {food: 4}
      - cause: fishing
        counts: {food: 4}
      - cause: upkeep
        counts: {food: -10}
      - cause: caravan
        other: harad
        counts: {ivory: 1}
      - cause: tax
        counts: {crown: 240}
      - cause: wealth
        counts: {crown: 100}
      closing: {crown: 940, food: 19, gold: 3, horse: 3, iron: 11, ivory: 1, pearls: 4}
  rohan:
    name: Rohan
    colour: '#2e7046'
    emblem: horse
    allies: [gondor]
    treasury: {amber: 4, crown: 870, food: 9, gold: 3, horse: 2, iron: 11, wine: 1}
    units:
      edoras: {heavy_infantry: 2, light_cavalry: 1, light_infantry: 4}
      selmont: {heavy_cavalry: 1, light_cavalry: 1, light_infantry: 3}
    enemies: [khand]
    tax_rate: 30
    imported: {wine: 1}
    recruited: 1
    ledger:
      turn: 3
      opening: {amber: 4, crown: 870, food: 11, gold: 3, horse: 3, iron: 12, wine: 1}
      lines:
      - cause: recruit
        at: edoras
        counts: {food: -2, horse: -1, iron: -1}
    statement:
      turn: 2
      opening: {amber: 2, crown: 600, food: 8, gold: 2, horse: 2, iron: 6}
      lines:
      - cause: trade
        other: gondor
        counts: {amber: -1}
      - cause: trade
        other: gondor
        counts: {wine: 1}
      - cause: breed
        at: halmark
        counts: {food: -3, horse: -1}
      - cause: harvest
        at: dunhelm
        counts: {amber: 1}
      - cause: harvest
        at: edoras
        counts: {amber: 2}
      - cause: harvest
        at: hallond
        counts: {food: 2, iron: 1}
      - cause: harvest
        at: halmark
        counts: {food: 4, horse: 1}
      - cause: harvest
        at: lordir
        counts: {food: 3, gold: 1}
      - cause: harvest
        at: ranmir
        counts: {food: 2, iron: 2}
      - cause: harvest
        at: selmont
        counts: {food: 3, horse: 1}
      - cause: harvest
        at: thalrond
        counts: {food: 5}
      - cause: harvest
        at: verhelm
        counts: {iron: 3}
      - cause: upkeep
        counts: {food: -13}
      - cause: tax
        counts: {crown: 270}
      closing: {amber: 4, crown: 870, food: 11, gold: 3, horse: 3, iron: 12, wine: 1}
  serpent:
    name: Grand Serpent
    colour: '#9c1f24'
    emblem: serpent
    allies: [harondor, khand]
    treasury: {crown: 880, food: 13, gold: 3, horse: 2, iron: 11, spices: 4}
    units:
      ranwold: {spy_network: 1}
      tamat: {heavy_infantry: 1, light_cavalry: 1, light_infantry: 2}
      zamun: {heavy_cavalry: 1, heavy_infantry: 1, light_infantry: 1}
    enemies: [gondor, harad]
    tax_rate: 30
    wealth: 100
    troops:
    - at: tamat
      units: {heavy_infantry: 1, light_cavalry: 1, light_infantry: 2}
      trail: [zazir]
      arrived: 1
      rank: 2
    ledger:
      turn: 3
      opening: {crown: 880, food: 13, gold: 3, horse: 2, iron: 11, spices: 4}
    statement:
      turn: 2
      opening: {crown: 600, food: 8, gold: 2, horse: 2, iron: 6, spices: 2}
      lines:
      - cause: annexation
        at: zazir
        counts: {territory: 1}
      - cause: harvest
        at: oasis_de_dazan
        counts: {food: 2, iron: 2}
      - cause: harvest
        at: oasis_de_khamun
        counts: {food: 5}
      - cause: harvest
        at: oasis_de_kharim
        counts: {iron: 3}
      - cause: harvest
        at: oasis_de_mabar
        counts: {food: 3, gold: 1}
      - cause: harvest
        at: qadur
        counts: {food: 4}
      - cause: harvest
        at: zamun
        counts: {spices: 2}
      - cause: upkeep
        counts: {food: -9}
      - cause: tax
        counts: {crown: 180}
      - cause: wealth
        counts: {crown: 100}
      closing: {crown: 880, food: 13, gold: 3, horse: 2, iron: 11, spices: 4}
scenes:
  k8806a3628ec2:
    title: L'aube
    text: Le jour se lève.
    pictures: [k2a4502bc3abf]
messages:
  war: {text: 'Le Sud brûle. Le Gondor a passé la frontière du Harondor, et les Variags campent à Mellond.', turn: 3,
    sent: ''}
territories:
  baie_de_kibiz: {name: Baie de Kibiz, kind: sea, terrain: normal, exploited: false, shape: 'M208,660 214,662 214,668
      214,673 212,679 211,688 213,699 211,710 206,720 204,730 202,739 197,747 191,755 188,762 196,768 204,771 217,773
      227,776 232,779 236,784 240,787 246,790 253,794 261,796 258,805 256,814 259,822 259,832 250,840 243,845 234,850
      223,860 214,870 202,878 189,883 179,890 174,898 169,901 164,900 161,900 161,905 158,911 149,906 143,900 136,896
      131,892 126,886 124,880 121,873 117,874 112,875 108,878 104,881 96,886 87,891 82,895 74,900 63,901 52,901
      40,903 29,906 18,911 9,916 0,923 0,787 11,789 21,791 30,792 39,793 51,796 63,796 70,794 78,793 84,793 87,795
      91,801 99,806 103,800 109,796 115,793 120,788 114,779 107,769 100,756 97,747 92,739 89,729 87,718 89,710 84,701
      78,690 74,681 81,672 88,666 92,659 100,652 109,643 116,635 121,626 127,627 136,627 144,628 154,629 164,634
      178,638 190,642 198,646 202,653Z'}
  baie_de_radur: {name: Baie de Radur, kind: sea, terrain: normal, exploited: false, shape: 'M149,906 158,911 160,919
      158,927 156,938 156,950 158,959 161,967 165,972 169,977 177,983 183,990 186,995 188,999 195,1003 205,1012
      209,1019 207,1030 211,1038 214,1045 214,1052 214,1060 214,1069 213,1078 212,1087 0,1087 0,923 9,916 18,911
      29,906 40,903 52,901 63,901 74,900 82,895 87,891 96,886 104,881 108,878 112,875 117,874 121,873 124,880 126,886
      131,892 136,896 143,900Z'}
  bas_ranneth: {name: Bas-Ranneth, kind: river, terrain: normal, exploited: false, shape: 'M716,317 715,319 713,320
      712,321 710,324 707,329 706,331 707,334 707,338 705,345 706,355 707,367 708,376 711,385 714,395 714,396 715,401
      718,405 720,407 721,410 715,407 708,407 707,408 703,411 698,416 696,413 693,408 692,401 689,392 686,382 685,379
      685,369 684,357 683,346 683,342 684,335 684,331 684,324 687,319 688,318 691,312 693,309 694,308 696,305 699,302
      704,296 708,293 714,292 719,294 723,299 724,305 722,310Z'}
  bashad:
    name: Bashad
    kind: farmland
    terrain: normal
    owner: nacre
    exploited: true
    yields: {food: 3, gold: 1}
    shape: M587,721 574,721 570,714 567,709 570,699 572,688 575,678 579,670 583,664 584,659 588,656 590,654 594,650
      599,644 606,636 609,628 616,620 625,611 637,609 647,605 655,604 663,604 673,598 682,589 687,598 689,611 689,621
      692,626 694,632 695,638 699,643 705,648 709,655 716,664 724,672 726,681 726,692 730,702 732,709 736,717 735,721
      722,719 712,721 700,724 693,725 687,726 679,726 668,728 659,728 646,725 634,723 626,723 620,720 612,718 604,717
      597,719Z
  belmark:
    name: Belmark
    kind: farmland
    terrain: normal
    owner: khand
    exploited: true
    yields: {food: 4}
    shape: M1492,350 1486,345 1484,337 1482,327 1483,315 1483,304 1480,295 1480,286 1479,279 1476,271 1475,264 1475,258
      1473,252 1473,245 1474,237 1483,235 1492,236 1499,232 1509,228 1522,227 1532,228 1543,229 1552,231 1561,230
      1570,230 1576,228 1576,393 1567,390 1558,384 1549,383 1544,380 1538,373 1534,369 1533,367 1529,365 1521,365
      1512,361 1508,355 1499,351Z
  belrond:
    name: Belrond
    kind: farmland
    terrain: normal
    owner: gondor
    exploited: true
    yields: {iron: 3}
    shape: M1058,346 1052,348 1049,352 1040,352 1029,357 1021,356 1014,355 1006,358 998,362 991,364 981,362 975,356
      970,351 969,347 965,339 963,328 960,320 956,310 950,299 949,290 949,284 946,277 947,269 952,259 950,249 946,238
      950,236 952,233 956,226 957,222 958,215 960,210 964,213 975,218 986,223 993,224 1001,225 1009,227 1015,227
      1025,229 1037,233 1048,234 1048,240 1053,251 1061,264 1064,276 1066,288 1070,297 1073,307 1075,318 1076,326
      1069,333 1064,341Z
  bois_de_garholt: {name: Bois de Garholt, kind: wild, terrain: forest, owner: harkienn, exploited: false, shape: 'M428,137
      418,138 418,130 414,122 408,116 406,111 401,103 392,95 388,90 389,86 385,79 379,73 373,66 363,57 354,48 347,41
      340,33 334,25 336,18 336,13 338,7 339,0 520,0 520,10 520,20 522,29 524,38 524,47 525,58 525,67 520,73 512,74
      505,78 502,84 497,89 489,92 484,95 481,102 476,107 468,111 458,117 449,125 437,134Z'}
  bois_de_pelwold:
    name: Bois de Pelwold
    kind: farmland
    terrain: forest
    owner: harkienn
    exploited: true
    yields: {iron: 3}
    shape: M418,138 418,139 409,141 401,145 395,148 388,153 381,163 374,171 366,174 355,178 343,184 335,188 330,191
      320,194 311,199 304,202 296,205 296,196 292,189 288,182 290,177 289,170 284,163 281,156 277,149 271,139 267,127
      264,114 259,105 266,96 274,87 281,80 288,78 294,78 301,72 307,61 313,50 318,41 324,33 334,25 340,33 347,41
      354,48 363,57 373,66 379,73 385,79 389,86 388,90 392,95 401,103 406,111 408,116 414,122 418,130Z
  bois_de_torneth:
    name: Bois de Torneth
    kind: farmland
    terrain: forest
    owner: harkienn
    exploited: true
    yields: {food: 3, gold: 1}
    shape: M460,223 451,221 448,215 443,207 438,200 437,194 435,188 432,177 428,168 425,162 422,156 419,148 418,139
      418,138 428,137 437,134 449,125 458,117 468,111 476,107 481,102 484,95 489,92 497,89 502,84 505,78 512,74
      520,73 525,67 527,70 530,75 534,79 539,83 545,88 552,93 557,96 562,103 566,109 566,113 569,118 571,129 570,138
      572,146 578,155 579,163 581,172 584,181 583,190 582,201 577,206 571,213 565,219 561,224 551,223 538,223 527,221
      518,222 509,221 500,219 491,219 480,220 470,221Z
  bouches_du_ranneth: {name: Bouches du Ranneth, kind: river, terrain: normal, exploited: false, through: fahara,
    shape: 'M598,471 590,467 587,466 582,467 576,467 578,455 577,445 576,442 584,441 591,441 599,443 602,444 607,447
      614,447 622,445 628,446 634,447 640,449 647,450 648,450 651,450 652,449 653,449 660,445 667,440 668,440 676,435
      681,431 688,427 696,419 703,411 708,407 715,407 721,410 724,415 725,421 722,427 714,436 713,437 704,445 703,446
      697,451 695,452 689,456 681,461 673,467 672,467 665,471 660,474 652,476 645,475 636,474 634,473 627,471 624,471
      617,472 615,472 605,472Z'}
  brenneth:
    name: Brenneth
    kind: farmland
    terrain: normal
    owner: khand
    exploited: true
    yields: {food: 3, gold: 1}
    shape: M1463,231 1453,226 1450,220 1450,215 1452,210 1451,203 1449,194 1449,185 1450,177 1449,168 1448,157 1446,149
      1446,140 1449,129 1450,121 1462,116 1473,113 1484,113 1491,113 1497,112 1506,108 1516,108 1524,106 1535,101
      1544,101 1550,98 1557,94 1567,95 1576,96 1576,228 1570,230 1561,230 1552,231 1543,229 1532,228 1522,227 1509,228
      1499,232 1492,236 1483,235 1474,237 1469,235Z
  dahir:
    name: Dahir
    kind: city
    terrain: normal
    owner: nacre
    exploited: true
    garrison: 4
    yields: {pearls: 2}
    shape: M438,847 429,842 428,835 428,828 424,819 420,808 416,799 410,789 405,779 402,770 398,763 402,757 413,750
      422,744 427,735 434,725 442,714 444,706 446,699 453,692 459,688 464,682 473,678 482,672 490,664 496,665 504,668
      512,669 517,675 521,682 525,685 532,693 539,698 548,702 558,707 567,709 570,714 574,721 573,728 570,735 570,742
      570,750 572,757 574,766 576,775 575,786 575,797 570,797 566,800 556,802 545,807 535,814 525,819 512,825 499,835
      490,840 482,841 476,844 467,847 457,848 447,850Z
  dashad:
    name: Dashad
    kind: farmland
    terrain: normal
    owner: harad
    exploited: true
    yields: {food: 5}
    shape: M1004,948 997,952 985,952 976,951 971,951 965,950 962,949 957,948 948,947 939,948 933,948 923,946 914,949
      910,939 907,925 906,912 905,901 904,893 902,885 896,878 889,871 884,866 880,859 878,850 884,849 894,848 905,848
      915,843 925,837 935,833 944,830 956,828 967,829 976,828 988,825 1003,821 1010,828 1016,836 1022,846 1027,855
      1031,860 1032,865 1034,875 1039,884 1041,890 1042,898 1045,908 1046,918 1046,925 1038,931 1032,936 1027,940
      1019,944 1011,945Z
  djabar:
    name: Djabar
    kind: farmland
    terrain: normal
    owner: nacre
    exploited: true
    yields: {food: 3, horse: 1}
    shape: M528,1075 532,1087 389,1087 390,1080 392,1072 389,1066 389,1060 394,1055 393,1048 392,1039 397,1027 400,1013
      398,1002 403,995 412,989 418,984 423,980 431,977 438,972 444,965 449,959 455,955 462,954 470,956 478,956 484,958
      488,959 495,962 500,962 504,962 511,964 520,965 529,967 524,971 528,977 529,985 525,994 524,1002 522,1010
      517,1019 515,1030 518,1041 521,1052 525,1063Z
  dunes_de_dahara: {name: Dunes de Dahara, kind: wild, terrain: desert, owner: harondor, exploited: false, shape: 'M1033,744
      1025,749 1020,742 1017,736 1014,730 1007,726 998,722 992,720 989,713 991,705 990,697 991,690 990,683 987,676
      987,667 986,657 987,648 989,641 991,634 993,626 995,616 1002,609 1008,602 1018,593 1030,590 1040,589 1049,587
      1058,583 1067,581 1077,580 1086,573 1094,575 1101,581 1107,586 1110,592 1114,599 1120,606 1127,609 1133,613
      1141,620 1139,631 1134,644 1130,655 1124,664 1116,673 1107,681 1102,688 1094,695 1087,701 1084,708 1082,714
      1077,718 1075,722 1076,728 1076,736 1068,738 1058,737 1048,737 1040,740Z'}
  dunes_de_suhara: {name: Dunes de Suhara, kind: wild, terrain: desert, owner: harondor, exploited: false, shape: 'M1231,728
      1222,737 1208,739 1195,742 1185,747 1173,748 1164,746 1159,747 1151,752 1140,753 1128,755 1121,760 1113,763
      1106,762 1103,757 1098,753 1090,745 1082,739 1076,736 1076,728 1075,722 1077,718 1082,714 1084,708 1087,701
      1094,695 1102,688 1107,681 1116,673 1124,664 1130,655 1134,644 1139,631 1141,620 1151,618 1160,618 1169,620
      1178,621 1186,621 1193,621 1201,620 1210,622 1217,623 1223,622 1228,627 1232,633 1234,642 1238,653 1240,661
      1241,670 1239,680 1241,689 1243,696 1240,703 1236,710 1236,719Z'}
  dunes_de_surah: {name: Dunes de Surah, kind: wild, terrain: desert, owner: serpent, exploited: false, shape: 'M1327,942
      1318,950 1308,954 1298,957 1291,950 1285,946 1275,942 1267,936 1263,930 1262,924 1255,916 1251,908 1253,900
      1252,895 1246,889 1246,883 1246,877 1244,870 1242,861 1247,852 1251,842 1254,831 1259,822 1269,816 1278,813
      1288,816 1299,816 1312,814 1321,811 1329,804 1337,799 1343,798 1346,794 1350,790 1352,799 1358,809 1360,816
      1361,822 1369,830 1374,836 1377,842 1383,847 1389,853 1392,858 1384,865 1381,873 1378,882 1372,892 1365,902
      1361,910 1356,916 1353,920 1347,925 1341,931 1333,935Z'}
  dunhelm:
    name: Dunhelm
    kind: city
    terrain: normal
    owner: rohan
    exploited: true
    garrison: 3
    yields: {amber: 1}
    shape: M942,191 945,196 947,198 944,202 941,209 941,212 940,219 939,221 933,222 932,222 922,226 915,227 908,225
      907,225 900,223 899,223 893,223 886,221 884,221 877,221 876,221 871,222 869,222 862,224 857,226 852,226 850,221
      849,215 849,208 850,199 851,189 848,182 843,173 840,162 837,151 831,144 835,138 844,135 850,132 858,132 865,132
      870,131 875,131 880,131 884,132 888,130 898,126 908,123 913,122 918,117 922,120 927,128 930,135 937,134 947,138
      953,143 951,149 948,156 948,162 945,169 943,178 942,185Z
  dunmark:
    name: Dunmark
    kind: farmland
    terrain: normal
    owner: khand
    exploited: true
    yields: {food: 3, horse: 1}
    shape: M1344,204 1345,211 1337,214 1325,217 1313,219 1303,221 1292,222 1283,224 1278,228 1274,232 1268,232 1262,234
      1256,230 1247,227 1236,225 1227,220 1216,216 1213,209 1211,199 1212,186 1216,173 1219,163 1219,157 1221,151
      1220,143 1214,134 1224,128 1236,120 1243,114 1249,106 1259,100 1270,96 1280,92 1290,86 1300,83 1311,83 1319,80
      1323,83 1329,91 1336,100 1340,105 1344,110 1349,118 1354,123 1353,131 1353,138 1349,148 1345,160 1343,172
      1344,180 1342,189 1340,197Z
  edoras:
    name: Edoras
    kind: city
    terrain: normal
    owner: rohan
    exploited: true
    garrison: 4
    yields: {amber: 2}
    shape: M740,161 727,161 722,156 716,148 710,133 706,124 702,117 696,107 690,97 681,89 671,78 669,72 666,69 667,61
      669,54 674,47 677,40 679,33 682,23 686,15 689,8 689,0 801,0 805,7 807,14 807,22 806,29 808,39 813,48 820,56
      824,66 828,74 836,83 842,94 843,105 844,117 847,125 850,132 844,135 835,138 831,144 822,149 814,152 803,153
      792,157 783,162 769,164 755,164Z
  fahara:
    name: Fahara
    kind: city
    terrain: normal
    owner: nacre
    exploited: true
    garrison: 3
    yields: {pearls: 1}
    shape: M688,572 685,580 682,589 673,598 663,604 655,604 647,605 637,609 625,611 617,604 607,601 596,597 587,594
      580,592 573,584 566,578 560,577 554,575 550,568 546,562 536,556 526,552 535,542 543,532 547,521 549,513 552,506
      556,499 559,492 565,487 572,479 576,469 576,467 582,467 587,466 590,467 598,471 605,472 615,472 617,472 624,471
      627,471 634,473 636,474 645,475 652,476 658,474 660,477 665,485 669,495 671,506 677,516 685,526 687,533 689,539
      691,546 691,551 692,556 696,561 692,565Z
  falwen:
    name: Falwen
    kind: farmland
    terrain: normal
    owner: gondor
    exploited: true
    yields: {food: 5}
    shape: M1090,481 1090,488 1081,485 1067,484 1056,484 1046,482 1036,476 1030,476 1023,476 1014,472 1006,472 999,470
      990,464 980,464 969,463 958,460 953,460 957,452 962,443 967,434 973,425 976,415 975,407 975,397 975,386 973,377
      976,369 981,362 991,364 998,362 1006,358 1014,355 1021,356 1029,357 1040,352 1049,352 1054,362 1057,370 1061,379
      1063,387 1065,392 1073,397 1078,404 1079,412 1081,418 1085,424 1086,430 1088,437 1086,443 1084,452 1084,461
      1086,468 1089,474Z
  foret_de_marmark: {name: Forêt de Marmark, kind: wild, terrain: forest, owner: harkienn, exploited: false, shape: 'M191,91
      176,89 170,83 166,76 166,67 166,59 165,50 169,41 175,32 178,24 181,17 188,9 190,0 339,0 338,7 336,13 336,18
      334,25 324,33 318,41 313,50 307,61 301,72 294,78 288,78 281,80 274,87 266,96 259,105 250,105 243,103 235,106
      226,104 218,100 210,96 202,93Z'}
  foret_de_randale: {name: Forêt de Randale, kind: wild, terrain: forest, exploited: false, shape: 'M1224,128 1214,134
      1205,129 1195,125 1187,122 1180,119 1174,113 1169,107 1162,98 1155,91 1153,82 1150,74 1147,68 1145,61 1150,52
      1157,43 1159,33 1163,22 1167,11 1164,0 1314,0 1315,9 1317,17 1320,25 1317,32 1315,37 1316,42 1315,49 1313,60
      1316,70 1319,80 1311,83 1300,83 1290,86 1280,92 1270,96 1259,100 1249,106 1243,114 1236,120Z'}
  friche_de_corlond: {name: Friche de Corlond, kind: wild, terrain: normal, exploited: false, shape: 'M1442,107
      1442,117 1431,121 1422,126 1412,127 1405,124 1400,125 1395,127 1389,124 1384,121 1377,122 1368,123 1361,122
      1354,123 1349,118 1344,110 1340,105 1336,100 1329,91 1323,83 1319,80 1316,70 1313,60 1315,49 1316,42 1315,37
      1317,32 1320,25 1317,17 1315,9 1314,0 1435,0 1439,8 1436,16 1434,25 1436,33 1434,44 1434,56 1435,67 1437,78
      1439,89 1440,98Z'}
  golfe_de_djarim: {name: Golfe de Djarim, kind: sea, terrain: normal, exploited: false, shape: 'M495,552 505,558
      504,565 503,572 503,577 504,585 504,594 502,603 499,612 495,617 492,622 491,626 492,629 495,633 494,640 492,651
      490,664 482,672 473,678 464,682 459,688 453,692 446,699 444,706 442,714 434,725 427,735 422,744 413,750 402,757
      398,763 393,761 387,755 382,750 377,751 368,749 359,745 353,746 345,743 334,737 326,731 320,725 315,729 312,733
      311,737 306,741 303,747 300,755 295,762 286,768 278,776 269,786 261,796 253,794 246,790 240,787 236,784 232,779
      227,776 217,773 204,771 196,768 188,762 191,755 197,747 202,739 204,730 206,720 211,710 213,699 211,688 212,679
      214,673 214,668 214,662 218,657 225,653 230,648 235,643 242,637 252,638 261,644 271,647 281,649 290,655 296,659
      301,657 306,653 316,648 324,645 332,642 341,637 350,631 357,625 365,616 373,606 382,596 384,581 384,569 385,563
      380,557 373,550 382,546 392,541 400,539 407,533 414,524 419,516 425,516 433,514 441,509 447,504 455,513 464,523
      469,529 476,536 483,542 488,548Z'}
  golfe_de_falrond: {name: Golfe de Falrond, kind: sea, terrain: normal, exploited: false, shape: 'M157,143 165,145
      171,150 178,154 185,162 195,168 205,175 212,182 218,187 224,192 230,199 239,203 250,208 255,215 265,213 275,210
      283,209 290,211 296,219 302,226 306,231 309,238 311,245 313,253 317,260 320,267 321,276 325,284 329,294 331,303
      342,306 355,305 365,305 374,306 385,309 395,309 404,302 413,297 423,295 430,294 434,301 438,310 443,320 446,327
      449,335 459,344 464,352 469,356 479,364 486,374 486,381 484,387 483,397 477,405 467,411 457,415 450,419 443,423
      431,424 422,420 416,416 409,415 396,415 386,416 374,416 360,412 349,410 341,408 328,404 316,405 308,408 305,401
      301,395 297,389 298,382 297,373 293,365 288,357 282,350 273,348 266,343 257,343 248,345 242,343 234,341 228,339
      225,335 221,333 212,329 205,325 198,325 195,315 195,303 196,291 199,279 199,267 198,256 193,250 186,247 177,248
      170,245 162,245 152,244 145,242 141,242 136,241 131,238 125,236 124,233 121,229 124,222 126,213 126,203 124,194
      125,184 125,174 129,169 134,161 142,152 150,145Z'}
  golfe_de_kihir: {name: Golfe de Kihir, kind: sea, terrain: normal, exploited: false, shape: 'M0,787 0,431 7,432
      15,434 20,437 24,441 28,444 35,446 42,451 48,458 60,463 69,465 75,457 81,455 89,454 96,451 105,449 117,451
      128,457 138,457 149,455 160,451 161,463 164,474 169,483 171,490 173,497 172,503 170,507 170,510 172,516 173,525
      174,535 166,537 161,538 157,541 149,545 142,548 135,548 128,548 122,551 120,557 117,564 115,573 117,581 120,591
      120,602 120,615 121,626 116,635 109,643 100,652 92,659 88,666 81,672 74,681 78,690 84,701 89,710 87,718 89,729
      92,739 97,747 100,756 107,769 114,779 120,788 115,793 109,796 103,800 99,806 91,801 87,794 84,793 78,793 70,794
      62,796 51,796 39,793 30,792 21,791 11,789Z'}
  golfe_de_melwold: {name: Golfe de Melwold, kind: sea, terrain: normal, exploited: false, shape: 'M193,250 198,256
      199,267 199,279 196,291 195,303 195,315 198,325 205,325 212,329 221,333 225,335 228,339 234,341 242,343 248,345
      257,343 266,343 273,348 282,350 288,357 293,365 297,373 298,382 297,389 301,395 305,401 308,408 305,417 303,425
      303,434 302,441 299,449 298,457 299,465 300,473 299,480 300,487 305,495 297,505 288,515 284,524 280,531 275,537
      270,544 264,547 253,550 243,553 232,558 223,559 214,553 203,548 195,546 192,542 185,540 174,535 173,525 172,516
      170,510 170,507 172,503 173,497 171,490 169,483 164,474 161,463 160,451 164,443 167,438 170,431 170,423 170,417
      172,410 172,403 170,395 163,388 153,382 145,375 138,372 133,372 132,363 128,352 125,345 122,340 116,333 112,326
      108,320 101,315 96,308 104,300 109,291 111,280 115,272 119,263 119,254 122,244 125,236 131,238 136,241 141,242
      145,242 152,244 162,245 170,245 177,248 186,247Z'}
  golfe_de_pelwen: {name: Golfe de Pelwen, kind: sea, terrain: normal, exploited: false, shape: 'M112,229 121,229
      124,233 125,236 122,244 119,254 119,263 115,272 111,280 109,291 104,300 96,308 101,315 108,320 112,326 116,333
      122,340 125,345 128,352 132,363 133,372 138,372 145,375 153,382 163,388 170,395 172,403 172,410 170,417 170,423
      170,431 167,438 164,443 160,451 149,455 138,457 128,457 117,451 105,449 96,451 89,454 81,455 75,457 69,465
      60,463 48,458 42,451 35,446 28,444 24,441 20,437 15,434 7,432 0,431 0,237 7,237 16,237 25,239 34,238 44,240
      54,240 64,237 72,235 83,234 93,232 102,231Z'}
  golfe_de_qarah: {name: Golfe de Qarah, kind: sea, terrain: normal, exploited: false, shape: 'M535,542 526,552
      515,557 505,558 495,552 488,548 483,542 476,536 469,529 464,523 455,513 447,504 441,509 433,514 425,516 419,516
      414,524 407,533 400,539 392,541 382,546 373,550 380,557 385,563 384,569 384,581 382,596 373,606 365,616 357,625
      350,631 341,637 332,642 324,645 316,648 306,653 301,657 296,659 290,655 281,649 271,647 261,644 252,638 242,637
      235,643 230,648 225,653 218,657 214,662 208,660 202,653 198,646 190,642 178,638 164,634 154,629 144,628 136,627
      127,627 121,626 120,615 120,602 120,591 117,581 115,573 117,564 120,557 122,551 128,548 135,548 142,548 149,545
      157,541 161,538 166,537 174,535 185,540 192,542 195,546 203,548 214,553 223,559 232,558 243,553 253,550 264,547
      270,544 275,537 280,531 284,524 288,515 297,505 305,495 300,487 299,480 300,473 299,465 298,457 299,449 302,441
      303,434 303,425 305,417 308,408 316,405 328,404 341,408 349,410 360,412 374,416 386,416 396,415 409,415 416,416
      422,420 431,424 443,423 450,419 457,415 467,411 477,405 483,397 484,387 486,381 494,380 500,381 503,380 509,380
      517,381 525,379 533,374 541,372 548,369 550,374 549,382 551,391 553,398 555,402 559,408 563,417 569,426 575,434
      577,445 578,455 576,469 572,479 565,487 559,492 556,499 552,506 549,513 547,521 543,532Z'}
  hallond:
    name: Hallond
    kind: farmland
    terrain: normal
    owner: rohan
    exploited: true
    yields: {food: 2, iron: 1}
    shape: M1087,116 1083,120 1077,114 1072,109 1066,105 1057,100 1048,95 1039,90 1040,82 1040,75 1040,68 1041,61
      1042,54 1041,48 1041,41 1043,33 1043,23 1038,14 1034,7 1030,0 1164,0 1167,11 1163,22 1159,33 1157,43 1150,52
      1145,61 1147,68 1150,74 1153,82 1155,91 1151,98 1146,102 1138,102 1128,102 1120,105 1113,110 1103,110 1095,108
      1091,110Z
  halmark:
    name: Halmark
    kind: farmland
    terrain: normal
    owner: rohan
    exploited: true
    yields: {food: 4}
    stud: true
    shape: M919,109 918,117 913,122 908,123 898,126 888,130 884,132 880,131 875,131 870,131 865,132 858,132 850,132
      847,125 844,117 843,105 842,94 836,83 828,74 824,66 820,56 813,48 808,39 806,29 807,22 807,14 805,7 801,0
      937,0 936,10 930,22 928,33 927,42 926,51 927,59 929,67 929,75 928,83 925,91 921,99Z
  haut_ranneth: {name: Haut-Ranneth, kind: river, terrain: normal, exploited: false, through: dunhelm, shape: 'M878,239
      873,239 867,241 862,242 865,238 865,233 864,232 862,228 858,226 857,226 862,224 869,222 871,222 876,221 877,221
      884,221 886,221 893,223 899,223 900,223 907,225 908,225 915,227 922,226 932,222 933,222 939,221 940,219 941,212
      941,209 944,202 947,198 951,197 955,197 959,200 961,204 960,209 958,215 957,222 956,226 952,233 950,236 946,238
      937,239 927,243 926,243 916,245 913,245 904,242 897,241 891,240 890,240 884,239Z'}
  jabiz:
    name: Jabiz
    kind: farmland
    terrain: normal
    exploited: false
    yields: {food: 2, horse: 1}
    shape: M756,990 751,997 744,994 738,996 728,1002 718,1000 710,999 699,1003 689,1005 683,1006 678,1007 671,1007
      665,1000 662,992 657,983 653,973 652,965 652,955 652,947 657,940 659,933 660,925 662,919 669,912 675,906 683,899
      690,894 700,890 711,884 719,876 724,879 730,882 738,886 746,890 753,894 763,899 776,906 777,913 779,921 781,929
      785,936 786,944 792,952 796,958 786,961 778,964 771,969 767,976 761,983Z
  jungle_de_marah: {name: Jungle de Marah, kind: wild, terrain: forest, exploited: false, shape: 'M674,1016 671,1007
      678,1007 683,1006 689,1005 699,1003 710,999 718,1000 728,1002 738,996 744,994 751,997 756,1008 761,1017 761,1026
      763,1035 766,1043 766,1050 768,1058 774,1069 777,1078 781,1087 672,1087 675,1081 679,1075 676,1067 675,1058
      677,1051 676,1043 673,1035 674,1025Z'}
  jungle_de_muhir: {name: Jungle de Muhir, kind: wild, terrain: forest, owner: harad, exploited: false, shape: 'M1263,930
      1267,936 1256,942 1244,942 1232,939 1224,944 1216,948 1206,946 1200,944 1196,944 1189,942 1182,941 1176,940
      1165,941 1154,945 1146,947 1138,948 1128,950 1121,950 1123,945 1124,940 1119,931 1124,925 1127,915 1127,905
      1126,896 1123,886 1124,876 1129,867 1134,861 1141,860 1150,861 1158,862 1163,864 1166,864 1172,863 1179,861
      1185,860 1195,862 1207,863 1217,861 1229,862 1242,861 1244,870 1246,877 1246,883 1246,889 1252,895 1253,900
      1251,908 1255,916 1262,924Z'}
  jungle_de_sarim: {name: Jungle de Sarim, kind: wild, terrain: forest, owner: harad, exploited: false, shape: 'M820,1087
      781,1087 777,1078 774,1069 768,1058 766,1050 766,1043 763,1035 761,1026 761,1017 756,1008 751,997 756,990
      761,983 767,976 771,969 778,964 786,961 796,958 809,964 818,968 827,974 832,976 837,979 846,982 858,982 867,985
      879,989 892,991 888,1000 882,1009 875,1017 868,1026 864,1035 858,1042 850,1047 841,1054 833,1061 825,1067
      821,1073 820,1080Z'}
  jungle_de_tazan: {name: Jungle de Tazan, kind: wild, terrain: forest, owner: harad, exploited: false, shape: 'M1269,1024
      1264,1029 1252,1025 1243,1023 1237,1021 1231,1017 1225,1014 1219,1014 1211,1014 1202,1010 1193,1007 1182,1009
      1170,1005 1161,1004 1155,1003 1150,1001 1145,1001 1138,997 1133,987 1127,977 1126,971 1124,966 1120,958 1121,950
      1128,950 1138,948 1146,947 1154,945 1165,941 1176,940 1182,941 1189,942 1196,944 1200,944 1206,946 1216,948
      1224,944 1232,939 1244,942 1256,942 1267,936 1275,942 1285,946 1291,950 1298,957 1295,965 1293,972 1291,980
      1291,990 1289,999 1284,1006 1279,1013 1276,1020Z'}
  kirun:
    name: Kirûn
    kind: farmland
    terrain: normal
    owner: harondor
    exploited: true
    yields: {iron: 3}
    shape: M1124,925 1119,931 1110,925 1102,925 1090,922 1078,920 1068,923 1058,926 1046,925 1046,918 1045,908 1042,898
      1041,890 1039,884 1034,875 1032,865 1031,860 1027,855 1022,846 1016,836 1010,828 1003,821 1007,810 1009,801
      1013,792 1017,785 1022,781 1026,776 1028,770 1027,764 1024,758 1025,749 1033,744 1040,740 1048,737 1058,737
      1068,738 1076,736 1082,739 1090,745 1098,753 1103,757 1106,762 1105,772 1106,780 1104,788 1106,796 1113,805
      1119,814 1121,820 1129,828 1135,837 1134,846 1133,854 1134,861 1129,867 1124,876 1123,886 1126,896 1127,905
      1127,915Z
  linduin:
    name: Linduin
    kind: farmland
    terrain: normal
    owner: gondor
    exploited: true
    yields: {food: 3, gold: 1}
    shape: M802,422 795,429 788,433 778,436 770,440 762,438 753,435 744,431 738,427 731,425 724,426 723,425 725,421
      724,415 721,410 720,407 718,405 715,401 714,396 714,395 711,385 708,376 707,367 706,355 705,345 707,338 707,334
      706,331 707,329 710,324 712,321 713,320 715,319 716,317 720,312 721,311 725,309 728,307 732,307 740,306 741,306
      749,306 758,306 764,307 767,309 769,310 776,313 782,314 791,312 792,311 799,309 800,309 804,313 810,321 815,331
      825,339 834,347 837,359 841,370 841,379 837,384 833,388 832,391 833,395 826,398 821,405 816,409 809,414Z
  lingond:
    name: Lingond
    kind: farmland
    terrain: normal
    owner: khand
    exploited: true
    yields: {iron: 3}
    shape: M1363,462 1353,455 1349,449 1344,443 1343,435 1342,424 1342,412 1343,401 1340,391 1339,381 1336,371 1332,364
      1338,360 1343,357 1350,353 1358,347 1366,340 1373,334 1383,335 1394,336 1407,336 1421,338 1434,338 1443,340
      1452,339 1461,340 1470,342 1479,343 1486,345 1492,350 1499,351 1508,355 1512,361 1507,369 1502,380 1496,392
      1487,402 1480,413 1476,424 1471,434 1468,443 1465,451 1456,459 1446,467 1442,473 1435,480 1426,479 1416,476
      1409,479 1405,477 1398,475 1388,474 1382,470 1374,465Z
  linholt:
    name: Linholt
    kind: farmland
    terrain: normal
    owner: khand
    exploited: true
    yields: {food: 2, iron: 2}
    shape: M1338,360 1332,364 1318,364 1307,361 1298,352 1287,350 1278,348 1272,342 1264,340 1254,337 1247,333 1250,325
      1252,318 1251,312 1252,305 1253,299 1256,292 1254,284 1258,276 1262,270 1264,263 1265,255 1271,245 1274,232
      1278,228 1283,224 1292,222 1303,221 1313,219 1325,217 1337,214 1345,211 1347,215 1354,219 1360,223 1362,227
      1365,233 1368,237 1363,246 1360,258 1362,269 1364,278 1369,288 1374,295 1378,302 1378,309 1376,317 1373,326
      1373,334 1366,340 1358,347 1350,353 1343,357Z
  lordir:
    name: Lordir
    kind: farmland
    terrain: normal
    owner: rohan
    exploited: true
    yields: {food: 3, gold: 1}
    shape: M1040,82 1039,90 1031,94 1024,99 1018,107 1009,114 998,123 990,130 982,136 969,140 959,142 953,143 947,138
      937,134 930,135 927,128 922,120 918,117 919,109 921,99 925,91 928,83 929,75 929,67 927,59 926,51 927,42 928,33
      930,22 936,10 937,0 1030,0 1034,7 1038,14 1043,23 1043,33 1041,41 1041,48 1042,54 1041,61 1040,68 1040,75Z
  madur:
    name: Madur
    kind: farmland
    terrain: normal
    owner: harad
    exploited: true
    yields: {iron: 3}
    shape: M888,1000 892,991 897,990 903,997 906,1004 907,1012 908,1022 908,1026 913,1032 919,1040 927,1042 935,1045
      942,1051 946,1055 953,1062 960,1068 964,1073 969,1081 977,1087 820,1087 820,1080 821,1073 825,1067 833,1061
      841,1054 850,1047 858,1042 864,1035 868,1026 875,1017 882,1009Z
  makesh:
    name: Makesh
    kind: farmland
    terrain: normal
    owner: harondor
    exploited: true
    yields: {food: 2, iron: 2}
    shape: M919,565 914,561 913,554 913,546 915,539 913,531 907,524 902,517 905,512 909,507 910,503 913,497 923,492
      933,486 939,481 944,474 949,466 953,460 958,460 969,463 980,464 990,464 999,470 1006,472 1014,472 1023,476
      1030,476 1036,476 1046,482 1056,484 1067,484 1081,485 1090,488 1092,499 1088,508 1086,517 1083,526 1082,535
      1085,544 1087,554 1087,563 1086,573 1077,580 1067,581 1058,583 1049,587 1040,589 1030,590 1018,593 1008,602
      1002,609 995,616 987,611 979,608 973,602 962,597 952,593 946,585 938,576 928,569Z
  marneth:
    name: Marneth
    kind: farmland
    terrain: normal
    owner: khand
    exploited: true
    yields: {food: 2, iron: 1}
    shape: M1436,483 1435,480 1442,473 1446,467 1456,459 1465,451 1468,443 1471,434 1476,424 1480,413 1487,402 1496,392
      1502,380 1507,369 1512,361 1521,365 1529,365 1533,367 1534,369 1538,373 1544,380 1549,383 1558,384 1567,390
      1576,393 1576,516 1569,514 1560,511 1553,508 1543,509 1534,512 1524,514 1512,516 1498,517 1489,518 1482,515
      1473,509 1467,510 1461,511 1451,511 1448,504 1446,497 1439,489Z
  marrond:
    name: Marrond
    kind: city
    terrain: normal
    owner: khand
    exploited: true
    garrison: 3
    yields: {jade: 1}
    shape: M1274,530 1268,530 1263,522 1259,514 1254,507 1250,496 1249,487 1247,480 1243,471 1238,463 1232,454 1232,446
      1229,437 1224,425 1222,414 1221,403 1216,395 1213,389 1211,382 1209,375 1208,369 1212,364 1216,361 1219,357
      1225,351 1233,343 1242,337 1247,333 1254,337 1264,340 1272,342 1278,348 1287,350 1298,352 1307,361 1318,364
      1332,364 1336,371 1339,381 1340,391 1343,401 1342,412 1342,424 1343,435 1344,443 1349,449 1353,455 1346,460
      1339,467 1331,473 1324,476 1316,482 1312,489 1308,493 1304,498 1300,506 1296,516 1288,524 1281,530Z
  meldale:
    name: Meldale
    kind: farmland
    terrain: normal
    owner: gondor
    exploited: true
    yields: {food: 2, iron: 2}
    shape: M956,310 960,320 963,328 965,339 954,337 943,341 934,346 924,349 913,354 906,356 898,355 889,356 879,360
      870,361 859,359 849,365 841,370 837,359 834,347 825,339 815,331 810,321 804,313 800,309 804,306 812,297 819,290
      827,283 837,276 839,274 847,265 849,262 852,254 856,248 862,242 867,241 873,239 878,239 884,239 890,240 891,240
      897,241 904,242 913,245 916,245 926,243 927,243 937,239 946,238 950,249 952,259 947,269 946,277 949,284 949,290
      950,299Z
  meldir:
    name: Meldir
    kind: city
    terrain: normal
    owner: khand
    exploited: true
    garrison: 4
    yields: {jade: 2}
    shape: M1484,337 1486,345 1479,343 1470,342 1461,340 1452,339 1443,340 1434,338 1421,338 1407,336 1394,336 1383,335
      1373,334 1373,326 1376,317 1378,309 1378,302 1374,295 1369,288 1364,278 1362,269 1360,258 1363,246 1368,237
      1378,232 1386,233 1394,236 1402,235 1409,232 1411,231 1415,229 1421,226 1429,224 1439,226 1453,226 1463,231
      1469,235 1474,237 1473,245 1473,252 1475,258 1475,264 1476,271 1479,279 1480,286 1480,295 1483,304 1483,315
      1482,327Z
  mellond:
    name: Mellond
    kind: farmland
    terrain: normal
    owner: khand
    exploited: false
    yields: {food: 2, horse: 1}
    shape: M1187,227 1179,232 1171,230 1164,228 1157,226 1149,223 1142,222 1135,218 1127,211 1118,205 1108,204 1096,201
      1094,192 1090,182 1085,172 1087,163 1092,153 1090,144 1086,136 1086,127 1083,120 1087,116 1091,110 1095,108
      1103,110 1113,110 1120,105 1128,102 1138,102 1146,102 1151,98 1155,91 1162,98 1169,107 1174,113 1180,119 1187,122
      1195,125 1205,129 1214,134 1220,143 1221,151 1219,157 1219,163 1216,173 1212,186 1211,199 1213,209 1216,216
      1205,218 1198,220 1193,223Z
  melneth:
    name: Melneth
    kind: farmland
    terrain: normal
    owner: harkienn
    exploited: true
    yields: {food: 2, iron: 2}
    shape: M708,277 706,286 708,293 704,296 699,302 696,305 694,308 693,309 691,312 688,318 687,319 684,324 684,327
      678,324 671,328 663,332 657,330 650,329 640,328 631,326 621,324 611,324 601,325 590,328 579,330 576,322 576,312
      574,303 575,294 578,286 580,279 580,271 580,263 578,257 574,251 568,244 564,234 561,224 565,219 571,213 577,206
      582,201 590,202 599,202 610,205 618,206 623,206 632,210 640,212 645,216 650,222 656,224 660,228 665,231 676,231
      686,231 689,239 697,247 702,253 704,260 707,268Z
  mer_de_muhara: {name: Mer de Muhara, kind: sea, terrain: normal, exploited: false, shape: 'M321,866 329,871 332,881
      334,891 332,902 330,915 332,927 335,939 335,950 336,961 345,965 354,970 361,977 365,981 371,986 379,990 387,992
      392,997 398,1002 400,1013 397,1027 392,1039 393,1048 394,1055 389,1060 389,1066 392,1072 390,1080 389,1087
      212,1087 213,1078 214,1069 214,1060 214,1052 214,1045 211,1038 207,1030 209,1019 205,1012 195,1003 188,999
      186,995 183,990 177,983 169,977 165,972 161,967 158,959 156,950 156,938 158,927 160,919 158,911 161,905 161,900
      164,900 169,901 174,898 179,890 189,883 202,878 214,870 223,860 234,850 243,845 250,840 259,832 263,835 271,841
      281,848 287,852 297,855 311,862Z'}
  mer_de_norlas: {name: Mer de Norlas, kind: sea, terrain: normal, exploited: false, shape: 'M0,0 190,0 188,9 181,17
      178,24 175,32 169,41 165,50 166,59 166,67 166,76 170,83 176,89 191,91 202,93 210,96 218,100 226,104 235,106
      243,103 250,105 259,105 264,114 267,127 271,139 277,149 281,156 284,163 289,170 290,177 288,182 292,189 296,196
      296,205 290,211 283,209 275,210 265,213 255,215 250,208 239,203 230,199 224,192 218,187 212,182 205,175 195,168
      185,162 178,154 171,150 165,145 157,143 150,145 142,152 134,161 129,169 125,174 125,184 124,194 126,203 126,213
      124,222 121,229 112,229 102,231 93,232 83,234 72,235 64,237 54,240 44,240 34,238 25,239 16,237 7,237 0,237Z'}
  minas_tirith:
    name: Minas Tirith
    kind: city
    terrain: normal
    owner: gondor
    exploited: true
    garrison: 4
    yields: {wine: 2}
    shape: M923,492 913,497 911,489 909,483 907,478 904,472 899,465 891,459 887,452 881,444 870,438 864,430 860,423
      853,417 847,410 841,402 833,395 832,391 833,388 837,384 841,379 841,370 849,365 859,359 870,361 879,360 889,356
      898,355 906,356 913,354 924,349 934,346 943,341 954,337 965,339 969,347 970,351 975,356 981,362 976,369 973,377
      975,386 975,397 975,407 976,415 973,425 967,434 962,443 957,452 953,460 949,466 944,474 939,481 933,486Z
  monts_marim: {name: Monts Marim, kind: wild, terrain: mountain, exploited: false, shape: 'M652,955 652,965 643,965
      632,962 623,957 615,955 604,954 596,956 591,955 584,953 578,953 579,939 577,926 578,915 582,906 584,897 588,888
      591,880 592,873 591,866 589,859 586,848 586,837 586,826 599,825 610,825 618,828 627,826 634,826 640,832 647,835
      655,839 661,842 670,842 680,843 691,845 702,845 707,853 710,860 713,865 716,871 719,876 711,884 700,890 690,894
      683,899 675,906 669,912 662,919 660,925 659,933 657,940 652,947Z'}
  monts_zikesh: {name: Monts Zikesh, kind: wild, terrain: mountain, exploited: false, shape: 'M1432,1023 1433,1014
      1438,1005 1443,997 1447,990 1447,982 1448,974 1453,967 1460,961 1465,955 1472,950 1481,944 1487,938 1493,938
      1500,940 1507,943 1513,942 1521,943 1531,948 1538,950 1547,952 1558,959 1566,962 1576,961 1576,1087 1436,1087
      1432,1079 1430,1069 1429,1059 1428,1049 1428,1040 1430,1031Z'}
  monts_zumun: {name: Monts Zumun, kind: wild, terrain: mountain, exploited: false, shape: 'M1269,816 1259,822 1258,814
      1255,803 1251,796 1249,787 1245,779 1239,773 1237,766 1234,754 1229,745 1222,737 1231,728 1236,719 1236,710
      1240,703 1243,696 1241,689 1239,680 1241,670 1247,672 1255,672 1262,672 1268,676 1278,678 1287,677 1294,681
      1302,685 1308,688 1310,694 1311,700 1318,704 1320,712 1320,722 1325,733 1333,739 1338,748 1341,758 1345,768
      1349,774 1352,780 1353,783 1353,786 1350,790 1346,794 1343,798 1337,799 1329,804 1321,811 1312,814 1299,816
      1288,816 1278,813Z'}
  moyen_ranneth: {name: Moyen-Ranneth, kind: river, terrain: normal, exploited: false, shape: 'M728,307 725,309
      721,311 722,310 724,305 723,299 723,298 719,294 714,292 717,290 721,288 729,287 731,286 739,286 748,286 749,286
      759,286 760,286 769,287 774,289 778,292 781,293 787,292 791,291 796,284 797,284 805,275 806,274 814,267 815,267
      825,260 831,253 834,245 835,243 841,236 842,235 848,228 852,226 858,225 862,228 865,233 865,238 862,242 856,248
      852,254 849,262 847,265 839,274 837,276 827,283 819,290 812,297 804,306 799,309 792,311 791,312 782,314 776,313
      769,310 767,309 764,307 758,306 749,306 741,306 740,306 732,307Z'}
  mumat:
    name: Mumat
    kind: city
    terrain: normal
    owner: gondor
    exploited: true
    garrison: 3
    yields: {wine: 1}
    shape: M789,540 787,547 781,553 771,554 765,556 758,564 749,568 739,568 731,566 720,564 709,562 702,561 696,561
      692,556 691,551 691,546 689,539 687,533 685,526 677,516 671,506 669,495 665,485 660,477 658,474 660,474 665,471
      672,467 673,467 681,461 689,456 695,452 697,451 703,446 704,445 713,437 714,436 722,427 723,425 724,426 731,425
      738,427 744,431 753,435 762,438 770,440 775,446 782,453 788,462 790,471 789,478 790,483 790,490 786,499 785,509
      790,518 795,523 791,528 788,533Z
  murun:
    name: Murûn
    kind: farmland
    terrain: normal
    exploited: false
    yields: {gold: 1, iron: 1}
    shape: M675,1081 672,1087 532,1087 528,1075 525,1063 521,1052 518,1041 515,1030 517,1019 522,1010 524,1002 525,994
      529,985 528,977 524,971 529,967 540,967 550,965 559,965 568,966 573,963 578,953 584,953 591,955 596,956 604,954
      615,955 623,957 632,962 643,965 652,965 653,973 657,983 662,992 665,1000 671,1007 674,1016 674,1025 673,1035
      676,1043 677,1051 675,1058 676,1067 679,1075Z
  norgond:
    name: Norgond
    kind: farmland
    terrain: normal
    owner: harkienn
    exploited: true
    yields: {food: 5}
    shape: M671,328 678,324 684,327 684,331 684,335 683,342 683,346 684,357 685,369 685,379 686,382 689,392 692,401
      693,408 696,413 698,416 696,419 688,427 681,431 676,435 668,440 667,440 660,445 653,449 652,449 651,450 648,450
      647,450 640,449 634,447 628,446 622,445 614,447 607,447 602,444 599,443 591,441 584,441 576,442 575,434 569,426
      563,417 559,408 555,402 553,398 551,391 549,382 550,374 548,369 551,360 554,353 559,348 564,343 569,339 574,335
      579,330 590,328 601,325 611,324 621,324 631,326 640,328 650,329 657,330 663,332Z
  nudur:
    name: Nudur
    kind: city
    terrain: normal
    owner: harad
    exploited: true
    garrison: 4
    yields: {ivory: 2}
    shape: M1123,945 1121,950 1120,958 1124,966 1126,971 1127,977 1133,987 1138,997 1136,1006 1133,1015 1131,1024
      1125,1032 1119,1039 1116,1044 1113,1052 1110,1060 1109,1069 1110,1079 1110,1087 1002,1087 999,1077 998,1068
      995,1057 998,1045 999,1036 995,1026 994,1020 995,1014 990,1007 989,998 993,990 995,981 993,972 996,963 997,952
      1004,948 1011,945 1019,944 1027,940 1032,936 1038,931 1046,925 1058,926 1068,923 1078,920 1090,922 1102,925
      1110,925 1119,931 1124,940Z
  nukesh:
    name: Nukesh
    kind: farmland
    terrain: normal
    owner: harondor
    exploited: true
    yields: {food: 5}
    shape: M815,616 820,627 815,634 810,642 804,651 798,662 791,669 787,674 781,677 774,683 766,689 761,695 755,703
      746,711 736,717 732,709 730,702 726,692 726,681 724,672 716,664 709,655 705,648 699,643 695,638 694,632 692,626
      689,621 689,611 687,598 682,589 685,580 688,572 692,565 696,561 702,561 709,562 720,564 731,566 739,568 749,568
      758,564 765,556 771,554 781,553 783,557 787,562 788,570 789,575 793,580 795,587 798,596 806,602 813,608Z
  nushad:
    name: Nushad
    kind: farmland
    terrain: normal
    owner: nacre
    exploited: true
    yields: {food: 2, iron: 2}
    shape: M617,604 625,611 616,620 609,628 606,636 599,644 594,650 590,654 588,656 584,659 583,664 579,670 575,678
      572,688 570,699 567,709 558,707 548,702 539,698 532,693 525,685 521,682 517,675 512,669 504,668 496,665 490,664
      492,651 494,640 495,633 492,629 491,626 492,622 495,617 499,612 502,603 504,594 504,585 503,577 503,572 504,565
      505,558 515,557 526,552 536,556 546,562 550,568 554,575 560,577 566,578 573,584 580,592 587,594 596,597 607,601Z
  nuzir:
    name: Nuzir
    kind: farmland
    terrain: normal
    owner: nacre
    exploited: true
    yields: {iron: 3}
    shape: M403,995 398,1002 392,997 387,992 379,990 371,986 365,981 361,977 354,970 345,965 336,961 335,950 335,939
      332,927 330,915 332,902 334,891 332,881 329,871 340,866 348,864 353,862 358,860 369,856 381,854 390,853 398,849
      403,844 405,843 407,845 411,845 415,844 421,844 429,842 438,847 447,850 449,857 453,865 461,876 464,884 465,892
      471,900 471,909 471,920 475,930 478,935 478,941 480,948 478,956 470,956 462,954 455,955 449,959 444,965 438,972
      431,977 423,980 418,984 412,989Z
  oasis_de_dazan:
    name: Oasis de Dazan
    kind: farmland
    terrain: desert
    owner: serpent
    exploited: true
    yields: {food: 2, iron: 2}
    shape: M1404,858 1392,858 1389,853 1383,847 1377,842 1374,836 1369,830 1361,822 1360,816 1358,809 1352,799 1350,790
      1353,786 1353,783 1352,780 1357,781 1366,775 1374,767 1380,765 1387,766 1397,760 1406,756 1416,755 1425,754
      1436,749 1449,743 1460,748 1467,752 1469,758 1473,762 1478,767 1484,771 1493,778 1501,784 1506,789 1503,800
      1498,808 1492,816 1485,822 1479,829 1476,835 1473,840 1469,848 1465,854 1462,861 1456,867 1450,877 1445,875
      1436,873 1430,871 1427,868 1420,867 1412,863Z
  oasis_de_khamun:
    name: Oasis de Khamun
    kind: farmland
    terrain: desert
    owner: serpent
    exploited: true
    yields: {food: 5}
    shape: M1313,688 1310,694 1308,688 1302,685 1294,681 1287,677 1278,678 1268,676 1262,672 1255,672 1247,672 1241,670
      1240,661 1238,653 1234,642 1232,633 1228,627 1223,622 1224,616 1221,611 1223,606 1227,603 1228,595 1232,584
      1240,572 1243,562 1244,555 1249,549 1253,546 1255,542 1261,537 1268,530 1274,530 1281,530 1285,536 1287,543
      1291,547 1299,550 1302,554 1304,559 1309,564 1315,570 1323,575 1333,579 1339,586 1341,592 1349,596 1355,602
      1360,608 1366,614 1362,618 1358,622 1351,630 1345,639 1340,650 1335,659 1327,668 1321,675 1317,682Z
  oasis_de_kharim:
    name: Oasis de Kharim
    kind: farmland
    terrain: desert
    owner: serpent
    exploited: true
    yields: {iron: 3}
    shape: M1460,748 1449,743 1454,733 1456,725 1459,717 1462,708 1466,699 1470,690 1476,682 1479,673 1482,665 1486,654
      1496,651 1503,652 1507,652 1515,651 1524,651 1528,651 1532,650 1538,652 1544,652 1551,648 1559,644 1568,644
      1576,642 1576,788 1568,791 1561,794 1555,794 1547,795 1537,795 1528,793 1516,790 1506,789 1501,784 1493,778
      1484,771 1478,767 1473,762 1469,758 1467,752Z
  oasis_de_mabar:
    name: Oasis de Mabar
    kind: farmland
    terrain: desert
    owner: serpent
    exploited: true
    yields: {food: 3, gold: 1}
    shape: M1496,651 1486,654 1478,647 1471,638 1460,634 1449,631 1442,624 1435,618 1425,616 1418,613 1412,611 1420,601
      1425,590 1426,579 1427,570 1428,563 1430,558 1430,553 1435,544 1441,535 1446,526 1448,519 1451,511 1461,511
      1467,510 1473,509 1482,515 1489,518 1498,517 1512,516 1524,514 1534,512 1543,509 1553,508 1560,511 1569,514
      1576,516 1576,642 1568,644 1559,644 1551,648 1544,652 1538,652 1532,650 1528,651 1524,651 1515,651 1507,652
      1503,652Z
  pics_de_peldir: {name: Pics de Peldir, kind: wild, terrain: mountain, exploited: false, shape: 'M1212,364 1208,369
      1204,370 1198,368 1194,362 1187,357 1183,352 1176,348 1169,342 1162,336 1159,326 1162,316 1168,309 1175,302
      1177,295 1179,287 1180,279 1179,269 1176,261 1177,251 1179,241 1179,232 1187,227 1193,223 1198,220 1205,218
      1216,216 1227,220 1236,225 1247,227 1256,230 1262,234 1268,232 1274,232 1271,245 1265,255 1264,263 1262,270
      1258,276 1254,284 1256,292 1253,299 1252,305 1251,312 1252,318 1250,325 1247,333 1242,337 1233,343 1225,351
      1219,357 1216,361Z'}
  pics_de_sahir: {name: Pics de Sahir, kind: wild, terrain: mountain, exploited: false, shape: 'M765,759 757,754
      754,743 748,737 740,730 735,721 736,717 746,711 755,703 761,695 766,689 774,683 781,677 787,674 791,669 798,662
      804,651 810,642 815,634 820,627 826,628 830,632 835,639 841,641 847,644 854,649 856,659 860,668 866,681 873,693
      879,700 885,710 890,718 895,724 890,731 884,736 876,741 871,747 868,755 863,762 858,769 855,778 853,785 848,790
      845,787 842,783 836,781 826,783 817,780 808,777 801,778 795,775 787,769 783,766 780,762 774,760Z'}
  pics_de_zitum: {name: Pics de Zitûm, kind: wild, terrain: mountain, exploited: false, shape: 'M787,906 776,906
      763,899 753,894 746,890 738,886 730,882 724,879 719,876 716,871 713,865 710,860 707,853 702,845 705,836 708,828
      714,821 720,817 723,814 727,808 733,800 738,790 745,779 752,767 757,754 765,759 774,760 780,762 783,766 787,769
      795,775 801,778 808,777 817,780 826,783 836,781 842,783 845,787 848,790 850,795 854,801 857,809 861,818 865,828
      868,837 866,844 861,849 855,853 848,860 841,867 833,868 825,867 819,870 814,877 808,886 804,893 798,900Z'}
  pics_de_zizir: {name: Pics de Zizir, kind: wild, terrain: mountain, exploited: false, shape: 'M884,849 878,850
      875,844 871,840 868,837 865,828 861,818 857,809 854,801 850,795 848,790 853,785 855,778 858,769 863,762 868,755
      871,747 876,741 884,736 890,731 895,724 907,723 915,724 923,720 929,718 932,719 936,716 946,712 957,714 969,714
      979,712 989,713 992,720 998,722 1007,726 1014,730 1017,736 1020,742 1025,749 1024,758 1027,764 1028,770 1026,776
      1022,781 1017,785 1013,792 1009,801 1007,810 1003,821 988,825 976,828 967,829 956,828 944,830 935,833 925,837
      915,843 905,848 894,848Z'}
  port_au_havre:
    name: Port-au-Havre
    kind: city
    terrain: normal
    owner: harkienn
    exploited: true
    garrison: 4
    yields: {precious_wood: 2}
    shape: M342,306 331,303 329,294 325,284 321,276 320,267 317,260 313,253 311,245 309,238 306,231 302,226 296,219
      290,211 296,205 304,202 311,199 320,194 330,191 335,188 343,184 355,178 366,174 374,171 381,163 388,153 395,148
      401,145 409,141 418,139 419,148 422,156 425,162 428,168 432,177 435,188 437,194 438,200 443,207 448,215 451,221
      447,227 443,234 437,243 434,250 432,258 430,266 428,275 428,284 430,294 423,295 413,297 404,302 395,309 385,309
      374,306 365,305 355,305Z
  qadur:
    name: Qadur
    kind: farmland
    terrain: normal
    owner: serpent
    exploited: true
    yields: {food: 4}
    shape: M1438,1005 1433,1014 1422,1009 1416,1004 1410,999 1404,999 1399,998 1391,991 1384,986 1376,982 1368,978
      1357,975 1350,967 1343,961 1333,959 1326,953 1318,950 1327,942 1333,935 1341,931 1347,925 1353,920 1356,916
      1361,910 1365,902 1372,892 1378,882 1381,873 1384,865 1392,858 1404,858 1412,863 1420,867 1427,868 1430,871
      1436,873 1445,875 1450,877 1455,884 1463,890 1469,902 1475,914 1480,922 1484,929 1487,938 1481,944 1472,950
      1465,955 1460,961 1453,967 1448,974 1447,982 1447,990 1443,997Z
  ramat:
    name: Ramat
    kind: farmland
    terrain: normal
    owner: harondor
    exploited: true
    yields: {food: 3, horse: 1}
    shape: M1247,852 1242,861 1229,862 1217,861 1207,863 1195,862 1185,860 1179,861 1172,863 1166,864 1163,864 1158,862
      1150,861 1141,860 1134,861 1133,854 1134,846 1135,837 1129,828 1121,820 1119,814 1113,805 1106,796 1104,788
      1106,780 1105,772 1106,762 1113,763 1121,760 1128,755 1140,753 1151,752 1159,747 1164,746 1173,748 1185,747
      1195,742 1208,739 1222,737 1229,745 1234,754 1237,766 1239,773 1245,779 1249,787 1251,796 1255,803 1258,814
      1259,822 1254,831 1251,842Z
  ranmir:
    name: Ranmir
    kind: farmland
    terrain: normal
    owner: rohan
    exploited: true
    yields: {food: 2, iron: 2}
    shape: M691,225 686,231 676,231 665,231 660,228 656,224 650,222 645,216 640,212 632,210 623,206 618,206 610,205
      599,202 590,202 582,201 583,190 584,181 581,172 579,163 578,155 572,146 570,138 571,129 569,118 577,113 585,109
      589,105 593,100 598,95 602,97 607,97 618,91 630,83 641,78 654,74 666,69 669,72 671,78 681,89 690,97 696,107
      702,117 706,124 710,133 716,148 722,156 727,161 720,170 715,177 710,182 708,189 703,199 698,209 695,218Z
  ranmont:
    name: Ranmont
    kind: farmland
    terrain: normal
    owner: khand
    exploited: true
    yields: {food: 5}
    shape: M1378,232 1368,237 1365,233 1362,227 1360,223 1354,219 1347,215 1345,211 1344,204 1340,197 1342,189 1344,180
      1343,172 1345,160 1349,148 1353,138 1353,131 1354,123 1361,122 1368,123 1377,122 1384,121 1389,124 1395,127
      1400,125 1405,124 1412,127 1422,126 1431,121 1442,117 1447,119 1450,121 1449,129 1446,140 1446,149 1448,157
      1449,168 1450,177 1449,185 1449,194 1451,203 1452,210 1450,215 1450,220 1453,226 1439,226 1429,224 1421,226
      1415,229 1411,231 1409,232 1402,235 1394,236 1386,233Z
  ranwold:
    name: Ranwold
    kind: farmland
    terrain: normal
    owner: gondor
    exploited: true
    yields: {food: 4}
    shape: M905,512 902,517 892,515 886,516 880,518 871,518 863,520 857,520 849,522 840,525 835,524 828,520 820,521
      812,526 806,524 795,523 790,518 785,509 786,499 790,490 790,483 789,478 790,471 788,462 782,453 775,446 770,440
      778,436 788,433 795,429 802,422 809,414 816,409 821,405 826,398 833,395 841,402 847,410 853,417 860,423 864,430
      870,438 881,444 887,452 891,459 899,465 904,472 907,478 909,483 911,489 913,497 910,503 909,507Z
  rarun:
    name: Rarûn
    kind: farmland
    terrain: normal
    owner: nacre
    exploited: true
    yields: {food: 5}
    shape: M263,835 259,832 259,822 256,814 258,805 261,796 269,786 278,776 286,768 295,762 300,755 303,747 306,741
      311,737 312,733 315,729 320,725 326,731 334,737 345,743 353,746 359,745 368,749 377,751 382,750 387,755 393,761
      398,763 402,770 405,779 410,789 416,799 420,808 424,819 428,828 428,835 429,842 421,844 415,844 411,845 407,845
      405,843 403,844 398,849 390,853 381,854 369,856 358,860 353,862 348,864 340,866 329,871 321,866 311,862 297,855
      287,852 281,848 271,841Z
  reg_de_farah: {name: Reg de Farah, kind: wild, terrain: desert, owner: nacre, exploited: false, shape: 'M705,836
      702,845 691,845 680,843 670,842 661,842 655,839 647,835 640,832 634,826 627,826 618,828 610,825 599,825 586,826
      582,816 580,811 579,806 575,797 575,786 576,775 574,766 572,757 570,750 570,742 570,735 573,728 574,721 587,721
      597,719 604,717 612,718 620,720 626,723 634,723 646,725 659,728 668,728 679,726 687,726 693,725 700,724 712,721
      722,719 735,721 740,730 748,737 754,743 757,754 752,767 745,779 738,790 733,800 727,808 723,814 720,817 714,821
      708,828Z'}
  reg_de_sabiz: {name: Reg de Sabiz, kind: wild, terrain: desert, owner: serpent, exploited: false, shape: 'M1379,614
      1366,614 1360,608 1355,602 1349,596 1341,592 1339,586 1333,579 1323,575 1315,570 1309,564 1304,559 1302,554
      1299,550 1291,547 1287,543 1285,536 1281,530 1288,524 1296,516 1300,506 1304,498 1308,493 1312,489 1316,482
      1324,476 1331,473 1339,467 1346,460 1353,455 1363,462 1374,465 1382,470 1388,474 1398,475 1405,477 1409,479
      1416,476 1426,479 1435,480 1436,483 1439,489 1446,497 1448,504 1451,511 1448,519 1446,526 1441,535 1435,544
      1430,553 1430,558 1428,563 1427,570 1426,579 1425,590 1420,601 1412,611 1400,615 1390,614Z'}
  reg_de_sharah: {name: Reg de Sharah, kind: wild, terrain: desert, owner: serpent, exploited: false, shape: 'M1455,884
      1450,877 1456,867 1462,861 1465,854 1469,848 1473,840 1476,835 1479,829 1485,822 1492,816 1498,808 1503,800
      1506,789 1516,790 1528,793 1537,795 1547,795 1555,794 1561,794 1568,791 1576,788 1576,961 1566,962 1558,959
      1547,952 1538,950 1531,948 1521,943 1513,942 1507,943 1500,940 1493,938 1487,938 1484,929 1480,922 1475,914
      1469,902 1463,890Z'}
  saluk:
    name: Salûk
    kind: farmland
    terrain: normal
    owner: harad
    exploited: true
    yields: {food: 4}
    shape: M1002,1087 977,1087 969,1081 964,1073 960,1068 953,1062 946,1055 942,1051 935,1045 927,1042 919,1040
      913,1032 908,1026 908,1022 907,1012 906,1004 903,997 897,990 903,983 909,977 914,975 916,973 914,968 912,959
      914,949 923,946 933,948 939,948 948,947 957,948 962,949 965,950 971,951 976,951 985,952 997,952 996,963 993,972
      995,981 993,990 989,998 990,1007 995,1014 994,1020 995,1026 999,1036 998,1045 995,1057 998,1068 999,1077Z
  selhelm:
    name: Selhelm
    kind: farmland
    terrain: normal
    owner: gondor
    exploited: true
    yields: {food: 2, iron: 1}
    shape: M1162,316 1159,326 1153,330 1147,336 1142,338 1138,338 1133,337 1122,333 1113,331 1105,331 1095,329 1084,326
      1076,326 1075,318 1073,307 1070,297 1066,288 1064,276 1061,264 1053,251 1048,240 1048,234 1055,229 1062,227
      1071,224 1083,219 1089,212 1092,207 1096,201 1108,204 1118,205 1127,211 1135,218 1142,222 1149,223 1157,226
      1164,228 1171,230 1179,232 1179,241 1177,251 1176,261 1179,269 1180,279 1179,287 1177,295 1175,302 1168,309Z
  selmont:
    name: Selmont
    kind: farmland
    terrain: normal
    owner: rohan
    exploited: true
    yields: {food: 3, horse: 1}
    shape: M1090,182 1094,192 1096,201 1092,207 1089,212 1083,219 1071,224 1062,227 1055,229 1048,234 1037,233 1025,229
      1015,227 1009,227 1001,225 993,224 986,223 975,218 964,213 960,210 960,209 961,204 959,200 955,197 951,197
      948,198 945,196 942,191 942,185 943,178 945,169 948,162 948,156 951,149 953,143 959,142 969,140 982,136 990,130
      998,123 1009,114 1018,107 1024,99 1031,94 1039,90 1048,95 1057,100 1066,105 1072,109 1077,114 1083,120 1086,127
      1086,136 1090,144 1092,153 1087,163 1085,172Z
  shadur:
    name: Shadur
    kind: farmland
    terrain: normal
    owner: harondor
    exploited: true
    yields: {food: 3, gold: 1}
    shape: M1151,618 1141,620 1133,613 1127,609 1120,606 1114,599 1110,592 1107,586 1101,581 1094,575 1086,573 1087,563
      1087,554 1085,544 1082,535 1083,526 1086,517 1088,508 1092,499 1103,499 1113,497 1122,497 1130,499 1139,498
      1146,498 1155,499 1166,504 1176,505 1185,502 1195,501 1204,500 1214,494 1225,492 1235,494 1243,495 1250,496
      1254,507 1259,514 1263,522 1268,530 1261,537 1255,542 1253,546 1249,549 1244,555 1243,562 1240,572 1232,584
      1228,595 1227,603 1223,606 1221,611 1224,616 1223,622 1217,623 1210,622 1201,620 1193,621 1186,621 1178,621
      1169,620 1160,618Z
  shashad:
    name: Shashad
    kind: farmland
    terrain: normal
    owner: harad
    exploited: true
    yields: {food: 3, gold: 1}
    shape: M897,990 892,991 879,989 867,985 858,982 846,982 837,979 832,976 827,974 818,968 809,964 796,958 792,952
      786,944 785,936 781,929 779,921 777,913 776,906 787,906 798,900 804,893 808,886 814,877 819,870 825,867 833,868
      841,867 848,860 855,853 861,849 866,844 868,837 871,840 875,844 878,850 880,859 884,866 889,871 896,878 902,885
      904,893 905,901 906,912 907,925 910,939 914,949 912,959 914,968 916,973 914,975 909,977 903,983Z
  suhir:
    name: Suhir
    kind: farmland
    terrain: normal
    owner: harondor
    exploited: true
    yields: {food: 4}
    draught: food
    shape: M826,628 820,627 815,616 813,608 806,602 798,596 795,587 793,580 789,575 788,570 787,562 783,557 781,553
      787,547 789,540 788,533 791,528 795,523 806,524 812,526 820,521 828,520 835,524 840,525 849,522 857,520 863,520
      871,518 880,518 886,516 892,515 902,517 907,524 913,531 915,539 913,546 913,554 914,561 909,566 899,573 890,581
      889,590 888,599 886,608 883,614 879,620 873,628 865,637 859,644 854,649 847,644 841,641 835,639 830,632Z
  suzir:
    name: Suzir
    kind: city
    terrain: normal
    owner: harondor
    exploited: true
    garrison: 4
    yields: {lion_fur: 2}
    shape: M991,705 989,713 979,712 969,714 957,714 946,712 936,716 932,719 929,718 923,720 915,724 907,723 895,724
      890,718 885,710 879,700 873,693 866,681 860,668 856,659 854,649 859,644 865,637 873,628 879,620 883,614 886,608
      888,599 889,590 890,581 899,573 909,566 914,561 919,565 928,569 938,576 946,585 952,593 962,597 973,602 979,608
      987,611 995,616 993,626 991,634 989,641 987,648 986,657 987,667 987,676 990,683 991,690 990,697Z
  tamat:
    name: Tamat
    kind: farmland
    terrain: normal
    owner: harad
    exploited: true
    yields: {food: 2, iron: 2}
    shape: M1136,1006 1138,997 1145,1001 1150,1001 1155,1003 1161,1004 1170,1005 1182,1009 1193,1007 1202,1010 1211,1014
      1219,1014 1225,1014 1231,1017 1237,1021 1243,1023 1252,1025 1264,1029 1268,1038 1270,1048 1271,1058 1272,1067
      1271,1077 1269,1087 1110,1087 1110,1079 1109,1069 1110,1060 1113,1052 1116,1044 1119,1039 1125,1032 1131,1024
      1133,1015Z
  thalduin:
    name: Thalduin
    kind: farmland
    terrain: normal
    exploited: false
    yields: {food: 2, horse: 1}
    shape: M1462,116 1450,121 1447,119 1442,117 1442,107 1440,98 1439,89 1437,78 1435,67 1434,56 1434,44 1436,33
      1434,25 1436,16 1439,8 1435,0 1576,0 1576,96 1567,95 1557,94 1550,98 1544,101 1535,101 1524,106 1516,108 1506,108
      1497,112 1491,113 1484,113 1473,113Z
  thalrond:
    name: Thalrond
    kind: farmland
    terrain: normal
    owner: rohan
    exploited: true
    yields: {food: 5}
    shape: M849,215 850,221 852,226 848,228 842,235 841,236 835,243 834,245 831,253 825,260 815,267 814,267 806,274
      805,275 797,284 796,284 791,291 787,292 781,293 778,292 774,289 769,287 760,286 759,286 749,286 748,286 739,286
      731,286 729,287 721,288 717,290 714,292 708,293 706,286 708,277 707,268 704,260 702,253 697,247 689,239 686,231
      691,225 695,218 698,209 703,199 708,189 710,182 715,177 720,170 727,161 740,161 755,164 769,164 783,162 792,157
      803,153 814,152 822,149 831,144 837,151 840,162 843,173 848,182 851,189 850,199 849,208Z
  verdir:
    name: Verdir
    kind: farmland
    terrain: normal
    owner: gondor
    exploited: true
    yields: {food: 3, horse: 1}
    shape: M1098,434 1088,437 1086,430 1085,424 1081,418 1079,412 1078,404 1073,397 1065,392 1063,387 1061,379 1057,370
      1054,362 1049,352 1052,348 1058,346 1064,341 1069,333 1076,326 1084,326 1095,329 1105,331 1113,331 1122,333
      1133,337 1138,338 1142,338 1147,336 1153,330 1159,326 1162,336 1169,342 1176,348 1183,352 1187,357 1194,362
      1198,368 1192,372 1187,376 1177,382 1165,387 1156,393 1150,399 1143,406 1137,413 1133,419 1127,425 1116,429
      1107,431Z
  verhelm:
    name: Verhelm
    kind: farmland
    terrain: normal
    owner: rohan
    exploited: true
    yields: {iron: 3}
    shape: M577,113 569,118 566,113 566,109 562,103 557,96 552,93 545,88 539,83 534,79 530,75 527,70 525,67 525,58
      524,47 524,38 522,29 520,20 520,10 520,0 689,0 689,8 686,15 682,23 679,33 677,40 674,47 669,54 667,61 666,69
      654,74 641,78 630,83 618,91 607,97 602,97 598,95 593,100 589,105 585,109Z
  wendale:
    name: Wendale
    kind: farmland
    terrain: normal
    owner: harkienn
    exploited: true
    yields: {food: 4}
    shape: M494,380 486,381 486,374 479,364 469,356 464,352 459,344 449,335 446,327 443,320 438,310 434,301 430,294
      428,284 428,275 430,266 432,258 434,250 437,243 443,234 447,227 451,221 460,223 470,221 480,220 491,219 500,219
      509,221 518,222 527,221 538,223 551,223 561,224 564,234 568,244 574,251 578,257 580,263 580,271 580,279 578,286
      575,294 574,303 576,312 576,322 579,330 574,335 569,339 564,343 559,348 554,353 551,360 548,369 541,372 533,374
      525,379 517,381 509,380 503,380 500,381Z
  wenwen:
    name: Wenwen
    kind: farmland
    terrain: normal
    exploited: false
    yields: {gold: 1, iron: 1}
    shape: M1103,499 1092,499 1090,488 1090,481 1089,474 1086,468 1084,461 1084,452 1086,443 1088,437 1098,434 1107,431
      1116,429 1127,425 1133,419 1137,413 1143,406 1150,399 1156,393 1165,387 1177,382 1187,376 1192,372 1198,368
      1204,370 1208,369 1209,375 1211,382 1213,389 1216,395 1221,403 1222,414 1224,425 1229,437 1232,446 1232,454
      1238,463 1243,471 1247,480 1249,487 1250,496 1243,495 1235,494 1225,492 1214,494 1204,500 1195,501 1185,502
      1176,505 1166,504 1155,499 1146,498 1139,498 1130,499 1122,497 1113,497Z
  zamun:
    name: Zamun
    kind: city
    terrain: normal
    owner: serpent
    exploited: true
    garrison: 4
    yields: {spices: 2}
    shape: M1357,781 1352,780 1349,774 1345,768 1341,758 1338,748 1333,739 1325,733 1320,722 1320,712 1318,704 1311,700
      1310,694 1313,688 1317,682 1321,675 1327,668 1335,659 1340,650 1345,639 1351,630 1358,622 1362,618 1366,614
      1379,614 1390,614 1400,615 1412,611 1418,613 1425,616 1435,618 1442,624 1449,631 1460,634 1471,638 1478,647
      1486,654 1482,665 1479,673 1476,682 1470,690 1466,699 1462,708 1459,717 1456,725 1454,733 1449,743 1436,749
      1425,754 1416,755 1406,756 1397,760 1387,766 1380,765 1374,767 1366,775Z
  zazir:
    name: Zazir
    kind: farmland
    terrain: normal
    owner: serpent
    exploited: false
    yields: {iron: 2}
    shape: M1308,954 1318,950 1326,953 1333,959 1343,961 1350,967 1357,975 1368,978 1376,982 1384,986 1391,991 1399,998
      1404,999 1410,999 1416,1004 1422,1009 1433,1014 1432,1023 1430,1031 1428,1040 1428,1049 1429,1059 1430,1069
      1432,1079 1436,1087 1269,1087 1271,1077 1272,1067 1271,1058 1270,1048 1268,1038 1264,1029 1269,1024 1276,1020
      1279,1013 1284,1006 1289,999 1291,990 1291,980 1293,972 1295,965 1298,957Z
  zukesh:
    name: Zukesh
    kind: farmland
    terrain: normal
    owner: nacre
    exploited: true
    yields: {food: 4}
    shape: M540,967 529,967 520,965 511,964 504,962 500,962 495,962 488,959 484,958 478,956 480,948 478,941 478,935
      475,930 471,920 471,909 471,900 465,892 464,884 461,876 453,865 449,857 447,850 457,848 467,847 476,844 482,841
      490,840 499,835 512,825 525,819 535,814 545,807 556,802 566,800 570,797 575,797 579,806 580,811 582,816 586,826
      586,837 586,848 589,859 591,866 592,873 591,880 588,888 584,897 582,906 578,915 577,926 579,939 578,953 573,963
      568,966 559,965 550,965Z
borders:
- [baie_de_kibiz, baie_de_radur]
- [bas_ranneth, moyen_ranneth]
- [bashad, dahir, bridge]
- [bashad, fahara]
- [bashad, nushad]
- [belmark, marneth]
- [belrond, falwen]
- [belrond, haut_ranneth]
- [belrond, meldale]
- [belrond, minas_tirith]
- [belrond, selhelm]
- [bois_de_garholt, bois_de_pelwold]
- [bois_de_garholt, bois_de_torneth]
- [bois_de_garholt, foret_de_marmark]
- [bois_de_garholt, verhelm]
- [bois_de_pelwold, mer_de_norlas]
- [bois_de_torneth, port_au_havre]
- [bois_de_torneth, ranmir]
- [bois_de_torneth, verhelm]
- [bois_de_torneth, wendale]
- [bouches_du_ranneth, bas_ranneth]
- [brenneth, belmark]
- [brenneth, meldir]
- [brenneth, ranmont]
- [brenneth, thalduin]
- [dahir, golfe_de_djarim]
- [dahir, nushad, river]
- [dashad, kirun]
- [dashad, nudur]
- [dashad, shashad]
- [djabar, mer_de_muhara]
- [djabar, murun]
- [djabar, nuzir, river]
- [djabar, zukesh, bridge]
- [dunes_de_dahara, kirun]
- [dunes_de_dahara, makesh]
- [dunes_de_dahara, pics_de_zizir]
- [dunes_de_suhara, dunes_de_dahara]
- [dunes_de_suhara, kirun]
- [dunes_de_suhara, monts_zumun]
- [dunes_de_suhara, oasis_de_khamun]
- [dunes_de_suhara, ramat]
- [dunes_de_suhara, shadur]
- [dunes_de_surah, jungle_de_muhir]
- [dunes_de_surah, jungle_de_tazan]
- [dunes_de_surah, monts_zumun]
- [dunes_de_surah, oasis_de_dazan]
- [dunes_de_surah, qadur]
- [dunes_de_surah, ramat]
- [dunes_de_surah, zazir]
- [dunhelm, belrond, bridge]
- [dunhelm, edoras]
- [dunhelm, halmark]
- [dunhelm, haut_ranneth]
- [dunhelm, lordir]
- [dunhelm, meldale, river]
- [dunhelm, selmont, river]
- [dunhelm, thalrond]
- [dunmark, friche_de_corlond]
- [dunmark, pics_de_peldir]
- [edoras, halmark]
- [edoras, ranmir]
- [fahara, bouches_du_ranneth]
- [fahara, golfe_de_qarah]
- [falwen, makesh]
- [falwen, minas_tirith]
- [falwen, wenwen]
- [foret_de_marmark, bois_de_pelwold]
- [foret_de_marmark, mer_de_norlas]
- [foret_de_randale, dunmark]
- [foret_de_randale, friche_de_corlond]
- [foret_de_randale, hallond]
- [golfe_de_djarim, baie_de_kibiz]
- [golfe_de_kihir, baie_de_kibiz]
- [golfe_de_kihir, golfe_de_melwold]
- [golfe_de_kihir, golfe_de_pelwen]
- [golfe_de_melwold, golfe_de_falrond]
- [golfe_de_melwold, golfe_de_pelwen]
- [golfe_de_pelwen, golfe_de_falrond]
- [golfe_de_qarah, baie_de_kibiz]
- [golfe_de_qarah, bouches_du_ranneth]
- [golfe_de_qarah, golfe_de_djarim]
- [golfe_de_qarah, golfe_de_falrond]
- [golfe_de_qarah, golfe_de_kihir]
- [golfe_de_qarah, golfe_de_melwold]
- [jabiz, jungle_de_marah]
- [jabiz, jungle_de_sarim]
- [jabiz, murun, bridge]
- [jabiz, pics_de_zitum]
- [jabiz, shashad]
- [jungle_de_marah, murun]
- [jungle_de_muhir, kirun]
- [jungle_de_muhir, nudur]
- [jungle_de_muhir, ramat]
- [jungle_de_sarim, jungle_de_marah]
- [jungle_de_sarim, shashad]
- [jungle_de_tazan, jungle_de_muhir]
- [jungle_de_tazan, nudur]
- [jungle_de_tazan, zazir]
- [linduin, bas_ranneth]
- [linduin, meldale]
- [linduin, minas_tirith]
- [linduin, moyen_ranneth]
- [linduin, mumat]
- [linduin, ranwold]
- [linduin, thalrond, bridge]
- [lingond, belmark]
- [lingond, linholt]
- [lingond, marneth]
- [lingond, marrond]
- [linholt, dunmark]
- [linholt, marrond]
- [linholt, pics_de_peldir]
- [lordir, hallond]
- [lordir, halmark]
- [madur, jungle_de_sarim]
- [madur, saluk]
- [makesh, ranwold]
- [marrond, oasis_de_khamun]
- [marrond, wenwen]
- [meldale, haut_ranneth]
- [meldale, moyen_ranneth]
- [meldir, belmark]
- [meldir, lingond]
- [meldir, linholt]
- [meldir, ranmont]
- [mellond, dunmark]
- [mellond, foret_de_randale]
- [mellond, hallond, river]
- [mellond, pics_de_peldir]
- [mellond, selhelm]
- [melneth, bas_ranneth]
- [melneth, bois_de_torneth]
- [melneth, linduin, river]
- [melneth, ranmir]
- [melneth, thalrond]
- [melneth, wendale]
- [mer_de_muhara, baie_de_kibiz]
- [mer_de_muhara, baie_de_radur]
- [mer_de_norlas, golfe_de_falrond]
- [mer_de_norlas, golfe_de_pelwen]
- [minas_tirith, makesh]
- [minas_tirith, meldale]
- [minas_tirith, ranwold]
- [monts_marim, jabiz]
- [monts_marim, murun, river]
- [monts_marim, pics_de_zitum]
- [monts_marim, reg_de_farah]
- [monts_marim, zukesh]
- [monts_zikesh, qadur]
- [monts_zikesh, reg_de_sharah]
- [monts_zikesh, zazir]
- [monts_zumun, oasis_de_dazan]
- [monts_zumun, oasis_de_khamun]
- [monts_zumun, ramat]
- [monts_zumun, zamun]
- [moyen_ranneth, haut_ranneth]
- [mumat, bouches_du_ranneth]
- [mumat, fahara]
- [norgond, bas_ranneth]
- [norgond, bouches_du_ranneth]
- [norgond, fahara, river]
- [norgond, golfe_de_qarah]
- [norgond, linduin, river]
- [norgond, melneth]
- [norgond, mumat, bridge]
- [norgond, wendale]
- [nudur, kirun]
- [nukesh, bashad]
- [nukesh, fahara]
- [nukesh, mumat]
- [nukesh, suhir]
- [nushad, fahara]
- [nushad, golfe_de_djarim]
- [nushad, golfe_de_qarah]
- [nuzir, dahir]
- [nuzir, mer_de_muhara]
- [nuzir, rarun]
- [oasis_de_dazan, reg_de_sharah]
- [oasis_de_dazan, zamun]
- [oasis_de_kharim, oasis_de_dazan]
- [oasis_de_kharim, reg_de_sharah]
- [oasis_de_kharim, zamun]
- [oasis_de_mabar, marneth]
- [oasis_de_mabar, oasis_de_kharim]
- [oasis_de_mabar, reg_de_sabiz]
- [oasis_de_mabar, zamun]
- [pics_de_peldir, marrond]
- [pics_de_peldir, wenwen]
- [pics_de_sahir, nukesh, river]
- [pics_de_sahir, pics_de_zitum]
- [pics_de_sahir, pics_de_zizir]
- [pics_de_sahir, reg_de_farah]
- [pics_de_sahir, suhir]
- [pics_de_zitum, pics_de_zizir]
- [pics_de_zitum, reg_de_farah]
- [pics_de_zitum, shashad]
- [pics_de_zizir, dashad]
- [pics_de_zizir, kirun]
- [pics_de_zizir, shashad]
- [port_au_havre, bois_de_pelwold]
- [port_au_havre, golfe_de_falrond]
- [qadur, oasis_de_dazan]
- [qadur, reg_de_sharah]
- [qadur, zazir]
- [ramat, kirun]
- [ranmont, dunmark]
- [ranmont, friche_de_corlond]
- [ranmont, linholt]
- [ranwold, mumat]
- [rarun, baie_de_kibiz]
- [rarun, dahir]
- [rarun, golfe_de_djarim]
- [rarun, mer_de_muhara]
- [reg_de_farah, bashad, river]
- [reg_de_farah, dahir]
- [reg_de_sabiz, lingond]
- [reg_de_sabiz, marneth]
- [reg_de_sabiz, marrond]
- [reg_de_sabiz, oasis_de_khamun]
- [reg_de_sabiz, zamun]
- [saluk, dashad]
- [saluk, nudur]
- [saluk, shashad]
- [selhelm, pics_de_peldir]
- [selmont, belrond]
- [selmont, hallond, bridge]
- [selmont, lordir, river]
- [selmont, mellond]
- [selmont, selhelm]
- [shadur, dunes_de_dahara]
- [shadur, makesh]
- [shadur, marrond]
- [shadur, oasis_de_khamun]
- [shadur, wenwen]
- [suhir, makesh]
- [suhir, mumat]
- [suhir, ranwold]
- [suzir, dunes_de_dahara]
- [suzir, makesh]
- [suzir, pics_de_sahir]
- [suzir, pics_de_zizir]
- [suzir, suhir]
- [tamat, jungle_de_tazan]
- [tamat, nudur]
- [tamat, zazir]
- [thalduin, friche_de_corlond]
- [thalrond, edoras]
- [thalrond, meldale, river]
- [thalrond, moyen_ranneth]
- [thalrond, ranmir]
- [verdir, belrond]
- [verdir, falwen]
- [verdir, pics_de_peldir]
- [verdir, selhelm]
- [verdir, wenwen]
- [verhelm, edoras]
- [verhelm, ranmir]
- [wendale, golfe_de_falrond]
- [wendale, golfe_de_qarah]
- [wendale, port_au_havre]
- [zamun, oasis_de_khamun]
- [zukesh, dahir]
- [zukesh, murun, river]
- [zukesh, nuzir]
- [zukesh, reg_de_farah]
table: {turn: 3, phase: setup}
claims:
- {at: selmont, by: khand, deed: pillage}
battles:
  selmont:
    attacker: khand
    defender: rohan
    opening: surprise
    power: {attacker: 7, defender: 9}
    breakdown:
      attacker: {massed: 1, units: 6}
      defender: {massed: 1, units: 8}
  tamat:
    attacker: serpent
    defender: harad
    opening: frontal
    power: {attacker: 6, defender: 10}
    breakdown:
      attacker: {units: 6}
      defender: {massed: 1, pikes: 1, units: 8}
outcomes:
- at: shadur
  turn: 2
  winners: [gondor]
  losers: [harondor]
  losses:
    harondor: {light_infantry: 1}
pictures: {k2a4502bc3abf: UklGRo4BAABXRUJQVlA4IIIBAACQGwCdASoAAQABPlEokEajoq2hoCh5sAoJaW7gK78A/APsjyq+JP/4f/T8P/WAfYht3+3/P/9P9z/sx3wB8Z9f+nm7+ACmpFIpFIpFIo9o3AZFIpFIpFHtEaTBRSKRSKRSKPaMx7p33a7Xa7Xa5lbVW7Xa7Xa7XMraq3a7Xa7Xa5lbVW7Xa7Xa7XMraq3a7Xa7Xa5m33Cf77fb7fb7faNFyvprvwvH4/H479hh9M7Q1o1XM5nMpxuAyKRSKRSKPaNwGRSKRSKRR7RuAyKRSKRSKPaNwGRSKRSKRR7RuAyKRSKRSKPUAP78nNCoIwyrhW/gpN1E4Hnxs3tgdYf87qZqwp8QOZXqBxgYHkAAdqOOY+LB3Xh975nJJefmV+tIMF21r84580HXOhgAiMzm0gMvu0BXhmT6gwXYoaGGVjP4DDzXApnRuwzzAF9cyjAwPIAA7UccqJ4cdeH3tQSAuTn5lfrSDBdta/OOfNB1zoYAIjM5tIDL7tAV4Zk+oMF2KFWAAA==}
