package parlor.games.hearts.bots;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.hearts.HeartsRules;
import parlor.games.hearts.wire.HeartsPhase;
import parlor.games.hearts.wire.HeartsTable;
import parlor.games.hearts.wire.Pass;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.bots.BeginnerSense;
import parlor.games.tricks.bots.Shortlist;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.random.RandomGenerator;

/**
 * Plays Hearts as someone who has just learned it. It passes and throws its highest cards, and
 * stays under every trick, even one that is free. It counts nothing, and sees no moon coming.
 */
public final class GentleHeartsBot implements Bot {

    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        var table = (HeartsTable) knowledge.table();
        BeginnerSense sense = BeginnerSense.of(
                knowledge,
                Ranking.NO_TRUMP,
                HeartsRules.of(knowledge.options()).deck(),
                table.trick());
        return table.phase() == HeartsPhase.PASSING ? pass(sense) : new Play(card(sense));
    }

    private static Pass pass(BeginnerSense sense) {
        CardSet passed = CardSet.EMPTY;
        while (passed.size() < HeartsRules.CARDS_PASSED) {
            passed = passed.with(sense.among(sense.hand().without(passed))
                    .prefer(card -> card == HeartsRules.QUEEN)
                    .highest());
        }
        return new Pass(passed.toList());
    }

    private static Card card(BeginnerSense sense) {
        Shortlist cards = sense.among(sense.legal());
        if (sense.isLeading()) {
            return cards.avoid(card -> card == HeartsRules.QUEEN).lowest();
        }
        if (!sense.canFollowSuit()) {
            // It gives away points at once, though a high card of another suit may be the danger.
            return cards.prefer(card -> card == HeartsRules.QUEEN)
                    .prefer(HeartsRules.HEARTS::contains)
                    .highest();
        }
        CardSet losers = sense.legal().without(sense.overtakers());
        return losers.isEmpty()
                ? cards.avoid(card -> card == HeartsRules.QUEEN).lowest()
                : sense.among(losers).prefer(card -> card == HeartsRules.QUEEN).highest();
    }
}
