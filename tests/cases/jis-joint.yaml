# Joint wars. Fox, owl and elk stand around the undead at C3, and are not allies.
campaign:
  akeras: 1
  name: Cases
  rules: jis
  grid: |
    ..==.P
    ..=~..
    ..=~.#
    V.=...
    P.=...
  factions:
    fox: {notoriety: 8, influence: 8, camp: {at: B2, level: 3, specialisations: [farm]}}
    owl: {notoriety: 7, influence: 7, camp: {at: B4, level: 3, specialisations: [mine]}}
    elk: {notoriety: 6, influence: 6, camp: {at: E4, level: 3, specialisations: [sawmill]}}
    dead: {npc: true, traits: [undead]}
    red: {npc: true, traits: [red_tribunal]}
  table: {turn: 1, phase: movement, active: fox}

cases:
  - name: A pledge is free and out of turn, from a side square, with patrols that are there
    given: &around
      factions.fox.units: {C2: {patrol: 2}}
      factions.owl.units: {C4: {patrol: 2}}
      factions.elk.units: {D3: {patrol: 1}}
      factions.dead.units: {C3: {patrol: 3}}
    steps:
      - {by: owl, order: pledge, from: C4, target: D3, patrols: 1, refused: too_far}
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 3, refused: too_few_patrols}
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 0, refused: no_patrol_sent}
      - {by: owl, order: pledge, from: C4, target: B4, patrols: 1, refused: against_a_friend}
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 1, leader: owl, refused: to_oneself}
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 1}
      - expect: {factions.owl.influence: 7, factions.owl.units: {C4: {patrol: 2}}, table.active: fox}
      - {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [owl]}
      - expect: {factions.owl.units: {C3: {patrol: 1}, C4: {patrol: 1}}, factions.owl.influence: 6,
                 factions.fox.influence: 7, battles.C3.attacker: fox, battles.C3.defender: dead}

  - name: A pledge needs a point and the movement phase
    given: {<<: *around, table.phase: upkeep, factions.elk.influence: 0}
    steps:
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 1, refused: wrong_phase}
      - {by: orga, order: next_phase}
      - {by: elk, order: pledge, from: D3, target: C3, patrols: 1, refused: partner_cannot_pay}

  - name: Who has ended its turn may still pledge and pay with its last point
    given: {<<: *around, table.active: owl, factions.fox.influence: 1}
    steps:
      - {by: fox, order: pledge, from: C2, target: C3, patrols: 2}
      - {by: owl, order: move, from: C4, to: C3, patrols: 1, with: [fox]}
      - expect: {factions.fox.influence: 0, factions.fox.units: {C3: {patrol: 2}}, battles.C3.attacker: owl}

  - name: The move is refused whole when a partner has spent its point or moved its patrols
    given: {<<: *around, factions.fox.influence: 1}
    steps:
      - {by: fox, order: pledge, from: C2, target: C3, patrols: 2}
      - {by: fox, order: probe, from: C2, to: C1}
      - {by: fox, order: end_turn}
      - {by: owl, order: move, from: C4, to: C3, patrols: 1, with: [fox], refused: partner_cannot_pay}
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 2}
      - {by: owl, order: move, from: C4, to: C5, patrols: 1}
      - {by: owl, order: end_turn}
      - {by: elk, order: move, from: D3, to: C3, patrols: 1, with: [owl], refused: too_few_patrols}

  - name: A pledge serves one target and its named leader, and can be taken back
    given: *around
    steps:
      - {by: owl, order: unpledge, refused: no_pledge}
      - {by: owl, order: pledge, from: C4, target: D4, patrols: 2}
      - {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [owl], refused: not_pledged}
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 2, leader: elk}
      - {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [owl], refused: not_pledged}
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 2}
      - {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [owl, elk], refused: not_pledged}
      - {by: owl, order: unpledge}
      - {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [owl], refused: not_pledged}

  - name: A partner that is not called stays put, and its pledge ends with the phase
    given: *around
    steps:
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 2}
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - {by: fox, order: fight, dice: [1, 1, 1]}
      - expect: {factions.owl.units: {C4: {patrol: 2}}, factions.owl.influence: 7}
      - {by: orga, order: next_phase}
      - expect: {factions.owl.pledge: null}

  - name: A joint attack needs an enemy, and one that is no partner's ally
    given: {<<: *around, factions.dead.units: null}
    steps:
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 2}
      - {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [owl], refused: no_enemy}
      - {by: orga, order: correct, changes: {factions.owl.allies: [elk], factions.elk.units.C3.patrol: 1}, reason: A pact}
      - {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [owl], refused: against_a_friend}

  - name: The leader pays for the river and the partner still one point
    given: {factions.fox.units: {C2: {patrol: 1}}, factions.owl.units: {D1: {patrol: 1}}, factions.dead.units: {D2: {patrol: 1}}}
    steps:
      - {by: owl, order: pledge, from: D1, target: D2, patrols: 1}
      - {by: fox, order: move, from: C2, to: D2, patrols: 1, with: [owl]}
      - expect: {factions.fox.influence: 6, factions.owl.influence: 6}
      - {by: orga, order: undo}
      - expect: {factions.owl.influence: 7, factions.owl.units: {D1: {patrol: 1}}, factions.owl.pledge.target: D2}

  - name: The front holds until it is gone, then the leader, then the partners in order
    given: {<<: *around, factions.dead.units: {C3: {patrol: 9}}}
    steps:
      - &owl_pledges {by: owl, order: pledge, from: C4, target: C3, patrols: 2}
      - {by: elk, order: pledge, from: D3, target: C3, patrols: 1}
      - {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [elk, owl]}
      - {by: owl, order: fight, refused: not_your_call}
      - {by: fox, order: fight, front: dead, refused: not_a_contingent}
      - {by: fox, order: fight, front: owl, dice: [6, 1, 1, 2, 2]}
      - {by: fox, order: fight, dice: [1, 1, 1, 2, 2]}
      - expect: {factions.owl.units: null, factions.fox.units.C3.patrol: 1, factions.elk.units.C3.patrol: 1}
      - {by: fox, order: fight, front: owl, refused: not_a_contingent}
      - {by: fox, order: fight, dice: [6, 1, 2, 2]}
      - expect: {factions.fox.units: null, factions.elk.units.C3.patrol: 1, factions.dead.units.C3.patrol: 7}
      - {by: fox, order: fight, dice: [1, 2, 2]}
      - expect: {factions.elk.units: null, battles: null}

  - name: Losses pass from the leader to the first partner named
    given: *around
    steps:
      - *owl_pledges
      - {by: elk, order: pledge, from: D3, target: C3, patrols: 1}
      - {by: fox, order: move, from: C2, to: C3, patrols: 1, with: [owl, elk]}
      - {by: fox, order: fight, dice: [1, 1, 1, 2, 2]}
      - expect: {factions.fox.units: {C2: {patrol: 1}}, factions.owl.units.C3.patrol: 1, factions.elk.units.C3.patrol: 1}

  - name: Only the front's specialisations apply, and then the losses stay where they fell
    given: {<<: *around, factions.owl.camp.specialisations: [holy_place], factions.dead.units: {C3: {patrol: 1}}}
    steps:
      - *owl_pledges
      - &attack {by: fox, order: move, from: C2, to: C3, patrols: 2, with: [owl]}
      - {by: fox, order: fight, dice: [4, 1, 1, 4]}
      - expect: {factions.fox.units.C3.patrol: 1, factions.dead.units.C3.patrol: 1}
      - {by: fox, order: fight, front: owl, dice: [4, 1, 1, 4]}
      - expect: {factions.dead.units: null}
      - {by: fox, order: share_losses, losses: {owl: 1}, refused: uneven_contingents}

  - name: Plain patrols in front spare the mages their −1
    given:
      <<: *around
      factions.fox.camp.specialisations: [mage_tower]
      factions.dead.units: null
      factions.red.camp: {at: C3, level: 1}
    steps:
      - *owl_pledges
      - *attack
      - {by: fox, order: fight, front: owl, dice: [5, 1, 1, 4]}
      - expect: {factions.red.camp.level: 0}

  - name: The same total is shared afresh, within what each engaged, and then the loot
    given: {<<: *around, factions.owl.camp.specialisations: [improved_defence]}
    steps:
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 1}
      - *attack
      - {by: fox, order: fight, dice: [6, 1, 1, 2, 2]}
      - {by: fox, order: share_losses, losses: {owl: 1}, refused: wrong_stage}
      - {by: fox, order: fight, dice: [6, 1, 2, 2]}
      - {by: fox, order: fight, dice: [6, 2]}
      - expect: {factions.fox.units: null, factions.owl.units.C3.patrol: 1, factions.dead.units: null}
      - {by: fox, order: share_losses, losses: {fox: 1}, refused: wrong_total}
      - {by: fox, order: share_losses, losses: {fox: 2, owl: 1}, refused: wrong_total}
      - {by: fox, order: share_losses, losses: {owl: 2}, refused: more_than_engaged}
      - {by: fox, order: share_losses, losses: {fox: 1, elk: 1}, refused: not_a_partner}
      - {by: fox, order: share_losses, losses: {fox: 1, owl: 1}}
      - expect: {factions.fox.units: {C3: {patrol: 1}}, factions.owl.units: {C4: {patrol: 1}}}
      - {by: fox, order: pillage, shares: {fox: {iron: 2}, owl: {ration: 2}}, refused: too_much_loot}
      - {by: fox, order: pillage, take: {iron: 2}, shares: {owl: {ration: 2}}, refused: too_much_loot}
      - {by: fox, order: pillage, shares: {elk: {iron: 1}}, refused: not_a_partner}
      - {by: fox, order: pillage, shares: {owl: {ration: 2, iron: 1}}}
      - expect: {factions.owl.treasury: {ration: 2, iron: 1}, factions.fox.treasury: null, battles: null}

  - name: Losses can be shared after the pillage, until the next action
    given: {<<: *around, factions.dead.units: {C3: {patrol: 1}}}
    steps:
      - *owl_pledges
      - *attack
      - {by: fox, order: fight, until: 0, dice: [1, 1, 1, 2, 6, 1, 1, 2]}
      - {by: fox, order: pillage, take: {iron: 1}}
      - {by: owl, order: share_losses, losses: {owl: 1}, refused: no_battle}
      - {by: fox, order: share_losses, losses: {owl: 1}}
      - expect: {factions.fox.units: {C3: {patrol: 2}}, factions.owl.units: {C3: {patrol: 1}}, battles: null}
      - {by: fox, order: probe, from: C3, to: C2}
      - {by: fox, order: share_losses, losses: {fox: 1}, refused: no_battle}

  - name: Losses can be shared when the defender withdraws unharmed
    given: *around
    steps:
      - *owl_pledges
      - *attack
      - {by: fox, order: fight, dice: [1, 1, 1, 2, 2]}
      - {by: dead, order: withdraw, to: B3}
      - expect: {battles: null}
      - {by: fox, order: share_losses, losses: {fox: 1, owl: 1}}
      - expect: {factions.fox.units: {C3: {patrol: 1}}, factions.owl.units: {C3: {patrol: 1}}}

  - name: Partners retreat together to a partner's square, and share the parting roll's losses among those who fought
    given: *around
    steps:
      - {by: owl, order: pledge, from: C4, target: C3, patrols: 1}
      - *attack
      - {by: fox, order: retreat, to: D3, refused: hostile_square}
      - {by: fox, order: retreat, to: C4}
      - {by: dead, order: parting_roll, dice: [1, 1, 1, 2, 2]}
      - expect: {factions.fox.units: null, factions.owl.units: {C4: {patrol: 2}}, battles: null}
      - {by: fox, order: share_losses, losses: {owl: 2}, refused: more_than_engaged}
      - {by: fox, order: share_losses, losses: {fox: 1, owl: 1}}
      - expect: {factions.fox.units: {C4: {patrol: 1}}, factions.owl.units: {C4: {patrol: 1}}}

  - name: Partners are friendly for that battle only
    given: {<<: *around, factions.fox.units: {C2: {patrol: 3}}, factions.dead.units: {C3: {patrol: 1}}}
    steps:
      - *owl_pledges
      - *attack
      - {by: fox, order: fight, dice: [6, 1, 1, 2]}
      - {by: fox, order: pillage}
      - expect: {battles: null, factions.fox.allies: null}
      - {by: fox, order: move, from: C2, to: C3, patrols: 1}
      - expect: {battles.C3.defender: owl}

  - name: Strangers join forces under strict fog, and the pledge shows no patrol on the map
    given: {<<: *around, settings.fog: strict}
    steps:
      - *owl_pledges
      - {as: fox, expect: {factions.owl.pledge.patrols: 2, factions.owl.units: null}}
      - *attack
      - {as: fox, expect: {factions.owl.units: {C3: {patrol: 2}}}}

  - name: Two NPCs attack together, and a bystander learns nothing from the pledge
    given: {<<: *around, factions.red.units: {D4: {patrol: 1}}, factions.elk.units: {C5: {patrol: 1}}}
    steps:
      - {by: red, order: pledge, from: D4, target: C4, patrols: 1}
      - {as: elk, expect: {factions.red: null}}
      - {by: dead, order: move, from: C3, to: C4, patrols: 1, with: [red]}
      - {by: dead, order: fight, dice: [6, 6, 1, 1]}
      - expect: {factions.owl.units: null, factions.red.units: {C4: {patrol: 1}}}
