// The page that every screen is drawn in, and the parts of it that screens use too.

export * from "./AnnouncementBanner";
export * from "./ConnectionBanner";
export * from "./ContactRow";
export * from "./FriendRequests";
export * from "./LeaveMatch";
export * from "./Notice";
export * from "./Page";
export * from "./PreferencesDialog";
export * from "./PushOffer";
export * from "./ReportDialog";
export * from "./SignInCode";
