package parlor.games.api.packs;

import parlor.games.api.Lists;
import parlor.protocol.http.PackKind;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * The packs that a table can play with. The one that its options name is there at
 * {@link parlor.games.api.Input.Start}, and perhaps no later, so copy what the match needs into an
 * event.
 */
public interface Packs {
    /** These packs, at a table that has seen nothing. */
    static Packs of(Pack... packs) {
        return (kind, id) -> List.of(packs).stream()
                .filter(pack -> pack.id().equals(id))
                .flatMap(pack -> pack.as(kind).stream())
                .findFirst();
    }

    Optional<Pack> find(PackKind kind, String id);

    /** The {@link ShowsPackItem#item}s of this table's matches, in any game, the latest last. */
    default List<String> seen() {
        return List.of();
    }

    default Optional<QuestionPack> questions(String id) {
        return find(PackKind.QUESTIONS, id).map(QuestionPack.class::cast);
    }

    default Optional<PicturePack> pictures(PackKind kind, String id) {
        return find(kind, id).map(PicturePack.class::cast);
    }

    /**
     * Up to so many items, at random from those that the table has not seen, and then from those
     * that it saw longest ago.
     */
    default <T> List<T> draw(
            List<T> items, Function<T, String> keyOf, int count, RandomGenerator random) {
        var lastSeen = new HashMap<String, Integer>();
        seen().forEach(key -> lastSeen.put(key, lastSeen.size()));
        return Lists.shuffled(items, random).stream()
                .map(item -> Map.entry(item, lastSeen.getOrDefault(keyOf.apply(item), -1)))
                .sorted(Map.Entry.comparingByValue())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }
}
