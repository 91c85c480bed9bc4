package parlor.server.bots.spades.expert;

import parlor.protocol.cards.CardSeatView;
import parlor.protocol.spades.SpadesPhase;
import parlor.protocol.spades.SpadesTable;
import parlor.server.bots.Advice;
import parlor.server.bots.Advisor;
import parlor.server.games.Knowledge;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Advises on Spades by simulation. The {@link Sampler} imagines hidden hands that fit the
 * {@link Evidence}; each of the {@link Choices} is played out on them by {@link Instinct}; the
 * {@link Stakes} price the endings; and the {@link Race} spends the effort on the choices that are
 * close.
 */
public final class SpadesExpert implements Advisor {
    /** Where the learned weights are in the jar. A bot reads no files, so its maker does. */
    public static final String WEIGHTS_FILE = "/parlor/server/bots/spades/expert/weights.bin";

    private final Weights weights;

    /** Takes the contents of {@link #WEIGHTS_FILE}. */
    public SpadesExpert(byte[] learned) {
        weights = Weights.decode(learned);
    }

    @Override
    public Advice advise(Knowledge knowledge, double effort, RandomGenerator random) {
        var you = (CardSeatView) knowledge.you();
        var table = (SpadesTable) knowledge.table();
        boolean playing = table.phase() == SpadesPhase.PLAYING;
        var evidence = new Evidence(knowledge);
        Stakes stakes = evidence.stakes();
        var instinct = new Instinct(weights.cards, stakes.mindsBags());
        var bidSense =
                new BidSense(weights.hands, new HandTraits(evidence.rules, evidence.pack.all()));

        // The caller's generator may be a secure one, which is far too slow to deal from.
        var sampler =
                new Sampler(evidence, bidSense, instinct, new SplittableRandom(random.nextLong()));
        Choices choices = playing
                ? new CardChoices(evidence, you.legal(), stakes, instinct)
                : new BidChoices(evidence, you.legal(), stakes, bidSense, instinct);
        return new Race(choices, sampler, stakes, new Prospects(evidence, stakes, playing))
                .run(effort, table.seats().get(you.seat()).cards());
    }

    @Override
    public double trifle() {
        return 2;
    }
}
