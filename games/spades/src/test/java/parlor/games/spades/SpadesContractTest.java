package parlor.games.spades;

import org.junit.jupiter.api.Test;

import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.spades.SpadesEvent.BidAsked;
import parlor.games.spades.SpadesEvent.BlindNilAnswered;
import parlor.games.spades.SpadesEvent.SpadesDealt;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.testkit.StoredMatch;
import parlor.games.tricks.CardContract;
import parlor.games.tricks.CardSet;
import parlor.protocol.Move;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random play, reshuffled secrets and stored matches, for Spades. */
class SpadesContractTest extends CardContract<SpadesDeal> {
    @Override
    protected Spades game() {
        return new Spades();
    }

    @Override
    protected Stream<Move> bids() {
        return Stream.concat(
                IntStream.rangeClosed(-1, 14).mapToObj(Bid::new),
                Stream.of(new BlindNil(true), new BlindNil(false)));
    }

    /** Wild bids would sink both sides for ever, so bids stay close to the bot's. */
    @Override
    protected Move plausible(Knowledge knowledge, Move botsChoice, RandomGenerator random) {
        if (botsChoice instanceof Bid bid) {
            var lower = new Bid(bid.tricks() - 1);
            return lower.tricks() > 0 && knowledge.legal().contains(lower) && random.nextInt(4) == 0
                    ? lower
                    : bid;
        }
        return botsChoice instanceof BlindNil && random.nextInt(4) > 0
                ? botsChoice
                : super.plausible(knowledge, botsChoice, random);
    }

    @Override
    protected List<GameEvent> redealt(
            List<GameEvent> hand,
            CardSet played,
            int viewer,
            Options options,
            RandomGenerator random) {
        var dealt = (SpadesDealt) hand.get(0);
        boolean blind = dealt.faceDown().contains(viewer)
                && hand.stream()
                        .noneMatch(event -> event instanceof BidAsked
                                || (event instanceof BlindNilAnswered answer
                                        && answer.seat() == viewer));
        CardSet unplayed = SpadesRules.of(options).deck().without(played);
        hand.set(
                0,
                new SpadesDealt(
                        dealt.dealer(),
                        shuffled(dealt.hands(), unplayed, blind ? SPECTATOR : viewer, random),
                        dealt.faceDown()));
        return hand;
    }

    @Test
    void aStoredMatchReplaysToItsResultUnderAnyRules() {
        StoredMatch stored = StoredMatch.load(game(), "/matches/spades.json");

        assertResult(stored, 2, 103, -115);
        assertResult(
                new StoredMatch(
                        Map.of("target", 1000, "jokers", false, "blindNil", "off"),
                        stored.events()),
                2,
                103,
                -115);
    }
}
