package parlor.server.rooms.state;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.server.BotLevel;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.text.Names;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who is in a room, who sits where, and who is host. A seat belongs to a user, not a socket. */
public final class Seating {
    private int capacity;
    private final Map<String, User> members = new LinkedHashMap<>();
    private final Map<Integer, String> players = new TreeMap<>();
    private final Map<Integer, String> bots = new TreeMap<>();
    private final Map<Integer, BotLevel> botLevels = new HashMap<>();
    private final Set<String> kicked = new LinkedHashSet<>();
    /** Whose the host's role is, even while it is lent. */
    private @Nullable String owner;

    private @Nullable String host;

    Seating(int capacity) {
        this.capacity = capacity;
    }

    /** A bot account is always online, so it counts only at a table where no person sits. */
    public boolean keepsTableGoing(String user) {
        return !isBotAccount(user) || !hasPersonSeated();
    }

    /** Anyone whose seat this takes away must be moved within the same input. */
    void resize(int seats) {
        capacity = seats;
    }

    void apply(RoomEvent event) {
        if (event instanceof RoomEvent.Entered entered) {
            members.put(entered.user(), entered.member());
        } else if (event instanceof RoomEvent.Exited exited) {
            members.remove(exited.user());
            players.values().remove(exited.user());
            if (isOwner(exited.user())) {
                owner = null;
                host = null;
            } else if (isHost(exited.user())) {
                host = owner;
            }
            if (exited.kicked()) {
                kicked.add(exited.user());
            }
        } else if (event instanceof RoomEvent.Seated seated) {
            players.values().remove(seated.user());
            if (seated.seat() != null) {
                bots.remove(seated.seat());
                players.put(seated.seat(), seated.user());
            }
        } else if (event instanceof RoomEvent.BotSeated bot) {
            bots.compute(bot.seat(), (seat, formerName) -> bot.name());
            botLevels.put(bot.seat(), bot.level());
        } else if (event instanceof RoomEvent.HostChosen chosen) {
            owner = chosen.user();
            host = owner;
        } else if (event instanceof RoomEvent.HostLent lent) {
            host = lent.user();
        }
    }

    void merge(RoomEvent.Merged merged) {
        List<User> inOrder = members();
        members.clear();
        for (User member : inOrder) {
            String id = merged.follow(member.id());
            members.put(id, member.withId(id));
        }
        players.replaceAll((seat, user) -> merged.follow(user));
        if (kicked.remove(merged.guest())) {
            kicked.add(merged.account());
        }
        owner = owner == null ? null : merged.follow(owner);
        host = host == null ? null : merged.follow(host);
    }

    /** Events that would rebuild this from nothing. */
    List<RoomEvent> asEvents() {
        var events = new ArrayList<RoomEvent>();
        kicked.forEach(user -> events.add(new RoomEvent.Exited(user, true)));
        members.values().forEach(user -> events.add(RoomEvent.Entered.of(user)));
        players.forEach((seat, user) -> events.add(new RoomEvent.Seated(user, seat)));
        bots.forEach(
                (seat, name) -> events.add(RoomEvent.BotSeated.of(seat, name, botLevelAt(seat))));
        if (owner != null) {
            events.add(new RoomEvent.HostChosen(owner));
        }
        if (isHostLent()) {
            events.add(new RoomEvent.HostLent(requireNonNull(host)));
        }
        return events;
    }

    public int capacity() {
        return capacity;
    }

    /** Players and spectators, in the order they came. */
    public List<User> members() {
        return List.copyOf(members.values());
    }

    public List<User> spectators() {
        return members.values().stream()
                .filter(user -> !players.containsValue(user.id()))
                .toList();
    }

    public @Nullable User member(String user) {
        return members.get(user);
    }

    public boolean isMember(String user) {
        return members.containsKey(user);
    }

    /** Whether this is a member whom a program plays for, unlike the room's own {@link #bots}. */
    public boolean isBotAccount(String user) {
        User member = members.get(user);
        return member != null && member.automated();
    }

    /** Whether any seat is held by someone other than a bot or a bot account. */
    public boolean hasPersonSeated() {
        return !players.values().stream().allMatch(this::isBotAccount);
    }

    public List<String> kicked() {
        return List.copyOf(kicked);
    }

    public boolean wasKicked(String user) {
        return kicked.contains(user);
    }

    public @Nullable String host() {
        return host;
    }

    public boolean isHost(String user) {
        return user.equals(host);
    }

    /** Whose the host's role is, whoever has it just now. */
    public @Nullable String owner() {
        return owner;
    }

    public boolean isOwner(String user) {
        return user.equals(owner);
    }

    public boolean isHostLent() {
        return !Objects.equals(host, owner);
    }

    /** User ids by seat, in seat order. */
    public Map<Integer, String> players() {
        return Collections.unmodifiableMap(players);
    }

    /** Names by seat, in seat order. */
    public Map<Integer, String> bots() {
        return Collections.unmodifiableMap(bots);
    }

    public @Nullable String playerAt(int seat) {
        return players.get(seat);
    }

    public @Nullable String botAt(int seat) {
        return bots.get(seat);
    }

    /** The level chosen for the seat's own bot. One that stands in for a person is an expert. */
    public BotLevel botLevelAt(int seat) {
        return bots.containsKey(seat) ? requireNonNull(botLevels.get(seat)) : BotLevel.EXPERT;
    }

    public @Nullable Integer seatOf(String user) {
        for (var player : players.entrySet()) {
            if (player.getValue().equals(user)) {
                return player.getKey();
            }
        }
        return null;
    }

    /** Throws {@code not_seated} if they have none. */
    public int requireSeatOf(String user) {
        Integer seat = seatOf(user);
        if (seat == null) {
            throw new Refusal("not_seated", "Only a seated player can do that.");
        }
        return seat;
    }

    /** Gives the number back, or throws the {@link Refusal} that says there is no such seat. */
    public int requireSeat(int seat) {
        if (seat < 0 || seat >= capacity) {
            throw new Refusal(
                    "bad_seat",
                    "The seats here are 0 to " + (capacity - 1) + ", so there is no seat " + seat
                            + ".");
        }
        return seat;
    }

    public boolean isFree(int seat) {
        return !players.containsKey(seat) && !bots.containsKey(seat);
    }

    public List<Integer> freeSeats() {
        return seats(this::isFree);
    }

    public List<Integer> filledSeats() {
        return seats(seat -> !isFree(seat));
    }

    public List<Integer> seats(IntPredicate test) {
        return IntStream.range(0, capacity).filter(test).boxed().toList();
    }

    /** Whether a bot, or a member other than this user, goes by a name that reads the same. */
    public boolean isNameTaken(String name, @Nullable String exceptByUser) {
        return Names.readingLike(namesOfOthers(exceptByUser).toList()).test(name);
    }

    /** The names of the bots, and of the members other than this user. */
    public Stream<String> namesOfOthers(@Nullable String exceptByUser) {
        return Stream.concat(
                bots.values().stream(),
                members.values().stream()
                        .filter(user -> !user.id().equals(exceptByUser))
                        .map(User::name));
    }
}
