/** `RegExp.escape`, which Node 20 lacks. The result is valid under the `u` flag too. */
export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
}
