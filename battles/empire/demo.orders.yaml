# What is waiting in the queue when the demo is first opened.
blue:
  - {order: activate, units: [E6, F6, G6, F7]}
  - {order: move, from: G6, to: G5}
