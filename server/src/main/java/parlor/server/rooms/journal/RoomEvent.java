package parlor.server.rooms.journal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameEvent;
import parlor.games.api.Lists;
import parlor.protocol.User;
import parlor.protocol.server.BotLevel;
import parlor.server.history.MatchRecord;
import parlor.server.tournaments.TableDuty;
import parlor.server.tournaments.TournamentChange;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Something that happened in a room. These are a stored format: add kinds or nullable components,
 * and never rename or reuse one. People are named by user id.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface RoomEvent {
    /** The room's settings, whole. */
    @JsonTypeName("configured")
    record Configured(
            Map<String, Object> options, @Nullable String passwordHash, boolean botTakeover)
            implements RoomEvent {}

    /** The host made the room public, or private again. */
    @JsonTypeName("listed")
    record Listed(boolean listed) implements RoomEvent {}

    /** The host turned the word filter on, or off again. */
    @JsonTypeName("filtered")
    record Filtered(boolean filtered) implements RoomEvent {}

    /** The room was made by quick match, and never has a host. */
    @JsonTypeName("madeQuick")
    record MadeQuick() implements RoomEvent {}

    /** A step of the tournament that this room runs. */
    @JsonTypeName("tournament")
    record TournamentChanged(TournamentChange change) implements RoomEvent {}

    /** The room is a table of a tournament, and this is all that it knows of that. */
    @JsonTypeName("duty")
    record DutySet(TableDuty duty) implements RoomEvent {}

    /** Each move has this many hours from now on; with 0 the table is live. */
    @JsonTypeName("paced")
    record Paced(int turnHours) implements RoomEvent {}

    /**
     * The game is planned for this time; with null, for none.
     *
     * @param reminded whether the reminder has been sent, or is not needed
     */
    @JsonTypeName("planned")
    record Planned(@Nullable Long at, boolean reminded) implements RoomEvent {}

    /**
     * The clock of a daily match, whole. Its times are those of {@code Uptime.runningMillis}.
     *
     * @param question the number of the question that was asked at {@code askedAt}
     * @param awaited the seats whose people it waits for; none while the room has a move to make
     *     itself
     * @param wakeAt when the room must next be in memory
     * @param lapsed whether this question's time has run out, and been counted
     * @param nudged the seats that have been nudged over this question
     * @param movedAt when a person last moved, or else the match began
     * @param lapses by seat, how many times in a row its time has run out
     */
    @JsonTypeName("turnTimed")
    record TurnTimed(
            int question,
            long askedAt,
            List<Integer> awaited,
            long wakeAt,
            boolean lapsed,
            List<Integer> nudged,
            long movedAt,
            Map<Integer, Integer> lapses)
            implements RoomEvent {
        public int lapsesOf(int seat) {
            return lapses.getOrDefault(seat, 0);
        }

        public TurnTimed withLapses(int seat, int count) {
            var changed = new TreeMap<>(lapses);
            changed.compute(seat, (key, before) -> count == 0 ? null : count);
            return new TurnTimed(
                    question, askedAt, awaited, wakeAt, lapsed, nudged, movedAt, changed);
        }

        public TurnTimed asLapsed() {
            return new TurnTimed(question, askedAt, awaited, wakeAt, true, nudged, movedAt, lapses);
        }

        public TurnTimed withNudge(int seat) {
            return new TurnTimed(
                    question,
                    askedAt,
                    awaited,
                    wakeAt,
                    lapsed,
                    Lists.append(nudged, seat),
                    movedAt,
                    lapses);
        }

        public TurnTimed withMoveAt(long now) {
            return new TurnTimed(question, askedAt, awaited, wakeAt, lapsed, nudged, now, lapses);
        }
    }

    /** This seat's player at a daily table has seen the view with this {@code seq}. */
    @JsonTypeName("looked")
    record Looked(int seat, int view) implements RoomEvent {}

    /** A player at a quick table asked for a rematch. */
    @JsonTypeName("readied")
    record Readied(String user) implements RoomEvent {}

    /** Someone came in, without a seat as yet; or a member has a new name or avatar. */
    @JsonTypeName("entered")
    record Entered(
            String user,
            String name,
            @Nullable String avatar,
            @Nullable Boolean bot) implements RoomEvent {
        public static Entered of(User member) {
            return new Entered(member.id(), member.name(), member.avatar(), member.bot());
        }

        public User member() {
            return new User(user, name, avatar, bot);
        }
    }

    /**
     * This former member's account is gone, so their chat and their part in the match lose the
     * name.
     */
    @JsonTypeName("forgotten")
    record Forgotten(String user) implements RoomEvent {
        public User nameless() {
            return new User(user, "Former player");
        }
    }

    /** A guest signed in to an account, which takes over all that was theirs in this room. */
    @JsonTypeName("merged")
    record Merged(String guest, String account) implements RoomEvent {
        /** The id that this one goes by from now on. */
        public String follow(String user) {
            return user.equals(guest) ? account : user;
        }
    }

    /** A member went for good, and may not return if kicked. */
    @JsonTypeName("exited")
    record Exited(String user, boolean kicked) implements RoomEvent {}

    /**
     * A member gave up any seat they had for this one (null to watch), displacing whoever had it.
     */
    @JsonTypeName("seated")
    record Seated(String user, @Nullable Integer seat) implements RoomEvent {}

    /**
     * A bot of this name took an empty seat; with no name, the bot there left. Its level is stored
     * as flags, so that during an upgrade an older node can still read the levels that it knows.
     */
    @JsonTypeName("botSeated")
    record BotSeated(
            int seat,
            @Nullable String name,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean basic,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean gentle)
            implements RoomEvent {
        public static BotSeated of(int seat, @Nullable String name, BotLevel level) {
            return new BotSeated(seat, name, level == BotLevel.BASIC, level == BotLevel.GENTLE);
        }

        public BotLevel level() {
            if (gentle) {
                return BotLevel.GENTLE;
            }
            return basic ? BotLevel.BASIC : BotLevel.EXPERT;
        }
    }

    /** A spectator took this place in the queue for a seat, from 0; with null they left it. */
    @JsonTypeName("queued")
    record Queued(String user, @Nullable Integer place) implements RoomEvent {}

    /** Only in a checkpoint: by user, how many matches in a row they have just played. */
    @JsonTypeName("streaksCarried")
    record StreaksCarried(Map<String, Integer> streaks) implements RoomEvent {}

    /** The host's role is this member's own. */
    @JsonTypeName("hostChosen")
    record HostChosen(String user) implements RoomEvent {}

    /** This member acts as host while the role's owner is away. */
    @JsonTypeName("hostLent")
    record HostLent(String user) implements RoomEvent {}

    /** A spectator asked for a seat in the match under way, or stopped asking. */
    @JsonTypeName("seatAsked")
    record SeatAsked(String user, boolean asking) implements RoomEvent {}

    /** The host turned that request down. */
    @JsonTypeName("seatDeclined")
    record SeatDeclined(String user) implements RoomEvent {}

    /** The chat so far is forgotten, and the next line has this number. */
    @JsonTypeName("chatCleared")
    record ChatCleared(int next) implements RoomEvent {}

    /** A line of chat, under the name its author had then. */
    @JsonTypeName("said")
    record Said(
            int number,
            String user,
            String name,
            String text,
            long at,
            @Nullable String avatar,
            @Nullable Boolean bot)
            implements RoomEvent {
        public static Said of(int number, User author, String text, long at) {
            return new Said(
                    number, author.id(), author.name(), text, at, author.avatar(), author.bot());
        }

        public Said by(User other) {
            return of(number, other, text, at);
        }

        public User author() {
            return new User(user, name, avatar, bot);
        }
    }

    /**
     * A match began with the seats as they are, under these options.
     *
     * @param shortHanded where {@code rated} is null, whether a seated player was offline
     * @param rated null in a journal from before this was decided at the start
     */
    @JsonTypeName("matchStarted")
    record MatchStarted(
            UUID match,
            Map<String, Object> options,
            long at,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean shortHanded,
            @Nullable Boolean rated)
            implements RoomEvent {}

    /**
     * The game decided on these events, which clients saw in the view with this {@code seq}.
     *
     * @param byBot whether they follow from a move that a bot chose, in its own seat or a person's
     */
    @JsonTypeName("played")
    record Played(
            int view,
            List<GameEvent> events,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean byBot)
            implements RoomEvent {}

    /** These seats' steps rose by one. */
    @JsonTypeName("stepped")
    record Stepped(List<Integer> seats) implements RoomEvent {}

    /**
     * Only in a checkpoint: the room's match so far, whole.
     *
     * @param seats all that a person or a bot has played
     * @param holders by seat, the last person in it under their last name
     * @param finalBots by seat, the bots that were playing when it ended; null until then
     * @param spectators by their numbers; null unless the game has an audience
     */
    @JsonTypeName("matchCarried")
    @JsonIgnoreProperties("removals")
    record MatchCarried(
            MatchStarted start,
            List<GameEvent> events,
            List<Integer> botMoves,
            List<MatchRecord.Arrival> arrivals,

            List<Integer> seats,
            Map<Integer, Entered> holders,
            boolean ended,
            @Nullable Map<Integer, String> finalBots,
            @Nullable List<String> spectators)
            implements RoomEvent {}

    /** Only in a checkpoint: what the table has been shown from packs, the latest last. */
    @JsonTypeName("seenCarried")
    record SeenCarried(List<String> items) implements RoomEvent {}

    /** The match is over, and its record was stored in the same transaction. */
    @JsonTypeName("matchEnded")
    record MatchEnded() implements RoomEvent {}

    /** The match that has just ended gave these points towards the night's scoreboard. */
    @JsonTypeName("nightScored")
    record NightScored(String game, List<Award> awards) implements RoomEvent {
        /** One person's points, for playing or else for waiting in the queue. */
        public record Award(String user, int points, boolean played, boolean won) {}
    }

    /** The night's scoreboard, whole: in a checkpoint, or empty when the host has cleared it. */
    @JsonTypeName("nightSet")
    record NightSet(int matches, List<Tally> tallies, List<Outcome> recent) implements RoomEvent {
        /** One person's totals, and the points from the latest match if they had a part in it. */
        public record Tally(
                String user,
                String name,
                @Nullable String avatar,
                int points,
                int played,
                int wins,
                @Nullable Integer latest,
                @Nullable Boolean bot) {
            public static Tally of(
                    User member, int points, int played, int wins, @Nullable Integer latest) {
                return new Tally(
                        member.id(),
                        member.name(),
                        member.avatar(),
                        points,
                        played,
                        wins,
                        latest,
                        member.bot());
            }

            public User member() {
                return new User(user, name, avatar, bot);
            }
        }

        /** A match, and the people who won it. */
        public record Outcome(String game, List<String> winners) {}
    }
}
