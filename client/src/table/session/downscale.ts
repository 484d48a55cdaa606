/** Shrinking a picture here, since a browser often has more memory to spare than the server. */
import { dataUrl } from "../../ui/forms/data-url.ts";

/** A picture, or a Universal VTT file with its picture inside, no longer than this in pixels. */
export async function downscaled(file: File, longest: number): Promise<File> {
  const shrink = /\.(dd2vtt|uvtt|df2vtt|json)$/i.test(file.name) ? smallerMap : smallerPicture;
  return new File([await shrink(file, longest)], file.name);
}

/** Its walls are measured in squares, so they fit a picture of any size. */
async function smallerMap(file: Blob, longest: number): Promise<string> {
  const map = JSON.parse(await file.text());
  const bytes = Uint8Array.from(atob(map.image.split(",").at(-1)), (each) => each.charCodeAt(0));
  const image = await dataUrl(await smallerPicture(new Blob([bytes]), longest));
  return JSON.stringify({ ...map, image });
}

async function smallerPicture(file: Blob, longest: number): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(picture.width * scale, picture.height * scale);
  const context = canvas.getContext("2d")!;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.convertToBlob({ type: "image/webp", quality: 0.95 });
}
