// What a gesture on the map adds to a tool's edit. Each gets `make(arguments)`, which sends the edit.
import { svgElement } from "../dom.js";
import { gap, highlight, layer, pixels, placeUnder, spotOf, under } from "./canvas.js";

const REACH = 14;
const showTrail = layer("trail-of-pen");
const showCorners = layer("corners");
const line = (points) => svgElement("polyline", { points: points.join(" ") });

// With `begin`, a gesture takes the drag for itself. Without, a drag moves the map and only taps count.
const tap = (make) => ({ tap: (event) => placeUnder(event) && make({ at: placeUnder(event).dataset.place }) });

function brush(make) {
  let touched, before;
  function move(event) {
    // A fast drag skips places between two events.
    const steps = Math.ceil(Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) / 5) || 1;
    for (let step = 1; step <= steps; step++) {
      const between = (axis) => before[axis] + ((event[axis] - before[axis]) * step) / steps;
      const place = placeUnder({ clientX: between("clientX"), clientY: between("clientY") });
      place?.classList.add("chosen");
      if (place) touched.add(place.dataset.place);
    }
    before = event;
  }
  return {
    begin(event) {
      [touched, before] = [new Set(), event];
      move(event);
      return true;
    },
    move,
    end: () => touched.size && make({ places: [...touched] }),
  };
}

function stroke(make) {
  let points;
  return {
    begin: (event) => (points = [spotOf(event)]),
    move(event) {
      if (gap(spotOf(event), points.at(-1)) > pixels(7)) points.push(spotOf(event));
      showTrail(line([...points, spotOf(event)]));
    },
    async end(event) {
      if (points.length > 1) await make({ stroke: [...points, spotOf(event)] });
      showTrail();
    },
  };
}

function pair(make) {
  let first = null;
  return {
    tap(event) {
      const place = placeUnder(event)?.dataset.place;
      if (first && place && place !== first) make({ places: [first, place] });
      first = first ? null : place;
      highlight([first]);
    },
  };
}

const border = (make) => ({
  tap(event) {
    const link = under(event, "[data-border]");
    if (link || placeUnder(event)) make(link ? { places: link.dataset.border.split(" ") } : { near: spotOf(event) });
  },
});

const ringsOf = (place) =>
  place.getAttribute("d").split("Z").filter(Boolean).map((ring) => ring.slice(1).split(" ").map((pair) => pair.split(",").map(Number)));

/** The nearest corner within reach, or else the nearest point of a side; with the corners on each side of it. */
function handleAt(event) {
  const [spot, reach] = [spotOf(event), pixels(REACH)];
  const around = [[0, 0], [REACH, 0], [-REACH, 0], [0, REACH], [0, -REACH]];
  const near = new Set(around.map(([x, y]) => placeUnder({ clientX: event.clientX + x, clientY: event.clientY + y })));
  const rings = [...near].filter(Boolean).flatMap(ringsOf);
  const sides = rings.flatMap((ring) => ring.map((corner, index) => [corner, ring[(index + 1) % ring.length]]));
  const nearest = (points) => points.filter((at) => gap(at, spot) < reach).sort((a, b) => gap(a, spot) - gap(b, spot))[0];
  const foot = ([[x, y], [toX, toY]]) => {
    const share = Math.min(1, Math.max(0, ((spot[0] - x) * (toX - x) + (spot[1] - y) * (toY - y)) / gap([x, y], [toX, toY]) ** 2));
    return [x + share * (toX - x), y + share * (toY - y)];
  };
  const at = nearest(rings.flat()) ?? nearest(sides.map(foot));
  const tied = at && sides.filter(([a, b]) => gap(a, at) + gap(at, b) - gap(a, b) < reach / 500).flat();
  return { at, tied, corners: rings.flat() };
}

function corner(make) {
  let held;
  const dots = (points, size) => svgElement("path", { d: points.map((at) => `M${at}h0`).join(""), "stroke-width": pixels(size) });
  return {
    hover(event) {
      const { at, corners } = handleAt(event);
      showCorners(dots(corners, 6), dots(at ? [at] : [], 15));
    },
    begin: (event) => (held = handleAt(event)).at,
    move(event) {
      showTrail(...held.tied.filter((other) => gap(other, held.at)).map((other) => line([other, spotOf(event)])));
      showCorners(dots([spotOf(event)], 15));
      held.moved = true;
    },
    async end(event) {
      if (held.moved) await make({ corner: held.at, to: spotOf(event) });
      showTrail();
      showCorners();
    },
    leave: () => showCorners(),
  };
}

export const GESTURES = { tap, brush, stroke, pair, border, corner };
