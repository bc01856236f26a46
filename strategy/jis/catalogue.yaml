# The rulebook of the Jeu d'influence stratégique, v. 2022.1. Campaigns rest on it, so it never changes.
goods:
  florin: {name: florin, plural: florins, icon: florin}
  iron:
    name: {fr: fer, en: iron}
    plural: {fr: fers, en: iron}
    label: {fr: Fer, en: Iron}
    icon: iron
  leather:
    name: {fr: cuir, en: leather}
    plural: {fr: cuirs, en: leather}
    label: {fr: Cuir, en: Leather}
    icon: leather
  ration: {name: ration, plural: rations, icon: ration}
  wood: {name: {fr: bois, en: wood}, icon: wood}
  stone:
    name: {fr: pierre, en: stone}
    plural: {fr: pierres, en: stone}
    label: {fr: Pierre, en: Stone}
    icon: stone
  rope:
    name: {fr: corde, en: rope}
    plural: {fr: cordes, en: ropes}
    label: {fr: Corde, en: Rope}
    icon: rope
  common_plant:
    name: {fr: plante commune, en: common plant}
    plural: {fr: plantes communes, en: common plants}
    icon: common_plant
  rare_plant:
    name: {fr: plante rare, en: rare plant}
    plural: {fr: plantes rares, en: rare plants}
    icon: rare_plant

