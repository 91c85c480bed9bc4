package parlor.games.euchre;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Lists;
import parlor.games.euchre.EuchreEvent.CallAsked;
import parlor.games.euchre.EuchreEvent.Called;
import parlor.games.euchre.EuchreEvent.Defended;
import parlor.games.euchre.EuchreEvent.Discarded;
import parlor.games.euchre.EuchreEvent.FarmersHandShown;
import parlor.games.euchre.EuchreEvent.Ordered;
import parlor.games.euchre.EuchreEvent.Passed;
import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreMove.FarmersHand;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.Move;

import java.util.List;
import java.util.Optional;

/**
 * All that is said and done in a hand of Euchre before the first lead.
 *
 * @param moves in order, the secret discard included
 * @param passed the seats that have passed in this round
 * @param alone the seats whose partners sit out
 */
record Auction(
        Card upcard,
        List<SeatMove> moves,
        List<Integer> passed,
        boolean turnedDown,
        @Nullable Suit trump,
        @Nullable Integer maker,
        List<Integer> alone) {

    static Auction over(Card upcard) {
        return new Auction(upcard, List.of(), List.of(), false, null, null, List.of());
    }

    boolean isAlone(int seat) {
        return alone.contains(seat);
    }

    boolean hasLoner() {
        return maker != null && isAlone(maker);
    }

    boolean hasLoneDefender() {
        return alone.stream().anyMatch(seat -> !seat.equals(maker));
    }

    boolean declinedToDefendAlone(int seat) {
        return moves.contains(new SeatMove(seat, new Defend(false)));
    }

    @Nullable
    Card discard() {
        return first(Discard.class).map(made -> ((Discard) made.move()).card()).orElse(null);
    }

    @Nullable
    Integer farmer() {
        return first(FarmersHand.class).map(SeatMove::seat).orElse(null);
    }

    Auction apply(CardEvent event) {
        if (event instanceof Passed pass) {
            return new Auction(
                            upcard,
                            moves,
                            Lists.append(passed, pass.seat()),
                            turnedDown,
                            trump,
                            maker,
                            alone)
                    .hear(pass.seat(), new Pass(), false);
        }
        if (event instanceof CallAsked && !turnedDown) {
            return new Auction(upcard, moves, List.of(), true, trump, maker, alone);
        }
        if (event instanceof Ordered order) {
            return made(order.seat(), upcard.suit())
                    .hear(order.seat(), new Order(order.alone()), order.alone());
        }
        if (event instanceof Called call) {
            return made(call.seat(), call.suit())
                    .hear(call.seat(), new Call(call.suit(), call.alone()), call.alone());
        }
        if (event instanceof Discarded discard) {
            return hear(discard.seat(), new Discard(discard.card()), false);
        }
        if (event instanceof Defended answer) {
            return hear(answer.seat(), new Defend(answer.alone()), answer.alone());
        }
        return event instanceof FarmersHandShown shown
                ? hear(shown.seat(), new FarmersHand(), false)
                : this;
    }

    private Auction made(int seat, Suit suit) {
        return new Auction(upcard, moves, passed, turnedDown, suit, seat, alone);
    }

    private Auction hear(int seat, Move move, boolean goesAlone) {
        return new Auction(
                upcard,
                Lists.append(moves, new SeatMove(seat, move)),
                passed,
                turnedDown,
                trump,
                maker,
                goesAlone ? Lists.append(alone, seat) : alone);
    }

    private Optional<SeatMove> first(Class<? extends Move> kind) {
        return moves.stream().filter(made -> kind.isInstance(made.move())).findFirst();
    }
}
