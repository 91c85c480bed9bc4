package parlor.games.euchre.bots;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import parlor.games.api.bots.Knowledge;
import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.EuchreScoring;
import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreMove.FarmersHand;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Seats;
import parlor.games.tricks.Suits;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.Move;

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
    private final Knowledge knowledge;
    private final CardSet hand;
    private final int team;

    EuchreBidder(EuchreRules rules, EuchreTable table, Knowledge knowledge) {
        this.rules = rules;
        this.table = table;
        this.knowledge = knowledge;
        hand = CardSet.of(((CardSeatView) knowledge.you()).hand());
        team = Seats.teamOf(knowledge.seat());
    }

    Move firstRound() {
        if (knowledge.legal().contains(new FarmersHand())) {
            return new FarmersHand();
        }
        Card upcard = table.upcard();
        var value = new EuchreHandValue(upcard.suit(), rules.deck());
        double own = value.tricks(hand);
        double partners = 0;
        if (knowledge.seat() == table.dealer()) {
            CardSet six = hand.with(upcard);
            own = value.tricks(six.without(value.discard(six)));
        } else if (isOurDeal()) {
            partners = UPCARD_SHARE * value.worth(upcard);
        } else {
            own -= UPCARD_SHARE * value.worth(upcard);
        }
        boolean mayTakePartner = knowledge.legal().contains(new Order(false));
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
        if (callingStrength(best) < tricksToBid() && knowledge.legal().contains(new Pass())) {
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
