package parlor.games.spades.bots.expert;

import static parlor.games.spades.SpadesRules.NIL;

import parlor.games.spades.SpadesRules;
import parlor.games.tricks.Seats;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Trains the {@link Weights} from nothing, by playing hands against itself under mixed house rules.
 * Its arguments are the number of deals and the file to write. Parlor ships what 1600000 deals
 * give, and the same number always gives the same file.
 *
 * <p>Card play is learned by {@link PolicyGradient}. Hand values are regressions on how the same
 * hands turned out.
 */
final class SelfPlay {
    private static final int PLAYS_PER_DEAL = 6;
    private static final int DEALS_PER_STEP = 64;

    /** What a bag costs a side that minds them, as its share of a penalty to come. */
    private static final int BAG_COST = 9;

    /** Branching late as well as early shows the worth of late cards with less noise. */
    private static final int[] TRICKS_LEFT_AT_BRANCH = {13, 13, 13, 11, 9, 7, 5};

    // Odd bids are mixed in, so that play stays sensible beside people who make them.
    private static final double ODD_NUMBER = 0.12;
    private static final double BLIND_NIL = 0.004;
    private static final double BOLD_NIL = 0.12;
    private static final double BOLD_NIL_ODDS = -1.5;

    private static final double TRICKS_RATE = 0.004;
    private static final double NIL_RATE = 0.06;

    private final RandomGenerator random = new SplittableRandom(1);
    private final Weights weights = new Weights();
    private final PolicyGradient learner = new PolicyGradient(weights.cards, random);
    private final List<Table> tables = List.of(
            Table.of(false, false),
            Table.of(false, false),
            Table.of(false, false),
            Table.of(false, true),
            Table.of(true, false));

    private record Table(SpadesRules rules, long pack, Dealer dealer, HandFeatures features) {
        static Table of(boolean jokers, boolean failedNilHelps) {
            var rules = new SpadesRules(
                    500, false, true, failedNilHelps, SpadesRules.BlindNilRule.OFF, 0, jokers);
            long pack = new Deck(rules).all();
            var room = new int[Seats.COUNT];
            Arrays.fill(room, SpadesRules.TRICKS);
            return new Table(
                    rules,
                    pack,
                    new Dealer(pack, room, new long[Seats.COUNT]),
                    new HandFeatures(rules, pack));
        }
    }

    public static void main(String[] args) throws IOException {
        var training = new SelfPlay();
        int deals = Integer.parseInt(args[0]);
        for (int deal = 0; deal < deals; deal++) {
            double toGo = 1 - (double) deal / deals;
            training.learnFromADeal(toGo);
            if (deal % DEALS_PER_STEP == 0) {
                training.learner.step(toGo);
            }
        }
        Files.write(Path.of(args[1]), training.bytes());
    }

    private void learnFromADeal(double toGo) {
        Table table = tables.get(random.nextInt(tables.size()));
        long[] hands = table.dealer().deal(random);
        var sense = new BidModel(weights.hands, table.features());
        var auctions = new ArrayList<>(List.of(new Auction(table.rules())));
        for (int seat = 0; seat < Seats.COUNT; seat++) {
            Auction before = auctions.get(seat);
            auctions.add(before.with(seat, bid(sense, hands[seat], seat, before)));
        }
        Auction auction = auctions.get(Seats.COUNT);
        boolean[] mindsBags = {random.nextInt(4) > 0, random.nextInt(4) > 0};

        var policy = new Policy(weights.cards, mindsBags);
        var branch = new Position(table.pack(), hands, 0);
        policy.playUntil(
                TRICKS_LEFT_AT_BRANCH[random.nextInt(TRICKS_LEFT_AT_BRANCH.length)],
                branch,
                auction);
        int tally = Tally.EMPTY;
        for (int i = 0; i < PLAYS_PER_DEAL; i++) {
            tally = learner.explore(branch.copy(), auction, mindsBags);
            learner.reward(
                    worth(auction, 0, tally, mindsBags) - worth(auction, 1, tally, mindsBags));
        }
        learner.compareRewards();

        var features = new int[HandFeatures.MOST];
        for (int seat = 0; seat < Seats.COUNT; seat++) {
            Auction before = auctions.get(seat);
            int won = Tally.wonBy(tally, seat);
            if (auction.isNil(seat)) {
                double surprise =
                        (won == 0 ? 1 : 0) - Odds.chance(sense.nilOdds(hands[seat], seat, before));
                nudge(
                        features,
                        table.features().forNil(hands[seat], seat, before, features),
                        NIL_RATE * toGo * surprise);
            } else {
                double surprise = won - sense.tricks(hands[seat], seat, before);
                nudge(
                        features,
                        table.features().forTricks(hands[seat], seat, before, features),
                        TRICKS_RATE * toGo * surprise);
            }
        }
    }

    private int bid(BidModel sense, long hand, int seat, Auction before) {
        double nilRate = sense.nilOdds(hand, seat, before) > BOLD_NIL_ODDS ? BOLD_NIL : BLIND_NIL;
        if (random.nextDouble() < nilRate) {
            return NIL;
        }
        int bid = sense.bid(hand, seat, before);
        return random.nextDouble() < ODD_NUMBER ? Math.max(1, bid + random.nextInt(-2, 3)) : bid;
    }

    private static int worth(Auction auction, int team, int tally, boolean[] mindsBags) {
        return auction.points(team, tally)
                - (mindsBags[team] ? BAG_COST * auction.newBags(team, tally) : 0);
    }

    private void nudge(int[] features, int count, double change) {
        for (int i = 0; i < count; i++) {
            weights.hands[features[i]] += (float) change;
        }
    }

    private byte[] bytes() {
        var bytes = new ByteArrayOutputStream();
        for (float weight : weights.cards) {
            bytes.write(toByte(weight * Weights.CARD_STEPS));
        }
        for (float weight : weights.hands) {
            bytes.write(toByte(weight * Weights.HAND_STEPS));
        }
        return bytes.toByteArray();
    }

    private static int toByte(float steps) {
        return Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.round(steps)));
    }
}
