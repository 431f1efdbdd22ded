/** For a file as sent, and again for what it unpacks to. */
export const MAX_FILE_BYTES = 100 * 1024 * 1024;
