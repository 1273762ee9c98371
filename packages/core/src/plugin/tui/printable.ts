import { stripVTControlCharacters } from "node:util";

/** Text from a model or a file, without anything that a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}
