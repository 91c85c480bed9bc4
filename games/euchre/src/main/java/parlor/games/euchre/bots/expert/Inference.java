package parlor.games.euchre.bots.expert;

/**
 * Judges how well a deal explains what the other seats have done. People are not {@link Instinct},
 * so it expects them to waver over close choices and now and then to do anything at all: no move,
 * however odd, rules a deal out.
 */
final class Inference {
    // In hundredths of a point: see Appeal.chanceOf.
    private static final double BID_WOBBLE = 16;
    private static final double CARD_WOBBLE = 7;

    // The least chance of any move.
    private static final double ODD_BID = 0.003;
    private static final double ODD_CARD = 0.02;

    private static final double KEEPS_A_FARMERS_HAND = 0.2;

    /** How often people take their partner along with a hand that could go alone. */
    private static final double SHY_OF_GOING_ALONE = 0.4;

    private final Evidence evidence;
    private final Setting setting;
    private final Instinct instinct;
    private long moves;

    Inference(Evidence evidence, Instinct instinct) {
        this.evidence = evidence;
        this.instinct = instinct;
        setting = evidence.setting();
    }

    /** How many moves it has judged in all. */
    long moves() {
        return moves;
    }

    /** The chance of the others' moves on this deal. It gives up once that is below the cutoff. */
    double likelihood(Sample sample, double cutoff) {
        double chance = 1;
        // The last bid says the most, so it is judged first.
        for (int turn = evidence.bids().size() - 1; turn >= 0 && chance >= cutoff; turn--) {
            chance *= ofBid(sample, turn);
        }
        if (evidence.contract() == null || chance < cutoff) {
            return chance;
        }
        chance *= ofDiscard(sample) * ofDefences(sample);
        return chance < cutoff ? chance : chance * ofCards(sample, cutoff / chance);
    }

    private double ofBid(Sample sample, int turn) {
        int seat = setting.seatAt(turn);
        if (seat == evidence.seat()) {
            return 1;
        }
        Bid bid = evidence.bids().get(turn);
        long hand = sample.dealt()[seat];
        Appeal bids = instinct.bids(turn, hand);
        double chance = chance(bids, bid.bit(), BID_WOBBLE, ODD_BID);
        if (!bid.isPass() && !bid.alone()) {
            double shy = setting.aloneCanGain(seat) ? SHY_OF_GOING_ALONE : 1;
            chance = Math.min(
                    1, chance + shy * bids.chanceOf(bid.withoutPartner().bit(), BID_WOBBLE));
        }
        return setting.mayThrowIn(turn, hand) ? KEEPS_A_FARMERS_HAND * chance : chance;
    }

    private double ofDiscard(Sample sample) {
        int dealer = setting.dealer();
        if (!evidence.pickedUp() || dealer == evidence.seat()) {
            return 1;
        }
        Contract contract = evidence.made();
        Appeal discards = instinct.discards(sample.dealt()[dealer], !contract.isMakers(dealer));
        return chance(
                discards,
                Bits.withBowers(sample.discard(), contract.trump()),
                CARD_WOBBLE,
                ODD_BID);
    }

    private double ofDefences(Sample sample) {
        Contract contract = evidence.made();
        double chance = 1;
        for (int seat : evidence.defenders()) {
            boolean alone = seat == contract.loneDefender();
            if (seat != evidence.seat() && (alone || setting.aloneCanGain(seat))) {
                Bid answer = alone ? new Bid(contract.trump(), true) : Bid.PASS;
                chance *= chance(
                        instinct.defences(sample.hands()[seat], contract.trump()),
                        answer.bit(),
                        BID_WOBBLE,
                        ODD_BID);
            }
        }
        return chance;
    }

    private double ofCards(Sample sample, double cutoff) {
        var position = new Position(setting, evidence.made(), sample.hands());
        double chance = 1;
        for (int i = 0; i < evidence.plays().size() && chance >= cutoff; i++) {
            long card = Bits.withBowers(
                    evidence.plays().get(i).card(), evidence.made().trump());
            if (position.turn() != evidence.seat() && position.legal() != card) {
                chance *= chance(instinct.cards(position), card, CARD_WOBBLE, ODD_CARD);
            }
            position.play(card);
        }
        return chance;
    }

    private double chance(Appeal appeal, long chosen, double wobble, double least) {
        moves++;
        return least + (1 - least) * appeal.chanceOf(chosen, wobble);
    }
}
