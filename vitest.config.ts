import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest starts the largest files first, and these are small for the time that they take. */
const SLOW = /(install|scripts|tour)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Most tests wait on a host process, so one worker a core leaves the cores idle.
    maxWorkers: "150%",
    sequence: { sequencer: SlowFirst },
  },
});
