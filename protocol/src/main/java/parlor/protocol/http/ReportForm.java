package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/reports}. It has at most one of the last three, which only point at
 * what the server then looks up.
 *
 * @param user an id; needed unless the report is of a line, a caption or a picture
 * @param room the code of the table where it happened
 * @param match in place of that, the id of a game in the reporter's history
 * @param line the number of a line of that table's chat
 * @param caption words that somebody typed in that table's game
 * @param picture the address of a picture
 */
public record ReportForm(
        @Nullable String user,
        @Nullable String room,
        @Nullable String match,
        @Nullable String reason,
        @Nullable Integer line,
        @Nullable String caption,
        @Nullable String picture) {}
