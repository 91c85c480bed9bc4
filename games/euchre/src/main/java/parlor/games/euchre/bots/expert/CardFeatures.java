package parlor.games.euchre.bots.expert;

import static parlor.games.tricks.policy.Features.flag;

import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.Features;
import parlor.games.tricks.policy.Position;
import parlor.games.tricks.search.Bits;

/**
 * Describes a card that a seat might play, and the seat's situation. The network has a section for
 * each part that a seat can have in the hand, when leading, following suit and unable to.
 */
final class CardFeatures {

    private enum Part {
        MAKER,
        MAKERS_PARTNER,
        BEFORE_THE_MAKER,
        AFTER_THE_MAKER,
        LONER,
        AGAINST_A_LONER
    }

    static final int SECTION_ROWS = 2500;
    static final int SECTIONS = Part.values().length * 3;

    private CardFeatures() {}

    @SuppressWarnings("EnumOrdinal") // Sections are in the order of the constants.
    static void describe(EuchrePosition position, Features features) {
        int seat = position.turn();
        int team = Seats.teamOf(seat);
        int other = Seats.otherTeam(team);
        long hand = position.hand(seat);
        long trumps = hand & Trumps.ALL;
        long unseen = position.unseen();
        int toDealer = position.placesTo(position.stakes.dealer);
        features.startSection(part(position).ordinal() * 3 + position.role(), SECTION_ROWS);
        features.add(
                position.tricksOf(team),
                4,
                position.tricksOf(other),
                4,
                position.cardsInTrick(),
                4);
        features.add(
                toDealer,
                4,
                position.placesTo(position.maker),
                4,
                flag(position.trump == position.turnedSuit),
                2);
        // The dealer is all but sure to have kept the upcard.
        int upcard = Bits.lowest(position.upcard);
        boolean dealerHoldsIt = (unseen & position.upcard) != 0;
        features.add(
                dealerHoldsIt ? toDealer : 0,
                4,
                dealerHoldsIt ? position.unseenAbove(upcard) : 0,
                5,
                dealerHoldsIt ? Bits.count(trumps & Bits.above(upcard)) : 0,
                3);
        features.add(
                Bits.count(trumps),
                5,
                Bits.count(unseen & Trumps.ALL),
                8,
                position.tricksLeft() - 2,
                4);
        features.add(
                trumps == 0 ? 20 : position.topShape(trumps), 21, position.trumpsPlayedByMaker, 3);
        features.add(
                position.othersOutOf(Position.TRUMP_SUIT),
                8,
                Bits.count(trumps),
                3,
                position.placesTo(position.maker),
                4);
        features.add(
                position.stakes.needs(team) - 1,
                5,
                position.stakes.needs(other) - 1,
                5,
                flag(position.stakes.rules.deck().size() > 24),
                2);
        int masters = 0;
        int suits = 0;
        for (int suit = 0; suit < Position.TRUMP_SUIT; suit++) {
            long holding = hand & Bits.suit(suit);
            masters += flag(holding != 0 && position.unseenAbove(Bits.highest(holding)) == 0);
            suits += flag(holding != 0);
        }
        features.add(masters, 3, suits, 4, position.tricksLeft() - 2, 4);
        if (!position.isLeading()) {
            position.describeTrick(features);
            features.add(
                    position.placesTo(position.winningSeat()) - 1,
                    3,
                    Bits.count(hand & position.overtakers()),
                    4,
                    position.cardsInTrick() - 1,
                    3);
        }
    }

    static void describe(EuchrePosition position, int card, Features features) {
        int suit = Bits.suitOf(card);
        int trump = flag(suit == Position.TRUMP_SUIT);
        position.describeCard(card, trump, 2, features);
        int kind = trump == 1
                ? 4
                : flag(suit == Trumps.NEXT_SUIT)
                        + 2 * flag((position.upcard & Bits.suit(suit)) != 0);
        features.add(kind, 5, Bits.rankOf(card) - 7, 8, position.tricksLeft() - 2, 4);
    }

    private static Part part(EuchrePosition position) {
        int toMaker = position.placesTo(position.maker);
        if (position.playsAlone(Seats.teamOf(position.maker))) {
            return toMaker == 0 ? Part.LONER : Part.AGAINST_A_LONER;
        }
        return switch (toMaker) {
            case 0 -> Part.MAKER;
            case 1 -> Part.BEFORE_THE_MAKER;
            case 2 -> Part.MAKERS_PARTNER;
            default -> Part.AFTER_THE_MAKER;
        };
    }
}
