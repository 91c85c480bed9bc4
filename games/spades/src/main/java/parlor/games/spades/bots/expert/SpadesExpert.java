package parlor.games.spades.bots.expert;

import parlor.games.api.Bundled;
import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Knowledge;
import parlor.games.spades.wire.SpadesPhase;
import parlor.games.spades.wire.SpadesTable;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Advises on Spades by simulation. The {@link Sampler} imagines hidden hands that fit the
 * {@link InfoSet}; each of the {@link Choices} is played out on them by the {@link Policy}; the
 * {@link Evaluator} values the endings; and the {@link Search} spends the effort on the choices
 * that are close.
 */
public final class SpadesExpert implements Advisor {
    private static final Weights WEIGHTS =
            Weights.decode(Bundled.bytes(SpadesExpert.class, "weights.bin"));

    @Override
    public Advice advise(Knowledge knowledge, double effort, RandomGenerator random) {

        var table = (SpadesTable) knowledge.table();
        boolean playing = table.phase() == SpadesPhase.PLAYING;
        var infoSet = new InfoSet(knowledge);
        Evaluator evaluator = infoSet.evaluator();
        var policy = new Policy(WEIGHTS.cards, evaluator.mindsBags());
        var bidModel =
                new BidModel(WEIGHTS.hands, new HandFeatures(infoSet.rules, infoSet.pack.all()));

        // The caller's generator may be a secure one, which is far too slow to deal from.
        var sampler =
                new Sampler(infoSet, bidModel, policy, new SplittableRandom(random.nextLong()));
        Choices choices = playing
                ? new CardChoices(infoSet, knowledge.legal(), evaluator, policy)
                : new BidChoices(infoSet, knowledge.legal(), evaluator, bidModel, policy);
        return new Search(choices, sampler, evaluator, new Outcomes(infoSet, evaluator, playing))
                .run(effort, table.seats().get(knowledge.seat()).cards());
    }

    @Override
    public double trifle() {
        return 2;
    }
}
