import {
  BoxRenderable,
  type CliRenderer,
  fg,
  MarkdownRenderable,
  type Renderable,
  StyledText,
  TextAttributes,
  TextareaRenderable,
  TextRenderable,
} from "@opentui/core";
import { printable } from "./printable.ts";
import { Scroller } from "./scroller.ts";
import { markdownStyle, type Theme, type Tone } from "./theme.ts";

/** A paragraph of a panel: plain text in a tone of the theme, or Markdown that may still be growing. */
export type Block = ({ text: string; tone?: Tone } | { markdown: string; streaming?: boolean }) & {
  /** The view follows new content only until this block is at its top. */
  anchor?: boolean;
};

export type Hint = [key: string, label: string];

const INPUT_ROWS = 4;

/** Draws a panel. It takes no input of its own. */
export class PanelView {
  readonly root: BoxRenderable;
  readonly body: Scroller;
  readonly input: TextareaRenderable;
  private readonly inputRow: BoxRenderable;
  private readonly footer: TextRenderable;
  private readonly status: TextRenderable;
  private readonly blocks: (TextRenderable | MarkdownRenderable)[] = [];
  private readonly style: ReturnType<typeof markdownStyle>;
  private anchor: Renderable | undefined;

  constructor(
    private readonly renderer: CliRenderer,
    private readonly theme: Theme,
    title: string,
  ) {
    this.style = markdownStyle(theme, renderer);
    this.root = new BoxRenderable(renderer, { paddingLeft: 2, paddingRight: 2, paddingBottom: 1, gap: 1 });
    this.body = new Scroller(renderer, theme.muted);
    this.body.box.visible = false;
    this.input = new TextareaRenderable(renderer, {
      flexGrow: 1,
      maxHeight: INPUT_ROWS,
      textColor: theme.text,
      focusedTextColor: theme.text,
      cursorColor: theme.text,
      placeholderColor: theme.muted,
    });
    this.inputRow = this.row(
      new TextRenderable(renderer, { content: "›", fg: theme.accent, flexShrink: 0 }),
      this.input,
    );
    this.inputRow.visible = false;
    this.status = new TextRenderable(renderer, { wrapMode: "none", truncate: true, flexShrink: 1 });
    this.footer = new TextRenderable(renderer, { flexShrink: 0 });
    const heading = { content: printable(title), fg: theme.text, attributes: TextAttributes.BOLD, flexShrink: 0 };
    const header = this.row(new TextRenderable(renderer, heading), this.status);
    for (const part of [header, this.body.box, this.inputRow, this.footer]) this.root.add(part);
    this.root.once("destroyed", () => setTimeout(() => this.style.destroy()));
  }

  showInput(placeholder: string): void {
    this.input.placeholder = placeholder;
    this.input.setText("");
    this.inputRow.visible = true;
    this.input.focus();
  }

  hideInput(): void {
    this.input.blur();
    this.inputRow.visible = false;
  }

  setStatus(text: string, tone: Tone): void {
    this.status.content = printable(text);
    this.status.fg = this.theme[tone];
  }

  setHints(hints: Hint[]): void {
    const { text, muted } = this.theme;
    this.footer.content = new StyledText(hints.flatMap(([key, label]) => [fg(text)(key), fg(muted)(` ${label}  `)]));
  }

  /** Updates the blocks in place, so that a growing answer is not drawn from scratch. */
  setBlocks(blocks: Block[]): void {
    const firstChanged = this.blocks.findIndex((shown, index) => {
      const block = blocks[index];
      return !block || "markdown" in block !== shown instanceof MarkdownRenderable;
    });
    if (firstChanged >= 0) for (const stale of this.blocks.splice(firstChanged)) stale.destroyRecursively();
    blocks.forEach((block, index) => {
      const shown = this.blocks[index] ?? this.append(block);
      shown.content = printable("markdown" in block ? block.markdown : block.text);
      if ("text" in block) shown.fg = this.theme[block.tone ?? "text"];
      else if (shown instanceof MarkdownRenderable) shown.streaming = block.streaming ?? false;
    });
    this.body.box.visible = blocks.length > 0;
    const anchor = this.blocks[blocks.findLastIndex((block) => block.anchor)];
    if (anchor && anchor !== this.anchor) this.body.seek(anchor);
    this.anchor = anchor;
  }

  private row(left: Renderable, right: Renderable): BoxRenderable {
    const layout = { flexDirection: "row", justifyContent: "space-between", gap: 1, flexShrink: 0 } as const;
    const row = new BoxRenderable(this.renderer, layout);
    row.add(left);
    row.add(right);
    return row;
  }

  private append(block: Block): TextRenderable | MarkdownRenderable {
    const common = { marginTop: this.blocks.length ? 1 : 0, fg: this.theme.text, flexShrink: 0 };
    const shown =
      "markdown" in block
        ? new MarkdownRenderable(this.renderer, {
            ...common,
            syntaxStyle: this.style,
            streaming: true,
            internalBlockMode: "top-level",
          })
        : new TextRenderable(this.renderer, common);
    this.blocks.push(shown);
    this.body.box.add(shown);
    return shown;
  }
}
