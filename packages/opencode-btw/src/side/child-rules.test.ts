import fc from "fast-check";
import { decide, rulesFor } from "opencode-plugin-core/plugin";
import { expect, test } from "vitest";
import { childRules } from "./child-rules.ts";

const rules = fc.array(
  fc.record({
    permission: fc.constantFrom("*", "read", "gr*", "external_directory", "edit"),
    pattern: fc.constantFrom("*", "*.env", "src/*"),
    action: fc.constantFrom("allow", "ask", "deny"),
  }),
);

/** How both hosts decide to leave a tool out of a request. */
function hides(all, tool) {
  const last = rulesFor(all, tool).at(-1);
  return last?.pattern === "*" && last.action === "deny";
}

test("a child may read what its parent may and do nothing else, is never asked, and is offered the same tools", () => {
  const property = fc.property(rules, rules, (agent, own) => {
    const parent = [...agent, ...own];
    const child = [...agent, ...childRules(parent)];
    for (const permission of ["read", "grep", "external_directory"]) {
      for (const target of ["a.txt", "src/.env", "src/a.ts"]) {
        expect(decide(child, permission, target)).toBe(
          decide(parent, permission, target) === "allow" ? "allow" : "deny",
        );
      }
    }
    for (const permission of ["edit", "bash"]) expect(decide(child, permission, "src/a.ts")).toBe("deny");
    for (const tool of ["read", "grep", "edit", "bash"]) expect(hides(child, tool)).toBe(hides(parent, tool));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
