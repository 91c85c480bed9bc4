package parlor.server.games.euchre;

import static java.util.Objects.requireNonNull;

import parlor.protocol.Move;
import parlor.protocol.cards.Card;
import parlor.protocol.euchre.Call;
import parlor.protocol.euchre.Defend;
import parlor.protocol.euchre.FarmersHand;
import parlor.protocol.euchre.Order;
import parlor.protocol.euchre.Pass;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Refused;
import parlor.server.games.GameEvent;
import parlor.server.games.cards.CardEvent.Asking;
import parlor.server.games.cards.CardEvent.LeadAsked;
import parlor.server.games.cards.Seats;
import parlor.server.games.cards.Suits;
import parlor.server.games.cards.TrickRules;
import parlor.server.games.euchre.EuchreEvent.CallAsked;
import parlor.server.games.euchre.EuchreEvent.Called;
import parlor.server.games.euchre.EuchreEvent.DefenceAsked;
import parlor.server.games.euchre.EuchreEvent.Defended;
import parlor.server.games.euchre.EuchreEvent.Discarded;
import parlor.server.games.euchre.EuchreEvent.Ending;
import parlor.server.games.euchre.EuchreEvent.EuchreDealt;
import parlor.server.games.euchre.EuchreEvent.FarmersHandShown;
import parlor.server.games.euchre.EuchreEvent.OrderAsked;
import parlor.server.games.euchre.EuchreEvent.Ordered;
import parlor.server.games.euchre.EuchreEvent.Passed;
import parlor.server.games.euchre.EuchreEvent.PickedUp;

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

    private static final Refused MUST_GO_ALONE = new Refused(
            "must_go_alone", "Canadian loner: the dealer's partner can order only by going alone.");
    private static final Refused NO_FARMERS_HAND =
            new Refused("no_farmers_hand", "This table does not play the farmer's hand.");
    private static final Refused NOT_A_FARMERS_HAND =
            new Refused("not_a_farmers_hand", "A farmer's hand has nothing above a ten.");
    private static final Refused DEALER_MUST_CALL =
            new Refused("dealer_must_call", "Stick the dealer: the dealer must name trump.");
    private static final Refused SUIT_TURNED_DOWN =
            new Refused("suit_turned_down", "The suit that was turned down cannot be trump.");

    private EuchreBidding() {}

    static Decision firstRound(EuchreDeal deal, int seat, Move move) {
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
        return Refused.wrongMove("It is your turn to order the upcard or pass.");
    }

    static Decision secondRound(EuchreDeal deal, int seat, Move move) {
        if (move instanceof Pass) {
            boolean stuck = deal.rules().stickTheDealer() && seat == deal.dealer();
            return stuck ? DEALER_MUST_CALL : Decision.accept(new Passed(seat));
        }
        if (move instanceof Call call) {
            return call.suit() == deal.auction().upcard().suit()
                    ? SUIT_TURNED_DOWN
                    : Decision.accept(new Called(seat, call.suit(), call.alone()));
        }
        return Refused.wrongMove("The upcard is turned down: it is your turn to name a suit.");
    }

    /** Any card may go, the upcard included. */
    static Decision discard(EuchreDeal deal, int seat, Card card) {
        return deal.play().hand(seat).contains(card)
                ? Decision.accept(new Discarded(seat, card))
                : TrickRules.CARD_NOT_HELD;
    }

    static Optional<GameEvent> sequel(EuchreDeal deal, GameEvent latest) {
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

    private static GameEvent afterPass(EuchreDeal deal, int seat) {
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
