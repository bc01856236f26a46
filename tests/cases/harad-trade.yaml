# Offers, the four routes, and diplomacy. Three nations lie in a row, and a fourth is behind a mountain.
campaign:
  akeras: 1
  name: Trade
  rules: harad
  territories:
    a_town: {kind: city, owner: ash}
    b_town: {kind: city, owner: birch}
    c_town: {kind: city, owner: cedar}
    c_peak: {kind: wild, terrain: mountain, owner: cedar}
    d_town: {kind: city, owner: date}
    sea:    {kind: sea}
    stream: {kind: river}
  borders: [[a_town, b_town, river], [b_town, c_town], [c_town, c_peak], [c_peak, d_town], [a_town, sea], [sea, stream], [stream, d_town]]
  factions:
    ash:   {treasury: {wine: 3, crown: 100}}
    birch: {treasury: {iron: 2}}
    cedar: {treasury: {jade: 2}}
    date:  {treasury: {ivory: 1}}

cases:
  - name: An offer needs two parties, a content and a route
    steps:
      - {by: ash, order: offer, to: ash, give: {wine: 1}, route: direct, refused: oneself}
      - {by: ash, order: offer, to: birch, route: direct, refused: empty_offer}
      - {by: ash, order: offer, to: cedar, give: {wine: 1}, route: direct, refused: no_direct_road}
      - {by: cedar, order: offer, to: date, give: {jade: 1}, route: direct, refused: no_direct_road}
      - {by: ash, order: offer, to: cedar, give: {wine: 1}, route: allied_caravan, refused: no_allied_road}
      - {by: ash, order: offer, to: birch, give: {wine: 1}, route: sea, refused: no_shore}
      - {by: ash, order: offer, to: date, give: {wine: 1}, route: sea, refused: no_trade_ship}
      - {by: ash, order: offer, to: birch, give: {wine: 1}, route: direct, carrier: date, refused: needless_carrier}
      - {by: ash, order: offer, to: birch, give: {wine: 1}, route: direct, escort: {at: a_town, units: {scout: 1}}, refused: needless_escort}
      - {by: ash, order: offer, to: cedar, give: {wine: 1}, route: caravan, escort: {at: a_town, units: {scout: 1}}, refused: not_at_hand}
      - {by: birch, order: accept, from: ash, refused: no_offer}

  - name: The oldest offer is taken first, and both sides must be able to pay
    steps:
      - {by: ash, order: offer, to: birch, give: {wine: 4}, route: direct}
      - {by: ash, order: offer, to: birch, get: {iron: 3}, route: direct}
      - {by: ash, order: offer, to: birch, give: {wine: 3}, get: {iron: 2}, route: direct}
      - {as: cedar, expect: {offers: null}}
      - {by: birch, order: accept, from: ash, refused: offerer_cannot}
      - {by: ash, order: refuse, from: ash}
      - {by: birch, order: accept, from: ash, refused: cannot_honour}
      - {by: birch, order: refuse, from: ash}
      - {by: birch, order: accept, from: ash}
      - expect: {factions.ash.treasury: {iron: 2, crown: 100}, factions.birch.treasury: {wine: 3}, factions.birch.imported: {wine: 3}, offers: null}

  - name: An offer lapses when planning closes
    steps:
      - {by: ash, order: offer, to: birch, give: {wine: 1}, route: direct}
      - &next {by: orga, order: next_phase}
      - expect: {offers: null, factions.ash.treasury.wine: 3}

  - name: A ransom frees prisoners, even between enemies
    given: {factions.ash.enemies: [birch], factions.ash.prisoners: {birch: 3}}
    steps:
      - {by: ash, order: offer, to: birch, give: {prisoners: 4}, route: direct, refused: too_few_prisoners}
      - {by: ash, order: offer, to: birch, give: {prisoners: 2}, get: {iron: 2}, route: direct}
      - {by: birch, order: accept, from: ash}
      - expect: {factions.ash.prisoners: {birch: 1}, factions.ash.treasury.iron: 2, factions.birch.treasury: null, factions.birch.prisoners: null}

  - name: The offerer's ship goes first, then the other's, and both are back next turn
    given: {factions.ash.units: {sea: {trade_ship: 1}}, factions.date.units: {stream: {trade_ship: 1}}, factions.date.treasury: {food: 1}}
    steps:
      - &by_sea {by: ash, order: offer, to: date, give: {wine: 1}, route: sea}
      - *by_sea
      - *by_sea
      - {by: date, order: accept, from: ash}
      - expect: {factions.ash.shipments: [[ash, date]], factions.date.shipments: null}
      - {by: date, order: accept, from: ash}
      - {by: date, order: accept, from: ash, refused: no_trade_ship}
      - *next
      - *next
      - *next
      - *next
      - *by_sea
      - {by: date, order: accept, from: ash}
      - expect: {factions.date.treasury.wine: 3}

  - name: A carrier's ship serves only with its consent
    given: {factions.cedar.units: {sea: {trade_ship: 1}}}
    steps:
      - {by: ash, order: offer, to: date, give: {wine: 1}, get: {ivory: 1}, route: sea, carrier: cedar}
      - {by: date, order: accept, from: ash, refused: no_trade_ship}
      - {by: birch, order: carry, from: ash, refused: no_offer}
      - {by: cedar, order: carry, from: ash}
      - {by: date, order: accept, from: ash}
      - expect: {factions.ash.treasury: {wine: 2, ivory: 1, crown: 100}, factions.cedar.shipments: [[ash, date]]}

  - name: A caravan through allies pays its tolls, and the road is checked again on accepting
    given: {factions.cedar.allies: [birch]}
    steps:
      - {by: ash, order: offer, to: cedar, give: {wine: 1}, get: {jade: 1}, route: allied_caravan, ruling: {cost: 60, tolls: {birch: 40}}}
      - {by: ash, order: offer, to: cedar, give: {wine: 1}, route: allied_caravan, ruling: {cost: 0}}
      - {by: cedar, order: accept, from: ash}
      - expect: {factions.ash.treasury: {wine: 2}, factions.birch.treasury.crown: 40, factions.cedar.treasury: {jade: 1}}
      - {as: birch, expect: {caravans: null}}
      - {by: birch, order: declare_war, against: cedar}
      - {by: cedar, order: accept, from: ash, refused: no_allied_road}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.ash.treasury: {wine: 2, jade: 1, crown: 30}, factions.cedar.imported: {wine: 1}, caravans: null}

  - name: With no ruling a caravan costs the usual price of its length
    given: {factions.ash.allies: [birch]}
    steps:
      - {by: ash, order: offer, to: cedar, give: {wine: 1}, route: allied_caravan}
      - {by: cedar, order: accept, from: ash}
      - expect: {factions.ash.treasury.crown: 40, factions.birch.treasury.crown: 20}

  - name: A caravan is robbed in part, and its escort still eats
    given: {factions.ash.units: {a_town: {light_infantry: 3}}, factions.ash.treasury: {wine: 3, food: 1}}
    steps:
      - {by: orga, order: rob_caravan, refused: no_caravan}
      - {by: ash, order: offer, to: cedar, give: {wine: 3}, get: {jade: 2}, route: caravan, escort: {at: a_town, units: {light_infantry: 3}}, ruling: {cost: 0}}
      - {by: cedar, order: accept, from: ash}
      - {by: orga, order: rob_caravan, outward: {wine: 4}, refused: not_carried}
      - {by: orga, order: rob_caravan, outward: {wine: 2}, escort_losses: {light_infantry: 1}, for: birch}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.cedar.treasury.wine: 1, factions.birch.treasury.wine: 2, factions.ash.treasury: {jade: 2, crown: 30}, factions.ash.units: {a_town: {light_infantry: 1}}}

  - name: A caravan is robbed whole, for nobody
    given: {table.phase: resolution, caravans: {one: {from: ash, to: date, route: caravan, give: {wine: 1}, get: {ivory: 2}}}}
    steps:
      - {by: orga, order: rob_caravan, caravan: one}
      - *next
      - expect: {factions.ash.treasury: {wine: 3, crown: 130}, factions.date.treasury: {ivory: 1, crown: 30}}

  - name: War takes one side and ends an alliance; a treaty takes both
    given: {factions.ash.allies: [birch]}
    steps:
      - {by: ash, order: declare_war, against: ash, refused: oneself}
      - {by: ash, order: treaty, with: birch, relation: allied, refused: same_relation}
      - {by: birch, order: declare_war, against: ash}
      - {by: ash, order: declare_war, against: birch, refused: same_relation}
      - {by: ash, order: treaty, with: birch, relation: neutral}
      - {by: ash, order: treaty, with: birch, relation: neutral, refused: already_proposed}
      - {by: birch, order: treaty, with: ash, relation: allied}
      - {as: cedar, expect: {factions.ash.enemies: [birch], factions.birch.enemies: [ash], factions.ash.allies: null, factions.ash.proposals: null}}
      - {by: birch, order: treaty, with: ash, relation: neutral}
      - expect: {factions.ash.enemies: null, factions.birch.enemies: null, factions.birch.proposals: null}
      - {by: orga, order: set_relation, faction: cedar, with: date, relation: allied}
      - expect: {factions.date.allies: [cedar]}
