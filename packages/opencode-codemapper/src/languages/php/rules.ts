import type { Rules } from "../language.ts";
import { namespaceRules } from "../namespaces.ts";

const library = `
array<T>
  @element @index = T
count current next key reset end sort range date time trim min max round join dump header exec copy link log = () _
`;

export const phpRules: Rules = { ...namespaceRules, library };
