package parlor.games.spades.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.bots.Advice;
import parlor.games.tricks.CardTable;
import parlor.games.tricks.bots.Trials;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.List;

/** How instinct and samples share a decision. */
class VerdictTest {
    private static final Move ACE = new Play(CardTable.card("A♥"));
    private static final Move TWO = new Play(CardTable.card("2♥"));

    @Test
    void aLeadWithinItsErrorIsATieThatInstinctWins() {
        assertThat(verdict(9, List.of(0, 1)))
                .containsExactly(choice(TWO, 9, 9, 0), choice(ACE, 10, 9, 2));
    }

    @Test
    void aClearLeadStands() {
        assertThat(verdict(5, List.of(0, 1)))
                .containsExactly(choice(ACE, 10, 10, 0), choice(TWO, 5, 5, 2));
    }

    @Test
    void instinctDoesNotBringBackAMoveThatWasDropped() {
        assertThat(verdict(9, List.of(0)))
                .containsExactly(choice(ACE, 10, 10, 0), choice(TWO, 9, 9, 2));
    }

    /** The ace scored 10, but instinct would play the two. The gap has an error of 2. */
    private static List<Advice.Choice> verdict(double scoreOfTwo, List<Integer> running) {
        var trials = new Trials(List.of(ACE, TWO), List.of());
        for (int luck : List.of(-2, 2)) {
            trials.nextSample(1);
            trials.record(0, 10, 10, 0);
            trials.record(1, scoreOfTwo + luck, scoreOfTwo + luck, 0);
        }
        var candidates = List.of(
                new Choices.Candidate(List.of(ACE), 0.05),
                new Choices.Candidate(List.of(TWO), 0.95));
        return new Verdict(candidates, trials).among(running).choices();
    }

    private static Advice.Choice choice(Move move, double points, double value, double error) {
        return new Advice.Choice(move, points, value, error, List.of());
    }
}
