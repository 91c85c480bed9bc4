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
 * {@link Evidence}; each of the {@link Choices} is played out on them by {@link Instinct}; the
 * {@link Stakes} price the endings; and the {@link Race} spends the effort on the choices that are
 * close.
 */
public final class SpadesExpert implements Advisor {
    private static final Weights WEIGHTS =
            Weights.decode(Bundled.bytes(SpadesExpert.class, "weights.bin"));

    @Override
    public Advice advise(Knowledge knowledge, double effort, RandomGenerator random) {

        var table = (SpadesTable) knowledge.table();
        boolean playing = table.phase() == SpadesPhase.PLAYING;
        var evidence = new Evidence(knowledge);
        Stakes stakes = evidence.stakes();
        var instinct = new Instinct(WEIGHTS.cards, stakes.mindsBags());
        var bidSense =
                new BidSense(WEIGHTS.hands, new HandTraits(evidence.rules, evidence.pack.all()));

        // The caller's generator may be a secure one, which is far too slow to deal from.
        var sampler =
                new Sampler(evidence, bidSense, instinct, new SplittableRandom(random.nextLong()));
        Choices choices = playing
                ? new CardChoices(evidence, knowledge.legal(), stakes, instinct)
                : new BidChoices(evidence, knowledge.legal(), stakes, bidSense, instinct);
        return new Race(choices, sampler, stakes, new Prospects(evidence, stakes, playing))
                .run(effort, table.seats().get(knowledge.seat()).cards());
    }

    @Override
    public double trifle() {
        return 2;
    }
}
