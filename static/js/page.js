// What every page does. Loaded before it is drawn, so that the dark theme never flashes white.
(() => {
  const DOUBLE_CLICK = 5000;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const stored = (name) => {
    try { return localStorage.getItem(name); } catch { return null; }
  };
  // The Django admin keeps its own choice under the same name, and that may be "auto".
  const chosen = () => ["dark", "light"].find((theme) => theme === stored("theme"));
  const apply = () => { root.dataset.theme = chosen() ?? (prefersDark.matches ? "dark" : "light"); };
  apply();
  prefersDark.addEventListener("change", apply);
  addEventListener("storage", apply);
  addEventListener("beforeprint", () => { root.dataset.theme = "light"; });
  addEventListener("afterprint", apply);
  addEventListener("click", (event) => {
    if (event.target.closest("[data-print]")) print();
    if (event.target.closest("[data-go-back]")) history.back();
    if (!event.target.closest("[data-switch-theme]")) return;
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try { localStorage.setItem("theme", root.dataset.theme); } catch { /* it lasts until the page closes */ }
  });
  addEventListener("pageshow", () => {
    const [link, seat] = [document.querySelector("#last-seat"), JSON.parse(stored("seat"))];
    if (!link || !seat) return;
    link.querySelector("small").textContent = seat.title;
    Object.assign(link, { href: seat.href, hidden: false });
  });
  addEventListener("DOMContentLoaded", () => {
    // The server keeps UTC, and only the browser knows the local time.
    for (const time of document.querySelectorAll("time[datetime]:empty")) {
      time.textContent = new Date(time.dateTime).toLocaleString(root.lang, { dateStyle: "medium", timeStyle: "short" });
    }
    for (const button of document.querySelectorAll("[data-go-back]")) button.hidden = history.length < 2;
  });
  addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented) return;
    // A doubled click must not make two campaigns, nor lose the answer that signs its author in.
    const doubled = form.method === "post" && event.timeStamp - form.sentAt < DOUBLE_CLICK;
    if (doubled || (form.dataset.confirm && !confirm(form.dataset.confirm))) event.preventDefault();
    else form.sentAt = event.timeStamp;
  });
  // Signing out takes the consoles' cookies away. Their open tabs reload, and so are signed out too.
  const tabs = new BroadcastChannel("signed-out");
  tabs.onmessage = () => /^\/(t|workshop|backups)\//.test(location.pathname) && location.reload();
  if (document.cookie.split("; ").includes("signed_out=1")) {
    document.cookie = "signed_out=; max-age=0; path=/";
    tabs.postMessage("");
  }
})();
