export const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
export const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
