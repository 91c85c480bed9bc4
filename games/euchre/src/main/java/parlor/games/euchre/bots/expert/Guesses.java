package parlor.games.euchre.bots.expert;

import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.History;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Dealer;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Makes up hands that agree with all that a seat knows, the dealer's discard included. */
final class Guesses implements Function<RandomGenerator, History<EuchrePosition>> {

    // These places come after the seats.
    private static final int DISCARD = Seats.COUNT;
    private static final int KITTY = DISCARD + 1;

    private final Stakes stakes;
    private final long deck;
    private final long upcard;
    private final long[] moves;
    private final Dealer dealer;

    /** By place, the printed cards known to have been there at the first lead. */
    private final long[] known = new long[KITTY + 1];

    /** The place in the moves of a discard that the seat has not seen, or -1. */
    private int hiddenMove = -1;

    Guesses(Knowledge knowledge) {
        var table = (EuchreTable) knowledge.table();
        EuchreRules rules = EuchreRules.of(knowledge.options());
        stakes = new Stakes(rules, table.dealer(), table.scores());
        deck = Bits.of(rules.deck());
        upcard = Bits.of(Bits.index(table.upcard()));
        known[knowledge.seat()] = Bits.of(((CardSeatView) knowledge.you()).hand());
        var made = new ArrayList<Move>();
        for (SeenMove seen : knowledge.seen()) {
            made.add(seen.move());
            if (seen.move() instanceof Play play) {
                known[seen.seat()] |= Bits.of(Bits.index(play.card()));
            } else if (seen.move() instanceof Discard own) {
                known[DISCARD] = Bits.of(Bits.index(own.card()));
            } else if (seen.move() instanceof Order && knowledge.seat() != table.dealer()) {
                hiddenMove = made.size();
                made.add(new Discard(table.upcard()));
            }
        }
        History<EuchrePosition> history =
                History.of(new EuchrePosition(stakes, deck, new long[Seats.COUNT], upcard), made);
        moves = history.moves();
        dealer = dealerFor(history.end());
    }

    @Override
    public History<EuchrePosition> apply(RandomGenerator random) {
        long[] places = dealer.deal(random);
        var hands = new long[Seats.COUNT];
        for (int seat = 0; seat < Seats.COUNT; seat++) {
            hands[seat] = places[seat] | known[seat];
        }
        hands[stakes.dealer] = (hands[stakes.dealer] | places[DISCARD] | known[DISCARD]) & ~upcard;
        var opening = new EuchrePosition(stakes, deck, hands, upcard);
        if (hiddenMove < 0) {
            return new History<>(opening, moves);
        }
        long[] guessed = moves.clone();
        guessed[hiddenMove] = Trumps.ranked(places[DISCARD], opening.turnedSuit);
        return new History<>(opening, guessed);
    }

    private Dealer dealerFor(EuchrePosition now) {
        long unseen = Arrays.stream(known)
                .reduce(hiddenMove < 0 ? deck & ~upcard : deck, (rest, cards) -> rest & ~cards);
        var room = new int[known.length];
        var barred = new long[known.length];
        for (int seat : Seats.ALL) {
            room[seat] = Math.max(0, EuchreRules.TRICKS - Bits.count(known[seat]));
            barred[seat] = Trumps.printed(now.shownOutOf(seat), now.trump)
                    | (seat == stakes.dealer ? 0 : upcard);
        }
        room[DISCARD] = hiddenMove < 0 ? 0 : 1;
        room[KITTY] = Bits.count(unseen) - Arrays.stream(room).sum();
        barred[KITTY] = upcard;
        return new Dealer(unseen, room, barred);
    }
}
