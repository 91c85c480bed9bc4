package parlor.games.spades.bots.expert;

import parlor.games.spades.SpadesRules;
import parlor.games.tricks.Seats;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Improves the weights of {@link Policy}. One position is played out several times with some chance
 * in the choices, and the cards of the better playings gain score (REINFORCE, with the other
 * playings as the baseline and AdaGrad steps).
 */
final class PolicyGradient {
    private static final double RATE = 0.5;

    /** Keeps a feature's first few sightings from moving it far. In squared points. */
    private static final float INERTIA = 20_000;

    /** Points paid for keeping choices open, so that near-equal cards stay near-equally likely. */
    private static final double ENTROPY_BONUS = 0.4;

    private static final int MOST_OPTIONS = 4096;

    private final float[] weights;
    private final RandomGenerator random;
    private final float[] gradient = new float[CardFeatures.COUNT];
    private final float[] squares = new float[CardFeatures.COUNT];

    // Each card that was an option in this position's playings has a place in these arrays.
    private final int[] features = new int[MOST_OPTIONS * CardFeatures.PER_CARD];
    private final double[] pullPerPoint = new double[MOST_OPTIONS];
    private final double[] pullToEven = new double[MOST_OPTIONS];
    private int options;

    private final List<Playing> playings = new ArrayList<>();
    private final int[] cards = new int[SpadesRules.TRICKS];
    private final double[] scores = new double[SpadesRules.TRICKS];
    private final double[] odds = new double[SpadesRules.TRICKS];

    private record Playing(int endOfOptions, double reward) {}

    PolicyGradient(float[] weights, RandomGenerator random) {
        this.weights = weights;
        this.random = random;
    }

    /** Plays the hand out, and gives its {@link Tally}. */
    int explore(Position position, Auction auction, boolean[] mindsBags) {
        while (position.tricksLeft() > 0) {
            long legal = position.distinctLegal();
            int team = Seats.teamOf(position.turn());
            position.play(
                    Bits.count(legal) == 1
                            ? Bits.lowest(legal)
                            : draw(
                                    legal,
                                    new CardFeatures(position, auction, mindsBags[team]),
                                    team));
        }
        return position.tally();
    }

    /** What the latest playing was worth to team 0. */
    void reward(double points) {
        playings.add(new Playing(options, points));
    }

    /** Ends the playings of one position. */
    void compareRewards() {
        double total = playings.stream().mapToDouble(Playing::reward).sum();
        int option = 0;
        for (Playing playing : playings) {
            double advantage =
                    playing.reward() - (total - playing.reward()) / (playings.size() - 1);
            for (; option < playing.endOfOptions(); option++) {
                float pull = (float) (advantage * pullPerPoint[option] + pullToEven[option]);
                for (int i = 0; i < CardFeatures.PER_CARD; i++) {
                    gradient[features[option * CardFeatures.PER_CARD + i]] += pull;
                }
            }
        }
        playings.clear();
        options = 0;
    }

    /** Moves the weights, by less as the share of training still to go runs out. */
    void step(double toGo) {
        double rate = RATE * Math.min(1, 3 * toGo);
        for (int i = 0; i < gradient.length; i++) {
            if (gradient[i] != 0) {
                squares[i] += gradient[i] * gradient[i];
                weights[i] += (float) (rate * gradient[i] / Math.sqrt(squares[i] + INERTIA));
                gradient[i] = 0;
            }
        }
    }

    private int draw(long legal, CardFeatures view, int team) {
        int count = 0;
        double total = 0;
        double meanScore = 0;
        for (long rest = legal; rest != 0; rest = Bits.withoutLowest(rest), count++) {
            int at = (options + count) * CardFeatures.PER_CARD;
            cards[count] = Bits.lowest(rest);
            view.describe(cards[count], features, at);
            scores[count] = 0;
            for (int i = 0; i < CardFeatures.PER_CARD; i++) {
                scores[count] += weights[features[at + i]];
            }
            odds[count] = Math.exp(scores[count]);
            total += odds[count];
            meanScore += odds[count] * scores[count];
        }
        meanScore /= total;
        int chosen = 0;
        for (double left = random.nextDouble() * total - odds[0];
                left > 0 && chosen < count - 1; ) {
            left -= odds[++chosen];
        }
        for (int i = 0; i < count; i++, options++) {
            double chance = odds[i] / total;
            pullPerPoint[options] = (team == 0 ? 1 : -1) * ((i == chosen ? 1 : 0) - chance);
            pullToEven[options] = ENTROPY_BONUS * chance * (meanScore - scores[i]);
        }
        return cards[chosen];
    }
}
