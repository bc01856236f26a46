campaign:
  akeras: 1
  name: Cases
  rules: jis
  house_rules:
    goods:
      mana: {}
      relic: {hidden: true, tags: [item]}
    actions:
      call: {effects: [{units: {patrol: 1}}]}
      dismiss: {effects: [{units: {patrol: -2}}]}
      look: {effects: [{report: true}]}
      near: {range: 1, target: place, effects: [{points: 1}]}
      tithe: {effects: [{goods: {mana: 1}, to: all}]}
      haunt: {effects: [{goods: {ration: -1}, to: [dead, owl]}, {points: 1, to: [dead]}]}
      loot: {target: place, effects: [{take: {iron: 2, relic: 1}}]}
      mug: {target: place, effects: [{take: {iron: 2}, to: target}]}
      curse: {target: faction, effects: [{modifier: {effect: influence, size: -2, turns: 2}, to: target}]}
      poison: {target: place, secret: true, cost: {influence: 2}, effects: [{units: {patrol: -1}, to: target}]}
      teach: {target: faction, effects: [{reveal: relic, to: target}]}
      wall: {effects: [{fortifications: 9}]}
      mined: {requires: [mine, mana], effects: [{points: 1}]}
      twin: {like: mined, requires: []}
      ward: {target: place, effects: [{modifier: {effect: defence_die, size: 1, turns: 1}, to: all}]}
    events:
      gift: {effects: [{goods: {mana: 1}}, {points: -2, to: [owl]}]}
      rise: {effects: [{units: {patrol: 2}, to: [dead]}]}
      host: {effects: [{units: {patrol: 1}}]}
      due: {turn: 1, effects: [{points: 1}]}
      whisper: {effects: [{goods: {mana: 1}, to: [fox, dead]}]}
      lore: {effects: [{reveal: relic}]}
      fury: {effects: [{modifier: {effect: attack_die, size: 1, turns: 1}}]}
    score:
      walls: {per: camp_level, points: 2}
      greed: {per: florin, points: -1}
      host: {per: patrol, points: 1}
  grid: |
    .===
    ..=.
    ....
  factions:
    fox: {notoriety: 8, influence: 8, camp: {at: A1, level: 3, specialisations: [mage_tower]}}
    owl: {notoriety: 7, influence: 7, camp: {at: D2, level: 4, specialisations: [mine]}}
    dead: {npc: true, camp: {at: D3, level: 2}, treasury: {ration: 5, iron: 4}}
  table: {turn: 1, phase: upkeep, active: fox}

