import type { CliRenderer } from "@opentui/core";

/** The slash command in the prompt box, if that has the focus: its name, and all that follows. */
export function typedCommand(renderer: CliRenderer): { name: string; rest: string } | undefined {
  const editor = renderer.currentFocusedEditor;
  const { role, status } = (editor?.traits ?? {}) as { role?: string; status?: string };
  if (!editor || role !== "prompt" || status === "SHELL") return undefined;
  const [, name, rest = ""] = /^\s*\/(\S+)(.*)$/s.exec(editor.plainText) ?? [];
  return name ? { name, rest } : undefined;
}
