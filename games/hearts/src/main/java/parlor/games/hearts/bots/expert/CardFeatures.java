package parlor.games.hearts.bots.expert;

import static parlor.games.tricks.policy.Features.flag;

import parlor.games.tricks.policy.Features;
import parlor.games.tricks.search.Bits;

/**
 * Describes a card that a seat might play, and the seat's situation. The network has a section for
 * each state of the moon, when leading, following suit and unable to.
 */
final class CardFeatures {

    private enum Moon {
        OPEN,
        MINE,
        ANOTHERS,
        OFF_WITH_THE_QUEEN_OUT,
        OFF
    }

    static final int SECTION_ROWS = 4400;
    static final int SECTIONS = Moon.values().length * 3;

    private static final int QUEEN = HeartsPosition.QUEEN;
    private static final int SPADES = Bits.suitOf(QUEEN);
    private static final int HEARTS = Bits.suitOf(Bits.lowest(HeartsPosition.HEARTS));

    // These are the kinds of card. Once the queen has gone, spades are a plain suit.
    private static final int PLAIN = 0;
    private static final int HEART = 1;
    private static final int LOW_SPADE = 2;
    private static final int HIGH_SPADE = 3;
    private static final int THE_QUEEN = 4;
    private static final int KINDS = 5;

    private CardFeatures() {}

    @SuppressWarnings("EnumOrdinal") // Sections are in the order of the constants.
    static void describe(HeartsPosition position, Features features) {
        long hand = position.hand(position.turn());
        long unseen = position.unseen();
        int queen = whereIs(QUEEN, position);
        int toPlay = position.seats() - 1 - position.cardsInTrick();
        features.startSection(moon(position, queen).ordinal() * 3 + position.role(), SECTION_ROWS);
        features.add(position.tricksLeft() - 2, 16, position.seats() - 3, 3);
        features.add(
                queen,
                4,
                Bits.count(hand & Bits.below(QUEEN)),
                5,
                Bits.count(unseen & Bits.below(QUEEN)),
                9);
        features.add(
                queen,
                4,
                Bits.count(hand & Bits.above(QUEEN)) * 3 + Bits.count(unseen & Bits.above(QUEEN)),
                7,
                position.othersOutOf(SPADES),
                8);
        features.add(
                Bits.count(unseen & HeartsPosition.HEARTS),
                12,
                Bits.count(hand & HeartsPosition.HEARTS),
                6,
                flag(position.isBroken()),
                2);
        features.add(
                position.rules.jackOfDiamonds() ? whereIs(HeartsPosition.JACK, position) : 0,
                4,
                position.unseenAbove(HeartsPosition.JACK),
                3,
                Bits.count(hand & Bits.above(HeartsPosition.JACK)),
                2);
        describeSuits(position, features);
        if (!position.isLeading()) {
            int taker = position.soleTaker;
            int takerIs = taker < 0 || taker == position.turn()
                    ? 0
                    : taker == position.winningSeat()
                            ? 1
                            : position.placesTo(taker) <= toPlay ? 2 : 3;
            position.describeTrick(features);
            features.add(
                    Bits.count(position.trick() & HeartsPosition.HEARTS), 4, toPlay, 4, takerIs, 4);
            features.add(
                    position.unseenBelow(position.winningCard()),
                    5,
                    toPlay,
                    3,
                    flag(position.isPointFree()) + 2 * kind(position, position.winningCard()),
                    2 * KINDS);
        }
    }

    static void describe(HeartsPosition position, int card, Features features) {
        position.describeCard(card, kind(position, card), KINDS, features);
        features.add(
                jackKind(position, card),
                4,
                flag(Bits.contains(position.overtakers(), card)),
                2,
                position.unseenAbove(card),
                2);
    }

    /** How safely each suit can be followed and led, and how many tricks the hand could lose. */
    static void describeSuits(HeartsPosition position, Features features) {
        long hand = position.hand(position.turn());
        int masters = 0;
        int exits = 0;
        int losers = 0;
        int tables = features.mark();
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            long holding = hand & Bits.suit(suit);
            long rivals = position.unseen() & Bits.suit(suit);
            int length = Bits.count(holding);
            int winners = rivals == 0 ? length : Bits.count(holding & -Long.highestOneBit(rivals));
            features.moveTo(tables);
            features.add(
                    Math.max(0, suit - 1),
                    3,
                    length == 0 ? 20 : position.bottomShape(holding),
                    21,
                    length - 2,
                    3);
            masters += winners;
            // A long suit runs once its winners have drawn the others' cards.
            losers += 2 * winners >= Bits.count(rivals) ? 0 : length - winners;
            exits += rivals == 0
                    ? 0
                    : Math.min(
                            2,
                            Bits.count(holding & (Long.lowestOneBit(aboveTheLowest(rivals)) - 1)));
        }
        long hearts = hand & Bits.suit(HEARTS);
        features.add(
                hearts == 0 ? 20 : position.topShape(hearts),
                21,
                hearts == 0 ? 0 : position.unseenAbove(Bits.lowest(hearts)) / 2,
                4);
        features.add(masters, 8, losers, 10);
        features.add(exits, 6, masters, 5);
    }

    /** Under that rule and until it falls: the jack of diamonds, and diamonds above and below. */
    static int jackKind(HeartsPosition position, int card) {
        int jack = HeartsPosition.JACK;
        boolean matters = position.rules.jackOfDiamonds()
                && Bits.suitOf(card) == Bits.suitOf(jack)
                && whereIs(jack, position) != 0;
        return matters ? 2 + Integer.signum(card - jack) : 0;
    }

    /** All but the lowest card, unless it is alone. */
    private static long aboveTheLowest(long rivals) {
        return Bits.count(rivals) > 1 ? Bits.withoutLowest(rivals) : rivals;
    }

    private static int kind(HeartsPosition position, int card) {
        int suit = Bits.suitOf(card);
        if (suit != SPADES || whereIs(QUEEN, position) == 0) {
            return suit == HEARTS ? HEART : PLAIN;
        }
        return card == QUEEN ? THE_QUEEN : card > QUEEN ? HIGH_SPADE : LOW_SPADE;
    }

    /** 0 if it has been taken, 1 if it is mine, 2 if it is unseen and 3 if it is in this trick. */
    private static int whereIs(int card, HeartsPosition position) {
        return (int) ((position.hand(position.turn()) >>> card & 1)
                + 2 * (position.unseen() >>> card & 1)
                + 3 * (position.trick() >>> card & 1));
    }

    private static Moon moon(HeartsPosition position, int queen) {
        return switch (position.soleTaker) {
            case HeartsPosition.NOBODY -> Moon.OPEN;
            case HeartsPosition.SEVERAL -> queen == 0 ? Moon.OFF : Moon.OFF_WITH_THE_QUEEN_OUT;
            default -> position.soleTaker == position.turn() ? Moon.MINE : Moon.ANOTHERS;
        };
    }
}
