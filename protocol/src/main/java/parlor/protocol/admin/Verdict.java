package parlor.protocol.admin;

/** How a report is closed: whether it was acted on. */
public record Verdict(boolean upheld) {}
