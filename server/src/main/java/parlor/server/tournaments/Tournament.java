package parlor.server.tournaments;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.server.EventStage;
import parlor.protocol.server.RoomStatus;
import parlor.server.tournaments.draw.Draw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a room remembers of the tournament that it runs. Until the start, its queue has the players.
 */
public final class Tournament {
    public static final int FEWEST_PLAYERS = 4;
    public static final int MOST_PLAYERS = 64;

    private final Map<String, String> partners = new LinkedHashMap<>();
    private final List<Place> places = new ArrayList<>();
    private final List<Round> rounds = new ArrayList<>();
    private Arrangement arrangement;
    private List<Draw> plan = List.of();
    private TournamentChange.@Nullable Began began;
    private TournamentChange.@Nullable Hurried hurried;
    private TournamentChange.@Nullable Ended ended;

    public Tournament(Arrangement arrangement) {
        this.arrangement = arrangement;
    }

    public void apply(TournamentChange change) {
        if (change instanceof TournamentChange.Arranged arranged) {
            Arrangement next = arranged.arrangement();
            if (next.rounds() != arrangement.rounds()
                    || next.botsFill() != arrangement.botsFill()) {
                plan = List.of();
            }
            arrangement = next;
        } else if (change instanceof TournamentChange.Paired paired) {
            pair(paired.user(), paired.partner());
        } else if (change instanceof TournamentChange.Began start) {
            began = start;
            partners.clear();
        } else if (change instanceof TournamentChange.Placed placed) {
            setPlace(placed.number(), placed.place());
        } else if (change instanceof TournamentChange.Drawn drawn) {
            plan = drawn.rounds();
        } else if (change instanceof TournamentChange.RoundBegan next) {
            rounds.add(next.round());
            plan = plan.stream().skip(1).toList();
            hurried = null;
        } else if (change instanceof TournamentChange.TableEnded table) {
            rounds.set(
                    rounds.size() - 1,
                    currentRound().withResult(table.table(), table.result(), table.through()));
        } else if (change instanceof TournamentChange.Hurried hurry) {
            hurried = hurry;
        } else if (change instanceof TournamentChange.Ended end) {
            ended = end;
            plan = List.of();
        }
    }

    private void pair(String user, @Nullable String partner) {
        partners.remove(partners.remove(user));
        if (partner != null) {
            partners.put(user, partner);
            partners.put(partner, user);
        }
    }

    /** A plan is for the sides that it was made for. */
    private void setPlace(int number, Place place) {
        List<Integer> before = plan.isEmpty() ? List.of() : sidesIn();
        if (number == places.size()) {
            places.add(place);
        } else {
            places.set(number, place);
        }
        if (!plan.isEmpty() && !before.equals(sidesIn())) {
            plan = List.of();
        }
    }

    /** For someone who has left the room. Final standings stay as they were. */
    public void noteExit(String user) {
        pair(user, null);
        Integer number = placeOf(user);
        if (number != null && ended == null) {
            setPlace(number, places.get(number).givenUp());
        }
    }

    public void rename(User user) {
        places.replaceAll(place -> place.renaming(user.id(), before -> user));
    }

    /** An account takes over from its guest. */
    public void merge(String guest, String account) {
        places.replaceAll(place -> place.renaming(guest, before -> before.withId(account)));
        String partner = partners.get(guest);
        pair(guest, null);
        if (partner != null && !partner.equals(account) && !partners.containsKey(account)) {
            pair(account, partner);
        }
    }

    /** Changes that would rebuild this from nothing. */
    public List<TournamentChange> asChanges() {
        var changes = new ArrayList<TournamentChange>(
                List.of(new TournamentChange.Arranged(arrangement)));
        partners.forEach(
                (user, partner) -> changes.add(new TournamentChange.Paired(user, partner)));
        Stream.ofNullable(began).forEach(changes::add);
        for (int number = 0; number < places.size(); number++) {
            changes.add(new TournamentChange.Placed(number, places.get(number)));
        }
        rounds.forEach(round -> changes.add(new TournamentChange.RoundBegan(round)));
        changes.add(new TournamentChange.Drawn(plan));
        Stream.ofNullable(hurried).forEach(changes::add);
        Stream.ofNullable(ended).forEach(changes::add);
        return changes;
    }

