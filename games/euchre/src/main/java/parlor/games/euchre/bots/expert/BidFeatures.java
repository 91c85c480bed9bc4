package parlor.games.euchre.bots.expert;

import static parlor.games.tricks.policy.Features.flag;

import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.wire.EuchrePhase;
import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.Features;
import parlor.games.tricks.policy.Position;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Card;

/**
 * Describes the moves before the first lead. The network has a section for each seat in each round
 * of bidding, one for the discard and one for defending alone.
 */
final class BidFeatures {

    static final int SECTIONS = 2 * Seats.COUNT + 2;

    private static final int NINE = Bits.rankOf(Bits.index(Card.NINE_OF_CLUBS));

    private BidFeatures() {}

    static void describe(EuchrePosition position, Features features) {
        Stakes stakes = position.stakes;
        EuchreRules rules = stakes.rules;
        int seat = position.turn();
        int team = Seats.teamOf(seat);
        int place = Seats.COUNT - 1 - position.placesTo(stakes.dealer);
        int section = switch (position.phase) {
            case ORDERING -> place;
            case CALLING -> Seats.COUNT + place;
            case DISCARDING -> 2 * Seats.COUNT;
            default -> 2 * Seats.COUNT + 1;
        };
        boolean made = section >= 2 * Seats.COUNT;
        long hand = made
                ? position.hand(seat)
                : Trumps.ranked(position.hand(seat), position.turnedSuit);
        long upcard = made ? position.upcard : Trumps.ranked(position.upcard, position.turnedSuit);
        features.startSection(CardFeatures.SECTIONS + section, CardFeatures.SECTION_ROWS);
        int ours = stakes.needs(team);
        int theirs = stakes.needs(Seats.otherTeam(team));
        // Far from the end, only the gap between the scores matters.
        int further = Math.max(0, Math.min(ours, theirs) - 7);
        features.add(ours - further - 1, 10, theirs - further - 1, 10);
        features.add(ours - 1, 5, theirs - 1, 5);
        int longDeck = flag(rules.deck().size() > 24);
        features.add(
                longDeck + 2 * flag(rules.stickTheDealer()),
                4,
                flag(rules.canadianLoner()) + 2 * flag(rules.defendAlone()),
                4,
                flag(rules.lonersLeftLeads()),
                2);
        int upRank = Bits.rankOf(Bits.lowest(upcard));
        features.add(
                upRank - NINE,
                8,
                Bits.count(hand & Trumps.ALL),
                5,
                Bits.count(hand & Bits.above(Bits.lowest(upcard))),
                3);
        features.add(
                made ? position.placesTo(position.maker) : 0,
                4,
                flag(made && position.playsAlone(Seats.teamOf(position.maker))),
                2,
                place,
                4);
        describeHand(section == Seats.COUNT - 1 ? hand | upcard : hand, longDeck, features);
    }

    static void describe(EuchrePosition position, int move, Features features) {
        long hand = position.hand(position.turn());
        if (position.phase == EuchrePhase.DISCARDING) {
            int suit = Bits.suitOf(move);
            long kept = hand & ~Bits.of(move) & Bits.suit(suit);
            int kind = suit == Position.TRUMP_SUIT ? 2 : flag(suit == Trumps.NEXT_SUIT);
            features.add(
                    kind,
                    3,
                    Bits.rankOf(move) - NINE + 2,
                    10,
                    flag((kept & Bits.below(move)) == 0),
                    2);
            features.add(kind, 3, plainShape(kept, suit), 24, Bits.count(hand & Trumps.ALL) - 1, 4);
            return;
        }
        boolean calls = position.boldness(move) > 0;
        int suit = EuchrePosition.suitCalled(move);
        int next = flag(calls && (suit ^ position.turnedSuit) == Position.TRUMP_SUIT);
        int kind = 2 * flag(calls) + flag(EuchrePosition.isAlone(move));
        features.add(kind, 4, next, 2, position.stakes.needs(Seats.teamOf(position.turn())) - 1, 5);
        features.add(kind, 4, position.stakes.needs(Seats.teamOf(position.turn() + 1)) - 1, 5);
        if (calls && position.phase == EuchrePhase.CALLING) {
            long ranked = Trumps.ranked(hand, suit);
            int turned = position.turnedSuit ^ suit ^ Position.TRUMP_SUIT;
            long turnedDown = Trumps.ranked(position.upcard, suit);
            features.add(
                    plainShape(ranked, turned),
                    24,
                    next,
                    2,
                    Bits.rankOf(Bits.lowest(turnedDown)) - NINE - 3,
                    3);
            describeHand(ranked, next, features);
        }
    }

    /** The trumps are told apart by one more fact. */
    private static void describeHand(long hand, int fact, Features features) {
        int trumps = Bits.count(hand & Trumps.ALL);
        int honours = (int) (hand >>> (Bits.lowest(Trumps.ALL) + NINE + 3));
        features.add(honours, 32, trumps - Integer.bitCount(honours), 3, fact, 2);
        int aces = 0;
        int suits = 0;
        int plainTables = features.mark();
        for (int suit = 0; suit < Position.TRUMP_SUIT; suit++) {
            features.moveTo(plainTables);
            features.add(
                    plainShape(hand, suit), 24, flag(suit == Trumps.NEXT_SUIT), 2, trumps - 1, 3);
            aces += (int) (hand >>> (suit * Bits.SUIT_WIDTH + NINE + 5)) & 1;
            suits += flag((hand & Bits.suit(suit)) != 0);
        }
        features.add(trumps, 6, aces, 4, suits, 4);
    }

    /** One of 24 shapes: the ace, the king, the jack, and up to two others. */
    private static int plainShape(long hand, int suit) {
        int holding = (int) ((hand & Bits.suit(suit)) >>> (suit * Bits.SUIT_WIDTH));
        int named = ((holding >>> (NINE + 4)) & 3) * 2 + ((holding >>> (NINE + 2)) & 1);
        return named * 3 + Math.min(2, Integer.bitCount(holding) - Integer.bitCount(named));
    }
}
