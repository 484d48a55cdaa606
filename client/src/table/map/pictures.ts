/** Uploaded pictures. They need the table's key, so an <img> cannot fetch them itself. */
import { useEffect, useState } from "preact/hooks";
import { request } from "../../net/http.ts";
import type { MapProps } from "./controller.ts";

type Source = Pick<MapProps, "pictures"> & { link?: { table: string; key: string } };

const urls = new Map<string, Promise<string>>();

async function download(id: string, { pictures, link }: Source): Promise<Blob> {
  if (pictures) return pictures(id);
  return (await request(`api/tables/${link!.table}/pictures/${id}`, link!.key)).blob();
}

/** A URL for the picture once it has arrived. One that fails is asked for again when next drawn. */
export function usePicture(id: string | null, source: Source): string | undefined {
  const [arrived, setArrived] = useState<{ id: string; url: string }>();
  useEffect(() => {
    if (!id || !(source.pictures ?? source.link)) return;
    let wanted = true;
    if (!urls.has(id)) urls.set(id, download(id, source).then(URL.createObjectURL));
    urls.get(id)!.then((url) => wanted && setArrived({ id, url }), () => urls.delete(id));
    return () => wanted = false;
  }, [id]);
  return arrived?.id === id ? arrived.url : undefined;
}
