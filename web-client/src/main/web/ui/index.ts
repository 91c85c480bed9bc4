// The parts that pages and games are built from.

export * from "./Announcer";
export * from "./Avatar";
export * from "./avatars";
export * from "./Button";
export * from "./Captioned";
export * from "./Choice";
export * from "./Collapsible";
export * from "./Countdown";
export * from "./Dialog";
export * from "./doubleTap";
export * from "./EmptyState";
export * from "./Figures";
export * from "./Form";
export * from "./Icon";
export * from "./InitialArt";
export * from "./LineChart";
export * from "./Menu";
export * from "./Podium";
export * from "./paging";
export * from "./StandingsTable";
export * from "./Stepper";
export * from "./Switch";
export * from "./Toasts";
export * from "./useScrollStop";
