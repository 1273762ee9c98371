import { withGlobalOpens } from "../global-opens.ts";
import type { Rules } from "../language.ts";
import { namespaceModule, namespaceRules } from "../namespaces.ts";

const library = `
String Symbol Numeric Hash Regexp Range
Array<T>
  @element = T
  each map select reject find flat_map each_with_index any all sort_by = ((T) _) _
  first last = () T
puts print p raise require require_relative loop lambda proc format = () _
`;

export const rubyRules: Rules = {
  ...namespaceRules,
  locate: (key, _from, project) => namespaceModule(key, project),
  ambient: withGlobalOpens(".rb"),
  bareMembers: "everywhere",
  extensions: true,
  library,
};
