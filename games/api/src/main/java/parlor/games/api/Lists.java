package parlor.games.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Grows and shuffles the short immutable lists that game state is made of. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> append(List<T> list, T last) {
        var longer = new ArrayList<T>(list.size() + 1);
        longer.addAll(list);
        longer.add(last);
        return List.copyOf(longer);
    }

    /** The same items in random order. */
    public static <T> List<T> shuffled(List<T> items, RandomGenerator random) {
        var pile = new ArrayList<>(items);
        for (int i = 0; i < pile.size(); i++) {
            Collections.swap(pile, i, random.nextInt(i, pile.size()));
        }
        return Collections.unmodifiableList(pile);
    }
}
