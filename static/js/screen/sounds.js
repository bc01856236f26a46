// The screen's switch for sound, and the sounds that belong to no moment: dice and the clock.
import { all, listen, memory, on, one } from "../dom.js";
import { isAudible, isOn, sound, wake } from "../sound.js";

const LAST_SECONDS = 10;
const button = one("#sound");
let mutedAtPress = false;

function showSwitch() {
  button.setAttribute("aria-checked", isOn());
  one("#sound-asleep").hidden = !isOn() || isAudible();
}
listen("sound:changed", showSwitch);
wake();
showSwitch();

// After a reload the browser waits for a touch. One on the switch must not then turn the sound off.
on("pointerdown", "#sound", () => { mutedAtPress = isOn() && !isAudible(); });
on("click", "#sound", async () => {
  memory.set("sound", mutedAtPress || !isOn());
  mutedAtPress = false;
  showSwitch();
  await wake();
  sound("horn");
});

const thrown = () => all(".die").filter((die) => !die.closest(".chances, .panel-frame"));
let lying = thrown();
listen("slots:after", () => {
  if (document.body.dataset.connection === "live" && thrown().some((die) => !lying.includes(die))) sound("dice");
  lying = thrown();
});

// The bell strikes the minutes that are left.
listen("clock:pressing", (left) => {
  if (!left) sound("knell");
  else if (left % 60 === 0) sound("bell", left / 60);
  else if (left <= LAST_SECONDS) sound("tick");
});
