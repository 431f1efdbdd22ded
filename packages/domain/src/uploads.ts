/** For a file as sent, and again for what it unpacks to. */
export const MAX_FILE_BYTES = 100 * 1024 * 1024;

/** For a text, docx or PDF file. */
export const MAX_DOCUMENT_BYTES = 20 * 1024 * 1024;
