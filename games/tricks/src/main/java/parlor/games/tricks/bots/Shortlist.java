package parlor.games.tricks.bots;

import static java.util.Comparator.comparingInt;

import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.wire.Card;

import java.util.Collections;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Narrows some cards down to one, by preferences in falling order of importance. A preference that
 * no card meets is passed over, so the list is never emptied.
 */
public record Shortlist(CardSet cards, Ranking ranking) {
    public Shortlist prefer(Predicate<Card> wanted) {
        return new Shortlist(cards.where(wanted).orElse(cards), ranking);
    }

    public Shortlist avoid(Predicate<Card> unwanted) {
        return prefer(unwanted.negate());
    }

    public Shortlist withLeast(ToDoubleFunction<Card> measure) {
        double least = cards.stream().mapToDouble(measure).min().orElseThrow();
        return prefer(card -> measure.applyAsDouble(card) <= least);
    }

    public Shortlist withMost(ToDoubleFunction<Card> measure) {
        return withLeast(card -> -measure.applyAsDouble(card));
    }

    /** A plain card if there is one. */
    public Card lowest() {
        return Collections.min(
                avoid(ranking::isTrump).cards.toList(), comparingInt(ranking::height));
    }

    public Card highest() {
        return Collections.max(cards.toList(), comparingInt(ranking::height));
    }
}
