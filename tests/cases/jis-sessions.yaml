# Sessions, phases, the order of play and newcomers.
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
  table: {turn: 1, phase: upkeep, active: fox}

cases:
  - name: A file with no order takes it from notoriety plus bonus, ties by key
    given: {factions.owl.bonus: 1, factions.elk.bonus: 2, table.active: elk}
    steps:
      - expect: {table.order: [elk, fox, owl]}

  - name: Those before the active participant have played
    given: {table.active: owl}
    steps:
      - {by: fox, order: tax, refused: turn_over}
      - {by: fox, order: resume, refused: not_delayed}
      - {by: elk, order: tax, refused: not_your_turn}
      - {by: owl, order: end_turn}
      - {by: elk, order: end_turn}
      - expect: {table.phase: movement, table.active: fox}

  - name: An order written by hand holds, and whoever it leaves out is absent
    given: {table: {turn: 4, phase: rebuilding, order: [elk, fox], active: elk}}
    steps:
      - {by: owl, order: tax, refused: absent}
      - {by: elk, order: end_turn}
      - expect: {table.active: fox}
      - {by: fox, order: end_turn}
      - expect: {table.phase: closed, table.turn: 4, table.active: null}

  - name: A file with no table stands before its first session
    given: {table: null}
    steps:
      - expect: {table.phase: closed, table.turn: 0}
      - {by: orga, order: open_session}
      - expect: {table.turn: 1, table.order: [fox, owl, elk]}

  - name: Points last through the phases and are lost at the close
    steps:
      - {by: fox, order: tax}
      - {by: orga, order: next_phase}
      - expect: {table.phase: movement, table.active: fox, factions.fox.influence: 7}
      - {by: orga, order: next_phase}
      - expect: {table.phase: rebuilding, table.active: fox, factions.fox.influence: 7}
      - {by: orga, order: next_phase}
      - expect: {table.phase: closed, table.turn: 1, factions.fox.influence: 0, factions.owl.influence: 0,
                 factions.fox.treasury.florin: 15}
      - {by: orga, order: next_phase, refused: no_session}
      - {by: fox, order: tax, refused: no_session}
      - {by: fox, order: end_turn, refused: no_session}

  - name: A session opens only from closed, and only by the ORGA
    steps:
      - {by: orga, order: open_session, refused: session_open}
      - {by: fox, order: next_phase, refused: only_for_the_orga}
      - {by: orga, order: tax, refused: needs_a_faction}

  - name: A repeated tap on the next phase ends one phase only
    steps:
      - {by: orga, order: next_phase, phase: upkeep}
      - {by: orga, order: next_phase, phase: upkeep, refused: phase_over}
      - expect: {table.phase: movement}

  - name: Nobody plays during the scene
    given: {table: {turn: 1, phase: scene}}
    steps:
      - {by: fox, order: tax, refused: wrong_phase}
      - {by: fox, order: end_turn, refused: wrong_phase}
      - {by: fox, order: delay, refused: wrong_phase}
      - expect: {table.active: null}

  - name: The absent, the campless and the NPCs get no points and no turn, but a ruin's owner does
    given: {table.phase: closed, factions.hare: {notoriety: 9}, factions.elk.camp.level: 0}
    steps:
      - {by: orga, order: open_session, absent: [fox]}
      - expect: {table.order: [owl, elk], factions.fox.influence: 0, factions.hare.influence: 0,
                 factions.dead.influence: 0, factions.owl.influence: 7, factions.elk.influence: 6}

  - name: Headquarters adds a point but no rank
    given: {table.phase: closed, factions.owl.camp.specialisations: [headquarters]}
    steps:
      - {by: orga, order: open_session}
      - expect: {table.order: [fox, owl, elk], factions.owl.influence: 8}

  - name: The roll call may change notoriety and bonus
    given: {table.phase: closed}
    steps:
      - {by: orga, order: open_session, notoriety: {elk: 7}, bonus: {elk: 2}}
      - expect: {table.order: [elk, fox, owl], factions.elk.notoriety: 7, factions.elk.influence: 9}

  - name: Of three tied, only those still tied roll again
    given: {table.phase: closed, factions.owl.bonus: 1, factions.elk.notoriety: 8}
    steps:
      - {by: orga, order: open_session, dice: [2, 6, 2, 3, 5]}
      - expect: {table.order: [fox, owl, elk]}

  - name: The highest tied group is settled whole before the next rolls
    given:
      table.phase: closed
      factions.owl.notoriety: 8
      factions.hare: {notoriety: 6, camp: {at: E1, level: 3}}
    steps:
      - {by: orga, order: open_session, dice: [3, 3, 1, 2, 6, 5]}
      - expect: {table.order: [owl, fox, elk, hare]}

  - name: A roll that makes two ties settles the higher one first
    given:
      table.phase: closed
      factions.owl.notoriety: 8
      factions.elk.notoriety: 8
      factions.hare: {notoriety: 8, camp: {at: E1, level: 3}}
    steps:
      - {by: orga, order: open_session, dice: [2, 5, 2, 5, 1, 4, 6, 3]}
      - expect: {table.order: [owl, fox, elk, hare]}

  - name: A tie with somebody absent rolls nothing
    given: {table.phase: closed, factions.owl.notoriety: 8}
    steps:
      - {by: orga, order: open_session, absent: [fox]}
      - expect: {table.order: [owl, elk]}

  - name: Delayers play last, from the lowest up, and cannot delay again
    steps:
      - {by: fox, order: delay}
      - {by: owl, order: delay}
      - {by: elk, order: end_turn}
      - expect: {table.active: owl}
      - {by: owl, order: delay, refused: cannot_delay_again}
      - {by: owl, order: end_turn}
      - expect: {table.active: fox}
      - {by: fox, order: delay, refused: cannot_delay_again}
      - {by: fox, order: end_turn}
      - expect: {table.phase: movement, table.active: fox, table.order: [fox, owl, elk]}
      - {by: fox, order: delay}
      - expect: {table.active: owl}

  - name: When all delay, the last to delay plays at once
    steps:
      - {by: fox, order: delay}
      - {by: owl, order: delay}
      - {by: elk, order: delay}
      - expect: {table.phase: upkeep, table.active: elk}
      - {by: elk, order: delay, refused: cannot_delay_again}

  - name: Who resumes plays as soon as the active participant delays
    steps:
      - {by: fox, order: delay}
      - {by: fox, order: resume}
      - {by: fox, order: resume, refused: not_delayed}
      - {by: owl, order: delay}
      - expect: {table.active: fox}
      - {by: fox, order: end_turn}
      - expect: {table.active: elk}
      - {by: elk, order: end_turn}
      - expect: {table.active: owl}

  - name: Who resumes goes ahead of a lower delayer
    steps:
      - {by: fox, order: delay}
      - {by: owl, order: delay}
      - {by: fox, order: resume}
      - {by: elk, order: end_turn}
      - expect: {table.active: fox}

  - name: Who resumed may delay again while somebody has not yet been called
    steps:
      - {by: fox, order: delay}
      - {by: fox, order: resume}
      - {by: owl, order: end_turn}
      - {by: fox, order: delay}
      - expect: {table.active: elk}

  - name: Acting forbids a delay in that phase only, and a gift is not acting
    given: {factions.fox.treasury: {iron: 1}}
    steps:
      - {by: owl, order: delay, refused: not_your_turn}
      - {by: owl, order: end_turn, refused: not_your_turn}
      - {by: fox, order: tax}
      - {by: fox, order: delay, refused: already_acted}
      - {by: orga, order: next_phase}
      - {by: fox, order: give, to: owl, goods: {iron: 1}}
      - {by: fox, order: delay}
      - expect: {table.active: owl}

  - name: A delay does not outlive its phase
    steps:
      - {by: fox, order: delay}
      - {by: orga, order: next_phase}
      - {by: fox, order: end_turn}
      - {by: fox, order: resume, refused: not_delayed}
      - {by: owl, order: end_turn}
      - expect: {table.active: elk}

  - name: The ORGA seats a latecomer, who gets its points and plays last
    given: {table.order: [owl, elk], table.active: owl, factions.fox.influence: 0, factions.hare: {notoriety: 5}}
    steps:
      - {by: orga, order: seat, faction: owl, refused: already_seated}
      - {by: orga, order: seat, faction: hare, refused: no_camp}
      - {by: orga, order: seat, faction: dead, refused: not_for_npcs}
      - {by: orga, order: seat, faction: wolf, refused: unknown_faction}
      - {by: orga, order: seat, faction: fox}
      - expect: {table.order: [owl, elk, fox], table.active: owl, factions.fox.influence: 8}

  - name: The ORGA skips one participant, or all at once
    steps:
      - {by: orga, order: skip, factions: [owl]}
      - {by: orga, order: skip, factions: [owl], refused: no_turn_to_skip}
      - {by: fox, order: end_turn}
      - expect: {table.active: elk}
      - {by: orga, order: skip, factions: [elk]}
      - {by: orga, order: skip, factions: [fox], phase: upkeep, refused: phase_over}
      - {by: orga, order: skip, factions: [fox, owl, elk]}
      - expect: {table.phase: rebuilding, table.active: fox}

  - name: The ORGA changes the order without giving anyone a second turn
    given: {table.active: owl}
    steps:
      - {by: orga, order: set_order, factions: [elk, fox], refused: other_participants}
      - {by: orga, order: set_order, factions: [elk, owl, fox]}
      - {by: owl, order: end_turn}
      - expect: {table.active: elk}
      - {by: elk, order: end_turn}
      - expect: {table.phase: movement, table.active: elk}

  - name: A newcomer in mid-session gets its points, its headquarters' too, and plays last
    given: {factions.hare: {notoriety: 9, bonus: 1}}
    steps:
      - {by: hare, order: tax, refused: no_camp}
      - {by: hare, order: found_camp, at: E1, specialisation: headquarters}
      - expect:
          table.order: [fox, owl, elk, hare]
          table.active: fox
          factions.hare.influence: 11
          factions.hare.camp: {at: E1, level: 3, specialisations: [headquarters]}
      - {by: orga, order: skip, factions: [fox, owl, elk]}
      - {by: hare, order: tax}
      - expect: {factions.hare.treasury.florin: 15}

  - name: A camp founded between sessions gives no points yet
    given: {table.phase: closed, factions.hare: {notoriety: 5}, settings.starting_patrols: 2}
    steps:
      - {by: hare, order: found_camp, at: E1, specialisation: mine}
      - expect: {factions.hare.influence: 0, factions.hare.units: {E1: {patrol: 2}}}
      - {by: orga, order: open_session}
      - expect: {factions.hare.influence: 5, table.order: [fox, owl, elk, hare]}

  - name: A camp needs a wild square with no patrol, camp or ruin, seen or not
    given:
      factions.hare: {notoriety: 5}
      factions.owl.camp.level: 0
      factions.elk.units: {E5: {patrol: 1}}
      factions.dead.units: {A1: {patrol: 1}}
      factions.red.camp: {at: E1, level: 0}
    steps:
      - {by: hare, order: found_camp, at: D2, specialisation: farm, refused: not_wild}
      - {by: hare, order: found_camp, at: A4, specialisation: farm, refused: not_wild}
      - {by: hare, order: found_camp, at: A5, specialisation: farm, refused: not_wild}
      - {by: hare, order: found_camp, at: F3, specialisation: farm, refused: not_wild}
      - {by: hare, order: found_camp, at: G1, specialisation: farm, refused: unknown_place}
      - {by: hare, order: found_camp, at: B4, specialisation: farm, refused: square_taken}
      - {by: hare, order: found_camp, at: E5, specialisation: farm, refused: square_taken}
      - {by: hare, order: found_camp, at: A1, specialisation: farm, refused: square_taken}
      - {by: hare, order: found_camp, at: E1, specialisation: farm, refused: square_taken}
      - {by: owl, order: found_camp, at: E2, specialisation: farm, refused: has_a_camp}

  - name: The title needs notoriety 5 without the bonus, and the ORGA may withhold it or waive it
    given: {factions.mole: {notoriety: 4, bonus: 5}, factions.hare: {notoriety: 7, title: false}}
    steps:
      - {by: mole, order: found_camp, at: E1, specialisation: farm, refused: no_title}
      - {by: hare, order: found_camp, at: E1, specialisation: farm, refused: no_title}
      - {by: dead, order: found_camp, at: E1, specialisation: farm, refused: not_for_npcs}
      - {by: orga, order: enrol, name: Vole, notoriety: 4, at: E1, specialisation: farm, refused: no_title}
      - {by: orga, order: enrol, name: Vole, notoriety: 4, at: E1, specialisation: farm, force: true}
      - expect: {factions.vole.camp.at: E1}

  - name: The ORGA enrols a newcomer, with or without its camp
    steps:
      - {by: orga, order: enrol, name: Fox, refused: name_taken}
      - {by: orga, order: enrol, name: Hare, at: E1, refused: camp_half_given}
      - {by: orga, order: enrol, name: Hare, notoriety: 6, at: E1, specialisation: mine, allies: [owl]}
      - {by: orga, order: enrol, name: Mole}
      - expect: {table.order: [fox, owl, elk, hare], factions.hare.influence: 6, factions.owl.allies: [hare],
                 factions.mole.notoriety: 5, factions.mole.camp: null}

  - name: Undo walks back through the orders, and never takes back an undo
    steps:
      - {by: orga, order: undo, refused: nothing_to_undo}
      - {by: fox, order: tax}
      - {by: fox, order: end_turn}
      - {by: fox, order: undo, refused: only_for_the_orga}
      - {by: orga, order: undo}
      - expect: {table.active: fox, factions.fox.influence: 7}
      - {by: orga, order: undo}
      - expect: {factions.fox.influence: 8, factions.fox.treasury: null}
      - {by: orga, order: undo, refused: nothing_to_undo}
      - {by: fox, order: delay}

  - name: Undo reopens a closed session and takes back an opened one
    given: {table.phase: rebuilding}
    steps:
      - {by: fox, order: tax}
      - {by: orga, order: next_phase}
      - {by: orga, order: open_session, absent: [owl]}
      - {by: orga, order: undo}
      - expect: {table.turn: 1, table.phase: closed, factions.fox.influence: 0}
      - {by: orga, order: undo}
      - {by: fox, order: tax}
      - expect: {table.order: [fox, owl, elk], factions.fox.influence: 5}

  - name: Undo takes back a camp and its seat
    given: {factions.hare: {notoriety: 5}}
    steps:
      - {by: hare, order: found_camp, at: E1, specialisation: farm}
      - {by: orga, order: undo}
      - expect: {factions.hare.camp: null, factions.hare.influence: 0, table.order: [fox, owl, elk]}

  - name: An earlier order cannot be undone under a later one that built on it
    steps:
      - {by: fox, order: tax}
      - {by: fox, order: tax}
      - {by: orga, order: undo, entry: 2, refused: built_upon}
