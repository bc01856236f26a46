# What is waiting in the queue when the demo is first opened.
tournesol:
  - {order: recruit, at: larrosoir, unit: grasshopper}
  - {order: march, from: larrosoir, path: [les_radis], units: {ant: 3}, then: annex}
chat_huant:
  - {order: house_action, action: rummage_under_the_hedge}
  - {order: research, technology: basketry}
vieux_chene:
  - {order: house_action, action: pilfer, against: muguet}
