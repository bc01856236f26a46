// Pins wait in the browser, with a sketch of the shapes that they would give, until they are made territories.
import { fromTemplate, listen, memory, one, svgElement } from "../dom.js";
import { layer, pixels, spotOf } from "./canvas.js";
import { send } from "./edits.js";

const showSketch = layer("sketch");
const showPins = layer("pins");

export function pins(make, form) {
  const list = one("#pins");
  let placed = memory.get("pins") ?? [];
  const asked = (sent) => ({ pins: sent.map(({ at, name }) => ({ at, name: name.trim() || null })) });

  function drawPins() {
    const size = pixels(1);
    showPins(...placed.map(({ at, name }, index) =>
      svgElement("g", { transform: `translate(${at}) scale(${size})` }, svgElement("circle", { r: 10 }), svgElement("text", { y: 5 }, index + 1),
        svgElement("text", { y: 27, class: "pin-name" }, name))));
    memory.set("pins", placed);
  }

  async function change(next) {
    placed = next;
    list.replaceChildren(...placed.map(row).reverse());
    one("#pin-count").textContent = placed.length ? `(${placed.length})` : "";
    one("button", form).disabled = !placed.length;
    drawPins();
    // Pins that came meanwhile ask for a sketch of their own.
    const sketch = await send("sketch", () => placed === next && placed.length && { edit: "trace", ...asked(placed) });
    if (placed === next) showSketch(...(sketch?.outlines ?? []).map((d) => svgElement("path", { d })));
  }

  function row(pin, index) {
    const item = fromTemplate("#pin");
    one("b", item).textContent = index + 1;
    Object.assign(one("input", item), {
      value: pin.name,
      oninput({ target }) {
        pin.name = target.value;
        drawPins();
      },
      // Enter ends a name, not the tracing.
      onkeydown: (event) => void (event.key === "Enter" && event.preventDefault()),
    });
    one("button", item).onclick = () => change(placed.filter((other) => other !== pin));
    return item;
  }

  listen("edit:made", () => change([...placed]));
  new MutationObserver(drawPins).observe(one(".sheet"), { attributeFilter: ["style"] });
  change(placed);
  return {
    tap(event) {
      change([...placed, { at: spotOf(event), name: "" }]);
      if (event.pointerType !== "touch") one("input", list).focus({ preventScroll: true });
    },
    async submit() {
      const sent = placed;
      change([]);
      if (!(await make(asked(sent)))) change([...sent, ...placed]);
    },
    undo: () => placed.length && change(placed.slice(0, -1)),
  };
}
