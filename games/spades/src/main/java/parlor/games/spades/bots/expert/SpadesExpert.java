package parlor.games.spades.bots.expert;

import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.spades.SpadesRules;
import parlor.games.spades.wire.SpadesHand;
import parlor.games.spades.wire.SpadesScore;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.History;
import parlor.games.tricks.policy.Network;
import parlor.games.tricks.policy.PolicyExpert;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Dealer;
import parlor.games.tricks.search.Values;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Advises on Spades under every house rule. */
public final class SpadesExpert extends PolicyExpert<SpadesPosition, Ending> {

    static final int ROWS =
            (CardFeatures.SECTIONS + BidFeatures.SECTIONS) * CardFeatures.SECTION_ROWS;
    static final double TRIFLE = 2;

    /** It is read when first needed, as many servers never ask. */
    private static final class Learned {
        static final Network NETWORK = Network.load(SpadesExpert.class, "network.gz");
    }

    @Override
    public double trifle() {
        return TRIFLE;
    }

    @Override
    protected Network network() {
        return Learned.NETWORK;
    }

    @Override
    protected Function<RandomGenerator, History<SpadesPosition>> guesses(Knowledge knowledge) {
        var table = (SpadesTable) knowledge.table();
        SpadesRules rules = SpadesRules.of(knowledge.options());
        var stakes = new Stakes(rules, table.scores(), table.bags());
        Deck deck = Deck.of(rules);
        var known = new long[Seats.COUNT];
        known[knowledge.seat()] = deck.bits(((CardSeatView) knowledge.you()).hand());
        for (SeenMove seen : knowledge.seen()) {
            known[seen.seat()] |=
                    seen.move() instanceof Play play ? Bits.of(deck.index(play.card())) : 0;
        }
        History<SpadesPosition> history = History.of(
                new SpadesPosition(stakes, deck, known, table.dealer()),
                knowledge.seen().stream().map(SeenMove::move).toList());
        SpadesPosition now = history.end();
        long unseen = Arrays.stream(known).reduce(deck.all(), (rest, cards) -> rest & ~cards);
        var room = new int[Seats.COUNT + 1];
        var barred = new long[room.length];
        for (int seat : Seats.ALL) {
            room[seat] = table.seats().get(seat).cards() - Bits.count(now.hand(seat));
            barred[seat] = now.shownOutOf(seat);
        }
        room[Seats.COUNT] = Bits.count(unseen) - Arrays.stream(room).sum();
        var dealer = new Dealer(unseen, room, barred);
        return random -> {
            long[] hands = Arrays.copyOf(dealer.deal(random), Seats.COUNT);
            for (int seat = 0; seat < Seats.COUNT; seat++) {
                hands[seat] |= known[seat];
            }
            return new History<>(
                    new SpadesPosition(stakes, deck, hands, table.dealer()), history.moves());
        };
    }

    @Override
    protected History<SpadesPosition> finished(Knowledge knowledge, int index) {
        var hand = (SpadesHand) knowledge.log().get(index);
        SpadesRules rules = SpadesRules.of(knowledge.options());
        List<SpadesScore> before = index == 0
                ? Seats.eachTeam(team -> SpadesScore.opening(0, 0))
                : ((SpadesHand) knowledge.log().get(index - 1)).teams();
        var stakes = new Stakes(
                rules,
                before.stream().map(SpadesScore::score).toList(),
                before.stream().map(SpadesScore::bags).toList());
        Deck deck = Deck.of(rules);
        return History.of(
                new SpadesPosition(
                        stakes,
                        deck,
                        hand.hands().stream().mapToLong(deck::bits).toArray(),
                        hand.dealer()),
                hand.bidding(),
                hand.tricks());
    }

    @Override
    protected Ending ending(SpadesPosition now, SpadesPosition over) {
        return over.ending(!now.isBidding() && over.winnerOfTrickAt(now) == now.turn());
    }

    @Override
    protected Values<Ending> values(Knowledge knowledge, SpadesPosition now) {
        int team = Seats.teamOf(knowledge.seat());
        return new Values<>(
                ending -> now.stakes.points(team, ending),
                ending -> now.stakes.value(team, ending),
                new Outcomes(now).list(),
                TRIFLE);
    }

    /** Where it makes no difference, a nil sheds a high card. */
    @Override
    protected Comparator<Integer> preferred(SpadesPosition now) {
        return now.holdsNil(now.turn()) ? super.preferred(now).reversed() : super.preferred(now);
    }
}
