export { MAX_DOCUMENT_BYTES } from "@teachline/domain/uploads";

/** Of the XML in a docx. Its pictures are never unpacked. */
export const MAX_UNPACKED_BYTES = 20 * 2 ** 20;
export const MAX_DOCUMENT_CHARS = 1_000_000;
export const MAX_PDF_PAGES = 1000;

/** For the process that reads a docx or a PDF, since neither format need state its size truthfully. */
export const MAX_READING_MS = 30_000;
export const MAX_READING_MEMORY_BYTES = 2 ** 30;
