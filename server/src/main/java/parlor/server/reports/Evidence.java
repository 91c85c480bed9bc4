package parlor.server.reports;

import org.jspecify.annotations.Nullable;

import parlor.server.storage.StoredJson;

import java.util.List;

/**
 * What the server attached to a report. It is a stored format: add nullable components, and never
 * rename one.
 *
 * @param quote the line or the caption
 * @param picture the id of a picture, whose bytes the report has beside this if it is a player's
 *     photo
 * @param pack the id of that photo's pack
 */
record Evidence(
        @Nullable String room,
        @Nullable String game,
        @Nullable String quote,
        List<Line> chat,
        List<String> typed,
        @Nullable String picture,
        @Nullable String pack) {
    static final int FORMAT = 1;
    static final StoredJson JSON = new StoredJson(List.of());

    /** A line of chat, under the subject's own name, or the one that another had at the table. */
    record Line(String user, String name, String text, long at, boolean reported) {}
}
