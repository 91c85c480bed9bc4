package parlor.games.spades.bots;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.spades.SpadesRules;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.Seats;
import parlor.games.tricks.bots.CardSense;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.random.RandomGenerator;

/** Plays Spades by rules of thumb. The same knowledge always gives the same move. */
public final class SpadesBot implements Bot {
    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        var table = (SpadesTable) knowledge.table();

        var rules = SpadesRules.of(knowledge.options());
        return switch (table.phase()) {
            case BLIND_NIL ->
                new BlindNil(new SpadesBidder(rules, table, knowledge).needsBlindNil());
            case BIDDING -> new SpadesBidder(rules, table, knowledge).bid();
            case PLAYING, OVER -> {
                var sense = new CardSense(knowledge, rules.ranking(), rules.deck(), Seats.ALL);
                yield new Play(new SpadesPlayer(rules, table, sense).card());
            }
        };
    }
}
