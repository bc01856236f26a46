# What was just played, and what is waiting in the queue, when the demo is first opened.
orga:
  - {order: recruit, by: rohan, at: edoras, unit: light_cavalry}
  - {order: recruit, by: gondor, at: falwen, unit: heavy_infantry}
harondor:
  - {order: recruit, at: makesh, unit: light_infantry, count: 2}
  - {order: march, from: makesh, path: [shadur]}
  - {order: offer, to: khand, give: {lion_fur: 1}, get: {horse: 2}, route: allied_caravan}
nacre:
  - {order: embark, from: dahir, to: golfe_de_djarim, units: {light_infantry: 1, heavy_infantry: 1}}
  - {order: voyage, from: golfe_de_djarim, to: golfe_de_qarah}
serpent:
  - {order: exploit, at: zazir}
  - {order: spy, at: ranwold, action: steal, good: wine}
