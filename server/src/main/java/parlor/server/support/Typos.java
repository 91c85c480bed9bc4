package parlor.server.support;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guesses which name a host meant to type. */
public final class Typos {
    private Typos() {}

    /** The nearest known name within so many typos, without regard to case. */
    public static Optional<String> meant(String typed, Collection<String> known, int most) {
        return known.stream()
                .filter(name -> distance(typed, name) <= most)
                .min(Comparator.comparingInt(name -> distance(typed, name)));
    }

    /** Levenshtein's. */
    private static int distance(String typed, String known) {
        String from = typed.toLowerCase(Locale.ROOT);
        String to = known.toLowerCase(Locale.ROOT);
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int[] above = row.clone();
            row[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int replaced = above[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(replaced, Math.min(row[j], above[j + 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
