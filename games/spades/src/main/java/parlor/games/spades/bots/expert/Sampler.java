package parlor.games.spades.bots.expert;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Draws deals that explain what the other seats have bid and played. Many are dealt, weighed by the
 * bids and thinned out; the rest are weighed by the cards played, which costs more, and thinned
 * again.
 */
final class Sampler {
    /** How many deals are weighed for each one that is kept. */
    private static final int DEALS_PER_BID_SURVIVOR = 4;

    private static final int DEALS_PER_PLAY_SURVIVOR = 3;

    /** Others do not play just as the {@link Policy} would, and sometimes play anything at all. */
    private static final double SHARPNESS = 0.4;

    private static final double ODD_PLAY = 0.12;

    /** Dealing for one sample and keeping its results costs about as much as this many tricks. */
    private static final int WORK_TO_DEAL = 15;

    private static final int PASSES_TO_SETTLE = 4;

    private final InfoSet infoSet;
    private final BidModel bidModel;
    private final Policy policy;
    private final RandomGenerator random;
    private final Supplier<long[]> deals;

    /** Four hands as dealt, and how much they count. */
    static final class Sample {
        final long[] hands;
        double weight = 1;

        Sample(long[] hands) {
            this.hands = hands;
        }
    }

    Sampler(InfoSet infoSet, BidModel bidModel, Policy policy, RandomGenerator random) {
        this.infoSet = infoSet;
        this.bidModel = bidModel;
        this.policy = policy;
        this.random = random;
        deals = infoSet.deals(random);
    }

    /** About this many, and at least one. Weights compare between calls for the same count. */
    List<Sample> draw(int count) {
        int forPlays = infoSet.cards.isEmpty() ? count : count * DEALS_PER_PLAY_SURVIVOR;
        int forBids = infoSet.bids.isEmpty() ? forPlays : forPlays * DEALS_PER_BID_SURVIVOR;
        List<Sample> samples = new ArrayList<>(forBids);
        for (int i = 0; i < forBids; i++) {
            var sample = new Sample(deals.get());
            sample.weight = chanceOfBids(sample.hands);
            samples.add(sample);
        }
        samples = thin(samples, forPlays);
        for (Sample sample : samples) {
            sample.weight *= chanceOfPlays(sample.hands);
        }
        return thin(samples, count);
    }

    /** In tricks played out. Weighing one seen card on a few deals costs about one. */
    int workPerSample() {
        return WORK_TO_DEAL + infoSet.cards.size();
    }

    private double chanceOfBids(long[] hands) {
        double chance = 1;
        for (InfoSet.HeardBid heard : infoSet.bids) {
            chance *= bidModel.likelihood(
                    heard.bid(), hands[heard.seat()], heard.seat(), heard.before());
        }
        return chance;
    }

    private double chanceOfPlays(long[] hands) {
        double chance = 1;
        for (InfoSet.SeenCard seen : infoSet.cards) {
            Position then = seen.before().withHands(hands);
            chance *= ODD_PLAY + policy.chanceOf(seen.card(), then, infoSet.auction, SHARPNESS);
        }
        return chance;
    }

    /**
     * Keeps every heavy sample, and light ones by lot in proportion to their weight. A light one
     * that is kept stands for those dropped, so no average is biased.
     */
    private List<Sample> thin(List<Sample> samples, int count) {
        if (samples.size() <= count) {
            return samples;
        }
        double heavy = heavyWeight(samples, count);
        var kept = new ArrayList<Sample>(count + 1);
        double credit = random.nextDouble();
        for (Sample sample : samples) {
            credit += Math.min(1, sample.weight / heavy);
            if (credit >= 1) {
                credit--;
                sample.weight = Math.max(sample.weight, heavy);
                kept.add(sample);
            }
        }
        return kept;
    }

    /** The weight that is sure to be kept, if about this many samples are to be. */
    private static double heavyWeight(List<Sample> samples, int count) {
        double heavy = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < PASSES_TO_SETTLE; pass++) {
            double lightTotal = 0;
            int places = count;
            for (Sample sample : samples) {
                if (sample.weight > heavy) {
                    places--;
                } else {
                    lightTotal += sample.weight;
                }
            }
            heavy = places > 0 ? lightTotal / places : heavy;
        }
        return heavy;
    }
}
