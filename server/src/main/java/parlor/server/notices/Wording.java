package parlor.server.notices;

import org.jspecify.annotations.Nullable;

import parlor.protocol.NoticeKind;
import parlor.server.text.Text;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The words of a notice, the same in the inbox, a push and a mail. */
record Wording(String title, String body) {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("EEEE d MMMM, HH:mm", Locale.UK);

    static Wording of(
            NoticeKind kind,
            String sender,
            String game,
            @Nullable ZonedDateTime startsAt,
            String detail) {
        String when =
                startsAt == null ? null : WHEN.format(startsAt) + " " + inWords(startsAt.getZone());
        return switch (kind) {
            case INVITE ->
                new Wording(
                        sender + " invites you to " + game,
                        when == null ? "Will you play?" : when + ". Will you come?");
            case INVITE_ACCEPTED ->
                new Wording(
                        sender + " accepted your invite to " + game,
                        when == null ? "Your table is waiting." : when + ".");
            case INVITE_DECLINED ->
                new Wording(sender + " declined your invite to " + game, "Perhaps another time.");
            case FRIEND_REQUEST ->
                new Wording(
                        sender + " wants to be your friend",
                        "Friends can invite each other to play.");
            case FRIEND_ACCEPTED ->
                new Wording(
                        sender + " accepted your friend request", "You can invite them to a game.");
            case TURN -> new Wording("Your turn in " + game, "The table is waiting for you.");
            case TIME_UP ->
                new Wording(
                        "Your time ran out in " + game,
                        "If that happens three times in a row, you lose your seat.");
            case UNSEATED ->
                new Wording(
                        "You have lost your seat in " + game,
                        "Your time ran out three times in a row.");
            case NUDGE -> new Wording(sender + " nudged you", "It is your turn in " + game + ".");
            case STARTING -> new Wording(game + " is starting", "Your seat is waiting.");
            case FINISHED -> new Wording("Your game of " + game + " is over", "See how it ended.");
            case REMINDER -> new Wording(game + " starts soon", when + ".");
            case RESCHEDULED ->
                when == null
                        ? new Wording(
                                game + " is no longer planned", "The host has taken its time away.")
                        : new Wording(game + " has a new time", when + ".");
            case GAME_CHANGED ->
                new Wording(
                        "Your table will now play " + game,
                        when == null ? "The host has changed the game." : when + ".");
            case HOSTING -> new Wording("You now host your table of " + game, "Its host has left.");
            case REMOVED ->
                new Wording(
                        "You were removed from a table of " + game,
                        "Its host has taken your place away.");
            case SEAT_ASKED ->
                new Wording(
                        sender + " asks to play " + game, "Give them a bot's place, or say no.");
            case CLUB_NIGHT ->
                new Wording(Text.isolated(detail) + " plays " + game, when + ". Will you come?");
            case CLUB_NIGHT_OFF ->
                new Wording(
                        Text.isolated(detail) + " has called off its night",
                        "It was to be on " + when + ".");
            case TABLE_CLOSED ->
                new Wording(
                        "Your table of " + game + " was closed", "An administrator has closed it.");
            case REPORTED ->
                new Wording("A report is waiting", "A player has asked for an administrator.");
            case REPORT_UPHELD ->
                new Wording(
                        "Your report has been acted on",
                        "Thank you. An administrator has read it, and taken action.");
            case REPORT_DISMISSED ->
                new Wording(
                        "Your report has been read",
                        "An administrator took no action this time. You can still block anyone.");
            case MUTED ->
                new Wording(
                        "You have been muted",
                        (when == null ? "No end is set." : "Until " + when + ".")
                                + (detail.isEmpty()
                                        ? ""
                                        : " The reason: " + Text.asSentence(detail)));
            case RENAMED -> new Wording("An administrator has changed your name", detail);
            case PACK_SHARED ->
                new Wording(
                        "Your pack “" + Text.isolated(detail) + "” is now shared",
                        "Every table on this server can play with it. You can stop that on its page.");
            case PACK_REMOVED ->
                new Wording("An administrator has removed something of yours", detail);
        };
    }

    /** Many zones have no abbreviation that people know. */
    private static String inWords(ZoneId zone) {
        String id = zone.getId();
        return id.contains("/") && !id.startsWith("Etc/")
                ? id.substring(id.lastIndexOf('/') + 1).replace('_', ' ') + " time"
                : id;
    }
}
