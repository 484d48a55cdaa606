/** Names that tell copies apart where there is little room. */

const ROOM = 12;

/** "Dog 2" is the second of "Dog". */
export function numbered(name: string): { stem: string; number: string } {
  const [, stem, number = "1"] = name.match(/^(.*?)(?: +(\d+))?$/s)!;
  return { stem, number };
}

/**
 * By name, for those that have copies: any number, after one word if the whole is too long.
 * That is the noun, which English puts last and Spanish first, unless other copies share it.
 */
export function shortNames(names: string[], nounFirst: boolean): Map<string, string> {
  const copies = [...Map.groupBy(names, (name) => numbered(name).stem)]
    .filter(([, { length }]) => length > 1);
  const wordsOf = (stem: string) => nounFirst ? stem.split(" ") : stem.split(" ").reverse();
  const nouns = copies.map(([stem]) => wordsOf(stem)[0]);
  return new Map(copies.flatMap(([stem, alike]) => {
    const words = wordsOf(stem);
    const telling = words[0].length > 3 && nouns.filter((each) => each === words[0]).length === 1;
    const letters = [...stem.length <= ROOM - 2 ? stem : words.at(telling ? 0 : -1)!];
    return alike.map((name) => {
      const number = name === stem ? "" : ` ${numbered(name).number}`;
      const room = ROOM - number.length;
      const cut = letters.length > room ? [...letters.slice(0, room - 1), "…"] : letters;
      return [name, `${cut[0].toUpperCase()}${cut.slice(1).join("")}${number}`];
    });
  }));
}

const initials = (name: string) => name.split(/ +/).map(([first = ""]) => first.toUpperCase());

/** A character or two for each name, all different: numbers, initials, or else their places. */
export function marks(names: string[]): string[] {
  return [
    names.map((name) => numbered(name).number),
    names.map((name) => initials(name)[0]),
    names.map(initials).map(([first, ...rest]) => first + (rest.at(-1) ?? "")),
  ].find((each) => new Set(each).size === names.length) ?? names.map((_, place) => `${place + 1}`);
}
