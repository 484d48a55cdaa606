// Runs before the client, and keeps for the test whatever goes wrong or passes quickly.
function note(list, value) {
  const noted = JSON.parse(sessionStorage[list] ?? "[]");
  if (!noted.includes(value)) sessionStorage[list] = JSON.stringify([...noted, value]);
}

addEventListener("error", ({ message, target }) => {
  // This one only says that a change of size will be reported a frame later.
  if (!message?.startsWith("ResizeObserver loop")) note("errors", message ?? target.outerHTML);
}, true);
addEventListener(
  "unhandledrejection",
  ({ reason }) => note("errors", `${reason} ${reason?.stack}`),
);
addEventListener(
  "securitypolicyviolation",
  (event) => note("errors", `Blocked ${event.blockedURI}`),
);
console.error = (...parts) => note("errors", parts.join(" "));

const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  note("animated", this.classList[0] ?? this.tagName);
  return animate.apply(this, given);
};

new MutationObserver(() => {
  const shown = document.querySelector(".big-moment");
  if (shown) note("moments", shown.dataset.moment);
}).observe(document, { childList: true, subtree: true });
