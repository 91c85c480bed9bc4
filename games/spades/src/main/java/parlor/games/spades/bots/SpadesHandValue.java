package parlor.games.spades.bots;

import static parlor.games.tricks.wire.Suit.CLUBS;
import static parlor.games.tricks.wire.Suit.DIAMONDS;
import static parlor.games.tricks.wire.Suit.HEARTS;
import static parlor.games.tricks.wire.Suit.SPADES;

import parlor.games.spades.SpadesRules;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sizes up thirteen cards: the tricks they should take, and their chance of taking none. */
record SpadesHandValue(SpadesRules rules, CardSet hand) {
    /** What a plain ace, king and queen are worth, by the length of their suit (0 to 7 or more). */
    private static final double[][] HONOUR_TRICKS = {
        {0, 1.0, 1.0, 1.0, 0.95, 0.9, 0.8, 0.6},
        {0, 0.2, 0.6, 0.65, 0.55, 0.4, 0.2, 0.1},
        {0, 0.05, 0.15, 0.25, 0.2, 0.1, 0, 0},
    };

    /** What a king or queen gains from a higher honour beside it. */
    private static final double SUPPORT = 1.35;

    /** The chance of ruffing the first, second and third round of a suit that I am out of. */
    private static final double[] RUFF_CHANCE = {0.9, 0.75, 0.4};

    private static final double LONG_TRUMP = 0.9;
    private static final double SMALL_TRUMP = 0.15;
    private static final int ROUNDS_OF_A_SUIT = 3;

    /** With jokers everyone holds more trumps, and there are still only thirteen tricks. */
    private static final double DISCOUNT_PER_EXTRA_TRUMP = 0.06;

    /** The chance that each top trump sinks a nil, which only the partner can prevent. */
    private static final double[] TRUMP_NIL_RISK = {1, 0.67, 0.45, 0.3, 0.18, 0.1, 0.05};

    /** The chance of surviving 0, 1, 2, 3 or 4 trumps, however small. */
    private static final double[] TRUMP_LENGTH_SURVIVAL = {1, 1, 0.95, 0.8, 0.35};

    private static final double NIL_RISK_PER_PIP = 0.05;

    double tricks() {
        int extraTrumps = rules.ranking().trumps(rules.deck()).size() - SpadesRules.TRICKS;
        double counted = plainSuits().mapToDouble(this::plainTricks).sum() + trumpTricks();
        return counted * (1 - DISCOUNT_PER_EXTRA_TRUMP * extraTrumps);
    }

    double nilChance() {
        List<Integer> trumps = places(SPADES);
        double chance = valueAt(TRUMP_LENGTH_SURVIVAL, trumps.size());
        for (int place : trumps) {
            chance *= 1 - valueAt(TRUMP_NIL_RISK, place);
        }
        return plainSuits()
                .mapToDouble(this::duckingChance)
                .reduce(chance, (all, one) -> all * one);
    }

    private double plainTricks(Suit suit) {
        List<Integer> places = places(suit);
        double tricks = 0;
        for (int i = 0; i < places.size() && places.get(i) < HONOUR_TRICKS.length; i++) {
            double[] byLength = HONOUR_TRICKS[places.get(i)];
            tricks +=
                    byLength[Math.min(places.size(), byLength.length - 1)] * (i > 0 ? SUPPORT : 1);
        }
        return tricks;
    }

    /** Each trump counts once: as a guarded honour, for its length, or as a ruff. */
    private double trumpTricks() {
        List<Integer> places = places(SPADES);
        var ruffs = new ArrayDeque<>(ruffChances());
        double tricks = 0;
        for (int i = 0; i < places.size(); i++) {
            int missingAbove = places.get(i) - i;
            int guards = places.size() - 1 - i;
            if (missingAbove == 0) {
                tricks += 1;
            } else if (missingAbove <= Math.min(guards, 2)) {
                tricks += 1 - 0.1 * missingAbove;
            } else if (i >= ROUNDS_OF_A_SUIT) {
                tricks += LONG_TRUMP;
            } else {
                tricks += ruffs.isEmpty() ? SMALL_TRUMP : ruffs.remove();
            }
        }
        return tricks;
    }

    private List<Double> ruffChances() {
        return plainSuits()
                .flatMap(suit -> IntStream.range(places(suit).size(), ROUNDS_OF_A_SUIT)
                        .mapToObj(round -> RUFF_CHANCE[round]))
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** A suit is safe for nil if its three lowest cards are no higher than about 5, 7 and 9. */
    private double duckingChance(Suit suit) {
        List<Integer> places = places(suit);
        int suitLength = rules.ranking().inSuit(rules.deck(), suit).size();
        double chance = 1;
        for (int round = 0; round < Math.min(places.size(), ROUNDS_OF_A_SUIT); round++) {
            int cardsBelow = suitLength - 1 - places.get(places.size() - 1 - round);
            int pipsTooHigh = Math.max(0, cardsBelow - (3 + 2 * round));
            chance *= 1 - NIL_RISK_PER_PIP * pipsTooHigh;
        }
        return chance;
    }

    /** Where my cards stand in a suit, best first; 0 is its top card. */
    private List<Integer> places(Suit suit) {
        List<Card> whole = rules.ranking().descending(rules.ranking().inSuit(rules.deck(), suit));
        return IntStream.range(0, whole.size())
                .filter(place -> hand.contains(whole.get(place)))
                .boxed()
                .toList();
    }

    private static Stream<Suit> plainSuits() {
        return Stream.of(CLUBS, DIAMONDS, HEARTS);
    }

    private static double valueAt(double[] table, int index) {
        return index < table.length ? table[index] : 0;
    }
}
