import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";

const WITH_DATABASE = ["packages/{db,services,api}/**/*.test.ts", "apps/server/**/*.test.ts"];
const IGNORED = [...configDefaults.exclude, "**/.next/**", "apps/e2e/**"];

export default defineConfig({
  test: {
    // The default spares one core, which is half of a small machine. The cap keeps within PostgreSQL's connections.
    maxWorkers: Math.min(availableParallelism(), 6),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    teardownTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    env: { ORT_DISABLE_TELEMETRY: "1", NEXT_TELEMETRY_DISABLED: "1" },
    // PostgreSQL starts only when a test of the second project is among those asked for.
    projects: [
      {
        extends: true,
        test: {
          name: "pure",
          include: ["{apps,packages,scripts}/**/*.test.{ts,tsx}"],
          exclude: [...IGNORED, ...WITH_DATABASE],
        },
      },
      {
        extends: true,
        test: {
          name: "database",
          include: WITH_DATABASE,
          exclude: IGNORED,
          // Loading the services takes seconds, and all their state belongs to a test's own database.
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
          globalSetup: "apps/server/src/runtime/testing/global-setup.ts",
        },
      },
    ],
  },
});
