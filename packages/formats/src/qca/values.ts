const MISSING = /^(?:|\?|\.|-+|—+|na|n\/a|#n\/a|nan|null)$/i;

export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

/** Loosely: `45%` and `1.2.3` were meant as numbers, and are better refused than taken for labels. */
export function looksNumeric(text: string): boolean {
  return /^[^\p{L}]*\d[^\p{L}]*(?:e[+-]?\d+|分)?$/iu.test(text.normalize("NFKC"));
}

/** A crisp set may be written in words. */
export function truthOf(text: string): 0 | 1 | undefined {
  if (/^(?:true|yes|是|有)$/i.test(text)) return 1;
  return /^(?:false|no|否|无)$/i.test(text) ? 0 : undefined;
}
