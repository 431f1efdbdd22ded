// Plain JavaScript, because the server loads this file at run time, where there is no compiler.

import { fileURLToPath } from "node:url";

/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  // The address that the server prints. In development Next accepts only "localhost" otherwise.
  allowedDevOrigins: ["127.0.0.1"],
  devIndicators: false,
  // Next otherwise guesses the root from the lock files above it, and warns about what it finds there.
  outputFileTracingRoot: fileURLToPath(new URL("../..", import.meta.url)),
  poweredByHeader: false,
  images: { unoptimized: true },
  transpilePackages: ["@teachline/domain", "@teachline/form-ui"],
};
