/** v1 shows a long paste as this label, and keeps its text where plugins cannot read it. */
const LABEL = /\[Pasted ~(\d+) lines\]/g;

/**
 * Puts the pasted text back in place of each label. `pastes` are the terminal's pastes, oldest first.
 * Gives `undefined` when a label has no paste of its length.
 */
export function expandPastes(text: string, pastes: string[]): string | undefined {
  const unused = pastes.map((paste) => paste.replace(/\r\n?/g, "\n").trim()).filter(isLabelled);
  let expanded = text;
  for (const label of [...text.matchAll(LABEL)].reverse()) {
    const found = unused.findLastIndex((paste) => lineCount(paste) === Number(label[1]));
    if (found < 0) return undefined;
    expanded = expanded.slice(0, label.index) + unused.splice(found, 1) + expanded.slice(label.index + label[0].length);
  }
  return expanded;
}

const lineCount = (text: string): number => text.split("\n").length;
const isLabelled = (paste: string): boolean => lineCount(paste) >= 3 || paste.length > 150;
