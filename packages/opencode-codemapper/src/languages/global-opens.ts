import type { Builder } from "./builder.ts";
import { nearestTo } from "./folders.ts";
import type { Rules } from "./language.ts";
import { namespaceModule } from "./namespaces.ts";

const MARK = "@global-opens";

/** Says that the file's re-exports are in sight of other files, as after C#'s `global using` or Ruby's top-level `include`. */
export function markGlobalOpens(out: Builder): void {
  out.open("block", undefined, (scope) => Object.assign(scope, { namespace: MARK }));
}

/** The global namespace, and what the nearest marked file with this extension opens. */
export const withGlobalOpens =
  (extension: string): Rules["ambient"] =>
  (from, project) => {
    const files = project.memo(MARK + extension, () =>
      [...project.paths()].filter(
        (path) => path.toLowerCase().endsWith(extension) && project.file(path)?.namespaces?.includes(MARK),
      ),
    );
    return { ...namespaceModule("", project), file: nearestTo(from, files, (path) => path) };
  };
