/** Opens the reader at a sentence, and marks it. */
export function readerLink(documentId: number, position: number): string {
  return `/documents/${documentId}?at=${position}&marked=1`;
}
