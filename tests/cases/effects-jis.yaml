campaign:
  akeras: 1
  name: Cases
  rules: jis
  house_rules:
    goods:
      mana: {}
      relic: {hidden: true, tags: [item]}
    actions:
      pray: {per_turn: 1, per_campaign: 2, effects: [{goods: {mana: 1}}]}
      summon: {cost: {mana: 2}, requires: [mage_tower], effects: [{units: {patrol: 1}}]}
      rob: {cost: {influence: 1}, target: faction, secret: true, effects: [{take: {iron: 3}}]}
      sap: {cost: {influence: 1}, target: place, range: 2, effects: [{fortifications: -9, to: target}]}
      land: {cost: {influence: 1}, target: place, effects: [{units: {patrol: 2}}]}
      scry: {cost: {influence: 1}, target: place, effects: [{report: true}, {news: The dead are near.}]}
      study: {cost: {influence: 1}, effects: [{reveal: rite}]}
      rite: {hidden: true, cost: {influence: 1}, effects: [{points: 5}]}
      wield: {hidden: true, requires: [relic], effects: [{points: 1}], per_turn: 1}
      bless: {cost: {influence: 1}, effects: [{modifier: {effect: influence, size: 3, turns: 2}}]}
      gamble:
        effects: [{goods: {florin: -10}}]
        roll: {die: 4, outcomes: [{faces: [4], effects: [{goods: {mana: 2}}, {points: -1, to: [owl]}]}]}
    events:
      fever: {text: Fever., effects: [{units: {patrol: -9}}]}
      quake: {effects: [{fortifications: -9}]}
      omen: {text: A comet., effects: [{news: Beware., to: [owl]}]}
      luck: {roll: {die: 6, outcomes: [{faces: [6], effects: [{points: 2}]}]}}
      lost: {effects: [{points: 1, to: [fox, gone]}, {modifier: {effect: attack_die, size: 1, at: Z9}}]}
    score:
      hoard: {per: relic, points: 10}
      host: {per: patrol, points: 1}
      land: {per: territory, points: 2}
  grid: |
    .===
    #.=.
  factions:
    fox: {notoriety: 8, influence: 8, camp: {at: A1, level: 3, specialisations: [mage_tower]}}
    owl: {notoriety: 7, influence: 7, camp: {at: C1, level: 4, specialisations: [mine]}}
    dead: {npc: true, camp: {at: B2, level: 2}, units: {B2: {patrol: 3}}}
  table: {turn: 1, phase: upkeep, active: fox}

