// A move on any game's map: tap a piece, tap a lit place, confirm. The rules decide what is lit, on the server.
import { bringIntoView } from "./board.js";
import { usingKeyboard, listen, one } from "./dom.js";
import { submit } from "./orders.js";
import { closePanel, fillPlaceField, openPanel } from "./panels.js";
import { chooseTarget } from "./targets.js";

/** What the player picked, the lit place that they aim at, and the place whose details are open. */
export const move = { picked: null, target: null, inspected: null };
let game;

/**
 * Every game gives `placeAt(point)` and `tap(place, element)`. One that builds the move in the browser also gives:
 * - `marks()`, the shapes to light, and `elementAt(place)`, the one to keep in view;
 * - the `form` that confirms, `fillForm()`, its `closeButton` and `confirmButton()`, and the `cover` that holds it;
 * - `clear()`, which forgets the move, and `detailsPanel`, the address of a place's details.
 */
export function setUpMoves(given) {
  game = given;
  listen("board:tap", (point, event) => game.ignores?.(point, event) || tap(game.placeAt(point), point.element));
  if (!game.form) return;
  game.closeButton.addEventListener("click", cancel);
  listen("back", cancel);
  listen("panel:closed", () => {
    move.inspected = null;
    game.panelClosed?.();
    draw();
  });
}

export const isChoosingMove = () => game?.form?.hidden === false;

export function tap(place, element) {
  if (place && (fillPlaceField(place) || chooseTarget(place))) return;
  game.tap(place, element);
  if (game.form) draw();
  if (move.target) reveal(move.target);
}

export function draw() {
  one("#lit").setAttribute("viewBox", one("svg.ground").getAttribute("viewBox"));
  one("#lit").replaceChildren(...game.marks());
  game.fillForm();
}

export const reveal = (place, cover = game.cover) => bringIntoView(game.elementAt(place), cover);

export function inspect(place) {
  move.inspected = place;
  openPanel(game.detailsPanel + place);
}

/** Moves the focus to what confirms the move, or else back to the list's button. */
export const focusNext = () => usingKeyboard() && (game.confirmButton() ?? one("[data-open-list]")).focus();

export function cancel() {
  const hadFocus = game.form.contains(document.activeElement);
  game.clear();
  draw();
  if (hadFocus) focusNext();
}

export function confirmMove(orders) {
  if (orders.length > 1) submit("plans", { orders });
  else submit("orders", orders[0]);
  cancel();
  closePanel();
  focusNext();
}
