package parlor.games.api;

import java.util.ArrayList;
import java.util.List;

/** Grows the short immutable lists that game state is made of. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> append(List<T> list, T last) {
        var longer = new ArrayList<T>(list.size() + 1);
        longer.addAll(list);
        longer.add(last);
        return List.copyOf(longer);
    }
}
