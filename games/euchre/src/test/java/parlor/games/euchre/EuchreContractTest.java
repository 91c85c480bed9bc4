package parlor.games.euchre;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.euchre.EuchreEvent.Discarded;
import parlor.games.euchre.EuchreEvent.EuchreDealt;
import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreMove.FarmersHand;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.testkit.StoredMatch;
import parlor.games.tricks.CardContract;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Suits;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Random play, reshuffled secrets and stored matches, for Euchre. */
class EuchreContractTest extends CardContract<EuchreDeal> {
    @Override
    protected Euchre game() {
        return new Euchre();
    }

    @Override
    protected Stream<Move> bids() {
        var moves = new ArrayList<Move>(List.of(new Pass(), new FarmersHand()));
        CardSet.ALL.forEach(card -> moves.add(new Discard(card)));
        for (boolean alone : List.of(true, false)) {
            moves.addAll(List.of(new Order(alone), new Defend(alone)));
            Suits.ALL.forEach(suit -> moves.add(new Call(suit, alone)));
        }
        return moves.stream();
    }

    @Override
    protected List<GameEvent> redealt(
            List<GameEvent> hand,
            CardSet played,
            int viewer,
            Options options,
            RandomGenerator random) {
        var dealt = (EuchreDealt) hand.get(0);
        CardSet unplayed = EuchreRules.of(options).deck().without(played).without(dealt.upcard());
        List<CardSet> hands = shuffled(dealt.hands(), unplayed, viewer, random);
        hand.set(0, new EuchreDealt(dealt.dealer(), hands, dealt.upcard()));
        CardSet discardable = hands.get(dealt.dealer()).with(dealt.upcard()).without(played);
        hand.replaceAll(event -> event instanceof Discarded discard && discard.seat() != viewer
                ? new Discarded(discard.seat(), discardable.shuffled(random).get(0))
                : event);
        return hand;
    }

    @Test
    void aStoredMatchReplaysToItsResult() {
        assertResult(StoredMatch.load(game(), "/matches/euchre.json"), 8, 6, 2);
    }

    @Test
    void optionsNotGivenTakeTheirDefaults() {
        assertThat(Options.of(game().spec(), Map.of()).values())
                .isEqualTo(Map.of(
                        "deck",
                        24,
                        "hands",
                        0,
                        "hints",
                        false,
                        "target",
                        10,
                        "stickTheDealer",
                        true,
                        "canadianLoner",
                        false,
                        "farmersHand",
                        false,
                        "defendAlone",
                        false,
                        "lonerLead",
                        "dealersLeft",
                        "turnSeconds",
                        0));
    }
}
