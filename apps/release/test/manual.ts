import { readFileSync } from "node:fs";
import markdown from "markdown-it";

/** A page's code blocks, each with the heading that it stands under, and its inline code and links. */
export function readPage(file) {
  const tokens = markdown().parse(readFileSync(file, "utf8"), {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const headings = [];
  const blocks = [];
  for (const [index, { type, info, content }] of tokens.entries()) {
    if (type === "heading_open") headings.push(tokens[index + 1].content);
    if (type === "fence") blocks.push({ heading: headings.at(-1), language: info, text: content });
  }
  return {
    headings,
    blocks,
    spans: inline.filter(({ type }) => type === "code_inline").map(({ content }) => content),
    links: inline.filter(({ type }) => type === "link_open").map((link) => link.attrGet("href")),
  };
}

/** What a README's Install section gives in one language, less the build, which the test command has run. */
export function installSteps(readme, language) {
  const { text } = readPage(readme).blocks.find((block) => block.heading === "Install" && block.language === language);
  return text.replace("npm run build\n", "");
}
