import * as client from "openid-client";
import { askProvider, errorCode, keptBriefly, type Provider, readField, SsoFailure } from "./provider";
import { isConfidential, type Match, type OidcSettings } from "./settings";

/** Anyone at the browser can take `prompt` out of the address, so the time of the last sign-in is checked as well. */
const AFRESH_SECONDS = 120;

type Claims = Record<string, unknown>;

/** The authorization code flow of OpenID Connect Core 1.0, section 3.1, with PKCE. */
export function oidcProvider(settings: OidcSettings, callback: string): Provider {
  const { match, scope } = settings;
  const configuration = keptBriefly(() => discover(settings).catch(explain));
  return {
    async loginAddress({ state, nonce, codeVerifier, afresh }) {
      return client.buildAuthorizationUrl(await configuration(), {
        redirect_uri: callback,
        scope,
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(codeVerifier),
        code_challenge_method: "S256",
        ...(afresh && { prompt: "login", max_age: String(AFRESH_SECONDS) }),
      }).href;
    },

    async vouch({ state, nonce, codeVerifier, afresh }, query) {
      const config = await configuration();
      const checks = {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: codeVerifier,
        ...(afresh && { maxAge: AFRESH_SECONDS }),
      };
      const tokens = await client
        .authorizationCodeGrant(config, new URL(`${callback}?${query}`), checks)
        .catch(explain);
      const idToken = tokens.claims();
      if (!idToken) throw new SsoFailure("failed", "it sent no ID token");
      let value = readClaim(idToken, match);
      // Each source is read whole, so that the verdict on one address is never applied to another.
      if (value instanceof SsoFailure && config.serverMetadata().userinfo_endpoint) {
        value = readClaim(await client.fetchUserInfo(config, tokens.access_token, idToken.sub).catch(explain), match);
      }
      return { link: { issuer: idToken.iss, subject: idToken.sub }, value };
    },
  };
}

async function discover({ url, clientId, clientSecret, clientAuth }: OidcSettings): Promise<client.Configuration> {
  const authenticate = clientAuth === "post" ? client.ClientSecretPost : client.ClientSecretBasic;
  const config = await client.discovery(new URL(url), clientId, undefined, authenticate(clientSecret), {
    execute: url.startsWith("http:") ? [client.allowInsecureRequests] : [],
    [client.customFetch]: (address, init) => askProvider(address, init as RequestInit),
  });
  const { authorization_endpoint: login = "", token_endpoint: token = "", userinfo_endpoint } = config.serverMetadata();
  if ([login, token, userinfo_endpoint ?? token].every(isConfidential)) return config;
  throw new SsoFailure("failed", "its discovery document lacks an endpoint, or names one that is not https");
}

function readClaim(claims: Claims, { column, field, trustEmail }: Match): string | SsoFailure {
  const value = readField(claims, field);
  if (column !== "email" || value instanceof SsoFailure) return value;
  const verified = field === "email" ? claims.email_verified : undefined;
  // Some providers write the claim as text.
  if (String(verified ?? trustEmail) === "true") return value;
  return new SsoFailure("unverified", verified === undefined ? "it sent no email_verified claim" : undefined);
}

/** The library's errors quote claims in their causes, so only their codes and fixed messages are passed on. */
function explain(error: Error): never {
  if (error instanceof SsoFailure) throw error;
  if (error.cause instanceof SsoFailure) throw error.cause;
  if (error instanceof client.AuthorizationResponseError && error.error === "access_denied") {
    throw new SsoFailure("declined");
  }
  if (error instanceof client.AuthorizationResponseError || error instanceof client.ResponseBodyError) {
    throw new SsoFailure(
      error.error === "invalid_grant" ? "expired" : "failed",
      `it answered ${errorCode(error.error)}`,
    );
  }
  if (error instanceof client.WWWAuthenticateChallengeError) {
    throw new SsoFailure("failed", `it refused our credentials with ${errorCode(error.cause[0]?.parameters.error)}`);
  }
  const { name, message } = error.cause instanceof Error ? error.cause : error;
  // The log hides whatever is in quotes, and these messages quote only the names of claims.
  throw new SsoFailure("failed", name === "OperationProcessingError" ? message.replaceAll('"', "") : error.message);
}
