import type { AppRouter } from "@teachline/api/router";
import { isTRPCClientError, type TRPCClientError } from "@trpc/client";

/** What the server said about a failed call, if it answered at all. */
export function errorData(error: unknown): TRPCClientError<AppRouter>["data"] {
  return isTRPCClientError<AppRouter>(error) ? error.data : undefined;
}

/** The server understood and said no, so asking again would not help. */
export function isRefused(error: unknown): boolean {
  const status = errorData(error)?.httpStatus;
  return status !== undefined && status < 500;
}

export function isSignedOut(error: unknown): boolean {
  return errorData(error)?.code === "UNAUTHORIZED";
}
