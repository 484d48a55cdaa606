/**
 * OBS adds its Custom CSS as an inline style, which the content policy blocks. An adopted sheet
 * needs no exception to the policy, and comes after our own sheets, whenever those load.
 */

function adoptInlineStyles(): void {
  document.adoptedStyleSheets = [...document.querySelectorAll("head > style")].map((style) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style.textContent ?? "");
    return sheet;
  });
}

/** Returns a function that stops watching for more. */
export function allowCustomCss(): () => void {
  const observer = new MutationObserver(adoptInlineStyles);
  observer.observe(document.head, { childList: true });
  adoptInlineStyles();
  return () => observer.disconnect();
}
