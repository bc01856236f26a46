# The rulebook of Les Cendres du Harad. Campaigns stay on it, so its figures never change once released.
goods:
  crown:
    name: {fr: couronne, en: crown}
    plural: {fr: couronnes, en: crowns}
    icon: crown
  food:
    name: {fr: nourriture, en: food}
    plural: {fr: nourritures, en: food}
    label: {fr: Nourriture, en: Food}
    icon: food
  iron:
    name: {fr: fer, en: iron}
    plural: {fr: fers, en: iron}
    label: {fr: Fer, en: Iron}
    icon: iron
  gold:
    name: {fr: or, en: gold}
    plural: {fr: ors, en: gold}
    label: {fr: Or, en: Gold}
    icon: gold
    tags: [bullion]
    converts_to: {crown: 100}
  horse:
    name: {fr: cheval, en: horse}
    plural: {fr: chevaux, en: horses}
    icon: horse
    converts_to: {food: 3}
  amber:
    name: {fr: ambre, en: amber}
    plural: {fr: ambres, en: amber}
    label: {fr: Ambre, en: Amber}
    icon: amber
    tags: [luxury]
  wine:
    name: {fr: vin, en: wine}
    plural: {fr: vins, en: wine}
    label: {fr: Vin, en: Wine}
    icon: wine
    tags: [luxury]
  lion_fur:
    name: {fr: fourrure de lion, en: lion fur}
    plural: {fr: fourrures de lion, en: lion furs}
    label: {fr: Fourrure de lion blanc, en: White lion fur}
    icon: lion_fur
    tags: [luxury]
  spices:
    name: {fr: épice, en: spice}
    plural: {fr: épices, en: spices}
    icon: spices
    tags: [luxury]
  ivory:
    name: {fr: ivoire, en: ivory}
    plural: {fr: ivoires, en: ivory}
    label: {fr: Ivoire de Mumakil, en: Mûmak ivory}
    icon: ivory
    tags: [luxury]
  precious_wood:
    name: {fr: bois précieux, en: precious wood}
    icon: precious_wood
    tags: [luxury]
  pearls:
    name: {fr: perle, en: pearl}
    plural: {fr: perles, en: pearls}
    label: {fr: Nacre et perles, en: Nacre and pearls}
    icon: pearls
    tags: [luxury]
  jade:
    name: {fr: jade, en: jade}
    plural: {fr: jades, en: jade}
    label: {fr: Jade, en: Jade}
    icon: jade
    tags: [luxury]

