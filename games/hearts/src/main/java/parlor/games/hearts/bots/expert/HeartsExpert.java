package parlor.games.hearts.bots.expert;

import parlor.games.api.Sentence;
import parlor.games.api.bots.Knowledge;
import parlor.games.hearts.HeartsRules;
import parlor.games.hearts.wire.HeartsHand;
import parlor.games.hearts.wire.HeartsTable;
import parlor.games.tricks.policy.History;
import parlor.games.tricks.policy.Network;
import parlor.games.tricks.policy.PolicyExpert;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Outcome;
import parlor.games.tricks.search.Values;
import parlor.games.tricks.wire.SeatMove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Advises on Hearts under every house rule, for three to five players. */
public final class HeartsExpert extends PolicyExpert<HeartsPosition, Ending> {

    static final int ROWS =
            (CardFeatures.SECTIONS + PassFeatures.SECTIONS) * CardFeatures.SECTION_ROWS;

    private static final double TRIFLE = 0.25;

    /** How many further hearts are told apart. */
    private static final int[] MORE_HEARTS = {8, 5, 3, 2, 1};

    /** It is read when first needed, as many servers never ask. */
    private static final class Learned {
        static final Network NETWORK = Network.load(HeartsExpert.class, "network.gz");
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
    protected Guesses guesses(Knowledge knowledge) {
        return new Guesses(knowledge);
    }

    @Override
    protected History<HeartsPosition> finished(Knowledge knowledge, int index) {
        var hand = (HeartsHand) knowledge.log().get(index);
        HeartsRules rules = HeartsRules.of(knowledge.options());
        long[] hands = hand.hands().stream().mapToLong(Bits::of).toArray();
        return History.of(
                new HeartsPosition(
                        rules,
                        Bits.of(rules.deck()),
                        hand.passing(),
                        hands,
                        new long[hands.length],
                        0),
                hand.bidding().stream()
                        .sorted(Comparator.comparingInt(SeatMove::seat))
                        .toList(),
                hand.tricks());
    }

    /** Where it makes no difference, a player sheds a high card. */
    @Override
    protected Comparator<Integer> preferred(HeartsPosition now) {
        return Comparator.comparing(Bits::rankOf).reversed();
    }

    @Override
    protected Ending ending(HeartsPosition now, HeartsPosition over) {
        return over.ending();
    }

    @Override
    protected Values<Ending> values(Knowledge knowledge, HeartsPosition now) {
        int seat = knowledge.seat();
        var stakes = new Stakes(now.rules, seat, ((HeartsTable) knowledge.table()).scores());
        return new Values<>(stakes::points, stakes::value, outcomes(now, stakes, seat), TRIFLE);
    }

    private static List<Outcome<Ending>> outcomes(HeartsPosition now, Stakes stakes, int seat) {
        var outcomes = new ArrayList<>(List.<Outcome<Ending>>of(
                Outcome.of("you_win", "you win the game with this hand", true, stakes::winsGame),
                Outcome.of(
                        "another_wins",
                        "someone else wins the game with this hand",
                        false,
                        ending -> stakes.endsGame(ending) && !stakes.winsGame(ending)),
                Outcome.of(
                        "you_shoot",
                        "you shoot the moon",
                        true,
                        ending -> ending.shooter() == seat),
                Outcome.of(
                        "another_shoots",
                        "someone else shoots the moon",
                        false,
                        ending -> ending.shooter() >= 0 && ending.shooter() != seat),
                Outcome.of(
                        "you_pay_for_queen",
                        "the queen of spades costs you 13",
                        false,
                        ending -> ending.queen() == seat && ending.shooter() < 0),
                Outcome.of(
                        "you_take_jack",
                        "you take the jack of diamonds",
                        true,
                        ending -> ending.jack() == seat)));
        int taken = now.ending().heartsOf(seat);
        for (int more : MORE_HEARTS) {
            int least = taken + more;
            outcomes.add(new Outcome<>(
                    Sentence.of(
                            "you_pay_for_hearts", "hearts cost you at least %d this hand", least),
                    false,
                    ending -> ending.heartsOf(seat) >= least && ending.shooter() < 0,
                    move -> true));
        }
        return outcomes;
    }
}
