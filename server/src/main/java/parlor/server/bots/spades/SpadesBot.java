package parlor.server.bots.spades;

import parlor.protocol.Move;
import parlor.protocol.cards.CardSeatView;
import parlor.protocol.cards.Play;
import parlor.protocol.spades.BlindNil;
import parlor.protocol.spades.SpadesTable;
import parlor.server.bots.Bot;
import parlor.server.bots.cards.CardSense;
import parlor.server.games.Knowledge;
import parlor.server.games.cards.Seats;
import parlor.server.games.spades.SpadesRules;

import java.util.random.RandomGenerator;

/** Plays Spades by rules of thumb. The same knowledge always gives the same move. */
public final class SpadesBot implements Bot {
    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        var table = (SpadesTable) knowledge.table();
        var you = (CardSeatView) knowledge.you();
        var rules = SpadesRules.of(knowledge.options());
        return switch (table.phase()) {
            case BLIND_NIL -> new BlindNil(new SpadesBidder(rules, table, you).needsBlindNil());
            case BIDDING -> new SpadesBidder(rules, table, you).bid();
            case PLAYING, OVER -> {
                var sense = new CardSense(knowledge, rules.ranking(), rules.deck(), Seats.ALL);
                yield new Play(new SpadesPlayer(rules, table, sense).card());
            }
        };
    }
}
