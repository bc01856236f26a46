# Tactique as printed. A campaign's `house_rules` are laid over this. Once released, it never changes.
units:
  light_infantry:
    name: {fr: infanterie légère, en: light infantry}
    icon: infantry
    tags: [infantry]
    elements: 3
    move: 2
    march: 2
    dice: 2
    range: 2
    close_range: 2
    far_dice: 2
    stripes: 1
  heavy_infantry:
    name: {fr: infanterie lourde, en: heavy infantry}
    icon: infantry
    tags: [infantry]
    elements: 3
    move: 1
    march: 2
    dice: 3
    range: 1
    close_range: 1
    far_dice: 3
    stripes: 2
  elite_infantry:
    name: {fr: infanterie d’élite, en: elite infantry}
    icon: infantry
    tags: [infantry]
    elements: 3
    move: 1
    march: 2
    dice: 4
    range: 1
    close_range: 1
    far_dice: 4
    stripes: 3
  light_cavalry:
    name: {fr: cavalerie légère, en: light cavalry}
    icon: cavalry
    tags: [cavalry]
    elements: 2
    move: 4
    march: 4
    dice: 2
    range: 1
    close_range: 1
    far_dice: 2
    stripes: 1
  heavy_cavalry:
    name: {fr: cavalerie lourde, en: heavy cavalry}
    icon: cavalry
    tags: [cavalry]
    elements: 2
    move: 3
    march: 3
    dice: 3
    range: 1
    close_range: 1
    far_dice: 3
    stripes: 2
  elite_cavalry:
    name: {fr: cavalerie d’élite, en: elite cavalry}
    icon: cavalry
    tags: [cavalry]
    elements: 2
    move: 3
    march: 3
    dice: 4
    range: 1
    close_range: 1
    far_dice: 4
    stripes: 3
  artillery:
    name: {fr: artillerie, en: artillery}
    icon: artillery
    tags: [artillery]
    elements: 1
    move: 0
    march: 1
    dice: 3
    range: 4
    close_range: 2
    far_dice: 2

terrains:
  open:
    name: {fr: terrain dégagé, en: open ground}
    symbol: .
    look: open
  wood:
    name: {fr: bois, en: woodland}
    symbol: W
    look: wood
    ends_move: true
    blocks_sight: true
    modifiers:
      - {effect: enemy_dice, size: -1}
      - {effect: dice, size: -1, when: {unit: cavalry}}
  village:
    name: village
    symbol: V
    look: village
    ends_move: true
    blocks_sight: true
    modifiers:
      - {effect: enemy_dice, size: -1}
      - {effect: dice, size: -1, when: {unit: cavalry}}
      - {effect: support, size: 1, when: {unit: infantry, side: defender}}
  hill:
    name: {fr: colline, en: hill}
    symbol: H
    look: hill
    blocks_sight: true
    high_ground: true
    modifiers:
      - {effect: enemy_dice, size: -1, when: {distance: melee, height: above}}
  water:
    name: {fr: eau, en: water}
    symbol: "~"
    look: water
    impassable: true
  bridge:
    name: {fr: pont, en: bridge}
    symbol: "="
    look: bridge

goods: {}

