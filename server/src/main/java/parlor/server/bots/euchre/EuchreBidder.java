package parlor.server.bots.euchre;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import parlor.protocol.Move;
import parlor.protocol.cards.Card;
import parlor.protocol.cards.CardSeatView;
import parlor.protocol.cards.Suit;
import parlor.protocol.euchre.Call;
import parlor.protocol.euchre.Defend;
import parlor.protocol.euchre.Discard;
import parlor.protocol.euchre.EuchreTable;
import parlor.protocol.euchre.FarmersHand;
import parlor.protocol.euchre.Order;
import parlor.protocol.euchre.Pass;
import parlor.server.games.cards.CardSet;
import parlor.server.games.cards.Seats;
import parlor.server.games.cards.Suits;
import parlor.server.games.euchre.EuchreRules;
import parlor.server.games.euchre.EuchreScoring;

/** Decides whether to make trump and whether to go alone, from the hand, the seat and the score. */
final class EuchreBidder {
    /** A partner is good for about one trick, so this many of my own should make three. */
    private static final double TRICKS_TO_BID = 2.28;

    /** The more cards are left undealt, the more often mine are the best in play. */
    private static final double CREDIT_PER_UNDEALT_CARD = 0.028;

    private static final double TRICKS_TO_GO_ALONE = 3.15;
    private static final double TRICKS_TO_DEFEND_ALONE = 2.6;

    /** How much of the upcard's worth to add if my partner gets it, or take off if they do. */
    private static final double UPCARD_SHARE = 0.75;

    /** A dealer who turned a suit down is seldom strong in the other suit of that colour. */
    private static final double NEXT_SUIT = 0.3;

    private final EuchreRules rules;
    private final EuchreTable table;
    private final CardSeatView you;
    private final CardSet hand;
    private final int team;

    EuchreBidder(EuchreRules rules, EuchreTable table, CardSeatView you) {
        this.rules = rules;
        this.table = table;
        this.you = you;
        hand = CardSet.of(you.hand());
        team = Seats.teamOf(you.seat());
    }

    Move firstRound() {
        if (you.legal().contains(new FarmersHand())) {
            return new FarmersHand();
        }
        Card upcard = table.upcard();
        var value = new EuchreHandValue(upcard.suit(), rules.deck());
        double own = value.tricks(hand);
        double partners = 0;
        if (you.seat() == table.dealer()) {
            CardSet six = hand.with(upcard);
            own = value.tricks(six.without(value.discard(six)));
        } else if (isOurDeal()) {
            partners = UPCARD_SHARE * value.worth(upcard);
        } else {
            own -= UPCARD_SHARE * value.worth(upcard);
        }
        boolean mayTakePartner = you.legal().contains(new Order(false));
        if (own >= TRICKS_TO_GO_ALONE && (aloneCanGain() || !mayTakePartner)) {
            return new Order(true);
        }
        return mayTakePartner && own + partners >= tricksToBid() ? new Order(false) : new Pass();
    }

    Move secondRound() {
        Suit best = Suits.ALL.stream()
                .filter(suit -> suit != table.upcard().suit())
                .max(comparingDouble(this::callingStrength))
                .orElseThrow();
        if (callingStrength(best) < tricksToBid() && you.legal().contains(new Pass())) {
            return new Pass();
        }
        return new Call(best, tricksWith(best) >= TRICKS_TO_GO_ALONE && aloneCanGain());
    }

    Discard discard() {
        return new Discard(new EuchreHandValue(table.upcard().suit(), rules.deck()).discard(hand));
    }

    Defend defence() {
        return new Defend(pointsToWin() > EuchreScoring.EUCHRE
                && tricksWith(requireNonNull(table.trump())) >= TRICKS_TO_DEFEND_ALONE);
    }

    private double tricksToBid() {
        int undealt = rules.deck().size() - Seats.COUNT * EuchreRules.TRICKS;
        return TRICKS_TO_BID - CREDIT_PER_UNDEALT_CARD * undealt;
    }

    private double callingStrength(Suit suit) {
        boolean next = suit == Suits.sameColourAs(table.upcard().suit());
        return tricksWith(suit) + (next == isOurDeal() ? 0 : NEXT_SUIT);
    }

    private double tricksWith(Suit trump) {
        CardSet inPlay = trump == table.upcard().suit()
                ? rules.deck()
                : rules.deck().without(table.upcard());
        return new EuchreHandValue(trump, inPlay).tricks(hand);
    }

    /** Going alone is all risk once an ordinary march would win the game. */
    private boolean aloneCanGain() {
        return pointsToWin() > EuchreScoring.MARCH;
    }

    private int pointsToWin() {
        return rules.target() - table.scores().get(team);
    }

    private boolean isOurDeal() {
        return Seats.teamOf(table.dealer()) == team;
    }
}
