import fc from "fast-check";
import { expect, test } from "vitest";
import { decide, type Rule } from "../permission/rules.ts";
import { readOnlyRules } from "./read-only.ts";

const allowAll: Rule = { permission: "*", pattern: "*", action: "allow" };

test("no config opens a tool that writes, or makes a tool that reads freer than the config has it", () => {
  const rule = fc.record({
    permission: fc.constantFrom("*", "read", "gr*", "edit", "bash", "search", "ptc_execute"),
    pattern: fc.constantFrom("*", "src/*", "*.env", "*.env.*", "*.example"),
    action: fc.constantFrom("allow", "ask", "deny"),
  });
  const target = fc.constantFrom("src/a.ts", ".env", "src/.env.example", "b");
  fc.assert(
    fc.property(fc.array(rule), target, (own, file) => {
      const config = [allowAll, ...own];
      const rules = [...config, ...readOnlyRules(config, true)];
      for (const tool of ["edit", "bash", "shell", "task", "execute", "ptc_execute", "some_mcp_tool"]) {
        expect(decide(rules, tool, file)).toBe("deny");
      }
      for (const tool of ["grep", "glob", "search", "impact"])
        expect(decide(rules, tool, file)).toBe(decide(config, tool, file));
      expect([decide(config, "read", file), "deny"]).toContain(decide(rules, "read", file));
    }),
    { seed: 7, numRuns: 300 },
  );
});

test("grep stays denied where the guard has not loaded", () => {
  expect(decide(readOnlyRules([allowAll], false), "grep", "KEY")).toBe("deny");
});
