// What every page does. Loaded before it is drawn, so that the night's theme never flashes white.
(() => {
  const night = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const kept = (name) => {
    try { return localStorage.getItem(name); } catch { return null; }
  };
  const apply = () => { root.dataset.theme = kept("theme") || (night.matches ? "dark" : "light"); };
  apply();
  night.addEventListener("change", apply);
  addEventListener("storage", apply);
  addEventListener("beforeprint", () => { root.dataset.theme = "light"; });
  addEventListener("afterprint", apply);
  addEventListener("click", (event) => {
    if (event.target.closest("[data-print]")) print();
    if (!event.target.closest("[data-switch-theme]")) return;
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try { localStorage.setItem("theme", root.dataset.theme); } catch { /* it lasts until the page closes */ }
  });
  addEventListener("pageshow", () => {
    const [link, seat] = [document.querySelector("#last-seat"), JSON.parse(kept("seat"))];
    if (!link || !seat) return;
    link.querySelector("small").textContent = seat.title;
    Object.assign(link, { href: seat.href, hidden: false });
  });
  addEventListener("submit", (event) => {
    if (event.target.dataset.confirm && !confirm(event.target.dataset.confirm)) event.preventDefault();
  });
})();
