package parlor.games.hearts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.api.Result;
import parlor.games.api.notation.NotationException;
import parlor.games.hearts.HeartsEvent.CardsExchanged;
import parlor.games.hearts.HeartsEvent.CardsPassed;
import parlor.games.hearts.HeartsEvent.HeartsDealt;
import parlor.games.hearts.wire.Pass;
import parlor.games.testkit.StoredMatch;
import parlor.games.tricks.CardContract;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.CardTable;
import parlor.games.tricks.WrittenHands;
import parlor.games.tricks.notation.WrittenHand;
import parlor.games.tricks.wire.Card;
import parlor.protocol.Move;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Random play, reshuffled secrets and stored matches, for Hearts. */
class HeartsContractTest extends CardContract<HeartsDeal> {

    @Override
    protected Hearts game() {
        return new Hearts();
    }

    @Override
    protected int matches() {
        return 8;
    }

    @Override
    protected Stream<Move> bids() {
        return Stream.of("2C 3C 4C", "AS KS QS", "2H 2H 3H", "2H 3H", "2H 3H 4H 5H", "BJ LJ 2S")
                .map(cards -> new Pass(CardTable.cards(cards)));
    }

    /** Renames the unseen cards, in the hands and in the passes alike. */
    @Override
    protected List<GameEvent> redealt(
            List<GameEvent> hand,
            CardSet played,
            int viewer,
            Options options,
            RandomGenerator random) {
        var dealt = (HeartsDealt) hand.get(0);
        HeartsRules rules = HeartsRules.of(options);
        CardSet unseen = rules.deck()
                .without(played)
                .without(viewer == SPECTATOR ? CardSet.EMPTY : dealt.hands().get(viewer));
        boolean exchanged = hand.contains(new CardsExchanged());
        for (GameEvent event : hand) {
            if (exchanged
                    && event instanceof CardsPassed pass
                    && dealt.passing().receiver(pass.seat(), rules.players()) == viewer) {
                unseen = unseen.without(pass.cards());
            }
        }
        var names = new EnumMap<Card, Card>(Card.class);
        Iterator<Card> shuffled = unseen.shuffled(random).iterator();
        unseen.forEach(card -> names.put(card, shuffled.next()));
        UnaryOperator<CardSet> rename = cards -> CardSet.of(
                cards.stream().map(card -> names.getOrDefault(card, card)).toList());
        hand.replaceAll(event -> event instanceof CardsPassed pass
                ? new CardsPassed(pass.seat(), rename.apply(pass.cards()))
                : event);
        hand.set(0, new HeartsDealt(dealt.hands().stream().map(rename).toList(), dealt.passing()));
        return hand;
    }

    @Test
    void aStoredMatchReplaysToItsPlaces() {
        Result result = game().result(
                        StoredMatch.load(game(), "/matches/hearts.json").replay(game()))
                .orElseThrow();

        assertThat(result.ending().english())
                .isEqualTo("Scores of −4, 3, 8, 17 and 40 after 4 hands");
    }

    @Test
    void randomHandsRoundTripUnderEveryHouseRule() throws NotationException {
        assertThat(WrittenHands.roundTrip(game(), (legal, random) -> legal))
                .extracting(WrittenHand::passing)
                .contains("left", "right", "across", "none");
    }
}