    public Arrangement arrangement() {
        return arrangement;
    }

    public boolean isKnockout() {
        return arrangement.format() == Format.KNOCKOUT;
    }

    public RoomStatus status() {
        return began == null
                ? RoomStatus.LOBBY
                : ended == null ? RoomStatus.PLAYING : RoomStatus.FINISHED;
    }

    public EventStage stage() {
        if (status() != RoomStatus.PLAYING) {
            return began == null ? EventStage.GATHERING : EventStage.OVER;
        }
        if (!isInRound()) {
            return EventStage.BETWEEN;
        }
        return hurried == null
                ? EventStage.PLAYING
                : isLastRoundCalled() ? EventStage.FINISHING : EventStage.LAST_HAND;
    }

    public boolean isInRound() {
        return !rounds.isEmpty() && !currentRound().allFinished();
    }

    public boolean hasResults() {
        return rounds.stream()
                .flatMap(round -> round.tables().stream())
                .map(Round.Table::result)
                .anyMatch(result -> result != null && result.counts());
    }

    public boolean isHurried() {
        return hurried != null;
    }

    public boolean isLastRoundCalled() {
        return hurried != null && hurried.lastRound();
    }

    /** It must have begun, as for {@link #beganAt}. */
    public Structure structure() {
        return requireNonNull(began).structure();
    }

    public long beganAt() {
        return requireNonNull(began).at();
    }

    public long endedAt() {
        return requireNonNull(ended).at();
    }

    /** Whom someone has chosen before the start. */
    public @Nullable String chosenPartnerOf(String user) {
        return partners.get(user);
    }

    public List<Place> places() {
        return Collections.unmodifiableList(places);
    }

    /** A seat that a draw gives to a bot is a vacant place. */
    public Place place(int number) {
        return number == Draw.BOT ? Place.VACANT : places.get(number);
    }

    /** The place that this user plays now. */
    public @Nullable Integer placeOf(String user) {
        return findPlace(place -> !place.left() && place.isHeldBy(user));
    }

    public @Nullable Integer findPlace(Predicate<Place> test) {
        return IntStream.range(0, places.size())
                .filter(number -> test.test(places.get(number)))
                .boxed()
                .findFirst()
                .orElse(null);
    }

    /** Those who have a place and have not left it. */
    public List<User> players() {
        return places.stream().map(Place::player).filter(Objects::nonNull).toList();
    }

    /** Those that have begun, oldest first. */
    public List<Round> rounds() {
        return Collections.unmodifiableList(rounds);
    }

    public Round currentRound() {
        return rounds.get(rounds.size() - 1);
    }

    /** The rounds to come, as far as they are drawn. */
    public List<Draw> plan() {
        return plan;
    }

    public int sides() {
        return places.size() / structure().sideSize();
    }

    /** The sides that the next round would seat. A knockout's are in the order of its bracket. */
    public List<Integer> sidesIn() {
        return contenders().stream().filter(this::canPlay).toList();
    }

    /** All sides but those that have been knocked out. */
    public List<Integer> contenders() {
        return isKnockout() && !rounds.isEmpty()
                ? currentRound().survivors()
                : IntStream.range(0, sides()).boxed().toList();
    }

    public boolean canPlay(int side) {
        long people = structure().placesOf(side).stream()
                .filter(number -> places.get(number).player() != null)
                .count();
        return people >= (structure().hasBots() ? 1 : structure().sideSize());
    }

    /** Null unless this place is at a table that has yet to finish. */
    public Round.@Nullable Table tableInPlay(int place) {
        int number = rounds.isEmpty()
                ? -1
                : currentRound().draw().tableOf(structure().sideOf(place));
        return number < 0 || currentRound().tables().get(number).result() != null
                ? null
                : currentRound().tables().get(number);
    }

    /** The place in each seat of one of the current round's tables. */
    public List<Integer> seatsAt(int table) {
        return structure().seats(currentRound().draw().tables().get(table));
    }
}
