package parlor.games.spades.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesPhase;
import parlor.games.spades.wire.SpadesScore;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Play;

/** The search's own engine must agree with the rules, and its solver with brute force. */
class FastEngineTest {
    @Test
    void agreesWithTheRulesOnLegalMovesTrickWinnersAndScores() {
        for (int seed = 0; seed < 200; seed++) {
            var hand = new RandomHand(seed);
            while (hand.deal().phase() != SpadesPhase.PLAYING) {
                if (hand.legal().get(0) instanceof Bid lowest) {
                    assertThat(new InfoSet(hand.knowledge()).auction.lowestBid(hand.turn()))
                            .isEqualTo(lowest.tricks());
                }
                hand.step();
            }
            var infoSet = new InfoSet(hand.knowledge());
            Position position = infoSet.position.withHands(hand.hands());
            while (!hand.isOver()) {
                assertThat(position.turn()).isEqualTo(hand.turn());
                assertThat(position.legal())
                        .isEqualTo(hand.pack.bits(hand.legal().stream()
                                .map(move -> ((Play) move).card())
                                .toList()));
                position.play(hand.pack.index(((Play) hand.step()).card()));
            }

            int tally = position.tally();
            assertThat(Seats.each(seat -> Tally.wonBy(tally, seat)))
                    .isEqualTo(Seats.each(hand.deal().play()::tricksWonBy));
            SpadesScore ours = hand.deal().sheet().get(Seats.teamOf(infoSet.seat));
            SpadesScore theirs = hand.deal().sheet().get(Seats.teamOf(Seats.leftOf(infoSet.seat)));
            Evaluator evaluator = infoSet.evaluator();
            assertThat(infoSet.auction.points(evaluator.team(), tally))
                    .isEqualTo(ours.points() - ours.bagPenalty());
            assertThat(evaluator.points(infoSet.auction, tally))
                    .isEqualTo(ours.points() - theirs.points());
            assertThat(evaluator.takesBagPenalty(evaluator.team(), infoSet.auction, tally))
                    .isEqualTo(ours.bagPenalty() < 0);
        }
    }

    @Test
    void solvesSmallEndingsAsBruteForceDoes() {
        for (int seed = 0; seed < 64; seed++) {
            RandomHand hand = new RandomHand(seed).until(36 + seed % 8);
            var infoSet = new InfoSet(hand.knowledge());
            Evaluator evaluator = infoSet.evaluator();
            Position position = infoSet.position.withHands(hand.hands());
            var endgame = new Endgame(evaluator, infoSet.auction);

            assertThat(evaluator.value(infoSet.auction, endgame.solve(position)))
                    .as("seed %d", seed)
                    .isEqualTo(bruteForce(position, endgame, evaluator.team()));
        }
    }

    /** Every legal card, with no pruning and no merging of equals. */
    private static double bruteForce(Position position, Endgame values, int team) {
        if (position.tricksLeft() == 0) {
            return values.value(position.tally());
        }
        int sign = Seats.teamOf(position.turn()) == team ? 1 : -1;
        double best = Double.NEGATIVE_INFINITY;
        for (long rest = position.legal(); rest != 0; rest = Bits.withoutLowest(rest)) {
            Position next = position.copy();
            next.play(Bits.lowest(rest));
            best = Math.max(best, sign * bruteForce(next, values, team));
        }
        return sign * best;
    }
}
