package parlor.server.tournaments;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Lists;
import parlor.protocol.User;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A line of the standings and a seat in each round, which a substitute can take over.
 *
 * @param holders oldest first; none for the missing partner of someone who came alone
 * @param left whether the last of them has withdrawn
 */
public record Place(List<Holder> holders, boolean left) {
    public static final Place VACANT = new Place(List.of(), false);

    /** Someone who has had the place since this round, counted from 0. */
    public record Holder(
            String id,
            String name,
            @Nullable String avatar,
            @Nullable Boolean bot,
            int since) {
        public static Holder of(User user, int since) {
            return new Holder(user.id(), user.name(), user.avatar(), user.bot(), since);
        }

        public User user() {
            return new User(id, name, avatar, bot);
        }
    }

    /** Whose line it is, even if they have left. */
    public @Nullable User holder() {
        return holders.isEmpty() ? null : holders.get(holders.size() - 1).user();
    }

    /** Null while a bot would have to play it. */
    public @Nullable User player() {
        return left ? null : holder();
    }

    /** Which of its holders plays it, from 1; 0 for a bot. */
    public int playerNumber() {
        return left ? 0 : holders.size();
    }

    /** Who had it at the end of this round. */
    public @Nullable User holderIn(int round) {
        return holders.stream()
                .filter(holder -> holder.since() <= round)
                .reduce((earlier, later) -> later)
                .map(Holder::user)
                .orElse(null);
    }

    public boolean isHeldBy(String user) {
        User holder = holder();
        return holder != null && holder.id().equals(user);
    }

    /** Whether this user has had it at any time from this round on. */
    public boolean wasHeldBy(String user, int fromRound) {
        return IntStream.range(0, holders.size())
                .anyMatch(i -> holders.get(i).id().equals(user)
                        && (i == holders.size() - 1 || holders.get(i + 1).since() >= fromRound));
    }

    public Place takenBy(User user, int round) {
        return new Place(
                isHeldBy(user.id()) ? holders : Lists.append(holders, Holder.of(user, round)),
                false);
    }

    public Place givenUp() {
        return new Place(holders, true);
    }

    public Place renaming(String id, UnaryOperator<User> change) {
        return new Place(
                holders.stream()
                        .map(holder -> holder.id().equals(id)
                                ? Holder.of(change.apply(holder.user()), holder.since())
                                : holder)
                        .toList(),
                left);
    }
}
