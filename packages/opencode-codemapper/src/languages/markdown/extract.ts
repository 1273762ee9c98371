import MarkdownIt from "markdown-it";
import type { Builder } from "../builder.ts";
import { closeSections } from "./sections.ts";

const blocks = new MarkdownIt("commonmark").disable(["inline", "text_join"]);

/** Its closing line would turn the last key into a heading. */
const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n(?=[\w#"'])[\s\S]*?\n\1[ \t]*(?=\r?\n|$)/;
const LONGEST_HEADING = 200;

export function extract(out: Builder): void {
  const tokens = blocks.parse(
    out.text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, "")),
    {},
  );
  for (const [index, { type, tag, map, info }] of tokens.entries()) {
    if (!map) continue;
    const lines: [number, number] = [map[0] + 1, map[1]];
    if (type === "fence") out.symbols.push({ name: `[code: ${info.trim() || "text"}]`, kind: "code_block", lines });
    const name = type === "heading_open" && tokens[index + 1]?.content.replace(/\s+/g, " ").slice(0, LONGEST_HEADING);
    if (name) out.symbols.push({ name, kind: "heading", lines, level: Number(tag.slice(1)) });
  }
  closeSections(out.symbols, out.text);
}
