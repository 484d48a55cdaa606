/** Sending a file, with its progress in a dialog. */
import { type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { attempt, Refusal } from "../../net/refusal.ts";
import { Dialog, dialogCloser, openDialog } from "../../ui/dialog.tsx";
import { percent, t } from "../../ui/text.ts";
import { mapLink } from "../map-link.ts";
import { downscaled } from "./downscale.ts";

const MAX_MEGABYTES = 64;
/** The longest side that the server keeps, and one for a server with little memory. */
const KEPT_PIXELS = [4096, 2048];

/** A server that refuses in mid-upload looks to a browser like one that has gone. */
export function checkSize(file: File, megabytes: number): void {
  if (file.size > megabytes * 2 ** 20) {
    throw new Refusal({ code: "body_too_large", params: { limit: `${megabytes} MB` } });
  }
}

/** The server's answer, or nothing if it refused or the sender gave up. */
export async function upload<Answer>(path: string, file: File) {
  let answer: Answer | undefined;
  const sendSmaller = (longest: number) => async (refusal: Refusal) => {
    if (!["picture_too_large", "body_too_large"].includes(refusal.code)) throw refusal;
    return post<Answer>(path, await downscaled(file, longest).catch(() => Promise.reject(refusal)));
  };
  const sent = KEPT_PIXELS.reduce(
    (earlier, longest) => earlier.catch(sendSmaller(longest)),
    post<Answer>(path, file),
  );
  await attempt(sent.then((given) => answer = given));
  return answer;
}

/** Only XMLHttpRequest reports an upload's progress in every browser. */
function post<Answer>(path: string, file: File): Promise<Answer | undefined> {
  const { table, key } = mapLink.value!;
  const [request, sent] = [new XMLHttpRequest(), signal(0)];
  return new Promise((resolve, reject) => {
    checkSize(file, MAX_MEGABYTES);
    request.open("POST", `api/tables/${table}/${path}`);
    request.setRequestHeader("Authorization", `Bearer ${key}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => sent.value = loaded / total;
    request.onabort = () => resolve(undefined);
    request.onload = request.onerror = () => {
      const { status, response } = request;
      const foreign = { code: status ? "proxy_error" : "unreachable", params: { status } };
      close();
      status === 201 ? resolve(response) : reject(new Refusal(response ?? foreign));
    };
    request.send(file);
    openDialog(<Progress name={file.name} sent={sent} cancel={() => request.abort()} />);
    const close = dialogCloser();
  });
}

function Progress({ name, sent, cancel }: { name: string; sent: Signal<number>; cancel(): void }) {
  useEffect(() => cancel, []);
  const sending = sent.value < 1;
  return (
    <Dialog title={t("map.import.title")}>
      <label class="stack map-progress">
        {t(sending ? "map.import.sending" : "map.import.reading", {
          name,
          share: percent(sent.value),
        })}
        {sending ? <progress value={sent.value} /> : <progress key="reading" />}
      </label>
    </Dialog>
  );
}
