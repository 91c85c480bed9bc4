package parlor.server.text;

import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Guesses which name a host meant to type. */
public final class Typos {
    /** A typo is a letter that is added, left out, changed, or swapped with the next. */
    private static final DamerauLevenshteinDistance TYPOS = new DamerauLevenshteinDistance();

    private Typos() {}

    /** The nearest known name within so many typos, without regard to case. */
    public static Optional<String> meant(String typed, Collection<String> known, int most) {
        return known.stream()
                .filter(name -> distance(typed, name) <= most)
                .min(Comparator.comparingInt(name -> distance(typed, name)));
    }

    private static int distance(String typed, String known) {
        return TYPOS.apply(typed.toLowerCase(Locale.ROOT), known.toLowerCase(Locale.ROOT));
    }
}
