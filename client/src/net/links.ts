/** Links to tables. Keys ride in the fragment, which browsers never send to a server. */

export const fragment = new URLSearchParams(location.hash.slice(1));

export function tableFragment(table: string, key: string): string {
  return `#${new URLSearchParams({ table, key })}`;
}
