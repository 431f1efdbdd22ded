// Plain JavaScript, because the server loads this file at run time, where there is no compiler.

/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  images: { unoptimized: true },
  transpilePackages: ["@teachline/domain"],
};