cases:
  - name: An action with no target puts its units at the camp, or where the faction stands
    given: {factions.fox.units: {B1: {patrol: 1}}}
    steps:
      - {by: fox, order: house_action, action: call}
      - {by: fox, order: house_action, action: call, at: A1}
      - {by: fox, order: house_action, action: call, at: B1}
      - {by: fox, order: house_action, action: call, at: D2, refused: out_of_range}
      - expect: {factions.fox.units: {A1: {patrol: 2}, B1: {patrol: 2}}}
  - name: Units are removed as far as there are any
    given: {factions.fox.units: {A1: {patrol: 1}, B1: {patrol: 3}}}
    steps:
      - {by: fox, order: house_action, action: dismiss}
      - expect: {factions.fox.units: {B1: {patrol: 3}}}
      - {by: fox, order: house_action, action: dismiss, at: B1}
      - expect: {factions.fox.units: {B1: {patrol: 1}}}
  - name: A report with no target reads the place given
    given: {factions.dead.units: {D3: {patrol: 3}}}
    steps:
      - {by: fox, order: house_action, action: look, at: D3}
      - {as: fox, expect: {factions.fox.reports.D3.patrols: 3}}
  - name: A diagonal is two steps, and the camp gives range
    steps:
      - {by: fox, order: house_action, action: near, at: B2, refused: true}
      - {by: fox, order: house_action, action: near, at: A2}
      - {by: fox, order: house_action, action: near, at: A1}
      - {by: fox, order: house_action, action: near, at: Z9, refused: true}
      - expect: {factions.fox.points: 2}
  - name: All is every faction but the NPCs, the actor too
    steps:
      - {by: fox, order: house_action, action: tithe}
      - expect: {factions.fox.treasury: {mana: 1}, factions.owl.treasury: {mana: 1}, factions.dead.treasury.mana: null}
  - name: A list may name a hidden NPC, which no seat reads
    steps:
      - {as: fox, expect: {house_rules.actions.haunt.effects: [{goods: {ration: -1}, to: [owl]}]}}
      - {by: fox, order: house_action, action: haunt}
      - {by: orga, order: fire_event, event: whisper}
      - expect: {factions.dead.treasury: {ration: 4, iron: 4, mana: 1}}
      - {as: fox, expect: {factions.dead: null, house_rules.events.whisper.effects: null}}
  - name: A theft at a place robs whoever camps there, and shows the hidden good that it brings
    given: {factions.owl.treasury: {iron: 1, relic: 1}}
    steps:
      - {by: fox, order: house_action, action: loot, at: B3}
      - {by: fox, order: house_action, action: loot, at: A1}
      - expect: {factions.fox.treasury: null}
      - {by: fox, order: house_action, action: loot, at: D2}
      - {by: fox, order: house_action, action: mug, at: D3}
      - expect: {factions.fox.treasury: {iron: 3, relic: 1}, factions.owl.treasury: null, factions.dead.treasury.iron: 2}
      - {as: fox, expect: {house_rules.goods.relic.tags: [item]}}
  - name: A penalty of PI takes them at once
    steps:
      - {by: fox, order: house_action, action: curse, against: owl}
      - expect: {factions.owl.influence: 5}
  - name: A secret action kills at its place, and its PI still show
    given: {factions.owl.units: {D2: {patrol: 2}, C2: {patrol: 1}}}
    steps:
      - {by: fox, order: house_action, action: poison, at: D2}
      - {by: fox, order: house_action, action: poison, at: C2}
      - expect: {factions.owl.units: {D2: {patrol: 1}, C2: {patrol: 1}}}
      - {as: screen, expect: {factions.fox.influence: 4}}
  - name: A reveal teaches its target alone
    steps:
      - {by: fox, order: house_action, action: teach, against: owl}
      - {as: owl, expect: {house_rules.goods.relic.tags: [item]}}
      - {as: fox, expect: {house_rules.goods.relic: null}}
      - {by: orga, order: undo}
      - {as: owl, expect: {house_rules.goods.relic: null}}
  - name: Walls rise
    steps:
      - {by: fox, order: house_action, action: wall}
      - expect: {factions.fox.camp.level: 12}
  - name: Every requirement must be held, and an action may be like another
    given: {factions.fox.treasury: {mana: 1}, factions.owl.treasury: {mana: 1}}
    steps:
      - {by: fox, order: house_action, action: mined, refused: true}
      - {by: fox, order: house_action, action: twin}
      - {by: fox, order: end_turn}
      - {by: owl, order: house_action, action: mined}
      - expect: {factions.fox.points: 1, factions.owl.points: 1, factions.owl.treasury: {mana: 1}}
  - name: An action is allowed in rebuilding by default
    given: {table.phase: rebuilding}
    steps:
      - {by: fox, order: house_action, action: call}
      - {by: owl, order: house_action, action: call, refused: true}
  - name: Narrowing an event leaves its lists alone
    steps:
      - {by: orga, order: fire_event, event: gift, factions: [fox]}
      - expect: {factions.fox.treasury: {mana: 1}, factions.owl.treasury: null, factions.owl.points: -2}
  - name: An event may raise an NPC unseen
    steps:
      - {by: orga, order: fire_event, event: rise}
      - expect: {factions.dead.units: {D3: {patrol: 2}}}
      - {as: fox, expect: {house_rules.events.rise: null, factions.dead: null}}
  - name: An event that is due waits for the ORGA, and may be fired twice
    steps:
      - {by: fox, order: end_turn}
      - {by: owl, order: end_turn}
      - expect: {factions.fox.points: 0}
      - {by: fox, order: fire_event, event: due, refused: true}
      - {by: orga, order: fire_event, event: due}
      - {by: orga, order: fire_event, event: due}
      - expect: {factions.fox.points: 2, factions.dead.points: 0}
  - name: A score may be negative, and counts the NPCs out
    given: {factions.fox.treasury: {florin: 10}, factions.owl.units: {D2: {patrol: 1}, C2: {patrol: 2}}}
    steps:
      - {by: fox, order: award, faction: fox, points: 1, reason: Mine, refused: true}
      - {by: fox, order: end_campaign, refused: true}
      - {by: orga, order: end_campaign}
      - expect: {ending.standings: {fox: -4, owl: 11}}
      - {by: fox, order: house_action, action: call, refused: true}
      - {by: fox, order: end_turn, refused: true}
      - {by: orga, order: undo}
      - {by: fox, order: house_action, action: call}
  - name: An event sent with `once` does not fire twice in a turn
    steps:
      - {by: orga, order: fire_event, event: due, once: true}
      - {by: orga, order: fire_event, event: due, once: true, refused: already_fired}
      - expect: {factions.fox.points: 1}
      - {by: orga, order: fire_event, event: due}
      - expect: {factions.fox.points: 2}
