package parlor.games.captions;

import parlor.games.api.Lists;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which captions each voter is given: all but their own, or in a crowd eight of them, so that all
 * are seen equally often. It is stored.
 *
 * @param bySeat positions, in rising order
 * @param ring every position, the least given to players first. Spectators take theirs from it in
 *     turn
 */
public record Ballots(Map<Integer, List<Integer>> bySeat, List<Integer> ring) {
    static final int SIZE = 8;

    static Ballots deal(List<Entry> entries, List<Integer> voters, RandomGenerator random) {
        List<Integer> circle =
                Lists.shuffled(IntStream.range(0, entries.size()).boxed().toList(), random);
        var bySeat = new TreeMap<Integer, List<Integer>>();
        // One author of each caption gets those that follow it round a secret circle, which is
        // even.
        for (int at = 0; at < circle.size(); at++) {
            int author = entries.get(circle.get(at)).authors().get(0);
            if (voters.contains(author)) {
                bySeat.put(author, stretch(circle, at + 1, Math.min(SIZE, circle.size() - 1)));
            }
        }
        for (int seat : voters) {
            if (!bySeat.containsKey(seat)) {
                bySeat.put(
                        seat,
                        leastGivenFirst(circle, bySeat)
                                .filter(caption ->
                                        !entries.get(caption).authors().contains(seat))
                                .limit(SIZE)
                                .sorted()
                                .toList());
            }
        }
        return new Ballots(
                Collections.unmodifiableMap(bySeat),
                leastGivenFirst(circle, bySeat).toList());
    }

    /** Empty for someone who sat down too late to be given one. */
    List<Integer> ofSeat(int seat) {
        return bySeat.getOrDefault(seat, List.of());
    }

    List<Integer> ofSpectator(int spectator) {
        return stretch(ring, spectator * SIZE, Math.min(SIZE, ring.size()));
    }

    private static Stream<Integer> leastGivenFirst(
            List<Integer> captions, Map<Integer, List<Integer>> given) {
        return captions.stream()
                .sorted(Comparator.comparingLong(caption -> given.values().stream()
                        .filter(ballot -> ballot.contains(caption))
                        .count()));
    }

    private static List<Integer> stretch(List<Integer> circle, int from, int length) {
        return IntStream.range(from, from + length)
                .mapToObj(at -> circle.get(at % circle.size()))
                .sorted()
                .toList();
    }
}
