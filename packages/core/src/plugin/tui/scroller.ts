import { type CliRenderer, type Renderable, type RGBA, ScrollBoxRenderable } from "@opentui/core";

/** A panel's scrolling area. While its content grows, it moves towards a goal until the user scrolls elsewhere. */
export class Scroller {
  readonly box: ScrollBoxRenderable;
  private goal: Renderable | "end" | undefined;

  constructor(renderer: CliRenderer, barColor: RGBA) {
    const release = (): void => {
      this.goal = undefined;
    };
    this.box = new ScrollBoxRenderable(renderer, {
      flexShrink: 1,
      contentOptions: { minHeight: 0, paddingRight: 1 },
      verticalScrollbarOptions: { trackOptions: { foregroundColor: barColor, backgroundColor: "transparent" } },
      horizontalScrollbarOptions: { visible: false },
      onMouseScroll: release,
      onMouseDown: release,
    });
    // The event comes in the middle of a layout, when the blocks still have their old positions.
    for (const part of [this.box.content, this.box.viewport]) part.on("resize", () => setTimeout(() => this.settle()));
  }

  /** Brings a block as near to the top as the content below it allows, or keeps the end in view. */
  seek(goal: Renderable | "end"): void {
    this.goal = goal;
    if (goal === "end") this.settle();
  }

  scrollBy(rows: number): void {
    this.goal = undefined;
    this.box.scrollBy(rows);
  }

  private settle(): void {
    const { box, goal } = this;
    if (box.isDestroyed) return;
    if (goal === "end") box.scrollTo(box.scrollHeight);
    else if (goal && !goal.isDestroyed) box.scrollBy(goal.y - box.y);
    // v1 keeps the thumb at the size it had when there was nothing to scroll.
    const { slider } = box.verticalScrollBar as { slider?: { viewPortSize: number } };
    if (slider) slider.viewPortSize = box.height;
  }
}
