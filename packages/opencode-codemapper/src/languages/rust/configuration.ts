import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";

const HOLDS =
  /^(?:unix|test|debug_assertions|feature=.*|target_has_atomic=.*|\w+="(?:linux|unix|x86_64|64|little|gnu)")$/;

/** Whether the `cfg` attributes of an item hold in a test build for Linux with every feature on. */
export function isConfigured(attributes: SyntaxNode[]): boolean {
  return attributes.every(({ text }) => {
    const tokens = /^#\[cfg\((.*)\)\]$/.exec(text.replace(/\s/g, ""))?.[1]?.match(/[^(),]+\(?|\)/g);
    const predicate = (): boolean => {
      const token = tokens?.shift() ?? "";
      if (!token.endsWith("(")) return HOLDS.test(token);
      const parts: boolean[] = [];
      while (tokens?.length && tokens[0] !== ")") parts.push(predicate());
      tokens?.shift();
      return token === "not(" ? !parts[0] : token === "any(" ? parts.some(Boolean) : parts.every(Boolean);
    };
    return !tokens || predicate();
  });
}
