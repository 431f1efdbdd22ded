/** What an API key may do: send events to the feeds, and call the text models and `pathway.analyse`. */
export const KEY_SCOPES = ["feed", "text"] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];
