package parlor.games.hearts.bots.expert;

import static parlor.games.tricks.policy.Features.flag;

import parlor.games.hearts.HeartsRules;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.policy.Features;
import parlor.games.tricks.search.Bits;

/** Describes a hand that is being passed from, and a card to pass next. */
final class PassFeatures {

    /** There is one for each of the three cards. */
    static final int SECTIONS = HeartsRules.CARDS_PASSED;

    private static final int SPADES = Bits.suitOf(HeartsPosition.QUEEN);

    private PassFeatures() {}

    @SuppressWarnings("EnumOrdinal")
    static void describe(HeartsPosition position, Features features) {
        long hand = position.hand(position.turn());
        long passed = position.passedBy(position.turn());
        features.startSection(
                CardFeatures.SECTIONS + Bits.count(passed), CardFeatures.SECTION_ROWS);
        features.add(
                position.passing.ordinal(),
                3,
                position.seats() - 3,
                3,
                flag(position.rules.jackOfDiamonds()),
                2);
        features.add(
                (int) (hand >>> HeartsPosition.QUEEN),
                8,
                Bits.count(hand & Bits.below(HeartsPosition.QUEEN)),
                7,
                flag(Bits.contains(passed, HeartsPosition.QUEEN)),
                2);
        CardFeatures.describeSuits(position, features);
    }

    static void describe(HeartsPosition position, int card, Features features) {
        int suit = Bits.suitOf(card);
        long holding = position.hand(position.turn()) & Bits.suit(suit);
        long kept = holding & ~Bits.of(card);
        int group = suit == SPADES && card >= HeartsPosition.QUEEN ? Bits.SUITS : suit;
        features.add(suit, 4, Bits.rankOf(card), 13, Bits.count(holding & Bits.below(card)), 5);
        features.add(group, 5, Bits.count(kept), 7, Bits.count(holding & Bits.above(card)), 3);
        features.add(
                group, 5, kept == 0 ? 20 : position.bottomShape(kept), 21, Bits.count(kept) / 3, 2);
        features.add(group, 5, kept == 0 ? 20 : position.topShape(kept), 21);
        features.add(
                CardFeatures.jackKind(position, card),
                4,
                position.passing == Passing.RIGHT ? group + 1 : 0,
                6);
    }
}
