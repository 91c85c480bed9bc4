// Helpers that know nothing of Parlor.

export * from "./clipboard";
export * from "./dates";
export * from "./hooks";
export * from "./seats";
export * from "./storage";
export * from "./store";
export * from "./text";
export * from "./timeout";
