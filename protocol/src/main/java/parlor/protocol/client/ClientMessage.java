package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.EventFormat;
import parlor.protocol.Move;
import parlor.protocol.Pace;
import parlor.protocol.Reaction;
import parlor.protocol.SparePlayers;
import parlor.protocol.server.BotLevel;

import java.util.Map;

/** What a client sends over the WebSocket. Each gets exactly one ack or error. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(ClientMessage.Ping.class),
    @JsonSubTypes.Type(ClientMessage.Attention.class),
    @JsonSubTypes.Type(ClientMessage.RoomCreate.class),
    @JsonSubTypes.Type(ClientMessage.RoomJoin.class),
    @JsonSubTypes.Type(ClientMessage.RoomDetach.class),
    @JsonSubTypes.Type(ClientMessage.RoomLeave.class),
    @JsonSubTypes.Type(ClientMessage.RoomSit.class),
    @JsonSubTypes.Type(ClientMessage.RoomConfigure.class),
    @JsonSubTypes.Type(ClientMessage.RoomAddBot.class),
    @JsonSubTypes.Type(ClientMessage.RoomRemoveBot.class),
    @JsonSubTypes.Type(ClientMessage.RoomSetBot.class),
    @JsonSubTypes.Type(ClientMessage.RoomKick.class),
    @JsonSubTypes.Type(ClientMessage.RoomHandOver.class),
    @JsonSubTypes.Type(ClientMessage.RoomAsk.class),
    @JsonSubTypes.Type(ClientMessage.RoomDecline.class),
    @JsonSubTypes.Type(ClientMessage.RoomStart.class),
    @JsonSubTypes.Type(ClientMessage.RoomEnd.class),
    @JsonSubTypes.Type(ClientMessage.RoomMove.class),
    @JsonSubTypes.Type(ClientMessage.RoomHint.class),
    @JsonSubTypes.Type(ClientMessage.RoomNudge.class),
    @JsonSubTypes.Type(ClientMessage.RoomSkip.class),
    @JsonSubTypes.Type(ClientMessage.RoomChat.class),
    @JsonSubTypes.Type(ClientMessage.RoomLog.class),
    @JsonSubTypes.Type(ClientMessage.RoomNextGame.class),
    @JsonSubTypes.Type(ClientMessage.RoomQueue.class),
    @JsonSubTypes.Type(ClientMessage.RoomClearScores.class),
    @JsonSubTypes.Type(ClientMessage.RoomReact.class),
    @JsonSubTypes.Type(ClientMessage.RoomToEvent.class),
    @JsonSubTypes.Type(ClientMessage.EventCreate.class),
    @JsonSubTypes.Type(ClientMessage.EventJoin.class),
    @JsonSubTypes.Type(ClientMessage.EventConfigure.class),
    @JsonSubTypes.Type(ClientMessage.EventStart.class),
    @JsonSubTypes.Type(ClientMessage.EventPlay.class),
    @JsonSubTypes.Type(ClientMessage.EventPair.class),
    @JsonSubTypes.Type(ClientMessage.EventAdmit.class),
    @JsonSubTypes.Type(ClientMessage.EventEndRound.class),
    @JsonSubTypes.Type(ClientMessage.EventFinish.class),
    @JsonSubTypes.Type(ClientMessage.EventHandOver.class),
    @JsonSubTypes.Type(ClientMessage.QuickJoin.class),
    @JsonSubTypes.Type(ClientMessage.TablesWatch.class),
    @JsonSubTypes.Type(ClientMessage.InviteSend.class),
    @JsonSubTypes.Type(ClientMessage.InviteAnswer.class),
    @JsonSubTypes.Type(ClientMessage.InviteCancel.class)
})
public sealed interface ClientMessage {
    /** The longest id allowed. */
    int MAX_ID_LENGTH = 64;

    /** Random and unique per user, so that a message sent twice has one effect. */
    String id();

    /** Asks for an ack, to learn whether the connection still works. */
    @JsonTypeName("ping")
    record Ping(String id) implements ClientMessage {}

    /**
     * Says whether a person can see this socket's page, as is assumed at first. Someone who cannot
     * is sent notices.
     */
    @JsonTypeName("attention")
    record Attention(String id, boolean visible) implements ClientMessage {}

    /**
     * Opens a room with the sender seated as its host; the ack has the room's code.
     *
     * @param options the game's options; those left out take their defaults
     * @param botTakeover whether a newcomer may take a bot's seat between matches; not unless asked
     *     for
     * @param code a code of the host's choosing, in place of a random one
     * @param listed whether the hub shows the room to everyone; not unless asked for
     * @param turnHours at a daily table 12, 24, 48 or 72; 24 unless given
     * @param startsAt when the game is planned for, in milliseconds since the Unix epoch
     * @param filtered whether the table has the word filter even where the server does not require
     *     it
     */
    @JsonTypeName("room.create")
    record RoomCreate(
            String id,
            String game,
            @Nullable Map<String, Object> options,
            @Nullable String password,
            @Nullable Boolean botTakeover,
            @Nullable String code,
            @Nullable Boolean listed,
            @Nullable Pace pace,
            @Nullable Integer turnHours,
            @Nullable Long startsAt,
            @Nullable Boolean filtered)
            implements ClientMessage {
        /** A live room, for now. */
        public RoomCreate(
                String id,
                String game,
                @Nullable Map<String, Object> options,
                @Nullable String password,
                @Nullable Boolean botTakeover,
                @Nullable String code,
                @Nullable Boolean listed) {
            this(id, game, options, password, botTakeover, code, listed, null, null, null, null);
        }

        /** A private room with a random code. */
        public RoomCreate(
                String id,
                String game,
                @Nullable Map<String, Object> options,
                @Nullable String password,
                @Nullable Boolean botTakeover) {
            this(id, game, options, password, botTakeover, null, null);
        }
    }

    /**
     * Takes the next free seat or returns to one's own, also from a stand-in bot, and brings the
     * room's current info and view to this socket.
     *
     * @param spectate watch instead of sitting down; someone who has a seat keeps it
     * @param roomId resume only this room, in the role one had
     */
    @JsonTypeName("room.join")
    record RoomJoin(
            String id,
            String room,
            @Nullable Boolean spectate,
            @Nullable String roomId,
            @Nullable String password)
            implements ClientMessage, RoomAddressed {}

    /** Stops a room's messages on this socket and keeps the seat, as closing the socket would. */
    @JsonTypeName("room.detach")
    record RoomDetach(String id, String room) implements ClientMessage, RoomAddressed {}

    /** Gives up one's place in a room. In a card game a bot plays on. */
    @JsonTypeName("room.leave")
    record RoomLeave(String id, String room) implements ClientMessage, RoomAddressed {}

    /**
     * Moves to a seat. Between matches, a seated player swaps with a bot there, and the host with
     * anyone.
     *
     * @param seat where to sit; absent to stand up and watch
     */
    @JsonTypeName("room.sit")
    record RoomSit(String id, String room, @Nullable Integer seat)
            implements ClientMessage, RoomAddressed {}

    /**
     * Changes a room's settings (host only). What is left out stays as it is.
     *
     * @param options changes to the game's options, between matches only
     * @param password the new password; empty to remove it
     * @param listed whether the hub shows the room to everyone while it has no password
     * @param pace between matches only, like {@code turnHours}
     * @param startsAt the time that the game is planned for; 0 for none
     * @param filtered whether the table has the word filter even where the server does not require
     *     it
     */
    @JsonTypeName("room.configure")
    record RoomConfigure(
            String id,
            String room,
            @Nullable Map<String, Object> options,
            @Nullable String password,
            @Nullable Boolean botTakeover,
            @Nullable Boolean listed,
            @Nullable Pace pace,
            @Nullable Integer turnHours,
            @Nullable Long startsAt,
            @Nullable Boolean filtered)
            implements ClientMessage, RoomAddressed {
        /** Leaves the pace and the plan as they are. */
        public RoomConfigure(
                String id,
                String room,
                @Nullable Map<String, Object> options,
                @Nullable String password,
                @Nullable Boolean botTakeover,
                @Nullable Boolean listed) {
            this(id, room, options, password, botTakeover, listed, null, null, null, null);
        }
    }

    /**
     * Seats a bot between matches (host only).
     *
     * @param seat a free seat; absent for the first one
     */
    @JsonTypeName("room.addBot")
    record RoomAddBot(String id, String room, @Nullable Integer seat)
            implements ClientMessage, RoomAddressed {}

    /** Frees a bot's seat between matches (host only). */
    @JsonTypeName("room.removeBot")
    record RoomRemoveBot(String id, String room, int seat)
            implements ClientMessage, RoomAddressed {}

    /**
     * Chooses how well the bot in a seat plays, between matches (host only). Bots start as experts.
     */
    @JsonTypeName("room.setBot")
    record RoomSetBot(String id, String room, int seat, BotLevel level)
            implements ClientMessage, RoomAddressed {}

    /** Removes the user with this id from the room for good (host only). */
    @JsonTypeName("room.kick")
    record RoomKick(String id, String room, String user) implements ClientMessage, RoomAddressed {}

    /**
     * Gives a spectator the seat, hand and score of a bot or an offline player (host only). In a
     * match that seats latecomers, it may instead go to one of those who has nothing at stake in
     * their own.
     */
    @JsonTypeName("room.handOver")
    record RoomHandOver(String id, String room, int seat, String user)
            implements ClientMessage, RoomAddressed {}

    /**
     * A spectator asks the host for a seat in the match under way, or stops asking. The host
     * answers with {@link RoomHandOver} or {@link RoomDecline}.
     */
    @JsonTypeName("room.ask")
    record RoomAsk(String id, String room, boolean asking)
            implements ClientMessage, RoomAddressed {}

    /** Turns down a {@link RoomAsk} (host only). That person cannot ask again in this match. */
    @JsonTypeName("room.decline")
    record RoomDecline(String id, String room, String user)
            implements ClientMessage, RoomAddressed {}

    /** Starts the match, or the rematch. At a card table, bots take the empty seats. */
    @JsonTypeName("room.start")
    record RoomStart(String id, String room) implements ClientMessage, RoomAddressed {}

    /** The host ends the match with the scores so far, in a game that allows it. */
    @JsonTypeName("room.end")
    record RoomEnd(String id, String room) implements ClientMessage, RoomAddressed {}

    /**
     * Makes a move.
     *
     * @param step the {@code you.step} of the view that the move answers
     */
    @JsonTypeName("room.move")
    record RoomMove(String id, String room, int step, Move move)
            implements ClientMessage, RoomAddressed {}

    /** Asks for advice on my move, at an unrated table that allows it; the ack has the hint. */
    @JsonTypeName("room.hint")
    record RoomHint(String id, String room) implements ClientMessage, RoomAddressed {}

    /** Reminds an idle player that the table is waiting. */
    @JsonTypeName("room.nudge")
    record RoomNudge(String id, String room, int seat) implements ClientMessage, RoomAddressed {}

    /** Goes on without a player who ignored a nudge: at a card table, a bot stands in. */
    @JsonTypeName("room.skip")
    record RoomSkip(String id, String room, int seat) implements ClientMessage, RoomAddressed {}

    /** Says something to everyone in the room. */
    @JsonTypeName("room.chat")
    record RoomChat(String id, String room, String text) implements ClientMessage, RoomAddressed {}

    /**
     * Asks for the match's finished rounds and the recent chat; the ack has them.
     *
     * @param chatOnly true leaves the rounds out, which in a long match are many
     * @param skip how many rounds to pass over, from the first
     * @param limit the most rounds to send
     */
    @JsonTypeName("room.log")
    record RoomLog(
            String id,
            String room,
            @Nullable Boolean chatOnly,
            @Nullable Integer skip,
            @Nullable Integer limit)
            implements ClientMessage, RoomAddressed {}

    /**
     * Takes everyone to the lobby of the next game, which may be the same one, and gives its seats
     * to those whose turn it is (host only, between matches).
     *
     * @param options changes to that game's defaults, or for the same game to the options in force
     */
    @JsonTypeName("room.nextGame")
    record RoomNextGame(
            String id, String room, String game, @Nullable Map<String, Object> options)
            implements ClientMessage, RoomAddressed {}

    /**
     * Has a spectator join the queue for a seat, or leave it.
     *
     * @param user someone else who is in the queue (host only); absent for the sender
     * @param place from 0 for the front (host only); absent to keep a place, or to join at the back
     */
    @JsonTypeName("room.queue")
    record RoomQueue(
            String id,
            String room,
            boolean waiting,
            @Nullable String user,
            @Nullable Integer place) implements ClientMessage, RoomAddressed {}

    /** Starts the night's scoreboard afresh (host only). History and leaderboards are untouched. */
    @JsonTypeName("room.clearScores")
    record RoomClearScores(String id, String room) implements ClientMessage, RoomAddressed {}

    /** Shows the room a reaction, for a moment. */
    @JsonTypeName("room.react")
    record RoomReact(String id, String room, Reaction reaction)
            implements ClientMessage, RoomAddressed {}

    /** Makes the table an event under the same code, with everyone in it signed up (host only). */
    @JsonTypeName("room.toEvent")
    record RoomToEvent(String id, String room, EventFormat format)
            implements ClientMessage, RoomAddressed {}

    /**
     * Opens an event; the ack has its code. The sender organises it, and plays only if they join.
     */
    @JsonTypeName("event.create")
    record EventCreate(
            String id,
            String game,
            EventFormat format,
            @Nullable Map<String, Object> options,
            @Nullable Integer rounds,
            @Nullable Integer hands,
            @Nullable SparePlayers spare,
            @Nullable Integer turnSeconds,
            @Nullable Integer pauseSeconds)
            implements ClientMessage, EventChoices {}

    /**
     * Signs the sender up, or once it has begun asks for a place, and brings the event's info.
     *
     * @param spectate only follow it; someone who is playing goes on playing
     * @param eventId resume only this event, in the role one had
     */
    @JsonTypeName("event.join")
    record EventJoin(
            String id,
            String event,
            @Nullable Boolean spectate,
            @Nullable String eventId,
            @Nullable String password)
            implements ClientMessage, EventAddressed {}

    /**
     * Changes an event (organiser only). Its game, options, format and hands are fixed once it
     * begins.
     *
     * @param paused whether the next round waits for {@link EventStart}
     */
    @JsonTypeName("event.configure")
    record EventConfigure(
            String id,
            String event,
            @Nullable String game,
            @Nullable EventFormat format,
            @Nullable Map<String, Object> options,
            @Nullable Integer rounds,
            @Nullable Integer hands,
            @Nullable SparePlayers spare,
            @Nullable Integer turnSeconds,
            @Nullable Integer pauseSeconds,
            @Nullable Boolean paused)
            implements ClientMessage, EventAddressed, EventChoices {}

    /** Starts the event, or between rounds the next one at once (organiser only). */
    @JsonTypeName("event.start")
    record EventStart(String id, String event) implements ClientMessage, EventAddressed {}

    /**
     * Signs the sender up or withdraws them. Either way they go on following the event.
     *
     * @param user someone else to withdraw (organiser only)
     */
    @JsonTypeName("event.play")
    record EventPlay(
            String id,
            String event,
            boolean playing,
            @Nullable String user) implements ClientMessage, EventAddressed {}

    /**
     * Chooses a partner before an event of fixed pairs.
     *
     * @param partner someone who has none; absent to part
     * @param user someone else to choose for (organiser only)
     */
    @JsonTypeName("event.pair")
    record EventPair(
            String id,
            String event,
            @Nullable String partner,
            @Nullable String user) implements ClientMessage, EventAddressed {}

    /**
     * Gives a latecomer a place (organiser only).
     *
     * @param replaces someone who has left or is offline, whose seat and points they take at once
     */
    @JsonTypeName("event.admit")
    record EventAdmit(
            String id, String event, String user, @Nullable String replaces)
            implements ClientMessage, EventAddressed {}

    /** Has every table of this round stop after the hand in play (organiser only). */
    @JsonTypeName("event.endRound")
    record EventEndRound(String id, String event, int round)
            implements ClientMessage, EventAddressed {}

    /** Ends the event, after the hand in play if a round is under way (organiser only). */
    @JsonTypeName("event.finish")
    record EventFinish(String id, String event) implements ClientMessage, EventAddressed {}

    /** Makes someone else the organiser (organiser only). */
    @JsonTypeName("event.handOver")
    record EventHandOver(String id, String event, String user)
            implements ClientMessage, EventAddressed {}

    /**
     * Seats the sender with others who are waiting for a game; the ack has the room's code. Someone
     * who is at such a table already is taken back to it. To stop waiting, leave the room.
     */
    @JsonTypeName("quick.join")
    record QuickJoin(String id, String game) implements ClientMessage {}

    /** Starts or stops the {@code tables} messages on this socket. */
    @JsonTypeName("tables.watch")
    record TablesWatch(String id, boolean watch) implements ClientMessage {}

    /**
     * Invites a friend; the ack has the invite's id. If they have just sent an invite to the same
     * game, this accepts theirs, and the ack has the room too.
     *
     * @param to a user id
     * @param room the code of a table where the sender is seated; absent for a new one
     * @param lasting whether it also reaches someone who is offline, and stays open for a day
     */
    @JsonTypeName("invite.send")
    record InviteSend(
            String id,
            String to,
            String game,
            @Nullable String room,
            @Nullable Boolean lasting) implements ClientMessage {
        /** For two minutes, to someone who is online. */
        public InviteSend(String id, String to, String game, @Nullable String room) {
            this(id, to, game, room, null);
        }
    }

    /** Answers an invite. Accepting joins the room on this socket, and the ack has its code. */
    @JsonTypeName("invite.answer")
    record InviteAnswer(String id, String invite, boolean accept) implements ClientMessage {}

    /** Takes back an invite that has not been answered. */
    @JsonTypeName("invite.cancel")
    record InviteCancel(String id, String invite) implements ClientMessage {}
}
