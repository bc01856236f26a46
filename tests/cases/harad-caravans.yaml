# Tolls, wars on the road, and robbery. Ash reaches Cedar through Birch in two steps, or through Date in three.
campaign:
  akeras: 1
  name: Caravans
  rules: harad
  territories:
    a_town: {kind: city, owner: ash}
    b_town: {kind: wild, owner: birch}
    c_town: {kind: city, owner: cedar}
    d_east: {kind: wild, owner: date}
    d_west: {kind: wild, owner: date}
    sea: {kind: sea}
  borders: [[a_town, b_town], [b_town, c_town], [a_town, d_west], [d_west, d_east], [d_east, c_town], [a_town, sea]]
  factions:
    ash: {allies: [birch, date], treasury: {wine: 3, crown: 200, food: 20}, units: {a_town: {light_infantry: 4}}}
    birch: {}
    cedar: {treasury: {jade: 2}}
    date: {}
    elm: {treasury: {food: 20}, units: {b_town: {heavy_infantry: 2, scout: 1}}}

cases:
  - name: A nation sets its own toll, which everybody knows
    steps:
      - {by: birch, order: set_toll, crowns: 20, refused: toll_unchanged}
      - {by: birch, order: set_toll, crowns: 50}
      - {as: elm, expect: {factions.birch.toll: 50}}
      - &offer {by: ash, order: offer, to: cedar, give: {wine: 1}, route: allied_caravan}
      - &accept {by: cedar, order: accept, from: ash}
      - expect: {factions.ash.treasury.crown: 110, factions.birch.treasury.crown: 50}

  - name: An open offer follows a toll that is waived, and keeps the ORGA's price
    steps:
      - {by: ash, order: offer, to: cedar, give: {wine: 1}, route: allied_caravan, ruling: {cost: 7, tolls: {birch: 30}}}
      - {by: birch, order: set_toll, crowns: 0}
      - *accept
      - expect: {factions.ash.treasury.crown: 193, factions.birch.treasury: null, factions.birch.toll: 0}

  - name: Another nation's toll leaves the ORGA's figure alone
    steps:
      - {by: ash, order: offer, to: cedar, give: {wine: 1}, route: allied_caravan, ruling: {cost: 7, tolls: {birch: 30}}}
      - {by: date, order: set_toll, crowns: 90}
      - *accept
      - expect: {factions.ash.treasury.crown: 163}

  - name: A toll is waived for one nation, in private, until it is withdrawn or war comes
    steps:
      - {by: birch, order: waive_toll, to: birch, refused: oneself}
      - {by: birch, order: waive_toll, to: ash, revoke: true, refused: toll_unchanged}
      - &waive {by: birch, order: waive_toll, to: ash}
      - {as: ash, expect: {factions.birch.toll_free: [ash]}}
      - {as: cedar, expect: {factions.birch.toll_free: null}}
      - *offer
      - *offer
      - *accept
      - expect: {factions.ash.treasury.crown: 160}
      - {by: birch, order: waive_toll, to: ash, revoke: true}
      - *accept
      - expect: {factions.ash.treasury.crown: 100}
      - *waive
      - {by: ash, order: declare_war, against: birch}
      - expect: {factions.birch.toll_free: null}

  - name: A war moves the road, and the price and tolls with it, then closes it
    steps:
      - *offer
      - *offer
      - {by: birch, order: declare_war, against: cedar}
      - *accept
      - expect: {factions.ash.treasury.crown: 120, factions.birch.treasury: null, factions.date.treasury.crown: 20}
      - {by: cedar, order: declare_war, against: date}
      - {by: cedar, order: accept, from: ash, refused: no_allied_road}
      - {by: orga, order: set_relation, faction: birch, with: cedar, relation: neutral}
      - *accept
      - expect: {factions.birch.treasury.crown: 20, factions.date.treasury.crown: 20, factions.ash.treasury.crown: 60}

  - name: War ends the offers both ways, and neither a third nation's nor a caravan on the road
    steps:
      - *offer
      - *accept
      - *offer
      - {by: cedar, order: offer, to: ash, give: {jade: 1}, route: caravan}
      - {by: ash, order: offer, to: elm, give: {wine: 1}, route: caravan, ruling: {cost: 0}}
      - {by: orga, order: set_relation, faction: cedar, with: ash, relation: war}
      - {as: cedar, expect: {offers: null}}
      - {by: elm, order: accept, from: ash}
      - &next {by: orga, order: next_phase}
      - *next
      - *next
      - *next
      - expect: {factions.cedar.treasury.wine: 1}

  - name: Waylaying takes combat units on land, and is their order for the turn
    given: {factions.elm.units.sea: {galley: 1, light_infantry: 1}}
    steps:
      - {by: elm, order: waylay, at: sea, refused: aboard}
      - {by: elm, order: waylay, at: a_town, refused: not_at_hand}
      - {by: elm, order: waylay, at: b_town, units: {scout: 1}, refused: no_robbers}
      - &waylay {by: elm, order: waylay, at: b_town}
      - {by: elm, order: march, from: b_town, path: [c_town], units: {heavy_infantry: 1}, refused: not_at_hand}
      - {by: elm, order: cancel_march, from: b_town}
      - {by: elm, order: march, from: b_town, path: [c_town], units: {heavy_infantry: 1}}

  - name: A caravan with no escort is taken whole, in secret, and the turn waits for the ORGA
    steps:
      - *waylay
      - {by: ash, order: offer, to: cedar, give: {wine: 3}, get: {jade: 2}, route: allied_caravan}
      - *accept
      - {by: orga, order: settle_robbery, refused: not_waylaid}
      - *next
      - {as: ash, expect: {claims: null}}
      - *next
      - *next
      - {by: orga, order: next_phase, refused: robberies_open}
      - &settle {by: orga, order: settle_robbery}
      - {by: orga, order: settle_robbery, refused: not_waylaid}
      - *next
      - expect: {factions.elm.imported: {wine: 3, jade: 2}, factions.elm.units.b_town.heavy_infantry: 2, factions.cedar.treasury.wine: 0, claims: null}

  - name: A weaker escort is beaten
    steps:
      - *waylay
      - {by: ash, order: offer, to: cedar, give: {wine: 3}, route: caravan, escort: {at: a_town, units: {light_infantry: 2}}}
      - *accept
      - *next
      - *settle
      - *next
      - *next
      - *next
      - expect: {factions.elm.treasury.wine: 3, factions.ash.units: {a_town: {light_infantry: 3}}}

  - name: A tie goes to the escort, its bonus counted
    steps:
      - *waylay
      - &escorted {by: ash, order: offer, to: cedar, give: {wine: 3}, route: caravan, escort: {at: a_town, units: {light_infantry: 3}}}
      - *accept
      - *next
      - *settle
      - *next
      - *next
      - *next
      - expect: {factions.cedar.treasury.wine: 3, factions.elm.units.b_town.heavy_infantry: 1, factions.ash.units: {a_town: {light_infantry: 4}}}

  - name: A modifier tips a robbery
    given: {modifiers: {blade: {source: artefact, effect: power, size: 1, of: elm, at: b_town}}}
    steps: [*waylay, *escorted, *accept, *next, *settle, {expect: {factions.elm.treasury.wine: 3}}]

  - name: The ORGA changes the outcome proposed
    steps:
      - *waylay
      - *escorted
      - *accept
      - *next
      - {by: orga, order: settle_robbery, outward: {wine: 4}, refused: not_carried}
      - {by: orga, order: settle_robbery, robber_losses: {heavy_infantry: 3}, refused: not_in_wait}
      - {by: orga, order: settle_robbery, outward: {wine: 1}, robber_losses: {}}
      - expect: {factions.elm.treasury.wine: 1, factions.elm.units.b_town.heavy_infantry: 2}

  - name: A caravan meets the troops in the order of its road, never its own parties' or those off it
    given:
      settings.marches: at_once
      factions.date.units: {c_town: {light_infantry: 1}, d_east: {light_infantry: 1}}
    steps:
      - {by: date, order: waylay, at: c_town}
      - {by: date, order: waylay, at: d_east}
      - {by: ash, order: waylay, at: a_town}
      - *waylay
      - *offer
      - *accept
      - {by: orga, order: settle_robbery, for: date, refused: not_waylaid}
      - {by: orga, order: settle_robbery, for: elm, let_pass: true}
      - {by: orga, order: settle_robbery, at: c_town, for: date}
      - expect: {factions.date.treasury.wine: 1, factions.elm.treasury.wine: 0}

  - name: A troop that is driven off waylays nobody
    given: {factions.ash.enemies: [elm], factions.elm.units.b_town: {heavy_infantry: 2, scout: 0}}
    steps:
      - *waylay
      - *offer
      - *accept
      - {by: ash, order: march, from: a_town, path: [b_town]}
      - *next
      - {by: orga, order: settle_robbery, refused: not_waylaid}
      - *next
      - {by: orga, order: settle_battle, at: b_town, winner: ash}
      - *next
      - *next
      - expect: {factions.cedar.treasury.wine: 1}
