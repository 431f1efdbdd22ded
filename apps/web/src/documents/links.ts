/** Opens the reader at a sentence, and marks it. */
export function readerLink(documentId: number, position: number): string {
  return `/documents/${documentId}?at=${position}&marked=1`;
}

export function documentIdIn(address: string): number | null {
  return /^[1-9]\d{0,8}$/.test(address) ? Number(address) : null;
}
