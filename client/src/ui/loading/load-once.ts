/** Remembers what each address gave. A failure is forgotten, so the next call tries again. */
export function loadOnce<Loaded>(load: (url: string) => Promise<Loaded>) {
  const loads = new Map<string, Promise<Loaded>>();
  return (url: string): Promise<Loaded> => {
    if (!loads.has(url)) {
      loads.set(url, load(url));
      loads.get(url)!.catch(() => loads.delete(url));
    }
    return loads.get(url)!;
  };
}
