package parlor.server.rooms.state;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.SeatView;
import parlor.protocol.TableView;
import parlor.protocol.User;
import parlor.server.bots.Bot;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Knowledge;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.Standing;
import parlor.server.history.FinishedMatch;
import parlor.server.history.MatchRecord;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.RoomEvent.NightScored.Award;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;

/** One match of any game: its state, the events that led there, and who has held its seats. */
public final class Match<S> {
    private static final int LONGEST_PLAY_OUT = 20_000;

    private final Game<S> game;
    private final RoomEvent.MatchStarted start;
    private final Options options;
    private final List<GameEvent> events = new ArrayList<>();
    private final List<Integer> botMoves = new ArrayList<>();
    private final List<MatchRecord.Arrival> arrivals = new ArrayList<>();

    private final Set<Integer> seats;
    private final Map<Integer, User> lastHolders = new HashMap<>();
    private final Map<String, Integer> seatsKnown = new HashMap<>();
    private S state;
    private @Nullable Map<Integer, String> finalBots;
    private @Nullable Question question;

    Match(Game<S> game, RoomEvent.MatchStarted start, Seating seating) {
        this.game = game;
        this.start = start;
        this.options = Options.restored(game.info(), start.options());
        this.state = game.initial(options);
        this.seats = new HashSet<>(seating.filledSeats());
        seating.players().forEach((seat, user) -> {
            seatsKnown.put(user, seat);
            arrivals.add(new MatchRecord.Arrival(0, seat, user));
            lastHolders.put(seat, requireNonNull(seating.member(user)));
        });
    }

    /** Goes on from where {@link #carried} was taken. */
    Match(Game<S> game, RoomEvent.MatchCarried carried) {
        this(game, carried.start(), new Seating(0));
        apply(new RoomEvent.Played(0, carried.events(), false));
        botMoves.addAll(carried.botMoves());
        arrivals.addAll(carried.arrivals());
        arrivals.forEach(arrival -> seatsKnown.put(arrival.user(), arrival.seat()));

        seats.addAll(carried.seats());
        carried.holders().forEach((seat, holder) -> lastHolders.put(seat, holder.member()));
        finalBots = carried.finalBots();
    }

    RoomEvent.MatchCarried carried(boolean ended) {
        var holders = new TreeMap<Integer, RoomEvent.Entered>();
        lastHolders.forEach((seat, user) ->
                holders.put(seat, new RoomEvent.Entered(user.id(), user.name(), user.avatar())));
        return new RoomEvent.MatchCarried(
                start,
                List.copyOf(events),
                List.copyOf(botMoves),
                List.copyOf(arrivals),
                List.copyOf(seats),
                holders,
                ended,
                finalBots);
    }

    void apply(RoomEvent.Played played) {
        List<GameEvent> happened = played.events();
        if (played.byBot()) {
            botMoves.add(events.size());
        }
        for (GameEvent event : happened) {
            state = game.apply(state, event);
        }
        events.addAll(happened);
        question = game.question(state).orElse(null);
    }

    void noteLatecomer(User user, int seat) {
        seats.add(seat);
        arrivals.add(new MatchRecord.Arrival(events.size(), seat, user.id()));
        lastHolders.put(seat, user);
        seatsKnown.put(user.id(), seat);
    }

    /** Seats may change hands from now on, but the result must keep its names. */
    void noteEnd(Seating seating) {
        finalBots = new TreeMap<>(seating.bots());
    }

    void rename(User user) {
        lastHolders.replaceAll((seat, holder) -> holder.id().equals(user.id()) ? user : holder);
    }

    void merge(RoomEvent.Merged merged) {
        arrivals.replaceAll(arrival -> new MatchRecord.Arrival(
                arrival.event(), arrival.seat(), merged.follow(arrival.user())));
        lastHolders.replaceAll((seat, holder) ->
                new User(merged.follow(holder.id()), holder.name(), holder.avatar()));
        Integer seat = seatsKnown.remove(merged.guest());
        if (seat != null) {
            seatsKnown.put(merged.account(), seat);
        }
    }

    public UUID id() {
        return start.match();
    }

    /** Whether anybody, person or bot, has played this seat. */
    public boolean hasSeat(int seat) {
        return seats.contains(seat);
    }

    /** The last person in this seat, under the name that they last had in the room. */
    public @Nullable User lastHolder(int seat) {
        return lastHolders.get(seat);
    }

    /** The bot whose seat this is, or was when the match ended. */
    public @Nullable String botAt(int seat, Seating seating) {
        return (finalBots == null ? seating.bots() : finalBots).get(seat);
    }

    /** The seat that this user holds or once held, and whose secrets they therefore know. */
    public @Nullable Integer seatKnownTo(String user) {
        return seatsKnown.get(user);
    }