units:
  light_infantry:
    name: {fr: inf. légère, en: light infantry}
    plural: {fr: inf. légères, en: light infantry}
    label: {fr: Infanterie légère, en: Light infantry}
    icon: light_infantry
    tags: [infantry, levy]
    cost: {iron: 1, food: 1}
    upkeep: {food: 1}
    pace: 1
    forced_pace: 2
    power: 1
    rank: 1
    upgrades_to: [heavy_infantry, light_cavalry, heavy_cavalry]
    modifiers: [{key: massed, effect: power, size: 1, per: 3}]
    on_board: light_infantry
  heavy_infantry:
    name: {fr: inf. lourde, en: heavy infantry}
    plural: {fr: inf. lourdes, en: heavy infantry}
    label: {fr: Infanterie lourde, en: Heavy infantry}
    icon: heavy_infantry
    tags: [infantry]
    cost: {iron: 3, food: 1}
    upkeep: {food: 1}
    pace: 1
    forced_pace: 2
    power: 2
    rank: 2
    upgrades_to: [heavy_cavalry]
    modifiers: [{key: pikes, effect: power, size: 1, capped: true, when: {against: skirmisher}}]
    on_board: heavy_infantry
  light_cavalry:
    name: {fr: cav. légère, en: light cavalry}
    plural: {fr: cav. légères, en: light cavalry}
    label: {fr: Cavalerie légère, en: Light cavalry}
    icon: light_cavalry
    tags: [mounted, skirmisher]
    cost: {horse: 1, iron: 1, food: 2}
    upkeep: {food: 2}
    pace: 2
    forced_pace: 4
    power: 2
    rank: 3
    upgrades_to: [heavy_cavalry]
    never_caught: true
    on_board: light_cavalry
  heavy_cavalry:
    name: {fr: cav. lourde, en: heavy cavalry}
    plural: {fr: cav. lourdes, en: heavy cavalry}
    label: {fr: Cavalerie lourde, en: Heavy cavalry}
    icon: heavy_cavalry
    tags: [mounted]
    cost: {horse: 1, iron: 3, food: 2}
    upkeep: {food: 2}
    pace: 2
    forced_pace: 3
    power: 3
    rank: 4
    modifiers: [{effect: charge, size: 1, per: 2, when: {against: levy}}]
    on_board: heavy_cavalry
  scout:
    name: {fr: éclaireur, en: scout}
    plural: {fr: éclaireurs, en: scouts}
    icon: scout
    tags: [scouting]
    cost: {gold: 1, iron: 1, horse: 1}
    pace: 3
    forced_pace: 5
    power: 0
  spy_network:
    name: {fr: réseau d’espions, en: spy network}
    plural: {fr: réseaux d’espions, en: spy networks}
    label: {fr: Réseau d’espions, en: Spy network}
    icon: spy_network
    tags: [spying]
    cost: {gold: 3, crown: 1000}
    pace: 0
    power: 0
  fishing_boat:
    name: {fr: navire de pêche, en: fishing boat}
    plural: {fr: navires de pêche, en: fishing boats}
    label: {fr: Navire de pêche, en: Fishing boat}
    icon: fishing_boat
    tags: [fishing, ship]
    cost: {gold: 1, iron: 2, food: 4}
    pace: 0
    power: 0
    yields: {food: 2}
  trade_ship:
    name: {fr: navire de commerce, en: trade ship}
    plural: {fr: navires de commerce, en: trade ships}
    label: {fr: Navire de commerce, en: Trade ship}
    icon: trade_ship
    tags: [ship, trader]
    cost: {gold: 4, iron: 6, food: 8}
    upkeep: {food: 1}
    pace: 0
    power: 0
    rank: 5
  galley:
    name: {fr: galère, en: galley}
    plural: {fr: galères, en: galleys}
    label: {fr: Galère, en: Galley}
    icon: galley
    tags: [ship, warship]
    cost: {gold: 8, iron: 10, food: 10}
    upkeep: {food: 2}
    pace: 0
    power: 3
    rank: 6
    room: 4

terrains:
  normal:
    name: {fr: Terrain dégagé, en: Open ground}
    look: plain
  forest:
    name: {fr: Forêt dense, en: Dense forest}
    look: forest
    closed_to: [mounted]
    slows: [infantry]
  desert:
    name: {fr: Désert, en: Desert}
    look: desert
    tags: [arid]
    lost_on: 1
  mountain:
    name: {fr: Montagne, en: Mountain}
    look: mountain
    closed_to: [everyone]

technologies: {}

