interface Branch {
  /** The index of its first line, which is the directive. */
  from: number;
  /** Brackets that it opens and does not close. */
  open: number;
  disabled: boolean;
  /** Its last line of code. */
  last: string;
}

const DIRECTIVE = /^\s*#\s*(if|ifdef|ifndef|elif|elifdef|elifndef|else|endif)\b(.*)/;

/**
 * Blanks the `#if` lines of C, C++ and C#, which the grammars take only between whole declarations. Every branch
 * stays, unless branches are rival parts of one construct, such as two heads for one body: then only the first does.
 * Offsets and lines stay as they were.
 */
export function flattenConditionals(text: string): string {
  const lines = text.split("\n");
  const blank = (from: number, to: number): void => {
    for (let at = from; at < to; at++) lines[at] = " ".repeat(lines[at]?.length ?? 0);
  };
  const groups: Branch[][] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string;
    const [, word, condition = ""] = DIRECTIVE.exec(line) ?? [];
    const group = groups.at(-1);
    if (!word) {
      const branch = group?.at(-1);
      if (branch) branch.open += openBrackets(line);
      if (branch && /^\s*[^\s/*]/.test(line)) branch.last = line;
      continue;
    }
    const branch = { from: at, open: 0, last: "", disabled: /^\s*(0|false)\s*(\/|$)/.test(condition) };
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
        if (each.disabled || (each !== first && !standsAlone(each)))
          blank(each.from, group[index + 1]?.from ?? branch.from);
      }
      const outer = groups.at(-1)?.at(-1);
      if (outer) outer.open += first?.open ?? 0;
    }
  }
  return lines.join("\n");
}

/** Whether a branch is whole declarations, statements or list items, and not a part of one. */
const standsAlone = ({ open, last }: Branch): boolean => open === 0 && /^\s*[#}]|\S\s*[;},]\s*(\/[/*].*)?$/s.test(last);

function openBrackets(line: string): number {
  let open = 0;
  for (const [token] of line.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/.*|[{}()]/g)) {
    if (token.length === 1) open += "{(".includes(token) ? 1 : -1;
  }
  return open;
}
