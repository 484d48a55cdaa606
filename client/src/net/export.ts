import { download } from "../ui/forms/files.tsx";
import { request } from "./http.ts";

export async function exportTable(table: { id: string; name: string }, key: string): Promise<void> {
  const response = await request(`api/tables/${table.id}/export`, key);
  download(`${table.name}.turnbuckle`, await response.blob());
}
