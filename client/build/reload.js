/** Only `scripts/dev` adds this to the page: it reloads once the client has been rebuilt. */
const build = new URL(import.meta.url).search;

setInterval(async () => {
  const page = await fetch("./").then((response) => response.text(), () => "");
  if (page.includes("assets/reload.js") && !page.includes(build)) location.reload();
}, 700);
