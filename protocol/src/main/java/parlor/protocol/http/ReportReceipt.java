package parlor.protocol.http;

/**
 * The answer to a report.
 *
 * @param moderated false if the server has no administrator to read it yet
 */
public record ReportReceipt(String id, boolean moderated) {}
