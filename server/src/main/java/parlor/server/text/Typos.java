package parlor.server.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Guesses which name a host meant to type. */
public final class Typos {
    private Typos() {}

    /** The nearest known name within so many typos, without regard to case. */
    public static Optional<String> meant(String typed, Collection<String> known, int most) {
        return known.stream()
                .filter(name -> distance(typed, name) <= most)
                .min(Comparator.comparingInt(name -> distance(typed, name)));
    }

    /** A typo is a letter that is added, left out, changed, or swapped with the next. */
    private static int distance(String typed, String known) {
        char[] from = typed.toLowerCase(Locale.ROOT).toCharArray();
        char[] to = known.toLowerCase(Locale.ROOT).toCharArray();
        var typos = new int[from.length + 1][to.length + 1];
        for (int i = 0; i <= from.length; i++) {
            for (int j = 0; j <= to.length; j++) {
                if (i == 0 || j == 0) {
                    typos[i][j] = i + j;
                    continue;
                }
                int changed = typos[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
                typos[i][j] = Math.min(changed, Math.min(typos[i - 1][j], typos[i][j - 1]) + 1);
                if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                    typos[i][j] = Math.min(typos[i][j], typos[i - 2][j - 2] + 1);
                }
            }
        }
        return typos[from.length][to.length];
    }
}
