# Battles that need no fight, banks, landings, flight, famine and spies, at their edges.
campaign:
  akeras: 1
  name: Edges
  rules: harad
  territories:
    rc: {kind: city, owner: red, yields: {wine: 1}}
    rf: {kind: farmland, owner: red, yields: {food: 3}}
    bc: {kind: city, owner: blue}
    bf: {kind: farmland, owner: blue, yields: {iron: 6}}
    bm: {kind: farmland, owner: blue, yields: {gold: 3}}
    gf: {kind: farmland, owner: green}
    heath: {kind: wild}
    isle: {kind: wild, owner: red}
    sea: {kind: sea}
    riv: {kind: river}
  borders: [[rc, rf], [rf, bf], [rf, heath], [heath, bf], [heath, gf], [bf, bm], [bf, bc], [bm, bc], [rf, isle, river],
            [rc, sea], [sea, bm], [sea, riv], [riv, bf], [riv, bm], [riv, gf]]
  factions:
    red: {enemies: [blue], treasury: {food: 50}}
    blue: {treasury: {food: 50}}
    green: {treasury: {food: 50}}
    yellow: {}

cases:
  - name: Peace closes a battle, and the pillage with it
    given: {factions.red.units: {rf: {light_infantry: 2}}, factions.blue.units: {bf: {light_infantry: 2}}}
    steps:
      - {by: red, order: march, from: rf, path: [bf], then: pillage}
      - &next {by: orga, order: next_phase}
      - *next
      - {by: orga, order: set_relation, faction: blue, with: red, relation: neutral}
      - expect: {battles: null, outcomes: null, factions.red.units: {bf: {light_infantry: 2}}}
      - *next
      - *next
      - expect: {factions.red.treasury.iron: 0, factions.blue.treasury.iron: 6}

  - name: When its leader makes peace, an ally that is still at war fights on
    given:
      factions.green: {allies: [red], enemies: [blue], units: {heath: {heavy_infantry: 1}}}
      factions.red.units: {rf: {light_infantry: 2}}
      factions.blue.units: {bf: {light_infantry: 1}}
    steps:
      - {by: red, order: march, from: rf, path: [bf]}
      - {by: green, order: march, from: heath, path: [bf]}
      - *next
      - expect: {battles.bf.attacker: red, battles.bf.allies: {green: attacker}}
      - {by: orga, order: set_relation, faction: blue, with: red, relation: allied}
      - expect: {battles.bf.attacker: green, battles.bf.allies: null, battles.bf.power: {attacker: 2, defender: 1}}

  - name: An ally that becomes the friend of both leaves the battle
    given:
      factions.green: {allies: [red], units: {bf: {heavy_infantry: 1}}}
      factions.red.units: {rf: {light_infantry: 2}}
      factions.blue.units: {bf: {light_infantry: 1}}
    steps:
      - {by: red, order: march, from: rf, path: [bf]}
      - *next
      - expect: {battles.bf.allies: {green: attacker}}
      - {by: orga, order: set_relation, faction: blue, with: green, relation: allied}
      - expect: {battles.bf.allies: null}

  - name: A correction that empties a side closes its battle, and a garrison is never empty
    given: {factions.red.units: {bf: {light_infantry: 1}, bc: {light_infantry: 1}}, factions.blue.units: {bf: {light_infantry: 1}, bc: {light_infantry: 1}}}
    steps:
      - *next
      - {by: orga, order: correct, changes: {factions.blue.units.bf: null, factions.blue.units.bc: null}, reason: A slip}
      - expect: {battles.bf: null, battles.bc.power.defender: 3, factions.red.units.bf: {light_infantry: 1}}

  - name: A war begun by a correction ends the offers too
    steps:
      - {by: red, order: offer, to: green, give: {food: 1}, route: caravan}
      - {by: orga, order: correct, changes: {factions.green.enemies: [red]}, reason: Declared aloud}
      - expect: {offers: null}

  - name: Two banks attack one galley, and share the losses
    given: {factions.red.units: {riv: {galley: 1}}, factions.blue.units: {bf: {light_infantry: 2}, bm: {light_infantry: 1, heavy_infantry: 1}}}
    steps:
      - &from_bf {by: blue, order: attack_at_sea, at: riv, against: red, from: bf}
      - {by: blue, order: attack_at_sea, at: riv, against: red}
      - {by: blue, order: attack_at_sea, at: riv, against: red, refused: no_means}
      - *next
      - *next
      - expect: {battles.riv.power: {attacker: 6, defender: 3}, assaults: null}
      - {by: orga, order: settle_battle, at: riv, winner: red, losses: {blue: {light_infantry: 3}}}
      - expect: {battles: null, factions.blue.units: {bm: {heavy_infantry: 1}}}

  - name: A galley, a bank and an ally's bank attack together, and a nation's modifier counts once
    given:
      factions.red.units: {riv: {galley: 1}}
      factions.blue.units: {riv: {galley: 1}, bf: {light_infantry: 1}}
      factions.green: {allies: [blue], enemies: [red], units: {gf: {heavy_infantry: 1}}}
      modifiers: {drill: {source: event, effect: power, size: 1, of: blue}}
    steps:
      - {by: blue, order: attack_at_sea, at: riv, against: red}
      - *from_bf
      - {by: green, order: attack_at_sea, at: riv, against: red}
      - *next
      - expect: {battles.riv.allies: {green: attacker}, battles.riv.power: {attacker: 7, defender: 3}}

  - name: The river battle goes on while one bank holds
    given:
      factions.red.units: {riv: {galley: 1}, rf: {heavy_infantry: 3}}
      factions.blue.units: {bf: {light_infantry: 1}, bm: {heavy_infantry: 1}}
    steps:
      - *from_bf
      - {by: blue, order: attack_at_sea, at: riv, against: red, from: bm}
      - {by: red, order: march, from: rf, path: [bf]}
      - *next
      - {by: blue, order: decline, at: bf, to: bc}
      - expect: {battles.riv.power.attacker: 2}

  - name: The river battle closes when its only bank declines on land
    given: {factions.red.units: {riv: {galley: 1}, rf: {heavy_infantry: 3}}, factions.blue.units: {bf: {light_infantry: 1}}}
    steps:
      - *from_bf
      - {by: red, order: march, from: rf, path: [bf]}
      - *next
      - {by: blue, order: decline, at: bf, to: bc}
      - expect: {battles: null, factions.red.units.riv: {galley: 1}}

  - name: An attacked galley hands over nobody, until peace frees it
    given: {factions.red.units: {riv: {galley: 2, light_infantry: 2}, sea: {galley: 1}}, factions.blue.units: {bf: {light_infantry: 1}}}
    steps:
      - *from_bf
      - {by: red, order: transship, from: riv, to: sea, units: {light_infantry: 1}, refused: grappled}
      - {by: red, order: transship, from: riv, to: riv, units: {light_infantry: 1}, refused: grappled}
      - {by: red, order: disembark, from: riv, to: gf, units: {light_infantry: 1}, refused: grappled}
      - {by: orga, order: set_relation, faction: blue, with: red, relation: neutral}
      - {by: red, order: disembark, from: riv, to: gf, units: {light_infantry: 1}}

  - name: Landed troops pillage once, and cancelling does not let them march
    given: {factions.red.units: {sea: {galley: 1, light_infantry: 2}}}
    steps:
      - &land {by: red, order: disembark, from: sea, to: bm, units: {light_infantry: 2}}
      - &pillage {by: red, order: march, from: bm, then: pillage}
      - {by: red, order: march, from: bm, then: annex, refused: not_at_hand}
      - {by: red, order: embark, from: bm, to: sea, units: {light_infantry: 1}, refused: not_at_hand}
      - {by: red, order: cancel_march, from: bm}
      - {by: red, order: march, from: bm, path: [bf], refused: not_at_hand}
      - *pillage
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.red.treasury.gold: 2, factions.blue.treasury.gold: 1}

  - name: Landed troops annex while those who were there march on
    given: {factions.red.units: {sea: {galley: 1, light_infantry: 2}, bm: {light_infantry: 3}}}
    steps:
      - *land
      - {by: red, order: march, from: bm, units: {light_infantry: 2}, then: annex}
      - {by: red, order: march, from: bm, path: [bf], units: {light_infantry: 4}, refused: not_at_hand}
      - {by: red, order: march, from: bm, path: [bf]}
      - *next
      - *next
      - *next
      - *next
      - expect: {territories.bm.owner: red, factions.red.units: {sea: {galley: 1}, bm: {light_infantry: 2}, bf: {light_infantry: 3}}}

  - name: Landed troops that meant to annex still attack, and go back aboard when beaten
    given: {factions.red.units: {sea: {galley: 1, light_infantry: 2}}, factions.blue.units: {bm: {light_infantry: 1}}}
    steps:
      - *land
      - {by: red, order: march, from: bm, then: annex}
      - *next
      - *next
      - expect: {battles.bm.attacker: red}
      - {by: orga, order: settle_battle, at: bm, winner: blue}
      - expect: {factions.red.units: {sea: {galley: 1, light_infantry: 2}}}

  - name: With marches at once, landed troops act once
    given: {settings.marches: at_once, factions.red.units: {sea: {galley: 1, light_infantry: 2}}}
    steps:
      - *land
      - {by: red, order: march, from: bm, then: annex}
      - {by: red, order: march, from: bm, then: pillage, refused: not_at_hand}
      - expect: {claims: [{at: bm, by: red, deed: annex}]}

  - name: A landing holds an army by road, by sea and as an escort, and not its scouts
    given:
      factions.red.units: {sea: {galley: 1, light_infantry: 2}}
      factions.blue.units: {bm: {light_infantry: 2, scout: 2}, riv: {galley: 1}}
    steps:
      - {by: blue, order: march, from: bm, path: [bf], units: {scout: 1}}
      - {by: blue, order: march, from: bm, path: [bc], units: {light_infantry: 2}}
      - *land
      - {by: blue, order: march, from: bm, path: [bf], refused: pinned}
      - {by: blue, order: embark, from: bm, to: riv, units: {light_infantry: 1}, refused: pinned}
      - {by: blue, order: offer, to: green, give: {food: 1}, route: caravan, escort: {at: bm, units: {light_infantry: 1}}, refused: pinned}
      - {by: blue, order: march, from: bm, path: [bc], units: {scout: 1}}
      - *next
      - expect: {factions.blue.units: {bm: {light_infantry: 2}, bf: {scout: 1}, bc: {scout: 1}, riv: {galley: 1}}}
      - {by: blue, order: decline, at: bm, to: bc}

  - name: A scout or a neutral that lands holds nobody, until war is declared
    given:
      factions.red.units: {sea: {galley: 1, scout: 1}}
      factions.green.units: {riv: {galley: 1, light_infantry: 1}}
      factions.blue.units: {bm: {light_infantry: 2}}
    steps:
      - {by: red, order: disembark, from: sea, to: bm, units: {scout: 1}}
      - {by: green, order: disembark, from: riv, to: bm, units: {light_infantry: 1}}
      - {by: blue, order: march, from: bm, path: [bf]}
      - {by: green, order: declare_war, against: blue}
      - expect: {factions.blue.marches: null}

  - name: With marches at once, an arrival holds the army that it finds, even out of the fog
    given:
      settings: {marches: at_once, fog: strict}
      factions.red.units: {rc: {light_cavalry: 1}}
      factions.blue.units: {bf: {light_infantry: 1}}
    steps:
      - {by: red, order: march, from: rc, path: [rf, bf]}
      - {as: blue, expect: {factions.red.troops: [{at: bf, units: {light_cavalry: 1}, trail: [rf], arrived: 1}]}}
      - {by: blue, order: march, from: bf, path: [bc], refused: pinned}

  - name: The beaten prefer their own land to an ally's
    given: {factions.red.allies: [green], factions.red.units: {heath: {light_infantry: 1}}, factions.blue.units: {bf: {light_infantry: 1}}}
    steps:
      - &attack {by: blue, order: march, from: bf, path: [heath]}
      - *next
      - *next
      - &beaten {by: orga, order: settle_battle, at: heath, winner: blue}
      - expect: {factions.red.units: {rf: {light_infantry: 1}}}

  - name: An ally's land that an enemy holds is no refuge
    given:
      territories.rf.owner: yellow
      factions.red: {allies: [green], enemies: [blue], units: {heath: {light_infantry: 1}}}
      factions.blue.units: {bf: {light_infantry: 1}, gf: {light_infantry: 1}}
    steps: [*attack, *next, *next, *beaten, {expect: {factions.blue.prisoners: {red: 1}}}]

  - name: A burner keeps its third when a third nation annexes the land
    given: {factions.green.enemies: [blue], factions.red.units: {bf: {light_infantry: 1}}, factions.green.units: {heath: {light_infantry: 1}}}
    steps:
      - {by: red, order: march, from: bf, path: [rf], scorch: bf}
      - {by: green, order: march, from: heath, path: [bf], then: annex}
      - *next
      - *next
      - *next
      - *next
      - expect: {territories.bf.owner: green, territories.bf.burnt: true, factions.red.treasury.iron: 2, factions.green.treasury.iron: 0, factions.blue.treasury.iron: 0}

  - name: A troop stopped before its first step keeps its bonus, and one stopped after it does not
    given:
      factions.red.units: {isle: {light_infantry: 3}, rf: {light_infantry: 3}}
      factions.blue.units: {isle: {light_infantry: 1}, bf: {light_infantry: 1}}
    steps:
      - {by: red, order: march, from: isle, path: [rf, rc]}
      - {by: red, order: march, from: rf, path: [bf, bm]}
      - *next
      - expect: {battles.isle.power.defender: 4, battles.bf.power.attacker: 3}

  - name: Of two troops that would swap places, the one that stayed made no forced march
    given: {factions.red.units: {rf: {light_infantry: 1}}, factions.blue.units: {bf: {light_infantry: 3}}}
    steps:
      - {by: red, order: march, from: rf, path: [bf]}
      - {by: blue, order: march, from: bf, path: [rf, rc]}
      - *next
      - expect: {battles.bf.power.defender: 4}

  - name: Sabotage counts once on a city and its army
    given: &besieged
      factions.red.units: {bc: {spy_network: 1}, bf: {heavy_infantry: 1}}
      factions.blue.units: {bc: {heavy_infantry: 2}}
    steps:
      - &sabotage {by: red, order: spy, at: bc, action: sabotage, ruling: {effect: troops, size: 2}}
      - {by: red, order: march, from: bf, path: [bc]}
      - *next
      - expect: {battles.bc.power.defender: 5}

  - name: The garrison stays weak when the army leaves, and its harm ends with it
    given: *besieged
    steps:
      - *sabotage
      - {by: red, order: march, from: bf, path: [bc], then: annex}
      - {by: blue, order: march, from: bc, path: [bm]}
      - *next
      - *next
      - expect: {battles.bc.power.defender: 1}
      - {by: orga, order: settle_battle, at: bc, winner: red}
      - {by: orga, order: correct, changes: {factions.blue.units: null}, reason: Disbanded}
      - *next
      - *next
      - expect: {territories.bc.owner: red, modifiers: null}

  - name: Under strict fog a scout sees neither next door nor for an ally
    given:
      settings.fog: strict
      factions.red: {allies: [yellow], units: {bm: {scout: 1}}}
      factions.blue.units: {bm: {light_infantry: 1, scout: 1}, bc: {light_infantry: 1}}
    steps:
      - {as: red, expect: {factions.blue.units: {bm: {light_infantry: 1}}}}
      - {as: yellow, expect: {factions.blue.units: null}}

  - name: The food left by a famine spares the best unit that it can feed
    given: {table.phase: resolution, factions.yellow: {treasury: {food: 3}, units: {heath: {light_infantry: 1, heavy_infantry: 1, light_cavalry: 2}}}}
    steps: [*next, {expect: {factions.yellow.units: {heath: {heavy_infantry: 1, light_cavalry: 1}}, factions.yellow.treasury: null}}]

  - name: A famine does not spare the passenger of a galley that it takes
    given: {table.phase: resolution, factions.yellow: {treasury: {food: 1}, units: {heath: {light_infantry: 1}, sea: {galley: 1, heavy_infantry: 1}}}}
    steps: [*next, {expect: {factions.yellow.units: {heath: {light_infantry: 1}}, factions.yellow.treasury: null}}]

  - name: Draught horses serve a city, a stud does not, and barren land takes neither
    given: {factions.red.treasury: {horse: 3, food: 3}}
    steps:
      - {by: red, order: breed, at: rc, refused: not_farmland}
      - {by: red, order: harness, at: isle, good: wine, refused: not_farmland}
      - {by: red, order: harness, at: rc, good: food, refused: not_yielded}
      - {by: red, order: harness, at: rc, good: wine}
      - {by: red, order: harness, at: rc, good: wine, refused: has_draught}
      - *next
      - *next
      - *next
      - *next
      - expect: {factions.red.treasury.wine: 2}
