package parlor.server.rooms.state;

import static java.util.Objects.requireNonNull;

import parlor.protocol.User;
import parlor.protocol.server.NightMatch;
import parlor.protocol.server.NightScore;
import parlor.protocol.server.ServerMessage.RoomScores;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.RoomEvent.NightScored.Award;
import parlor.server.rooms.journal.RoomEvent.NightSet.Outcome;
import parlor.server.rooms.journal.RoomEvent.NightSet.Tally;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** The night's totals over all of a room's matches. Its size does not grow with their number. */
public record Scoreboard(int matches, List<Tally> tallies, List<Outcome> recent) {
    public static final Scoreboard EMPTY = new Scoreboard(0, List.of(), List.of());

    private static final int MATCHES_LISTED = 20;
    private static final int LEAVERS_KEPT = 20;
    private static final Comparator<Tally> BEST_FIRST =
            Comparator.comparingInt(Tally::points).thenComparingInt(Tally::wins).reversed();

    Scoreboard after(RoomEvent event, Seating seating) {
        if (event instanceof RoomEvent.NightScored scored) {
            return new Scoreboard(matches + 1, talliesAfter(scored, seating), recentAfter(scored));
        } else if (event instanceof RoomEvent.NightSet set) {
            return new Scoreboard(set.matches(), set.tallies(), set.recent());
        } else if (event instanceof RoomEvent.Merged merged) {
            return after(merged);
        } else if (event instanceof RoomEvent.Exited exited && exited.kicked()) {
            return with(tallies.stream().filter(tally -> !tally.user().equals(exited.user())));
        }
        return this;
    }

    private Scoreboard after(RoomEvent.Merged merged) {
        var byUser = new LinkedHashMap<String, Tally>();
        for (Tally tally : tallies) {
            var user = tally.member().withId(merged.follow(tally.user()));
            byUser.merge(user.id(), renamed(tally, user), Scoreboard::sum);
        }
        return new Scoreboard(
                matches,
                byUser.values().stream().sorted(BEST_FIRST).toList(),
                recent.stream()
                        .map(match -> new Outcome(
                                match.game(),
                                match.winners().stream().map(merged::follow).toList()))
                        .toList());
    }

    private List<Tally> talliesAfter(RoomEvent.NightScored scored, Seating seating) {
        var byUser = new LinkedHashMap<String, Tally>();
        for (Tally tally : tallies) {
            byUser.put(
                    tally.user(),
                    Tally.of(tally.member(), tally.points(), tally.played(), tally.wins(), null));
        }
        for (Award award : scored.awards()) {
            User user = requireNonNull(seating.member(award.user()));
            var gained = Tally.of(
                    user,
                    award.points(),
                    award.played() ? 1 : 0,
                    award.won() ? 1 : 0,
                    award.points());
            byUser.merge(user.id(), gained, Scoreboard::sum);
        }
        List<Tally> ranked = byUser.values().stream().sorted(BEST_FIRST).toList();
        List<Tally> dropped = ranked.stream()
                .filter(tally -> !seating.isMember(tally.user()))
                .skip(LEAVERS_KEPT)
                .toList();
        return ranked.stream().filter(tally -> !dropped.contains(tally)).toList();
    }

    private List<Outcome> recentAfter(RoomEvent.NightScored scored) {
        List<String> winners =
                scored.awards().stream().filter(Award::won).map(Award::user).toList();
        return Stream.concat(recent.stream(), Stream.of(new Outcome(scored.game(), winners)))
                .skip(Math.max(0, recent.size() + 1 - MATCHES_LISTED))
                .toList();
    }

    Scoreboard renaming(User user) {
        return with(tallies.stream()
                .map(tally -> tally.user().equals(user.id()) ? renamed(tally, user) : tally));
    }

    private static Tally renamed(Tally tally, User user) {
        return Tally.of(user, tally.points(), tally.played(), tally.wins(), tally.latest());
    }

    /** Adds two lines of one person, under the name in the later one. */
    private static Tally sum(Tally earlier, Tally later) {
        return Tally.of(
                later.member(),
                earlier.points() + later.points(),
                earlier.played() + later.played(),
                earlier.wins() + later.wins(),
                later.latest() != null ? later.latest() : earlier.latest());
    }

    private Scoreboard with(Stream<Tally> changed) {
        return new Scoreboard(matches, changed.toList(), recent);
    }

    /** The event that sets a room's scoreboard to this. */
    public RoomEvent asEvent() {
        return new RoomEvent.NightSet(matches, tallies, recent);
    }

    /** As clients are shown it. */
    public RoomScores shown(String room) {
        return new RoomScores(
                room,
                matches,
                tallies.stream()
                        .map(tally -> new NightScore(
                                tally.member(),
                                rankOf(tally),
                                tally.points(),
                                tally.played(),
                                tally.wins(),
                                tally.latest()))
                        .toList(),
                recent.stream()
                        .map(match -> new NightMatch(match.game(), match.winners()))
                        .toList());
    }

    private int rankOf(Tally tally) {
        return 1
                + (int) tallies.stream()
                        .filter(other -> other.points() > tally.points())
                        .count();
    }
}
