// What every seat's page runs. A game adds its own module for what a tap on its map means.
import { one } from "./dom.js";
import "./back.js";
import "./board.js";
import { title } from "./notifications.js";
import "./live.js";
import "./orders.js";
import "./scenes.js";
import "./tabs.js";
import "./terms.js";

// For the front page to lead back here. The address opens nothing without this browser's cookie.
try {
  if (one("body.player") && window === top) localStorage.setItem("seat", JSON.stringify({ href: location.pathname, title }));
} catch { /* the seat's link still works */ }
