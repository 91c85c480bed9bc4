// The room that this page is in, and what can be asked about it.

export * from "./link";
export * from "./muted";
export * from "./queue";
export * from "./RoomSession";
export * from "./room";
export * from "./seatRequests";
export * from "./useMoveSounds";
export * from "./useRounds";
