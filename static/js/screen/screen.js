// What only the tent's screen runs.
import "./ageing.js";
import "./programme.js";
import "./sounds.js";
