package parlor.games.euchre.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.bots.expert.RandomHands.Turn;
import parlor.games.euchre.wire.EuchreMove.FarmersHand;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;

/** The bitboard engine and its solver, against the rules engine and brute force. */
class FastEngineTest {
    private static final int HANDS = 300;
    private static final int HANDS_TO_SOLVE = 100;

    @Test
    void agreesWithTheRulesOnLegalMovesTrickWinnersAndScores() {
        var contracts = new HashSet<List<Object>>();
        for (int seed = 0; seed < HANDS; seed++) {
            Position position = null;
            for (Turn turn : RandomHands.atRandom(seed)) {
                var infoSet = InfoSet.of(turn.knowledge());
                if (turn.isBid()) {
                    assertSameBids(turn, infoSet);
                } else if (turn.move() instanceof Play play) {
                    position = position == null
                            ? new Position(infoSet.setup(), infoSet.made(), turn.hands())
                            : position;
                    assertSamePlay(turn, position, play.card());
                    if (position.isOver()) {
                        assertSameScore(turn, position.result());
                        contracts.add(List.of(
                                infoSet.made().players(), position.result().ending()));
                    }
                }
            }
        }
        assertThat(contracts)
                .as("each ending, with two, three and four players")
                .hasSize(9);
    }

    @Test
    void theSolverEqualsBruteForceOnEndingsOfUpToFourTricks() {
        int solved = 0;
        for (int seed = 0; seed < HANDS_TO_SOLVE; seed++) {
            List<Turn> plays = RandomHands.atRandom(seed).stream()
                    .filter(turn -> turn.move() instanceof Play)
                    .toList();
            if (plays.isEmpty()) {
                continue;
            }
            var infoSet = InfoSet.of(plays.get(0).knowledge());
            var position =
                    new Position(infoSet.setup(), infoSet.made(), plays.get(0).hands());
            // One solver serves the whole deal, so answers in its table are put to the test too.
            var solver = new Solver(infoSet.made());
            for (Turn turn : plays) {
                if (Bits.count(position.hand(position.turn())) < EuchreRules.TRICKS) {
                    assertSolved(solver, position);
                    solved++;
                }
                position.play(Bits.withBowers(
                        Bits.of(((Play) turn.move()).card()), infoSet.made().trump()));
            }
        }
        assertThat(solved).isGreaterThan(10 * HANDS_TO_SOLVE);
    }

    private static void assertSameBids(Turn turn, InfoSet infoSet) {
        int number = infoSet.bids().size();
        long legal = turn.legal().stream()
                .map(move -> Bid.of(move, infoSet.setup()))
                .filter(Objects::nonNull)
                .mapToLong(Bid::bit)
                .sum();
        assertThat(infoSet.setup().seatAt(number)).isEqualTo(turn.match().turn());
        assertThat(infoSet.setup().legalBids(number)).isEqualTo(legal);
        assertThat(infoSet.setup().mayThrowIn(number, infoSet.hand()))
                .isEqualTo(turn.legal().contains(new FarmersHand()));
    }

    private static void assertSamePlay(Turn turn, Position position, Card card) {
        int trump = position.contract().trump();
        List<Card> legal =
                turn.legal().stream().map(move -> ((Play) move).card()).toList();
        assertThat(position.turn()).isEqualTo(turn.match().turn());
        assertThat(Bits.asPrinted(position.legal(), trump)).isEqualTo(Bits.of(legal));
        position.play(Bits.withBowers(Bits.of(card), trump));
        if (position.isLeading()) {
            assertThat(position.winner()).isEqualTo(turn.next().lastTrick().winner());
        }
    }

    private static void assertSameScore(Turn last, Result result) {
        var scored = last.next().finished().get(0).result();
        assertThat(result.ending()).isEqualTo(scored.ending());
        assertThat(Seats.eachTeam(team -> Math.max(0, result.pointsFor(team))))
                .isEqualTo(scored.points());
    }

    private static void assertSolved(Solver solver, Position position) {
        int tricks = bruteForce(position);
        assertThat(solver.makersCanTake(position, tricks)).isTrue();
        assertThat(solver.makersCanTake(position, tricks + 1)).isFalse();
        assertThat(solver.solve(position).pointsFor(0))
                .isEqualTo(position.contract().result(tricks).pointsFor(0));
    }

    /** The makers' tricks, by plain minimax over every legal card. */
    private static int bruteForce(Position position) {
        if (position.isOver()) {
            return position.tricksOf(position.contract().maker());
        }
        boolean makers = position.contract().isMakers(position.turn());
        int best = makers ? 0 : EuchreRules.TRICKS;
        for (long rest = position.legal(); rest != 0; rest = Bits.withoutLowest(rest)) {
            int tricks = bruteForce(position.after(Bits.lowest(rest)));
            best = makers ? Math.max(best, tricks) : Math.min(best, tricks);
        }
        return best;
    }
}
