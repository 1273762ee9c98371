import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Most tests wait on a host process, so one worker a core leaves the cores idle.
    maxWorkers: "150%",
  },
});
