package parlor.games.euchre.bots.expert;

import parlor.games.tricks.wire.Card;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Cards of one hand and suit that are as good as each other, since no rival lies between them. */
record Run(List<Card> cards, int trump) {
    /**
     * Each run is from low to high.
     *
     * @param rivals the cards that these may yet meet, with bowers moved
     */
    static List<Run> split(List<Card> cards, int trump, long rivals) {
        // Cards of a run have the same rival next above them or, lacking one, the same suit.
        Function<Card, Long> ceiling = card -> {
            long bit = bit(card, trump);
            long higher = rivals & Bits.above(bit);
            return higher == Bits.NONE ? Bits.suitsOf(bit) : Bits.lowest(higher);
        };
        return cards.stream()
                .sorted(Comparator.comparingLong(card -> bit(card, trump)))
                .collect(Collectors.groupingBy(ceiling, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(run -> new Run(run, trump))
                .toList();
    }

    /** With bowers moved. */
    long firstBit() {
        return bit(cards.get(0), trump);
    }

    Run reversed() {
        var turned = new ArrayList<>(cards);
        Collections.reverse(turned);
        return new Run(turned, trump);
    }

    private static long bit(Card card, int trump) {
        return Bits.withBowers(Bits.of(card), trump);
    }
}
