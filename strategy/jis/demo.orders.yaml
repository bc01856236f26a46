# What was just played, and what is waiting in the queue, when the demo is first opened.
orga:
  - {order: give, by: heron, to: boar, goods: {florin: 20}}
  - {order: move, by: fox, from: H4, to: H3, patrols: 2, dice: [4]}
owl:
  - {order: move, from: D4, to: D3, patrols: 4}
  - {order: probe, from: D3, to: D2}
  - {order: end_turn}
heron:
  - {order: move, from: F8, to: E8, patrols: 3}
  - {order: move, from: E8, to: E9, patrols: 3}
  - {order: sail, from: E9, to: K8, patrols: 3}
