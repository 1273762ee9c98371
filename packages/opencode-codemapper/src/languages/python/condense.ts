/** A comment or a string, each matched whole so that neither is looked for inside the other. */
const PROSE =
  /#.*|"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*"""|'''[^'\\]*(?:(?:\\[\s\S]|'(?!''))[^'\\]*)*'''|"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'/g;

/**
 * The same code on the same lines in half the characters, each of which the parser is slow to read. Comments and
 * docstrings lose their text, and eight spaces become the tab that the grammar takes them for.
 */
export const condense = (source: string): string =>
  source
    .replace(PROSE, (token, at: number) => {
      // With a quote in it, it may be the end of an f-string that nests quotes.
      if (token.startsWith("#")) return /["']/.test(token) ? token : "";
      const isDocstring = token.startsWith('"""') && /\s/.test(source[at - 1] ?? " ") && token.includes("\n");
      return isDocstring ? `"""${token.replace(/[^\n]+/g, "")}"""` : token;
    })
    .replaceAll("        ", "\t");
