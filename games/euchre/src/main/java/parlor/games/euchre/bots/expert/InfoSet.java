package parlor.games.euchre.bots.expert;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchrePhase;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;

import java.util.ArrayList;
import java.util.List;

/**
 * A seat's information set: its {@link Knowledge} of the hand so far, in bits. Cards are as
 * printed.
 *
 * @param hand what the seat holds now
 * @param bids by turn of the auction
 * @param contract null until trump is made
 * @param discard the seat's own; none if it has made none
 * @param pickedUp whether the dealer has taken the upcard and discarded
 * @param defenders those who have said whether they defend alone
 */
record InfoSet(
        HandSetup setup,
        int seat,
        long hand,
        List<Bid> bids,
        @Nullable Contract contract,
        long discard,
        boolean pickedUp,
        List<Integer> defenders,
        List<Played> plays) {

    /** A card that was played, and by whom. */
    record Played(int seat, long card) {}

    static InfoSet of(Knowledge knowledge) {
        var table = (EuchreTable) knowledge.table();
        var you = (CardSeatView) knowledge.you();
        var setup = HandSetup.of(EuchreRules.of(knowledge.options()), table);
        var bids = new ArrayList<Bid>();
        var defenders = new ArrayList<Integer>();
        var plays = new ArrayList<Played>();
        Contract contract = null;
        long discard = Bits.NONE;
        for (SeenMove seen : knowledge.seen()) {
            Bid bid = Bid.of(seen.move(), setup);
            if (bid != null) {
                bids.add(bid);
                contract = bid.isPass() ? null : new Contract(seen.seat(), bid);
            } else if (seen.move() instanceof Discard own) {
                discard = Bits.of(own.card());
            } else if (seen.move() instanceof Defend defend) {
                defenders.add(seen.seat());
                contract = defend.alone()
                        ? requireNonNull(contract).defendedAloneBy(seen.seat())
                        : contract;
            } else if (seen.move() instanceof Play play) {
                plays.add(new Played(seen.seat(), Bits.of(play.card())));
            }
        }
        boolean pickedUp =
                table.trump() == table.upcard().suit() && table.phase() != EuchrePhase.DISCARDING;
        return new InfoSet(
                setup,
                knowledge.seat(),
                Bits.of(you.hand()),
                bids,
                contract,
                discard,
                pickedUp,
                defenders,
                plays);
    }

    /** The contract, in the phases that have one. */
    Contract made() {
        return requireNonNull(contract);
    }

    int team() {
        return Seats.teamOf(seat);
    }

    long playedBy(int player) {
        return plays.stream()
                .filter(play -> play.seat() == player)
                .mapToLong(Played::card)
                .sum();
    }

    /** Every card of the suits that a player has failed to follow. */
    long shownOutOf(int player) {
        long lacks = Bits.NONE;
        for (int i = 0; i < plays.size(); i++) {
            long led = suitAround(plays.get(i - i % made().players()).card());
            if (plays.get(i).seat() == player && (plays.get(i).card() & led) == Bits.NONE) {
                lacks |= led;
            }
        }
        return lacks;
    }

    /** The play so far, on hands as they were before the first lead. */
    Position replay(long[] hands) {
        var position = new Position(setup, made(), hands);
        for (Played play : plays) {
            position.play(Bits.withBowers(play.card(), made().trump()));
        }
        return position;
    }

    /** All the cards that count as the same suit as this one. */
    private long suitAround(long card) {
        int trump = made().trump();
        long lane = Bits.lane(Bits.suitOf(Bits.withBowers(card, trump)));
        return Bits.asPrinted(lane & Bits.withBowers(setup.deck(), trump), trump);
    }
}
