package parlor.games.spades;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.notation.NotationException;
import parlor.games.spades.wire.SpadesHand;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.spades.wire.SpadesScore;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.games.tricks.notation.GameNotation;
import parlor.games.tricks.notation.WrittenHand;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** How Spades is written down. */
final class SpadesNotation extends GameNotation<SpadesDeal> {
    private final Spades game;

    SpadesNotation(Spades game) {
        super(game);
        this.game = game;
        spell(new Bid(0), "bid 0", "nil", "bid nil");
        for (int tricks = 1; tricks <= SpadesRules.TRICKS; tricks++) {
            spell(new Bid(tricks), "bid " + tricks);
        }
        spell(new BlindNil(true), "blind nil", "bid blind nil");
        spell(new BlindNil(false), "look");
    }

    @Override
    protected Match<SpadesDeal> before(WrittenHand hand, Options options) throws NotationException {
        List<Integer> scores = hand.scoresOf(Seats.TEAMS.size());
        List<Integer> bags = hand.bagsOf(Seats.TEAMS.size());
        return game.initial(
                options,
                Seats.eachTeam(team -> SpadesScore.opening(scores.get(team), bags.get(team))));
    }

    @Override
    protected Dealing dealing(WrittenHand hand, SpadesDeal undealt) throws NotationException {
        if (hand.upcard() != null) {
            throw new NotationException("Spades has no upcard.");
        }
        return game.dealOf(
                undealt,
                hand.dealerAmong(Seats.COUNT),
                hand.handsFrom(undealt.deck(), Seats.COUNT, SpadesRules.TRICKS));
    }

    @Override
    protected WrittenHand written(
            Map<String, Object> options, Record log, @Nullable Record previous) {
        var hand = (SpadesHand) log;
        return new WrittenHand(
                game.spec().id(),
                options,
                hand.dealer(),
                null,
                hand.hands(),
                null,
                carried(previous, SpadesScore::score),
                carried(previous, SpadesScore::bags),
                writeAll(hand.bidding(), hand.tricks()));
    }

    @Override
    protected WrittenHand opening(Knowledge knowledge) {
        var table = (SpadesTable) knowledge.table();
        return new WrittenHand(
                game.spec().id(),
                knowledge.options().values(),
                table.dealer(),
                null,
                onlyOwn(knowledge, Seats.COUNT, heldOrPlayed(knowledge)),
                null,
                table.scores(),
                table.bags(),
                writeBidding(knowledge));
    }

    private static List<Integer> carried(
            @Nullable Record previous, Function<SpadesScore, Integer> figure) {
        return previous instanceof SpadesHand hand
                ? hand.teams().stream().map(figure).toList()
                : WrittenHand.NONE_EACH;
    }
}
