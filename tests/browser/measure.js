/** What is too small or out of sight on the table, given the least height for its map. */
(leastMap) => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
  const name = (one) => `${one.localName}.${one.getAttribute("class")} ${one.textContent.slice(0, 30)}`;

  function shown(one) {
    for (let each = one; each; each = each.parentElement) {
      if (getComputedStyle(each).clipPath === "inset(50%)") return false;
    }
    return one.checkVisibility({ visibilityProperty: true });
  }

  function inSight(one) {
    const { left, right, top, bottom } = one.getBoundingClientRect();
    const hit = (y) => one.contains(document.elementFromPoint((left + right) / 2, y));
    return hit((top + bottom) / 2) && hit(bottom - 6);
  }

  const onMap = !document.querySelector(".panes [aria-selected=false][id$=map]");
  if (onMap && !all(".map").length) faults.push("there is no map");
  for (const map of all(".map")) {
    const { top, bottom } = map.getBoundingClientRect();
    const height = Math.min(bottom, innerHeight) - top;
    if (height < leastMap) faults.push(`the map is ${height} high`);
  }
  // The figures on dice and portraits are part of those pictures.
  for (const one of all("body :not(.die *, .portrait *, .map-face *, title)")) {
    const worded = [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const size = parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1);
    if (worded && size > 0 && size < 11.95) faults.push(`${size} px text: ${name(one)}`);
  }
  if (matchMedia("(pointer: coarse)").matches) {
    for (const one of all("button, a, summary, select, textarea, input")) {
      const target = one.matches(".check *, .choice *") ? one.closest("label") : one;
      const { width, height } = target.getBoundingClientRect();
      if (Math.min(width, height) < 43.9) faults.push(`${width} × ${height} target: ${name(one)}`);
    }
  }
  for (const one of all(".table, .bar, .bar h1, .dock-body")) {
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`cut at the side: ${name(one)}`);
  }
  for (const one of all(".table, .bar h1")) {
    if (one.scrollHeight > one.clientHeight + 4) faults.push(`cut at the foot: ${name(one)}`);
  }
  const [move] = all(".prompt:not(.aside) :is(.move, #go)");
  const covered = document.querySelector("dialog[open], :popover-open");
  if (move && !covered && !inSight(move)) faults.push(`out of sight: ${name(move)}`);
  return [...new Set(faults)];
}
