/** Turns an SVG on the page into a PNG. */
import { drawAtOnce } from "../../ui/slices.tsx";

const SCALE = 2;

/** An SVG loaded as an image cannot reach the page's fonts, so the canvas sets the words. */
function setWords(canvas: OffscreenCanvasRenderingContext2D, text: SVGTextElement): void {
  const value = (name: string) => text.getAttribute(name)!;
  canvas.font = `${value("font-size")}px ${value("font-family")}`;
  canvas.fillStyle = value("fill");
  canvas.textAlign = "center";
  canvas.fillText(text.textContent!, Number(value("x")), Number(value("y")));
}

/** Its words must be centred, with no transform or outline. */
export async function pngOf(svg: SVGSVGElement): Promise<Blob> {
  drawAtOnce();
  await new Promise((drawn) => setTimeout(drawn));
  const { width, height } = svg.viewBox.baseVal;
  const art = svg.cloneNode(true) as SVGSVGElement;
  art.querySelectorAll("text").forEach((text) => text.remove());
  art.removeAttribute("aria-label");
  art.setAttribute("width", `${width * SCALE}`);
  art.setAttribute("height", `${height * SCALE}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${
    encodeURIComponent(new XMLSerializer().serializeToString(art))
  }`;
  const texts = [...svg.querySelectorAll("text")];
  await Promise.all([image.decode(), document.fonts.ready]);
  const sheet = new OffscreenCanvas(width * SCALE, height * SCALE);
  const canvas = sheet.getContext("2d")!;
  canvas.drawImage(image, 0, 0);
  canvas.scale(SCALE, SCALE);
  for (const text of texts) setWords(canvas, text);
  return sheet.convertToBlob();
}