orders:
  set_tax: {name: {fr: Fixer le taux d’imposition, en: Set the tax rate}}
  exploit:
    name: {fr: Démarrer l’exploitation, en: Start the exploitation}
    cost: {crown: 500}
  breed:
    name: {fr: Créer un élevage, en: Found a stud}
    cost: {horse: 1, food: 3}
  harness:
    name: {fr: Atteler des chevaux de trait, en: Harness draught horses}
    cost: {horse: 1}
  convert: {name: {fr: Convertir, en: Convert}}
  research: {name: {fr: Rechercher une technologie, en: Research a technology}}
  offer: {name: {fr: Faire une offre, en: Make an offer}}
  accept: {name: {fr: Accepter l’offre, en: Accept the offer}}
  refuse: {name: {fr: Refuser l’offre, en: Turn the offer down}}
  carry: {name: {fr: Prêter un navire de commerce, en: Lend a trade ship}}
  declare_war: {name: {fr: Déclarer la guerre, en: Declare war}}
  treaty: {name: {fr: Traité, en: Treaty}}
  grant_passage: {name: {fr: Droit de passage, en: Right of passage}}
  release: {name: {fr: Libérer des prisonniers, en: Free prisoners}}
  execute: {name: {fr: Exécuter des prisonniers, en: Execute prisoners}}
  set_toll: {name: {fr: Fixer l’impôt de passage, en: Set the toll}}
  waive_toll: {name: {fr: Dispenser de l’impôt de passage, en: Waive the toll}}
  recruit: {name: {fr: Recruter, en: Recruit}}
  upgrade: {name: {fr: Amélioration, en: Upgrade}}
  march: {name: {fr: Marcher, en: March}}
  waylay: {name: {fr: Guetter les caravanes, en: Waylay caravans}}
  cancel_march: {name: {fr: Annuler le déplacement, en: Cancel the march}}
  decline: {name: {fr: Refuser le combat, en: Decline the battle}}
  spy: {name: {fr: Espions, en: Spies}}
  voyage: {name: {fr: Naviguer, en: Sail}}
  embark: {name: {fr: Embarquer, en: Embark}}
  disembark: {name: {fr: Débarquer, en: Disembark}}
  transship: {name: {fr: Transborder, en: Transship}}
  attack_at_sea: {name: {fr: Attaque en mer, en: Attack a galley}}
  answer_call: {name: {fr: Dire combien viennent, en: Say how many are coming}}
  finish: {name: {fr: Nous avons terminé, en: We have finished}}
  request: {name: {fr: Demander à l’ORGA, en: Ask the ORGA}}
  house_action: {name: {fr: Toute action maison, en: Any house action}}

numbers:
  money:
    name: {fr: "Monnaie des impôts, des revenus et des prix de l’ORGA", en: "Good of taxes, income and the ORGA's prices"}
    value: crown
  rations:
    name: {fr: Ressource qui nourrit les prisonniers, en: Good that feeds prisoners}
    value: food
  spoils_good:
    name: {fr: Ressource du butin d’une bataille, en: Good of a battle's spoils}
    value: iron
  stud_good:
    name: {fr: Ressource que donne un élevage, en: Good that a stud gives}
    value: horse
  stud_yield:
    name: {fr: Production d’un élevage, en: Yield of a stud}
    value: 1
  draught_yield:
    name: {fr: Production ajoutée par un attelage, en: Yield added by a draught team}
    value: 1
  lowest_tax:
    name: {fr: "Impôt le plus bas, par territoire", en: Lowest tax for each territory}
    value: 20
  usual_tax:
    name: {fr: "Impôt de départ, par territoire", en: Starting tax for each territory}
    value: 30
  highest_tax:
    name: {fr: "Impôt le plus haut, par territoire", en: Highest tax for each territory}
    value: 40
  territories_per_recruit:
    name: {fr: Territoires pour lever une unité par tour, en: Territories to raise one unit a turn}
    value: 3
  prisoners_per_ration:
    name: {fr: Prisonniers nourris par une ration, en: Prisoners fed by one ration}
    value: 2
  harvest_shares:
    name: {fr: Nombre de parts d’une récolte attaquée, en: Shares in a raided harvest}
    value: 3
  pillage_shares:
    name: {fr: Parts que prend un pillage, en: Shares that a pillage takes}
    value: 2
  scorch_shares:
    name: {fr: Parts que prend la terre brûlée, en: Shares that scorched earth takes}
    value: 1
  burnt_divisor:
    name: {fr: "Diviseur de la récolte, au tour qui suit un incendie", en: "Divisor of the harvest, the turn after a burning"}
    value: 2
  slowed_pace:
    name: {fr: Pas d’une troupe que le terrain ralentit, en: Steps of a troop that the terrain slows}
    value: 1
  terrain_die:
    name: {fr: Faces du dé qui égare une troupe, en: Faces of the die that loses a troop}
    value: 6
  battle_die:
    name: {fr: Faces du dé d’une bataille que personne ne joue, en: Faces of the die for a battle that nobody plays}
    value: 6
  ship_actions:
    name: {fr: Actions d’une galère par tour, en: Actions of a galley each turn}
    value: 3
  theft_size:
    name: {fr: Quantité que volent les espions, en: Amount that spies steal}
    value: 1
