// The ways to the server.

export * from "./api";
export * from "./connection";
export * from "./connectionProblem";
export * from "./Refusal";
export * from "./useLoaded";
export * from "./version";
export * from "./wire";