specialisations:
  headquarters:
    name: {fr: Quartier général, en: Headquarters}
    icon: headquarters
    modifiers: [{effect: influence, size: 1}]
  improved_defence:
    name: {fr: Défense améliorée, en: Improved defence}
    icon: improved_defence
    modifiers: [{effect: defence_die, size: 1, when: {position: own_camp}}]
  holy_place:
    name: {fr: Lieu saint, en: Holy place}
    icon: holy_place
    modifiers: [{effect: attack_die, size: 1, when: {against: undead}}]
  smugglers_den:
    name: {fr: Repaire de contrebandier, en: Smugglers' den}
    icon: smugglers_den
    safe_probe: true
  mage_tower:
    name: {fr: Tour de mage, en: Mage tower}
    icon: mage_tower
    modifiers:
      - {effect: attack_die, size: 1, when: {walls: none}}
      - {effect: attack_die, size: -1, when: {against: red_tribunal}, key: mages_falter}
      - {effect: defence_die, size: -1, when: {against: red_tribunal}, key: mages_falter}
  farm: {name: {fr: Ferme, en: Farm}, icon: farm, produce: {leather: 1, ration: 1}}
  garden: {name: {fr: Jardin, en: Garden}, icon: garden, produce: {common_plant: 2, rare_plant: 1}}
  mine: {name: Mine, icon: mine, produce: {iron: 1, stone: 1}}
  sawmill: {name: {fr: Scierie, en: Sawmill}, icon: sawmill, produce: {wood: 1, rope: 1}}
  trade_kiosk:
    name: {fr: Kiosque de commerce, en: Trade kiosk}
    icon: trade_kiosk
    cost: {influence: 2}
    die: 6
    per_pip: {florin: 15}

terrains:
  wild:
    name: {fr: Territoire sauvage, en: Wild}
    symbol: "."
    look: woods
    encounters: [0, 0, 0, 0, 0, 0, 1, 1, 1, 2]
    camp_site: true
  road: {name: {fr: Route, en: Road}, symbol: "=", look: road}
  river: {name: {fr: Rivière, en: River}, symbol: "~", look: river, extra_cost: 1}
  port: {name: Port, symbol: P, look: harbour, icon: anchor, harbour: true}
  village: {name: Village, symbol: V, look: village}
  impassable: {name: {fr: Inaccessible, en: Impassable}, symbol: "#", look: sea_or_peaks, impassable: true}

traits:
  undead: {name: {fr: Morts-vivants, en: Undead}, icon: skull, emblem: skull}
  red_tribunal: {name: {fr: Tribunal rouge, en: Red Tribunal}, icon: scales, emblem: scales}

orders:
  train:
    name: {fr: Entraîner une patrouille, en: Train a patrol}
    icon: patrol
    cost: {influence: 1, iron: 1, leather: 1, ration: 1}
  fortify:
    name: {fr: Fortifier le camp, en: Fortify the camp}
    icon: fortification
    cost: {influence: 1}
  tax:
    name: {fr: Lever des impôts, en: Levy taxes}
    icon: florin
    cost: {influence: 1}
  use:
    name: {fr: Utiliser une spécialisation, en: Use a specialisation}
    icon: camp
  move:
    name: {fr: Déplacer, en: Move}
    icon: patrol
    cost: {influence: 1}
  sail:
    name: {fr: Prendre un bateau, en: Take a boat}
    icon: boat
    cost: {influence: 2}
  probe:
    name: {fr: Sonder, en: Probe}
    icon: eye
    cost: {influence: 1}
  pledge: {name: {fr: S’engager dans une guerre commune, en: Pledge to a joint attack}}
  unpledge: {name: {fr: Reprendre l’engagement, en: Take the pledge back}}
  end_turn: {name: {fr: Finir le tour, en: End the turn}}
  delay: {name: {fr: Retarder le tour, en: Delay the turn}}
  resume: {name: {fr: Jouer ensuite, en: Play next}}
  found_camp: {name: {fr: Fonder un camp, en: Found a camp}}
  give: {name: {fr: Faire un don, en: Give goods}}
  stance: {name: {fr: Choisir ce que le camp sacrifie d’abord, en: Choose what the camp gives up first}}
  fight: {name: {fr: Donner l’assaut, en: Fight a round}}
  choose_losses: {name: {fr: Choisir les pertes, en: Choose the losses}}
  truce: {name: {fr: Proposer une trêve, en: Offer a truce}}
  retreat: {name: {fr: Battre en retraite, en: Retreat}}
  let_go: {name: {fr: Les laisser partir, en: Let them go}}
  parting_roll: {name: {fr: Lancer l’ultime jet, en: Take a parting roll}}
  withdraw: {name: {fr: Se replier, en: Withdraw}}
  pillage: {name: {fr: Piller, en: Pillage}}
  share_losses: {name: {fr: Partager les pertes, en: Share the losses}}
  ally: {name: {fr: Proposer une alliance, en: Offer an alliance}}
  decline_alliance: {name: {fr: Décliner ou retirer une offre d’alliance, en: Decline or take back an offer of alliance}}
  break_alliance: {name: {fr: Rompre une alliance, en: Break an alliance}}
  request: {name: {fr: Demander à l’ORGA, en: Ask the ORGA}}
  house_action: {name: {fr: Toute action maison, en: Any house action}}

numbers:
  title_notoriety:
    name: {fr: Notoriété requise pour fonder un camp, en: Notoriety needed to found a camp}
    value: 5
  first_camp_level:
    name: {fr: Niveau d’un nouveau camp, en: Level of a new camp}
    value: 3
  levels_per_specialisation:
    name: {fr: Niveaux de camp par spécialisation, en: Camp levels for each specialisation}
    value: 3
  materials:
    name: {fr: Matériaux pour fortifier, en: Materials for fortifying}
    value: [wood, stone]
  materials_per_level:
    name: {fr: "De chaque matériau, par niveau à atteindre", en: "Of each material, for each level of the new camp"}
    value: 2
  tax_good:
    name: {fr: Ressource que rapportent les impôts, en: Good that taxes bring}
    value: florin
  tax_per_level:
    name: {fr: Impôts par niveau de camp, en: Taxes for each level of the camp}
    value: 5
  tax_increase:
    name: {fr: PI en plus par levée déjà faite dans la séance, en: Extra PI for each earlier levy of the session}
    value: 1
  diagonal_cost:
    name: {fr: PI en plus pour un pas en diagonale, en: Extra PI for a diagonal step}
    value: 1
  partner_cost:
    name: {fr: PI payés par chaque partenaire d’une guerre commune, en: PI paid by each partner in a joint war}
    value: 1
  attack_dice:
    name: {fr: Dés d’attaque au plus, en: Most dice in attack}
    value: 3
  defence_dice:
    name: {fr: Dés de défense au plus, en: Most dice in defence}
    value: 2
  wall_loot:
    name: {fr: Butin au choix pour une fortification, en: Choice of loot for a fortification}
    value: [wood, stone]
  loot_per_wall:
    name: {fr: Butin par fortification détruite, en: Loot for each fortification destroyed}
    value: 1
  patrol_loot:
    name: {fr: Butin au choix pour une patrouille, en: Choice of loot for a patrol}
    value: [iron, leather, ration]
  loot_per_patrol:
    name: {fr: Butin par patrouille vaincue, en: Loot for each patrol destroyed}
    value: 1
