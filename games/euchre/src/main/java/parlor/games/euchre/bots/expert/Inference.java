package parlor.games.euchre.bots.expert;

/**
 * Judges how well a deal explains what the other seats have done. People do not follow the
 * {@link Policy} exactly, so it expects them to waver over close choices and now and then to do
 * anything at all: no move, however odd, rules a deal out.
 */
final class Inference {
    // In hundredths of a point: see MoveScores.chanceOf.
    private static final double BID_TEMPERATURE = 16;
    private static final double CARD_TEMPERATURE = 7;

    // The least chance of any move.
    private static final double ODD_BID = 0.003;
    private static final double ODD_CARD = 0.02;

    private static final double KEEPS_A_FARMERS_HAND = 0.2;

    /** How often people take their partner along with a hand that could go alone. */
    private static final double SHY_OF_GOING_ALONE = 0.4;

    private final InfoSet infoSet;
    private final HandSetup setup;
    private final Policy policy;
    private long moves;

    Inference(InfoSet infoSet, Policy policy) {
        this.infoSet = infoSet;
        this.policy = policy;
        setup = infoSet.setup();
    }

    /** How many moves it has judged in all. */
    long moves() {
        return moves;
    }

    /** The chance of the others' moves on this deal. It gives up once that is below the cutoff. */
    double likelihood(Sample sample, double cutoff) {
        double chance = 1;
        // The last bid says the most, so it is judged first.
        for (int turn = infoSet.bids().size() - 1; turn >= 0 && chance >= cutoff; turn--) {
            chance *= ofBid(sample, turn);
        }
        if (infoSet.contract() == null || chance < cutoff) {
            return chance;
        }
        chance *= ofDiscard(sample) * ofDefences(sample);
        return chance < cutoff ? chance : chance * ofCards(sample, cutoff / chance);
    }

    private double ofBid(Sample sample, int turn) {
        int seat = setup.seatAt(turn);
        if (seat == infoSet.seat()) {
            return 1;
        }
        Bid bid = infoSet.bids().get(turn);
        long hand = sample.dealt()[seat];
        MoveScores bids = policy.bids(turn, hand);
        double chance = chance(bids, bid.bit(), BID_TEMPERATURE, ODD_BID);
        if (!bid.isPass() && !bid.alone()) {
            double shy = setup.aloneCanGain(seat) ? SHY_OF_GOING_ALONE : 1;
            chance = Math.min(
                    1, chance + shy * bids.chanceOf(bid.withoutPartner().bit(), BID_TEMPERATURE));
        }
        return setup.mayThrowIn(turn, hand) ? KEEPS_A_FARMERS_HAND * chance : chance;
    }

    private double ofDiscard(Sample sample) {
        int dealer = setup.dealer();
        if (!infoSet.pickedUp() || dealer == infoSet.seat()) {
            return 1;
        }
        Contract contract = infoSet.made();
        MoveScores discards = policy.discards(sample.dealt()[dealer], !contract.isMakers(dealer));
        return chance(
                discards,
                Bits.withBowers(sample.discard(), contract.trump()),
                CARD_TEMPERATURE,
                ODD_BID);
    }

    private double ofDefences(Sample sample) {
        Contract contract = infoSet.made();
        double chance = 1;
        for (int seat : infoSet.defenders()) {
            boolean alone = seat == contract.loneDefender();
            if (seat != infoSet.seat() && (alone || setup.aloneCanGain(seat))) {
                Bid answer = alone ? new Bid(contract.trump(), true) : Bid.PASS;
                chance *= chance(
                        policy.defences(sample.hands()[seat], contract.trump()),
                        answer.bit(),
                        BID_TEMPERATURE,
                        ODD_BID);
            }
        }
        return chance;
    }

    private double ofCards(Sample sample, double cutoff) {
        var position = new Position(setup, infoSet.made(), sample.hands());
        double chance = 1;
        for (int i = 0; i < infoSet.plays().size() && chance >= cutoff; i++) {
            long card = Bits.withBowers(
                    infoSet.plays().get(i).card(), infoSet.made().trump());
            if (position.turn() != infoSet.seat() && position.legal() != card) {
                chance *= chance(policy.cards(position), card, CARD_TEMPERATURE, ODD_CARD);
            }
            position.play(card);
        }
        return chance;
    }

    private double chance(MoveScores scores, long chosen, double temperature, double least) {
        moves++;
        return least + (1 - least) * scores.chanceOf(chosen, temperature);
    }
}