# Ending a turn, finishing a deployment, receiving an attack, retreating and conceding are always free.
orders:
  reconnaissance:
    name: {fr: reconnaissance, en: reconnaissance}
    icon: reconnaissance
    cost: {command_points: 1}
  forced_march:
    name: {fr: marche forcée, en: forced march}
    icon: forced_march
    cost: {command_points: 2}
    bonus: 1
  courier:
    name: {fr: estafette, en: courier}
    icon: courier
    cost: {command_points: 3}
  combined_attack:
    name: {fr: attaque combinée, en: combined attack}
    icon: combined_attack
    cost: {command_points: 4}
  forward_march:
    name: {fr: en avant marche !, en: forward march!}
    icon: forward_march
    cost: {command_points: 5}
    bonus: 1
  wide_manoeuvre:
    name: {fr: manœuvre, en: wide manoeuvre}
    icon: wide_manoeuvre
    cost: {command_points: 6}
  general_assault:
    name: {fr: assaut général, en: general assault}
    icon: general_assault
    cost: {command_points: 10}
  rally_infantry:
    name: {fr: "ralliement, par élément d’infanterie", en: "rally, for each infantry element"}
    icon: rally
    cost: {command_points: 2}
  rally_cavalry:
    name: {fr: "ralliement, par élément de cavalerie", en: "rally, for each cavalry element"}
    icon: rally
    cost: {command_points: 3}
  grenadiers:
    name: {fr: grenadiers, en: grenadiers}
    icon: grenadiers
    cost: {command_points: 1}
    bonus: 1
  carabiniers:
    name: {fr: carabiniers, en: carabiniers}
    icon: carabiniers
    cost: {command_points: 2}
    bonus: 1
  charge:
    name: {fr: charger !, en: charge!}
    icon: charge
    cost: {command_points: 3}
  breakthrough:
    name: {fr: percée, en: breakthrough}
    icon: breakthrough
    cost: {command_points: 5}
  sacrifice:
    name: {fr: sacrifice, en: sacrifice}
    icon: sacrifice
    cost: {command_points: 3}
  hold:
    name: {fr: tenir sa position, en: hold the position}
    icon: hold
    cost: {command_points: 3}
  fall_back:
    name: {fr: retraite, en: fall back}
    icon: fall_back
    cost: {command_points: 4}
  ambush:
    name: {fr: embuscade, en: ambush}
    icon: ambush
    cost: {command_points: 5}
  deploy:
    name: {fr: déployer une unité, en: deploy a unit}
  manoeuvre:
    name: {fr: donner un ordre de manœuvre, en: give a manoeuvre order}
  ride:
    name: {fr: changer d’unité, en: change unit}
  activate:
    name: {fr: activer des unités, en: activate units}
  move:
    name: {fr: déplacer une unité, en: move a unit}
  attack:
    name: {fr: attaquer, en: attack}
  advance:
    name: {fr: avancer, en: advance}
  intervene:
    name: {fr: faire intervenir un général, en: have a general intervene}

numbers:
  nightfall:
    name: {fr: tours avant la nuit, en: turns before nightfall}
    value: 30
  activation_size:
    name: {fr: unités par activation, en: units in an activation}
    value: 4
  activation_spread:
    name: {fr: cases entre unités activées, en: hexes between activated units}
    value: 3
  general_reach:
    name: {fr: portée de commandement, en: reach of a general}
    value: 3
  lead_dice:
    name: {fr: dés d’un général qui prend la tête, en: dice added by a general in the lead}
    value: 2
  deployment_rows:
    name: {fr: rangées de déploiement, en: rows of deployment}
    value: 3
  starting_level:
    name: {fr: niveau de commandement d’une nouvelle armée, en: command level of a new army}
    value: 3
  breaking_share:
    name: {fr: une armée cède après la perte d’une unité sur…, en: an army breaks on losing one unit in…}
    value: 3
  scouting_size:
    name: {fr: unités activées après une reconnaissance, en: units activated after a reconnaissance}
    value: 1
  friends_for_support:
    name: {fr: unités amies adjacentes pour être soutenu, en: adjacent friends needed for support}
    value: 2
  supported_flags:
    name: {fr: drapeaux ignorés par une unité soutenue, en: flags that a supported unit ignores}
    value: 1
  flag_rows:
    name: {fr: rangées de recul par drapeau, en: rows of retreat for a flag}
    value: 1
  cavalry_flag_rows:
    name: {fr: rangées de recul de la cavalerie par drapeau, en: rows of cavalry’s retreat for a flag}
    value: 2
  distant_hits:
    name: {fr: touches pour un élément d’artillerie à distance, en: hits for an element of artillery at a distance}
    value: 2
  fewest_dice:
    name: {fr: dés qu’un jet garde toujours, en: dice that a roll always keeps}
    value: 1
  order_face_points:
    name: {fr: points de commandement par face Ordre, en: command points for each Order face}
    value: 1
  rally_rows:
    name: {fr: rangées depuis son bord pour un ralliement, en: rows from its edge for a rally}
    value: 2
  rally_clearance:
    name: {fr: cases sans ennemi pour un ralliement, en: hexes clear of enemies for a rally}
    value: 2
  infantry_tag:
    name: {fr: étiquette des unités d’infanterie, en: tag of infantry units}
    value: infantry
  cavalry_tag:
    name: {fr: étiquette des unités de cavalerie, en: tag of cavalry units}
    value: cavalry
  artillery_tag:
    name: {fr: étiquette des unités d’artillerie, en: tag of artillery units}
    value: artillery
