package parlor.server.bots.euchre;

import static java.util.Objects.requireNonNull;

import parlor.protocol.Move;
import parlor.protocol.cards.CardSeatView;
import parlor.protocol.cards.Play;
import parlor.protocol.cards.Suit;
import parlor.protocol.euchre.Discard;
import parlor.protocol.euchre.EuchreTable;
import parlor.server.bots.Bot;
import parlor.server.bots.cards.CardSense;
import parlor.server.games.Knowledge;
import parlor.server.games.SeenMove;
import parlor.server.games.cards.CardSet;
import parlor.server.games.cards.Seats;
import parlor.server.games.euchre.EuchreRules;

import java.util.List;
import java.util.random.RandomGenerator;

/** Plays Euchre by rules of thumb. The same knowledge always gives the same move. */
public final class EuchreBot implements Bot {
    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        var table = (EuchreTable) knowledge.table();
        var rules = EuchreRules.of(knowledge.options());
        var bidder = new EuchreBidder(rules, table, (CardSeatView) knowledge.you());
        return switch (table.phase()) {
            case ORDERING -> bidder.firstRound();
            case CALLING -> bidder.secondRound();
            case DISCARDING -> bidder.discard();
            case DEFENDING -> bidder.defence();
            case PLAYING, OVER ->
                new Play(new EuchrePlayer(table, sense(knowledge, table, rules)).card());
        };
    }

    private static CardSense sense(Knowledge knowledge, EuchreTable table, EuchreRules rules) {
        Suit trump = requireNonNull(table.trump());
        CardSet inPlay = rules.deck();
        if (trump != table.upcard().suit() || table.seats().get(table.dealer()).sittingOut()) {
            inPlay = inPlay.without(table.upcard());
        }
        for (SeenMove seen : knowledge.seen()) {
            inPlay = seen.move() instanceof Discard discard
                    ? inPlay.without(discard.card())
                    : inPlay;
        }
        List<Integer> players = Seats.ALL.stream()
                .filter(seat -> !table.seats().get(seat).sittingOut())
                .toList();
        return new CardSense(knowledge, EuchreRules.ranking(trump), inPlay, players);
    }
}
