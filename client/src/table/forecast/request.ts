import { postJson } from "../../net/http.ts";
import { Refusal } from "../../net/refusal.ts";
import type { Forecast } from "../../net/wire.gen.ts";
import { tableRequest } from "../session/requests.ts";

/** Reports the share of the fights that are done as they go. Throws a Refusal. */
export async function requestForecast(
  order: { fights: number; scene: string; kind?: string },
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Forecast> {
  const response = await tableRequest("forecast", { ...postJson(order), signal });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (true) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) throw new Refusal({ code: "unreachable" });
    const lines = (unread + value).split("\n");
    unread = lines.pop()!;
    for (const line of lines.map((each) => JSON.parse(each))) {
      if (line.refusal) throw new Refusal(line.refusal);
      if (line.forecast) return line.forecast;
      progress(line.done / line.of);
    }
  }
}
