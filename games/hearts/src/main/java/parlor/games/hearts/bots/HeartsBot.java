package parlor.games.hearts.bots;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.hearts.HeartsRules;
import parlor.games.hearts.wire.HeartsPhase;
import parlor.games.hearts.wire.HeartsTable;
import parlor.games.hearts.wire.Pass;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Seats;
import parlor.games.tricks.bots.CardSense;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.random.RandomGenerator;

/** Plays Hearts soundly by rules of thumb, so one position always gives one move. */
public final class HeartsBot implements Bot {

    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        HeartsRules rules = HeartsRules.of(knowledge.options());
        var table = (HeartsTable) knowledge.table();
        if (table.phase() == HeartsPhase.PASSING) {
            return new Pass(HeartsPasser.choose(
                    CardSet.of(((CardSeatView) knowledge.you()).hand()), rules));
        }
        var sense = new CardSense(
                knowledge,
                Ranking.NO_TRUMP,
                rules.deck(),
                Seats.each(rules.players(), seat -> seat));
        return new Play(new HeartsPlayer(sense, rules, table.seats()).choose());
    }
}
