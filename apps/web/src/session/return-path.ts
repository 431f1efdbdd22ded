/** Where to go after signing in. Behind our origin, a path cannot name another site, whatever it holds. */
export function returnAddress(asked: string | null, origin: string): string {
  return origin + (asked?.startsWith("/") ? asked : "/");
}

export function signInPath(from: { pathname: string; search: string }): string {
  return from.pathname === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next: from.pathname + from.search })}`;
}
