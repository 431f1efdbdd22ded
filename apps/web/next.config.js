// Plain JavaScript, because the server loads this file at run time, where there is no compiler.

/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  // The address that the server prints. In development Next accepts only "localhost" otherwise.
  allowedDevOrigins: ["127.0.0.1"],
  devIndicators: false,
  poweredByHeader: false,
  images: { unoptimized: true },
  transpilePackages: ["@teachline/domain"],
};