cases:
  - name: The limits count each session, and the whole campaign
    steps:
      - &pray {by: fox, order: house_action, action: pray}
      - {by: fox, order: house_action, action: pray, refused: turn_limit}
      - {by: orga, order: correct, changes: {table.turn: 2}, reason: Later}
      - *pray
      - {by: orga, order: correct, changes: {table.turn: 3}, reason: Later}
      - {by: fox, order: house_action, action: pray, refused: campaign_limit}
      - {by: orga, order: undo}
      - {by: orga, order: undo}
      - *pray
      - expect: {factions.fox.treasury: {mana: 2}}
      - {as: owl, expect: {factions.fox.uses: null}}
  - name: An action has its phases, its price and its requirements
    given: {factions.owl.treasury: {mana: 2}}
    steps:
      - {by: fox, order: house_action, action: summon, refused: cannot_pay}
      - {by: fox, order: end_turn}
      - {by: owl, order: house_action, action: summon, refused: requirement_missing}
      - {by: orga, order: correct, changes: {table.phase: movement}, reason: Later}
      - {by: owl, order: house_action, action: pray, refused: true}
  - name: An action takes the target that it asks for, and no other
    steps:
      - {by: fox, order: house_action, action: rob, refused: needs_a_target}
      - {by: fox, order: house_action, action: rob, at: C1, refused: needless_target}
      - {by: fox, order: house_action, action: pray, against: owl, refused: needless_target}
      - {by: fox, order: house_action, action: rob, against: fox, refused: own_target}
      - {by: fox, order: house_action, action: rob, against: dead, refused: unknown_faction}
      - {by: fox, order: house_action, action: sap, at: C2, refused: out_of_range}
  - name: A theft takes what there is, and is never refused for an empty treasury
    given: {factions.owl.treasury: {iron: 2}}
    steps:
      - &rob {by: fox, order: house_action, action: rob, against: owl}
      - *rob
      - expect: {factions.fox.treasury: {iron: 2}, factions.owl.treasury: null, factions.fox.influence: 6}
      - {as: owl, expect: {table.acted: false, factions.fox.influence: 6}}
  - name: A place's target is whoever camps there, hidden or not, or else nobody
    steps:
      - {by: fox, order: house_action, action: sap, at: B1}
      - {by: fox, order: house_action, action: sap, at: B2}
      - expect: {factions.dead.camp.level: 0, factions.fox.camp.level: 3, factions.fox.influence: 6}
      - {as: fox, expect: {factions.dead: null}}
  - name: Units come at the order's place, unless it cannot be entered
    steps:
      - {by: fox, order: house_action, action: land, at: D2}
      - {by: fox, order: house_action, action: land, at: A2}
      - expect: {factions.fox.units: {D2: {patrol: 2}}, factions.fox.influence: 6}
  - name: A report is kept like a probe's, and news is not read ahead
    steps:
      - {as: fox, expect: {house_rules.actions.scry.effects: [{report: true}, {news: …}]}}
      - {by: fox, order: house_action, action: scry, at: B2}
      - {as: fox, expect: {factions.fox.reports.B2.patrols: 3, factions.fox.reports.B2.fortifications: 2}}
      - {as: owl, expect: {factions.fox.reports: null, messages: null}}
  - name: A hidden action is known once it is revealed, or its requirement is held
    steps:
      - {as: fox, expect: {house_rules.actions.rite: null, house_rules.actions.wield: null}}
      - {as: fox, expect: {house_rules.actions.study.effects: null, house_rules.score.hoard: null}}
      - {by: fox, order: house_action, action: rite, refused: unknown_key}
      - {by: fox, order: house_action, action: study}
      - {by: fox, order: house_action, action: rite}
      - {by: orga, order: correct, changes: {factions.fox.treasury.relic: 1}, reason: Found}
      - {by: fox, order: house_action, action: wield}
      - expect: {factions.fox.points: 6}
      - {as: owl, expect: {house_rules.actions.rite: null, factions.fox.points: 0}}
  - name: The cost of the order itself is added to every action's
    given: {house_rules.orders.house_action: {cost: {influence: 2}}}
    steps:
      - {by: fox, order: house_action, action: study}
      - expect: {factions.fox.influence: 5}
  - name: A modifier of PI pays at once
    steps:
      - {by: fox, order: house_action, action: bless}
      - expect: {factions.fox.influence: 10}
  - name: The die comes after the effects, and a face with no outcome does nothing
    given: {factions.fox.treasury: {florin: 15}}
    steps:
      - {by: fox, order: house_action, action: gamble, dice: [3]}
      - expect: {factions.fox.treasury: {florin: 5}}
      - {by: fox, order: house_action, action: gamble, dice: [4]}
      - expect: {factions.fox.treasury: {mana: 2}, factions.owl.points: -1}
  - name: An event that is narrowed, or aimed, stays a secret to the others
    steps:
      - {by: orga, order: fire_event, event: quake, factions: [fox]}
      - {by: orga, order: fire_event, event: omen}
      - expect: {factions.fox.camp.level: 0, factions.owl.camp.level: 4}
      - {as: fox, expect: {fired.quake.turn: 1, house_rules.events.omen: null, fired.omen: null}}
      - {as: owl, expect: {house_rules.events.omen.text: A comet., house_rules.events.quake: null}}
      - {as: screen, expect: {house_rules.events: null, fired: null}}
  - name: An event in public has one die for all, and one undo
    steps:
      - {by: orga, order: fire_event, event: luck, dice: [6]}
      - expect: {factions.fox.points: 2, factions.owl.points: 2, factions.dead.points: 0}
      - {as: screen, expect: {house_rules.events.luck.roll.die: 6, factions.fox.points: 0}}
      - {by: orga, order: undo}
      - expect: {factions.fox.points: 0, factions.owl.points: 0, fired: null}
      - {as: fox, expect: {house_rules.events: null}}
  - name: An event does what it can when a faction or a place is gone
    steps:
      - {by: orga, order: fire_event, event: lost}
      - expect: {factions.fox.points: 1, modifiers: null}
  - name: A battle ends when an event leaves nothing to attack
    given: {table.phase: movement, factions.fox.units: {B1: {patrol: 2}}, factions.owl.units: {C1: {patrol: 1}}}
    steps:
      - {by: fox, order: move, from: B1, to: C1, patrols: 2}
      - {by: orga, order: fire_event, event: quake, factions: [owl]}
      - expect: {battles.C1.defender: owl}
      - {by: orga, order: fire_event, event: fever, factions: [owl]}
      - expect: {battles: null, aftermath.C1.outcome: victory}
  - name: A request is answered with effects
    given: {factions.owl.treasury: {iron: 2}}
    steps:
      - by: fox
        order: request
        text: May we raid their forge?
        at: C1
        ruling: {price: {influence: 1}, effects: [{take: {iron: 1}}, {fortifications: -1, to: target}, {points: 1}]}
      - expect: {factions.fox.treasury: {iron: 1}, factions.owl.camp.level: 3, factions.fox.points: 1}
  - name: A mission pays points and effects to each partner, and promises no secret
    steps:
      - {by: orga, order: set_mission, mission: m, text: Find it, reward: {points: 3, iron: 1},
         effects: [{goods: {relic: 1}}, {fortifications: 1}]}
      - {as: fox, expect: {missions.m.effects: [{fortifications: 1}], house_rules.goods.relic: null}}
      - {by: orga, order: complete_mission, mission: m, faction: fox, partners: [owl]}
      - expect: {factions.owl.points: 3, factions.owl.treasury: {iron: 1, relic: 1}, factions.fox.camp.level: 4}
  - name: Points and epilogues are secret until the end, which can be undone after the finale
    given: {factions.fox.units: {A1: {patrol: 2}}, factions.fox.treasury: {relic: 1}, marks.D2.of: owl}
    steps:
      - {by: orga, order: award, faction: owl, points: 0, refused: nothing_changes}
      - {by: orga, order: award, faction: owl, points: -3, reason: Cheating}
      - {by: orga, order: write_epilogue, faction: owl, text: They fled.}
      - {by: orga, order: lift_fog, refused: not_ended}
      - {as: fox, expect: {factions.owl.points: 0, factions.owl.awards: null, finale: null}}
      - {by: orga, order: end_campaign, epilogues: {fox: They reigned.}}
      - {by: orga, order: end_campaign, refused: campaign_ended}
      - {by: fox, order: request, text: One more?, refused: campaign_ended}
      - {as: fox, expect: {ending.standings: {fox: 12, owl: -1}, factions.owl.points: -3, factions.dead: null}}
      - {by: orga, order: show_finale, slide: 2}
      - {by: orga, order: lift_fog}
      - {as: owl, expect: {factions.fox.treasury.relic: 1, factions.dead.camp.at: B2, finale.step: 2}}
      - {as: owl, expect: {finale.epilogues: {fox: They reigned., owl: They fled.}, house_rules.events: null}}
      - {by: orga, order: undo, entry: 4}
      - {as: owl, expect: {ending: null, factions.dead: null}}
      - *pray
