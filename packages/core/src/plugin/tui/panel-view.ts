import {
  BoxRenderable,
  type CliRenderer,
  fg,
  InputRenderable,
  MarkdownRenderable,
  ScrollBoxRenderable,
  StyledText,
  TextAttributes,
  TextRenderable,
} from "@opentui/core";
import { printable } from "./printable.ts";
import { markdownStyle, type Theme, type Tone } from "./theme.ts";

/** A paragraph of a panel: plain text in a tone of the theme, or Markdown that may still be growing. */
export type Block = { text: string; tone?: Tone } | { markdown: string; streaming?: boolean };

export type Hint = [key: string, label: string];

/** The title, the hints, and the gaps around the content. */
const FRAME_ROWS = 5;

/** Draws a panel. It takes no input of its own. */
export class PanelView {
  readonly root: BoxRenderable;
  readonly body: ScrollBoxRenderable;
  readonly input: InputRenderable;
  private readonly footer: TextRenderable;
  private readonly status: TextRenderable;
  private readonly blocks: (TextRenderable | MarkdownRenderable)[] = [];
  private readonly style: ReturnType<typeof markdownStyle>;

  constructor(
    private readonly renderer: CliRenderer,
    private readonly theme: Theme,
    { title, follow = "top" }: { title: string; follow?: "top" | "bottom" },
  ) {
    this.style = markdownStyle(theme, renderer);
    this.root = new BoxRenderable(renderer, { paddingLeft: 2, paddingRight: 2, paddingBottom: 1 });
    this.body = new ScrollBoxRenderable(renderer, {
      marginTop: 1,
      marginBottom: 1,
      stickyScroll: follow === "bottom",
      stickyStart: follow,
      contentOptions: { minHeight: 0, paddingRight: 1 },
      verticalScrollbarOptions: { trackOptions: { foregroundColor: theme.muted, backgroundColor: "transparent" } },
      horizontalScrollbarOptions: { visible: false },
    });
    this.input = new InputRenderable(renderer, {
      visible: false,
      maxLength: Number.MAX_SAFE_INTEGER,
      textColor: theme.text,
      focusedTextColor: theme.text,
      cursorColor: theme.text,
      placeholderColor: theme.muted,
    });
    this.status = new TextRenderable(renderer, { wrapMode: "none", truncate: true, flexShrink: 1 });
    this.footer = new TextRenderable(renderer, { flexShrink: 0 });
    const header = new BoxRenderable(renderer, { flexDirection: "row", justifyContent: "space-between", gap: 2 });
    const heading = { content: printable(title), fg: theme.text, attributes: TextAttributes.BOLD, flexShrink: 0 };
    header.add(new TextRenderable(renderer, heading));
    header.add(this.status);
    for (const part of [header, this.body, this.input, this.footer]) this.root.add(part);
    this.root.once("destroyed", () => setTimeout(() => this.style.destroy()));
  }

  fit(rows: number): void {
    this.body.maxHeight = Math.max(1, rows - FRAME_ROWS - (this.input.visible ? 1 : 0));
  }

  showInput(placeholder: string): void {
    Object.assign(this.input, { placeholder, value: "", visible: true });
    this.input.focus();
  }

  hideInput(): void {
    this.input.blur();
    this.input.visible = false;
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
    this.body.add(shown);
    return shown;
  }
}
