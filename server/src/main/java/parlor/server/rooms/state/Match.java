package parlor.server.rooms.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameEvent;
import parlor.games.api.GuardsChat;
import parlor.games.api.HasAudience;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.SeatsLatecomers;
import parlor.games.api.Sentence;
import parlor.games.api.bots.Knowledge;
import parlor.protocol.User;
import parlor.server.catalog.HostedGame;
import parlor.server.history.FinishedMatch;
import parlor.server.history.MatchRecord;
import parlor.server.rooms.journal.RoomEvent;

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

/** One match of any game: its state, the events that led there, and who has held its seats. */
public final class Match {

    private final HostedGame game;
    private final RoomEvent.MatchStarted start;
    private final Options options;
    private final List<GameEvent> events = new ArrayList<>();
    private final List<Integer> botMoves = new ArrayList<>();
    private final List<MatchRecord.Arrival> arrivals = new ArrayList<>();

    private final Set<Integer> seats;
    private final Map<Integer, User> lastHolders = new HashMap<>();
    private final Map<String, Integer> seatsKnown = new HashMap<>();

    /** By their numbers, in a game that has an audience. */
    private final List<String> spectators = new ArrayList<>(0);

    private Object state;
    private @Nullable Map<Integer, String> finalBots;
    private @Nullable Question question;

    Match(HostedGame game, RoomEvent.MatchStarted start, Seating seating) {
        this.game = game;
        this.start = start;
        this.options = Options.restored(game.spec(), start.options());
        this.state = game.rules().initial(options);
        this.seats = new HashSet<>(seating.filledSeats());
        seating.players().forEach((seat, user) -> {
            seatsKnown.put(user, seat);
            arrivals.add(new MatchRecord.Arrival(0, seat, user));
            lastHolders.put(seat, requireNonNull(seating.member(user)));
        });
        seating.spectators().forEach(member -> noteMember(member.id()));
    }

    /** Goes on from where {@link #carried} was taken. */
    Match(HostedGame game, RoomEvent.MatchCarried carried) {
        this(game, carried.start(), new Seating(0));
        apply(new RoomEvent.Played(0, carried.events(), false));
        botMoves.addAll(carried.botMoves());
        arrivals.addAll(carried.arrivals());
        arrivals.forEach(arrival -> seatsKnown.put(arrival.user(), arrival.seat()));

        seats.addAll(carried.seats());
        carried.holders().forEach((seat, holder) -> lastHolders.put(seat, holder.member()));
        finalBots = carried.finalBots();
        spectators.addAll(requireNonNullElse(carried.spectators(), List.of()));
    }

    RoomEvent.MatchCarried carried(boolean ended) {
        var holders = new TreeMap<Integer, RoomEvent.Entered>();
        lastHolders.forEach((seat, user) -> holders.put(seat, RoomEvent.Entered.of(user)));
        return new RoomEvent.MatchCarried(
                start,
                List.copyOf(events),
                List.copyOf(botMoves),
                List.copyOf(arrivals),
                List.copyOf(seats),
                holders,
                ended,
                finalBots,
                spectators.isEmpty() ? null : List.copyOf(spectators));
    }

    void apply(RoomEvent.Played played) {
        List<GameEvent> happened = played.events();
        if (played.byBot()) {
            botMoves.add(events.size());
        }
        state = game.rules().applyAll(state, happened);
        events.addAll(happened);
        question = game.rules().question(state).orElse(null);
    }

    void noteMember(String user) {
        if (game.rules() instanceof HasAudience && !spectators.contains(user)) {
            spectators.add(user);
        }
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
        lastHolders.replaceAll((seat, holder) -> holder.withId(merged.follow(holder.id())));
        spectators.replaceAll(merged::follow);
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

    /** Null for anyone who has had a seat, and in a game that has no audience. */
    public @Nullable Integer spectatorNumber(String user) {
        int number = spectators.indexOf(user);
        return number < 0 || seatsKnown.containsKey(user) ? null : number;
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

    /**
     * Why this user may not say this in chat, if what their seat knows forbids it. Once a seat has
     * been handed on they no longer share its secrets, and a refusal would tell them.
     */
    public Optional<Sentence> chatObjection(String user, String text) {
        Integer seat = seatKnownTo(user);
        return game.rules() instanceof GuardsChat<Object, ?, ?> guard
                        && seat != null
                        && requireNonNull(lastHolder(seat)).id().equals(user)
                ? guard.chatObjection(state, seat, text)
                : Optional.empty();
    }

    public Optional<Sentence> handOverObjection(int seat, @Nullable Integer from) {
        return game.rules() instanceof SeatsLatecomers<Object, ?, ?> open
                ? open.handOverObjection(state, seat, from)
                : Optional.empty();
    }

    /** The game's own state, which is immutable and so can be read on any thread. */
    public Object state() {
        return state;
    }

    public Options options() {
        return options;
    }

    public Knowledge knowledge(int seat) {
        return Knowledge.of(game.rules(), options, state, seat);
    }

    public Optional<Result> result() {
        return game.rules().result(state);
    }

    public boolean isOver() {
        return result().isPresent();
    }

    public boolean isRated() {
        return FinishedMatch.isRated(game, start.rated(), arrivals, start.shortHanded());
    }

    /** The match as history keeps it. It must be over. */
    public FinishedMatch finished(UUID room, Seating seating, Instant now) {
        List<MatchRecord.Seat> results = result().orElseThrow().standings().stream()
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
                result().orElseThrow(),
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
