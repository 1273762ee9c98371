export type Action = "allow" | "ask" | "deny";

/** One of opencode's permission rules, in v1's shape. The last rule that matches decides. */
export interface Rule {
  permission: string;
  pattern: string;
  action: Action;
}

export interface V2Rule {
  action: string;
  resource: string;
  effect: Action;
}

export const fromV2 = ({ action, resource, effect }: V2Rule): Rule => ({
  permission: action,
  pattern: resource,
  action: effect,
});

export const toV2 = ({ permission, pattern, action }: Rule): V2Rule => ({
  action: permission,
  resource: pattern,
  effect: action,
});

/** The tools that only look: opencode's own three and those of opencode-codemapper. */
export const READ_ONLY_TOOLS = ["read", "grep", "glob", "search", "map", "outline", "expand", "path", "impact"];

export function decide(rules: readonly Rule[], permission: string, target: string): Action {
  return decider(rules, permission)(target);
}

/** Compiles the rules of one permission once, for many targets. */
export function decider(rules: readonly Rule[], permission: string): (target: string) => Action {
  const compiled = rulesFor(rules, permission).map(({ pattern, action }) => ({ matches: wildcard(pattern), action }));
  return (target) => compiled.findLast(({ matches }) => matches(target))?.action ?? "ask";
}

/** The rules that bear on one permission, each restated under its exact name. */
export function rulesFor(rules: readonly Rule[], permission: string): Rule[] {
  return rules.filter((rule) => wildcard(rule.permission)(permission)).map((rule) => ({ ...rule, permission }));
}

/** opencode's patterns: `*` crosses slashes, `?` is one character, and a trailing ` *` may match nothing. */
function wildcard(pattern: string): (target: string) => boolean {
  const source = pattern
    .replaceAll("\\", "/")
    .replace(/ \*$|[^\w/-]/g, (token) => ({ " *": "( .*)?", "*": ".*", "?": "." })[token] ?? `\\${token}`);
  const expression = new RegExp(`^${source}$`, process.platform === "win32" ? "is" : "s");
  return (target) => expression.test(target.replaceAll("\\", "/"));
}
