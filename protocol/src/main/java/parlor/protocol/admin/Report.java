package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

import java.util.List;

/**
 * A report, with the evidence that the server attached.
 *
 * @param reporter absent once their account is gone
 * @param subject absent once their account is gone, for a picture that no player uploaded, and
 *     while it is withheld
 * @param subjectName as it was when they were reported
 * @param withheld whether naming them would tell this administrator a secret of a game that they
 *     are at
 * @param roomId the table where it was made, while that is open
 * @param quote the line or the caption
 * @param chat the table's recent chat from while the reporter was there, as it was typed
 * @param typed what the subject had typed in the game, as far as everyone had been shown it
 * @param picture a path on the server
 * @param pack the id of the player's pack that has the picture
 * @param others how many other reports of this person are kept
 * @param upheld once it is closed, whether it was acted on
 */
public record Report(
        String id,
        long at,
        ReportKind kind,
        String reason,
        @Nullable User reporter,
        @Nullable Person subject,
        @Nullable String subjectName,
        boolean withheld,
        @Nullable String roomId,
        @Nullable String game,
        @Nullable String quote,
        List<Line> chat,
        List<String> typed,
        @Nullable String picture,
        @Nullable String pack,
        int others,
        @Nullable Long closedAt,
        @Nullable String closedBy,
        @Nullable Boolean upheld) {
    /** A line of chat, and whether it is the one that was reported. */
    public record Line(User from, String text, long at, boolean reported) {}
}
