export const pathOf = (url = "/"): string => url.split("?", 1)[0] ?? "/";
