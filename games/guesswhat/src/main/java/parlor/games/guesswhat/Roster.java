package parlor.games.guesswhat;

import parlor.games.api.Lists;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everyone who has played in a match: whose turn is next, which team is short, and who leads.
 *
 * @param all in the order they joined
 */
record Roster(List<Contestant> all) {
    static final List<Integer> TEAMS = List.of(0, 1);

    Optional<Contestant> find(int seat) {
        return all.stream().filter(player -> player.seat() == seat).findFirst();
    }

    Contestant at(int seat) {
        return find(seat).orElseThrow();
    }

    /** Of those who qualify, whoever has gone longest without the role. Ties go by joining. */
    Optional<Integer> nextMaster(IntPredicate qualifies) {
        return all.stream()
                .filter(player -> player.isHere() && qualifies.test(player.seat()))
                .min(Comparator.comparingInt(Contestant::lastTurn))
                .map(Contestant::seat);
    }

    /** The team with fewer players at the table, or else the one that is behind. */
    int teamInNeed() {
        return Collections.min(
                TEAMS,
                Comparator.comparingLong((Integer team) ->
                                members(team).filter(Contestant::isHere).count())
                        .thenComparingInt(this::teamScore));
    }

    int teamScore(int team) {
        return members(team).mapToInt(Contestant::score).sum();
    }

    /** The seats with the best score, or in the team that has it. Nobody leads with none. */
    List<Integer> leaders() {
        int best = all.stream().mapToInt(this::sideScore).max().orElse(0);
        return all.stream()
                .filter(player -> best > 0 && sideScore(player) == best)
                .map(Contestant::seat)
                .toList();
    }

    Roster with(Contestant newcomer) {
        return new Roster(Lists.append(all, newcomer));
    }

    Roster changing(int seat, UnaryOperator<Contestant> change) {
        return new Roster(all.stream()
                .map(player -> player.seat() == seat ? change.apply(player) : player)
                .toList());
    }

    private int sideScore(Contestant player) {
        return player.team() == null ? player.score() : teamScore(player.team());
    }

    private Stream<Contestant> members(int team) {
        return all.stream().filter(player -> Objects.equals(player.team(), team));
    }
}
