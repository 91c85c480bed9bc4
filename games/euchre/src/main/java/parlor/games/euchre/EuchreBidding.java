package parlor.games.euchre;

import static java.util.Objects.requireNonNull;

import parlor.games.api.Decision;
import parlor.games.api.Decision.Refused;
import parlor.games.euchre.EuchreEvent.CallAsked;
import parlor.games.euchre.EuchreEvent.Called;
import parlor.games.euchre.EuchreEvent.DefenceAsked;
import parlor.games.euchre.EuchreEvent.Defended;
import parlor.games.euchre.EuchreEvent.Discarded;
import parlor.games.euchre.EuchreEvent.Ending;
import parlor.games.euchre.EuchreEvent.EuchreDealt;
import parlor.games.euchre.EuchreEvent.FarmersHandShown;
import parlor.games.euchre.EuchreEvent.OrderAsked;
import parlor.games.euchre.EuchreEvent.Ordered;
import parlor.games.euchre.EuchreEvent.Passed;
import parlor.games.euchre.EuchreEvent.PickedUp;
import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.FarmersHand;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardEvent.Asking;
import parlor.games.tricks.CardEvent.LeadAsked;
import parlor.games.tricks.Seats;
import parlor.games.tricks.Suits;
import parlor.games.tricks.TrickRules;
import parlor.games.tricks.wire.Card;
import parlor.protocol.Move;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of Euchre from the deal to the first lead. */
final class EuchreBidding {
    static final List<Move> FIRST_ROUND =
            List.of(new Pass(), new Order(false), new Order(true), new FarmersHand());
    static final List<Move> SECOND_ROUND = Stream.<Move>concat(
                    Stream.of(new Pass()),
                    Suits.ALL.stream()
                            .flatMap(
                                    suit -> Stream.of(new Call(suit, false), new Call(suit, true))))
            .toList();
    static final List<Move> DEFENCES = List.of(new Defend(false), new Defend(true));

    private static final Refused<CardEvent> MUST_GO_ALONE = Decision.refuse(
            "must_go_alone", "Canadian loner: the dealer's partner can order only by going alone.");
    private static final Refused<CardEvent> NO_FARMERS_HAND =
            Decision.refuse("no_farmers_hand", "This table does not play the farmer's hand.");
    private static final Refused<CardEvent> NOT_A_FARMERS_HAND =
            Decision.refuse("not_a_farmers_hand", "A farmer's hand has nothing above a ten.");
    private static final Refused<CardEvent> DEALER_MUST_CALL =
            Decision.refuse("dealer_must_call", "Stick the dealer: the dealer must name trump.");
    private static final Refused<CardEvent> SUIT_TURNED_DOWN =
            Decision.refuse("suit_turned_down", "The suit that was turned down cannot be trump.");

    private EuchreBidding() {}

    static Decision<CardEvent> firstRound(EuchreDeal deal, int seat, Move move) {
        if (move instanceof Pass) {
            return Decision.accept(new Passed(seat));
        }
        if (move instanceof Order order) {
            boolean mustGoAlone =
                    deal.rules().canadianLoner() && seat == Seats.partnerOf(deal.dealer());
            return mustGoAlone && !order.alone()
                    ? MUST_GO_ALONE
                    : Decision.accept(new Ordered(seat, order.alone()));
        }
        if (move instanceof FarmersHand) {
            if (!deal.rules().farmersHand()) {
                return NO_FARMERS_HAND;
            }
            return EuchreRules.isFarmersHand(deal.play().hand(seat))
                    ? Decision.accept(new FarmersHandShown(seat))
                    : NOT_A_FARMERS_HAND;
        }
        return Decision.wrongMove("It is your turn to order the upcard or pass.");
    }

    static Decision<CardEvent> secondRound(EuchreDeal deal, int seat, Move move) {
        if (move instanceof Pass) {
            boolean stuck = deal.rules().stickTheDealer() && seat == deal.dealer();
            return stuck ? DEALER_MUST_CALL : Decision.accept(new Passed(seat));
        }
        if (move instanceof Call call) {
            return call.suit() == deal.auction().upcard().suit()
                    ? SUIT_TURNED_DOWN
                    : Decision.accept(new Called(seat, call.suit(), call.alone()));
        }
        return Decision.wrongMove("The upcard is turned down: it is your turn to name a suit.");
    }

    /** Any card may go, the upcard included. */
    static Decision<CardEvent> discard(EuchreDeal deal, int seat, Card card) {
        return deal.play().hand(seat).contains(card)
                ? Decision.accept(new Discarded(seat, card))
                : TrickRules.CARD_NOT_HELD;
    }

    static Optional<CardEvent> sequel(EuchreDeal deal, CardEvent latest) {
        if (latest instanceof EuchreDealt) {
            return Optional.of(new OrderAsked(Seats.leftOf(deal.dealer())));
        }
        if (latest instanceof FarmersHandShown) {
            return Optional.of(EuchreScoring.thrownIn(deal, Ending.FARMERS_HAND));
        }
        if (latest instanceof Passed pass) {
            return Optional.of(afterPass(deal, pass.seat()));
        }
        if (latest instanceof Ordered) {
            // Even a dealer who is about to sit out picks up and discards.
            return Optional.of(new PickedUp(deal.dealer()));
        }
        if (latest instanceof Called || latest instanceof Discarded || latest instanceof Defended) {
            return Optional.of(defenceOrLead(deal));
        }
        return Optional.empty();
    }

    private static CardEvent afterPass(EuchreDeal deal, int seat) {
        int next = Seats.leftOf(seat);
        boolean roundIsOver = seat == deal.dealer();
        if (deal.auction().turnedDown()) {
            return roundIsOver
                    ? EuchreScoring.thrownIn(deal, Ending.PASSED_OUT)
                    : new CallAsked(next);
        }
        return roundIsOver ? new CallAsked(next) : new OrderAsked(next);
    }

    private static Asking defenceOrLead(EuchreDeal deal) {
        Auction auction = deal.auction();
        int maker = requireNonNull(auction.maker());
        if (deal.rules().defendAlone() && auction.hasLoner() && !auction.hasLoneDefender()) {
            for (int defender : List.of(Seats.leftOf(maker), Seats.rightOf(maker))) {
                if (!auction.declinedToDefendAlone(defender)) {
                    return new DefenceAsked(defender);
                }
            }
        }
        boolean lonersLeft = auction.hasLoner() && deal.rules().lonersLeftLeads();
        return new LeadAsked(deal.playerAfter(lonersLeft ? maker : deal.dealer()));
    }
}
