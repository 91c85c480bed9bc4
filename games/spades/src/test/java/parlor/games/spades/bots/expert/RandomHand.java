package parlor.games.spades.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.spades.Spades;
import parlor.games.spades.SpadesDeal;
import parlor.games.spades.SpadesRules;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesPhase;
import parlor.games.spades.wire.SpadesScore;
import parlor.games.testkit.Decisions;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.games.tricks.TrickPlay;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** One hand on the real engine, under house rules, scores and moves drawn from a seed. */
final class RandomHand {
    private static final Spades GAME = new Spades();

    final SplittableRandom random;
    final SpadesRules rules;
    final Deck pack;
    final List<CardSet> dealt;

    private final Options options;
    private final List<SpadesScore> sheet;
    private final int dealer;
    private final List<Move> moves = new ArrayList<>();
    private Match<SpadesDeal> match;

    RandomHand(int seed) {
        random = new SplittableRandom(seed);
        options = Options.of(
                GAME.spec(),
                Map.of(
                        "target", 100 * random.nextInt(3, 11),
                        "floor", random.nextBoolean(),
                        "bags", random.nextBoolean(),
                        "failedNilHelps", random.nextBoolean(),
                        "blindNil", List.of("off", "behind", "always").get(random.nextInt(3)),
                        "minimumBid", random.nextBoolean() ? 4 : 0,
                        "jokers", random.nextBoolean()));
        rules = SpadesRules.of(options);
        pack = new Deck(rules);
        sheet = Seats.eachTeam(team -> SpadesScore.opening(
                random.nextInt(-190, rules.target()), rules.bags() ? random.nextInt(10) : 0));
        dealer = random.nextInt(Seats.COUNT);
        dealt = TrickPlay.dealHands(rules.deck().shuffled(random), Seats.COUNT, SpadesRules.TRICKS);
        match = begin(dealt);
    }

    boolean isOver() {
        return !match.finished().isEmpty();
    }

    SpadesDeal deal() {
        return isOver() ? match.finished().get(0) : match.deal();
    }

    int turn() {
        return match.turn();
    }

    Knowledge knowledge() {
        return Knowledge.of(GAME, options, match, turn());
    }

    List<Move> legal() {
        return GAME.legalMoves(match, turn());
    }

    /** Nils and small bids come up often, so that contracts are both made and set. */
    Move step() {
        List<Move> legal = legal();
        int choices = legal.get(0) instanceof Bid && random.nextInt(10) > 0 ? 5 : legal.size();
        Move move = legal.get(random.nextInt(choices));
        moves.add(move);
        match = after(match, move);
        return move;
    }

    RandomHand until(int cardsPlayed) {
        while (deal().phase() != SpadesPhase.PLAYING
                || deal().play().cardsPlayed().size() < cardsPlayed) {
            step();
        }
        return this;
    }

    long[] hands() {
        return dealt.stream().mapToLong(pack::bits).toArray();
    }

    /**
     * What the seat on turn would know had these hands been dealt. Fails if a move is then illegal.
     */
    Knowledge replayedWith(long[] hands) {
        Match<SpadesDeal> other = begin(Seats.each(
                seat -> rules.deck().where(card -> Bits.contains(hands[seat], pack.index(card)))));
        for (Move move : moves) {
            other = after(other, move);
        }
        return Knowledge.of(GAME, options, other, turn());
    }

    private Match<SpadesDeal> begin(List<CardSet> hands) {
        Match<SpadesDeal> undealt = GAME.initial(options, sheet);
        return apply(
                undealt,
                GAME.startWith(undealt, GAME.dealOf(undealt.deal(), dealer, hands), random));
    }

    private Match<SpadesDeal> after(Match<SpadesDeal> before, Move move) {
        return apply(
                before,
                GAME.decide(before, new Input.Act<>(before.turn(), move), new Context(0, random)));
    }

    private static Match<SpadesDeal> apply(Match<SpadesDeal> before, Decision<CardEvent> decision) {
        assertThat(decision).isInstanceOf(Decision.Accepted.class);
        Match<SpadesDeal> after = before;
        after = GAME.applyAll(after, Decisions.eventsOf(decision));
        return after;
    }
}
