package parlor.games.euchre.bots;

import static java.util.Objects.requireNonNull;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Seats;
import parlor.games.tricks.bots.CardSense;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.Move;

import java.util.List;
import java.util.random.RandomGenerator;

/** Plays Euchre by rules of thumb. The same knowledge always gives the same move. */
public final class EuchreBot implements Bot {
    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        var table = (EuchreTable) knowledge.table();
        var rules = EuchreRules.of(knowledge.options());
        var bidder = new EuchreBidder(rules, table, knowledge);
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
