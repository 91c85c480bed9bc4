package parlor.games.captions;

import static java.util.Objects.requireNonNull;

import parlor.games.api.Lists;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/** A caption and everyone who wrote it. It is stored. */
public record Entry(String text, List<Integer> authors) {
    /**
     * One entry for each different caption, in random order. Equal ones are spelled as any of their
     * authors did.
     */
    static List<Entry> shuffled(Map<Integer, String> captionsBySeat, RandomGenerator random) {
        var alike = new LinkedHashMap<String, List<Integer>>();
        for (int seat :
                Lists.shuffled(List.copyOf(new TreeMap<>(captionsBySeat).keySet()), random)) {
            alike.computeIfAbsent(
                            keyOf(requireNonNull(captionsBySeat.get(seat))),
                            key -> new ArrayList<>())
                    .add(seat);
        }
        // Shuffled again, since a caption with several authors would tend to come early.
        return Lists.shuffled(
                alike.values().stream()
                        .map(seats -> new Entry(
                                requireNonNull(captionsBySeat.get(seats.get(0))),
                                seats.stream().sorted().toList()))
                        .toList(),
                random);
    }

    /** Leaves out what a phone's keyboard decides. Other punctuation can be the whole joke. */
    private static String keyOf(String caption) {
        return Normalizer.normalize(caption, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[‘’`]", "'")
                .replaceAll("[“”„]", "\"")
                .replace("\uFE0F", "")
                .replaceFirst("(?<=[^.! ]) ?[.!]$", "");
    }
}
