// What the client knows outside any one page.

export * from "./busy";
export * from "./catalog";
export * from "./contacts";
export * from "./GameModule";
export * from "./invites";
export * from "./namesakes";
export * from "./newTable";
export * from "./notices";
export * from "./options";
export * from "./push";
export * from "./roomCode";
export * from "./serverInfo";
export * from "./session";
export * from "./tableSizes";
export * from "./upgrades";
export * from "./useDraft";
