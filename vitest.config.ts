import { defineConfig } from "vitest/config";

/** These import src/ and need no bundle, except for the few cases that are about the command line. */
const ANALYSIS = ["test/{rules,diff,collisions,report}/**/*.test.ts", "test/layers.test.ts"];

export default defineConfig({
  test: {
    // Many tests start real processes, so the time-outs only catch hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // Loading src/ again for each file would take longer than most files' tests.
    isolate: false,
    projects: [
      { extends: true, test: { name: "analysis", include: ANALYSIS } },
      { extends: true, test: { name: "end-to-end", include: ["test/**/*.test.ts"], exclude: ANALYSIS } },
    ],
  },
});
