/** As sent, and again once unpacked. */
export const MAX_FEED_BYTES = 10 * 2 ** 20;
export const MAX_FEED_EVENTS = 10_000;
/** Objects and arrays in a request. Each costs some 60 bytes of memory for the two that it takes to write. */
export const MAX_FEED_CONTAINERS = 500_000;
/** Levels within an extension, the only place whose shape is free. */
export const MAX_NESTING = 32;
export const MAX_ACTION_CHARS = 200;
/** Of one message on the socket, which is read before its key is known. */
export const MAX_FEED_MESSAGE_BYTES = 1_000_000;
