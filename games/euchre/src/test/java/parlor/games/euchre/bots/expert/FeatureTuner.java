package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreRules;
import parlor.games.tricks.Seats;
import parlor.games.tricks.TrickPlay;
import parlor.games.tricks.wire.Card;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/**
 * Finds the weights of every {@link Feature} by self-play, and prints them for pasting into the
 * source. It is not a test: run it after adding a feature, with a number of deals such as 250000.
 *
 * <p>At each choice of each deal it plays out every option. After each round of deals it fits the
 * weights by least squares, so that gaps in score match gaps in points, most of all among options
 * that are likely to be taken. The next round is played by the new weights.
 */
final class FeatureTuner extends MoveScores {
    private static final List<Class<?>> TABLES = List.of(
            BidFeatures.class, DiscardFeatures.class, LeadFeatures.class, FollowFeatures.class);
    private static final int ROUNDS = 8;
    private static final double BID_TEMPERATURE = 20;
    private static final double CARD_TEMPERATURE = 8;
    private static final double PER_TRICK_OF_LEAD = 1.5;

    /** Even a hopeless option counts a little, so that none is given up for good. */
    private static final double LEAST_SHARE = 0.003;

    /** One use of a weight in the current choice. */
    private record Use(int weight, long option, int times) {}

    private final Map<String, Feature> features = new LinkedHashMap<>();

    /** Where each feature's first weight is in the fit. */
    private final Map<Feature, Integer> places = new HashMap<>();

    private final List<Use> uses = new ArrayList<>();
    private final RandomGenerator random = new SplittableRandom(1);
    private final LeastSquares fit;

    private FeatureTuner() throws IllegalAccessException {
        int size = 0;
        for (Class<?> table : TABLES) {
            for (Field field : table.getDeclaredFields()) {
                field.setAccessible(true);
                if (field.getType() == Feature.class
                        && field.get(null) instanceof Feature feature) {
                    features.put(table.getSimpleName() + ": " + field.getName(), feature);
                    places.put(feature, size);
                    size += feature.weights.length;
                }
            }
        }
        fit = new LeastSquares(size);
    }

    public static void main(String[] arguments) throws IllegalAccessException {
        var tuner = new FeatureTuner();
        int deals = Integer.parseInt(arguments[0]);
        for (int round = 1; round <= ROUNDS; round++) {
            // Later rounds are longer, and with the fading of earlier ones they decide the result.
            for (int deal = 0; deal < 2 * deals * round / (ROUNDS * (ROUNDS + 1)); deal++) {
                tuner.learnFromADeal();
            }
            tuner.refit();
        }
        tuner.features.forEach((name, feature) -> System.out.printf(
                "%s = new Feature(%s);%n",
                name,
                Arrays.stream(feature.weights)
                        .mapToObj(weight -> Long.toString(Math.round(weight)))
                        .collect(Collectors.joining(", "))));
    }

    private void refit() {
        double[] weights = fit.solve();
        places.forEach((feature, place) ->
                Arrays.setAll(feature.weights, column -> weights[place + column]));
        fit.fade();
    }

    @Override
    void begin(long options, int column) {
        super.begin(options, column);
        uses.clear();
    }

    @Override
    void add(Feature feature, int column, long option, int times) {
        super.add(feature, column, option, times);
        if (times != 0) {
            uses.add(new Use(places.get(feature) + column, option, times));
        }
    }

    private void learnFromADeal() {
        EuchreRules rules = EuchreRules.of(RandomHands.houseRules(random));
        long deck = Bits.of(rules.deck());
        List<Card> cards = rules.deck().shuffled(random);
        long[] dealt = TrickPlay.dealHands(cards, Seats.COUNT, EuchreRules.TRICKS).stream()
                .mapToLong(Bits::of)
                .toArray();
        var setup =
                new HandSetup(rules, deck, 0, Bits.of(cards.get(cards.size() - 1)), List.of(0, 0));
        var learner = new Policy(setup, this);
        var playout = new Playout(setup, new Policy(setup, new MoveScores()));
        for (int i = 0; i < HandSetup.TURNS; i++) {
            int turn = i;
            int seat = setup.seatAt(turn);
            learner.bids(turn, dealt[seat]);
            Bid bid = Bid.of(learn(
                    seat, BID_TEMPERATURE, bit -> playout.afterBid(dealt, turn, Bid.of(bit))));
            if (!bid.isPass()) {
                learnFromPlay(setup, new Contract(seat, bid), dealt, learner, playout);
                return;
            }
        }
    }

    private void learnFromPlay(
            HandSetup setup, Contract contract, long[] dealt, Policy learner, Playout playout) {
        int trump = contract.trump();
        int dealer = setup.dealer();
        LongFunction<long[]> discarding =
                card -> setup.afterDiscard(dealt, Bits.asPrinted(card, trump));
        long discard = Bits.NONE;
        if (trump == setup.turnedSuit()) {
            learner.discards(dealt[dealer], !contract.isMakers(dealer));
            discard = learn(
                    dealer,
                    CARD_TEMPERATURE,
                    card -> playout.afterDiscard(discarding.apply(card), contract));
        }
        long[] hands = discarding.apply(discard);
        if (contract.alone()) {
            for (int seat :
                    List.of(Seats.leftOf(contract.maker()), Seats.rightOf(contract.maker()))) {
                learner.defences(hands[seat], trump);
                learn(
                        seat,
                        BID_TEMPERATURE,
                        bit -> playout.afterDefence(
                                hands, contract, seat, Bid.of(bit).alone()));
            }
        }
        var position = new Position(setup, contract, hands);
        while (!position.isOver()) {
            learner.cards(position);
            position.play(learn(
                    position.turn(),
                    CARD_TEMPERATURE,
                    card -> playout.finish(position.after(card))));
        }
    }

    /** Learns from the current choice, and gives an option to go on with. */
    private long learn(int seat, double temperature, LongFunction<Result> outcome) {
        if (Bits.count(options()) == 1) {
            return options();
        }
        int team = Seats.teamOf(seat);
        double lot = random.nextDouble();
        long taken = best();
        for (long rest = options(); rest != 0; rest = Bits.withoutLowest(rest)) {
            long option = Bits.lowest(rest);
            double share = LEAST_SHARE
                    + (1 - Bits.count(options()) * LEAST_SHARE) * chanceOf(option, temperature);
            for (Use use : uses) {
                if (use.option() == option) {
                    fit.feature(use.weight(), use.times());
                }
            }
            Result result = outcome.apply(option);
            fit.endOption(
                    share,
                    100 * result.pointsFor(team) + PER_TRICK_OF_LEAD * result.trickLeadFor(team));
            taken = lot >= 0 && lot < share ? option : taken;
            lot -= share;
        }
        fit.endChoice();
        return taken;
    }
}
