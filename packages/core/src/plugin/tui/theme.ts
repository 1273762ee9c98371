import { type CliRenderer, type RGBA, SyntaxStyle } from "@opentui/core";

export type Tone = "text" | "muted" | "accent" | "success" | "warning" | "error";

export interface Theme extends Record<Tone, RGBA> {
  markdown: Record<"heading" | "strong" | "emphasis" | "code" | "link" | "listItem" | "blockQuote", RGBA>;
  syntax: Record<"comment" | "keyword" | "function" | "string" | "number" | "type" | "operator", RGBA>;
}

/** The colours of Markdown and of the code in it. The caller destroys the result. */
export function markdownStyle({ text, muted, markdown, syntax }: Theme, renderer: CliRenderer): SyntaxStyle {
  const headings = ["", ".1", ".2", ".3", ".4", ".5", ".6"].map((level) => `markup.heading${level}`);
  const styles = {
    default: { fg: text },
    conceal: { fg: muted },
    ...Object.fromEntries(Object.entries(syntax).map(([scope, fg]) => [scope, { fg }])),
    ...Object.fromEntries(headings.map((scope) => [scope, { fg: markdown.heading, bold: true }])),
    "markup.strong": { fg: markdown.strong, bold: true },
    "markup.italic": { fg: markdown.emphasis, italic: true },
    "markup.list": { fg: markdown.listItem },
    "markup.quote": { fg: markdown.blockQuote, italic: true },
    "markup.raw": { fg: markdown.code },
    "markup.raw.block": { fg: markdown.code },
    "markup.link": { fg: markdown.link, underline: true },
    "markup.link.url": { fg: markdown.link, underline: true },
    "markup.link.label": { fg: markdown.link, underline: true },
  };
  // v2 crashes without the scene; v1 has none and ignores it.
  return SyntaxStyle.fromStyles(styles, renderer.nativeScene);
}
