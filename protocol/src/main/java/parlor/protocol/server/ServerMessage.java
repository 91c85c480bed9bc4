package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Contact;
import parlor.protocol.EventFormat;
import parlor.protocol.GameData;
import parlor.protocol.Notice;
import parlor.protocol.Pace;
import parlor.protocol.Reaction;
import parlor.protocol.Restriction;
import parlor.protocol.SeatView;
import parlor.protocol.User;
import parlor.protocol.advice.Hint;
import parlor.protocol.http.ServerInfo;

import java.util.List;
import java.util.Map;

/** What the server sends over the WebSocket. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(ServerMessage.Ack.class),
    @JsonSubTypes.Type(ServerMessage.ErrorReply.class),
    @JsonSubTypes.Type(ServerMessage.RoomInfo.class),
    @JsonSubTypes.Type(ServerMessage.RoomView.class),
    @JsonSubTypes.Type(ServerMessage.RoomPatch.class),
    @JsonSubTypes.Type(ServerMessage.RoomMissed.class),
    @JsonSubTypes.Type(ServerMessage.ChatLine.class),
    @JsonSubTypes.Type(ServerMessage.RoomReacted.class),
    @JsonSubTypes.Type(ServerMessage.RoomRenamed.class),
    @JsonSubTypes.Type(ServerMessage.RoomScores.class),
    @JsonSubTypes.Type(ServerMessage.RoomNudged.class),
    @JsonSubTypes.Type(ServerMessage.RoomPaused.class),
    @JsonSubTypes.Type(ServerMessage.RoomClosed.class),
    @JsonSubTypes.Type(ServerMessage.QuickStatus.class),
    @JsonSubTypes.Type(ServerMessage.EventInfo.class),
    @JsonSubTypes.Type(ServerMessage.EventProgress.class),
    @JsonSubTypes.Type(ServerMessage.Tables.class),
    @JsonSubTypes.Type(ServerMessage.AccountChanged.class),
    @JsonSubTypes.Type(ServerMessage.AccountStatus.class),
    @JsonSubTypes.Type(ServerMessage.ServerChanged.class),
    @JsonSubTypes.Type(ServerMessage.Contacts.class),
    @JsonSubTypes.Type(ServerMessage.Presence.class),
    @JsonSubTypes.Type(ServerMessage.Notices.class),
    @JsonSubTypes.Type(ServerMessage.InviteReceived.class),
    @JsonSubTypes.Type(ServerMessage.InviteSent.class),
    @JsonSubTypes.Type(ServerMessage.InviteEnded.class)
})
public sealed interface ServerMessage {

    /**
     * The message with this id took effect, and its effect is stored.
     *
     * @param room the room's code, in answer to {@code room.create} or {@code quick.join}, or on
     *     accepting an invite
     * @param invite the invite's id, in answer to {@code invite.send} or on accepting one
     * @param rounds finished hands or rounds, oldest first, in answer to {@code room.log}
     * @param chat recent chat, oldest first, in answer to {@code room.log}
     * @param hint in answer to {@code room.hint}
     * @param event the event's code, in answer to {@code event.create}
     */
    @JsonTypeName("ack")
    record Ack(
            String id,
            @Nullable String room,
            @Nullable String invite,
            @Nullable List<GameData> rounds,
            @Nullable List<ChatLine> chat,
            @Nullable Hint hint,
            @Nullable String event)
            implements ServerMessage {

        /** The answer to {@code room.hint}. */
        public static Ack of(String id, Hint hint) {
            return new Ack(id, null, null, null, null, hint, null);
        }

        /** An ack that carries nothing else. */
        public static Ack of(String id) {
            return new Ack(id, null, null, null, null, null, null);
        }
    }

    /**
     * The message with this id was refused, and nothing happened.
     *
     * @param id absent when the message had no readable id
     * @param code stable, for programs
     * @param message a sentence for people
     */
    @JsonTypeName("error")
    record ErrorReply(@Nullable String id, String code, String message) implements ServerMessage {}

    /**
     * A room's members and settings, sent on joining and whenever they change.
     *
     * @param room the short code, which may be reused after the room expires
     * @param roomId permanent
     * @param matchId the match being played or just finished; absent in the lobby
     * @param game changes when the host moves the room on to another
     * @param link the address to share, which depends on the one that this connection came by
     * @param host the host's user id; absent while the room is empty, and at a quick table
     * @param options every option of the game, defaults included
     * @param seats every seat, in order
     * @param listed true if the host has made the room public, and otherwise absent
     * @param quick true at a table made by quick match, and otherwise absent
     * @param hints true while the match being played gives hints
     * @param queue the ids of the spectators who are waiting for a seat, in order; absent if none
     *     is
     * @param nextPlayers the ids of those who would play a rematch; only after a match, with a
     *     queue
     * @param rated true if the match being played is rated, or between matches if the next would be
     * @param unrated between matches of a game that has ratings, why the next would not be rated
     * @param hostFor while the role of host is only lent, the id of the absent person who owns it
     * @param tvs who opened each TV that is showing the room; absent if none is
     * @param admins the administrators who are only watching from the console; absent if none is
     * @param pace absent at a live table
     * @param turnHours how long each move may take at a daily table
     * @param startsAt when the game is planned for, until an hour after that
     * @param minPlayers how many must sit down, if these options make that other than the catalog
     *     says
     * @param filter absent while the table has no word filter
     * @param partOf present at a table of an event
     */
    @JsonTypeName("room.info")
    record RoomInfo(
            String room,
            String roomId,
            @Nullable String matchId,
            String game,
            RoomStatus status,
            String link,
            @Nullable String host,
            Map<String, Object> options,
            boolean hasPassword,
            boolean botTakeover,
            List<SeatInfo> seats,
            List<Spectator> spectators,
            @Nullable Boolean listed,
            @Nullable Boolean quick,
            @Nullable Boolean hints,
            @Nullable List<String> queue,
            @Nullable List<String> nextPlayers,
            @Nullable Boolean rated,
            @Nullable Unrated unrated,
            @Nullable String hostFor,
            @Nullable List<User> tvs,
            @Nullable List<User> admins,
            @Nullable Pace pace,
            @Nullable Integer turnHours,
            @Nullable Long startsAt,
            @Nullable Integer minPlayers,
            @Nullable TableFilter filter,
            @Nullable EventSlot partOf)
            implements ServerMessage {}

    /**
     * The whole match as one viewer may see it, sent after each move.
     *
     * @param seq counts the room's views from 0 without gaps; a rejoin repeats it
     * @param clock absent when no clock is running
     * @param progress absent in a game whose table says as much
     * @param you absent for spectators
     * @param spectator what this spectator alone is shown, in a game that they take part in
     * @param host what the host alone is shown, in a game that gives them something to do
     */
    @JsonTypeName("room.view")
    record RoomView(
            String room,
            int seq,
            @Nullable Countdown clock,
            GameData table,
            @Nullable Progress progress,
            @Nullable SeatView you,
            @Nullable GameData spectator,
            @Nullable GameData host)
            implements ServerMessage {
        /** For a viewer who has no role but perhaps a seat. */
        public static RoomView of(
                String room,
                int seq,
                @Nullable Countdown clock,
                GameData table,
                @Nullable Progress progress,
                @Nullable SeatView you) {
            return new RoomView(room, seq, clock, table, progress, you, null, null);
        }
    }

    /**
     * For a socket that asked for patches, in place of a view that follows the last one it was
     * sent.
     *
     * @param seq that of the view which results
     * @param ops to be applied to the last view, in order
     */
    @JsonTypeName("room.patch")
    record RoomPatch(String room, int seq, List<PatchOperation> ops) implements ServerMessage {}

    /**
     * What happened at a daily table since this player last looked. It follows the current view.
     *
     * @param tables the table as they last saw it, and after each move since
     */
    @JsonTypeName("room.missed")
    record RoomMissed(String room, List<GameData> tables) implements ServerMessage {}

    /**
     * Something said in a room.
     *
     * @param number counts the room's lines from 0
     * @param at milliseconds since the Unix epoch
     */
    @JsonTypeName("room.chat")
    record ChatLine(String room, int number, User from, String text, long at)
            implements ServerMessage {}

    /** Someone reacted. Only those who have the room open hear of it. */
    @JsonTypeName("room.reacted")
    record RoomReacted(String room, User from, Reaction reaction) implements ServerMessage {}

    /** What this person has said in the room now goes under this name and avatar. */
    @JsonTypeName("room.renamed")
    record RoomRenamed(String room, User user) implements ServerMessage {}

    /**
     * The scoreboard of the night, over all of a room's matches.
     *
     * @param matches how many have counted
     * @param scores the best first
     * @param recent the latest matches, oldest first
     */
    @JsonTypeName("room.scores")
    record RoomScores(String room, int matches, List<NightScore> scores, List<NightMatch> recent)
            implements ServerMessage {}

    /** Someone reminded the player in this seat that the table is waiting. */
    @JsonTypeName("room.nudged")
    record RoomNudged(String room, int seat, User from) implements ServerMessage {}

    /** The database went away, so the table and its clocks have stopped; or it came back. */
    @JsonTypeName("room.paused")
    record RoomPaused(String room, boolean paused) implements ServerMessage {}

    /** The user is no longer in this room, and no more of its messages follow. */
    @JsonTypeName("room.closed")
    record RoomClosed(String room, CloseReason reason) implements ServerMessage {}

    /**
     * How a quick table stands between matches, sent on joining and whenever that changes.
     *
     * @param ready the user ids of the players who want the next match
     * @param mayStart whether any of them may send {@code room.start} to play with bots, or alone
     */
    @JsonTypeName("quick.status")
    record QuickStatus(
            String room,
            QuickStage stage,
            List<String> ready,
            boolean mayStart,
            @Nullable Countdown clock)
            implements ServerMessage {}

    /**
     * An event, whole: sent on joining and whenever it changes.
     *
     * @param event its code, which is also its room's
     * @param eventId permanent
     * @param organiser a user id
     * @param organiserFor while the role is only lent, the id of the absent person who owns it
     * @param round the one being played or just finished, from 1; 0 in the lobby
     * @param rounds how many there will be, going by those who play now
     * @param estimateMillis about how long the rounds that are not finished will take
     * @param objection why it cannot start yet
     * @param clock counts down to the next round
     * @param schedule the rounds that are drawn, of tables, of user ids by seat with null for a bot
     * @param tables those of this round, in the schedule's order
     * @param standings best first; in the lobby, all who have signed up
     * @param waiting the latecomers who have asked for a place
     * @param watching everyone else who is here
     * @param you absent for those who only watch
     */
    @JsonTypeName("event.info")
    record EventInfo(
            String event,
            String eventId,
            String link,
            String game,
            Map<String, Object> options,
            EventFormat format,
            EventSettings settings,
            RoomStatus status,
            EventStage stage,
            @Nullable String organiser,
            @Nullable String organiserFor,
            int round,
            int rounds,
            long estimateMillis,
            @Nullable String objection,
            @Nullable Countdown clock,
            @Nullable Long startsAt,
            boolean hasPassword,
            @Nullable TableFilter filter,
            List<List<List<@Nullable String>>> schedule,
            List<EventTable> tables,
            List<EventStanding> standings,
            List<User> waiting,
            List<User> watching,
            @Nullable EventSeat you)
            implements ServerMessage {}

    /**
     * What changes often in an event. It follows {@code event.info} on joining.
     *
     * @param away the ids of the players who do not have the event open
     * @param tables in the order of the info's
     */
    @JsonTypeName("event.progress")
    record EventProgress(String event, int round, List<String> away, List<TableProgress> tables)
            implements ServerMessage {}

    /**
     * Where a stranger can play just now, whole.
     *
     * @param tables those with a free seat first, then the oldest
     * @param waiting by game, how many people are waiting for a quick match; absent for none
     */
    @JsonTypeName("tables")
    record Tables(List<PublicTable> tables, Map<String, Integer> waiting)
            implements ServerMessage {}

    /** The user's own name or avatar has changed, perhaps on another device. */
    @JsonTypeName("account.changed")
    record AccountChanged(User user) implements ServerMessage {}

    /** Sent when either changes, and on connecting unless the user is neither. */
    @JsonTypeName("account.status")
    record AccountStatus(boolean admin, @Nullable Restriction mute) implements ServerMessage {}

    /**
     * The server's settings or its announcement have changed. Once they ever have, it is also sent
     * on connecting.
     */
    @JsonTypeName("server.changed")
    record ServerChanged(ServerInfo server) implements ServerMessage {}

    /** The user's friends, requests and blocks, whole: sent on connecting and when they change. */
    @JsonTypeName("contacts")
    record Contacts(List<Contact> contacts) implements ServerMessage {}

    /**
     * A friend came or went, or began or ended a game. A new socket is told of those online.
     *
     * @param user a user id
     * @param playing whether they are seated in a match that they have open
     */
    @JsonTypeName("presence")
    record Presence(String user, boolean online, boolean playing) implements ServerMessage {}

    /**
     * The user's inbox, newest first.
     *
     * @param changed false when it is sent on connecting, as it is unless it is empty
     */
    @JsonTypeName("notices")
    record Notices(List<Notice> notices, boolean changed) implements ServerMessage {}

    /**
     * A friend's invite, sent to all of the recipient's sockets, and to new ones while it is open.
     */
    @JsonTypeName("invite.received")
    record InviteReceived(
            String invite,
            User from,
            String game,
            long remainingMillis,
            @Nullable LastingInvite lasting)
            implements ServerMessage {}

    /** The user's own invite, sent to all of their sockets, and to new ones while it is open. */
    @JsonTypeName("invite.sent")
    record InviteSent(
            String invite,
            User to,
            String game,
            long remainingMillis,
            @Nullable LastingInvite lasting)
            implements ServerMessage {}

    /**
     * An invite is over, for both people. A new socket is told again of those that ended lately.
     *
     * @param room where the two now are, if it was accepted
     */
    @JsonTypeName("invite.ended")
    record InviteEnded(
            String invite, InviteOutcome outcome, @Nullable String room) implements ServerMessage {}
}
