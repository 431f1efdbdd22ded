/** The server waits longer after each failed restart of the inference service, up to half a minute. */
export const RESTART_TIMEOUT_MS = 90_000;
