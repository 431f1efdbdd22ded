import type { Credentials } from "@teachline/services/key/check-key";

/** Reads an `Authorization` header: Basic with the key and its secret, or Bearer with the secret. */
export function readCredentials(header = ""): Credentials | null {
  const [, scheme, token] = /^(basic|bearer) +(\S+)$/i.exec(header) ?? [];
  if (!token) return null;
  if (scheme?.toLowerCase() === "bearer") return { secret: token };
  const [key, secret = ""] = Buffer.from(token, "base64").toString().split(/:(.*)/s);
  return { key, secret };
}
