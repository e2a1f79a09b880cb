import { useContext } from "preact/hooks";
import { organiserKey } from "../net/credentials";
import { EventContext, useLoad } from "../net/hooks";
import { request } from "../net/http";
import { ErrorNote } from "./states";

/** Black on white in either theme, as cameras need it. Its width is the CSS variable `--qr-size`. */
export function Qr({ text, label }: { text: string; label: string }) {
  const token = useContext(EventContext)?.seat.token ?? organiserKey.value;
  const { data, error, reload } = useLoad(async () => (await request("/qr", { body: { text }, token })).text(), [text]);
  if (error) return <ErrorNote error={error} retry={reload} />;
  return <div class="qr">{data && <img src={`data:image/svg+xml,${encodeURIComponent(data)}`} alt={label} />}</div>;
}