    /** Each time that a person took a seat, in order. */
    public List<MatchRecord.Arrival> arrivals() {
        return Collections.unmodifiableList(arrivals);
    }

    /** Whether this user had a seat when the match began. */
    public boolean wasStartedBy(String user) {
        return arrivals.stream()
                .anyMatch(arrival -> arrival.event() == 0 && arrival.user().equals(user));
    }

    /** The names of the seats' last holders, other than this user. */
    public List<String> namesOfOthers(String exceptUser) {
        return lastHolders.values().stream()
                .filter(holder -> !holder.id().equals(exceptUser))
                .map(User::name)
                .toList();
    }

    /** Null before the game has started, and once it is over. */
    public @Nullable Question question() {
        return question;
    }

    public Decision decide(Input input, Circumstances circumstances) {
        return game.decide(state, input, circumstances);
    }

    /**
     * Why this user may not say this in chat, if what their seat knows forbids it. Once a seat has
     * been handed on they no longer share its secrets, and a refusal would tell them.
     */
    public Optional<Decision.Refused> chatObjection(String user, String text) {
        Integer seat = seatKnownTo(user);
        return seat != null && requireNonNull(lastHolder(seat)).id().equals(user)
                ? game.chatObjection(state, seat, text)
                : Optional.empty();
    }

    public Optional<Decision.Refused> handOverObjection(int seat, @Nullable Integer from) {
        return game.handOverObjection(state, seat, from);
    }

    public TableView table() {
        return game.table(state);
    }

    public SeatView seat(int seat, int step) {
        return game.seat(state, seat, step);
    }

    public Knowledge knowledge(int seat, int step) {
        return Knowledge.of(game, options, state, seat, step);
    }

    public List<RoundLog> log() {
        return game.log(state);
    }

    public boolean isOver() {
        return game.result(state).isPresent();
    }

    public boolean allowsHints() {
        return game.allowsHints(options) && !isRated();
    }

    public boolean isRated() {
        return FinishedMatch.isRated(game, start.rated(), arrivals, start.shortHanded());
    }

    /**
     * Gives a task, safe on any thread, that has the bot play every seat from here to the end. It
     * changes nothing, and returns each move's events.
     */
    public Supplier<List<List<GameEvent>>> playOut(Bot bot, Circumstances circumstances) {
        S from = state;
        return () -> {
            var moves = new ArrayList<List<GameEvent>>();
            S now = from;
            while (game.result(now).isEmpty() && moves.size() < LONGEST_PLAY_OUT) {
                int seat = Collections.min(game.question(now).orElseThrow().seats());
                Move move = bot.choose(
                        Knowledge.of(game, options, now, seat, 0), circumstances.random());
                var accepted = (Decision.Accepted)
                        game.decide(now, new Input.Act(seat, move), circumstances);
                for (GameEvent event : accepted.events()) {
                    now = game.apply(now, event);
                }
                moves.add(accepted.events());
            }
            return moves;
        };
    }

    /**
     * The night's points for those who saw it through, and those waiting. None for a game alone, or
     * one that ended before anything was played.
     */
    public List<Award> awards(Seating seating, SeatQueue queue) {
        List<Standing> standings = game.result(state).orElseThrow();
        if (standings.size() < 2 || !game.wasPlayed(state)) {
            return List.of();
        }
        Map<Integer, Integer> points =
                NightPoints.bySeat(standings, seat -> game.side(state, seat));
        var awards = new ArrayList<Award>();
        for (Standing standing : standings) {
            String user = seating.playerAt(standing.seat());
            if (user != null) {
                awards.add(new Award(
                        user, requireNonNull(points.get(standing.seat())), true, standing.won()));
            }
        }
        queue.waiting().stream()
                .filter(user -> seatKnownTo(user) == null)
                .forEach(
                        user -> awards.add(new Award(user, NightPoints.SITTING_OUT, false, false)));
        return awards;
    }

    /** The match as history keeps it. It must be over. */
    public FinishedMatch finished(UUID room, Seating seating, Instant now) {
        List<MatchRecord.Seat> results = game.result(state).orElseThrow().stream()
                .map(standing -> new MatchRecord.Seat(
                        standing.seat(),
                        seating.playerAt(standing.seat()),
                        seating.botAt(standing.seat()),
                        standing.score(),
                        standing.won()))
                .toList();
        return FinishedMatch.of(
                new FinishedMatch.Heading(id(), room, Instant.ofEpochMilli(start.at()), now),
                game,
                state,
                new MatchRecord(
                        options.values(),
                        results,
                        List.copyOf(arrivals),
                        List.copyOf(botMoves),
                        List.copyOf(events),
                        start.shortHanded(),
                        isRated()));
    }
}
