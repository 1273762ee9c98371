interface Branch {
  /** The index of its first line, which is the directive. */
  from: number;
  /** Brackets that it opens and does not close. */
  open: number;
  disabled: boolean;
  /** Its last line of code. */
  last: string;
}

/** In lines. A longer branch is more than a part of one construct, whatever its brackets say. */
const LONGEST_RIVAL = 50;
const COMMENT_OR_LITERAL = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\/.*|\/\*[\s\S]*?\*\//g;
const DIRECTIVE = /^\s*#\s*(if|ifdef|ifndef|elif|elifdef|elifndef|else|endif)\b(.*)/;

/**
 * Blanks the `#if` lines of C, C++ and C#, which the grammars take only between whole declarations. Every branch
 * stays, unless branches are rival parts of one construct, such as two heads for one body: then only the first does.
 * Offsets and lines stay as they were.
 */
export function flattenConditionals(text: string): string {
  if (!/^[ \t]*#[ \t]*if/m.test(text)) return text;
  const lines = text.split("\n");
  const code = text.replace(COMMENT_OR_LITERAL, (token) => token.replace(/[^\n]+/g, "")).split("\n");
  const blank = (from: number, to: number): void => {
    for (let at = from; at < to; at++) lines[at] = " ".repeat(lines[at]?.length ?? 0);
  };
  const groups: Branch[][] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = code[at] as string;
    const [, word, condition = ""] = DIRECTIVE.exec(line) ?? [];
    const group = groups.at(-1);
    if (!word) {
      const branch = group?.at(-1);
      if (branch) branch.open += openBrackets(line);
      if (branch && line.trim()) branch.last = line;
      continue;
    }
    const branch = { from: at, open: 0, last: "", disabled: /^\s*(0|false)\s*$/.test(condition) };
    while (at + 1 < lines.length && /\\\r?$/.test(lines[at] as string)) at++;
    // A comment that starts on the directive's line may run on.
    const comment = /\/\*(?!.*\*\/).*/s.exec(lines[at] ?? "")?.[0] ?? "";
    blank(branch.from, at + 1);
    if (comment) lines[at] = comment.padStart(lines[at]?.length ?? 0);
    if (word.startsWith("if")) groups.push([branch]);
    else if (word !== "endif") group?.push(branch);
    else if (group) {
      groups.pop();
      const first = group.find(({ disabled }) => !disabled);
      for (const [index, each] of group.entries()) {
        const end = group[index + 1]?.from ?? branch.from;
        const isRival = each !== first && end - each.from <= LONGEST_RIVAL && !standsAlone(each);
        if (each.disabled || isRival) blank(each.from, end);
      }
      const outer = groups.at(-1)?.at(-1);
      if (outer) outer.open += first?.open ?? 0;
      if (outer && first?.last) outer.last = first.last;
    }
  }
  return lines.join("\n");
}

/** Whether a branch is whole declarations, statements or list items, and not a part of one. */
const standsAlone = ({ open, last }: Branch): boolean => open === 0 && /^\s*[#}]|[;},]\s*$/.test(last);

const openBrackets = (line: string): number => line.replace(/[^{(]/g, "").length - line.replace(/[^})]/g, "").length;
