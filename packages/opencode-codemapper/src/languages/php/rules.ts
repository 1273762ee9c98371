import type { Rules } from "../language.ts";
import { namespaceModule, namespaceRules } from "../namespaces.ts";

const library = `
array<T>
  @element @index = T
`;

export const phpRules: Rules = {
  ...namespaceRules,
  /** A function or class that the project does not declare is PHP's own, or a package's. */
  ambient: (_from, project) => ({
    namespace: "",
    child: (name) => (name.startsWith("$") ? undefined : (namespaceModule(name, project) ?? { external: true, name })),
  }),
  library,
};
