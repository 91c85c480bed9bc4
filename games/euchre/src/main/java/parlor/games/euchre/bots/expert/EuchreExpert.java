package parlor.games.euchre.bots.expert;

import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Knowledge;
import parlor.games.euchre.wire.EuchrePhase;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.wire.CardSeatView;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Advises on Euchre under every house rule.
 *
 * <p>A {@link Sampler} imagines deals that fit what the seat has seen, favouring those that explain
 * the others' bids and cards. A {@link Search} tries every move on each: a {@link Playout} finishes
 * the hand with players who see only their own cards, and for card play the {@link Solver} adds the
 * result with open hands. The {@link Evaluator} turns each score into what it means for the game.
 */
public final class EuchreExpert implements Advisor {
    @Override
    public double trifle() {
        return 0.05;
    }

    @Override
    public Advice advise(Knowledge knowledge, double effort, RandomGenerator random) {
        var you = (CardSeatView) knowledge.you();
        if (knowledge.legal().isEmpty()) {
            throw new IllegalArgumentException(
                    "Seat " + knowledge.seat() + " is not asked for a move");
        }
        var infoSet = InfoSet.of(knowledge);
        var policy = new Policy(infoSet.setup(), new MoveScores());
        var playout = new Playout(infoSet.setup(), policy);
        var sampler = new Sampler(infoSet, policy, random);
        EuchrePhase phase = ((EuchreTable) knowledge.table()).phase();
        if (phase == EuchrePhase.PLAYING) {
            var cards = new CardCandidates(infoSet, policy, playout, sampler.next());
            return new Search(infoSet, cards.plays(knowledge.legal()))
                    .run(sampler, () -> sampler.steps() + playout.moves() + cards.steps(), effort);
        }
        var auction = new AuctionCandidates(infoSet, policy, playout);
        List<Candidate> candidates = switch (phase) {
            case DISCARDING -> auction.discards(you.hand());
            case DEFENDING -> auction.defences();
            default -> auction.bids(knowledge.legal());
        };
        return new Search(infoSet, candidates)
                .run(sampler, () -> sampler.steps() + playout.moves(), effort);
    }
}
