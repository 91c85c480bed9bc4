package parlor.games.spades.bots.expert;

import parlor.games.spades.SpadesRules;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.Features;
import parlor.games.tricks.policy.Position;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

/** A hand of Spades for the search. A bid's number is its tricks. */
final class SpadesPosition extends Position<SpadesPosition> {

    static final long TRUMPS = Bits.suit(TRUMP_SUIT);

    private static final int BLIND_NIL = SpadesRules.TRICKS + 1;
    private static final int LOOK = BLIND_NIL + 1;
    private static final int USUAL_BID = 3;

    final Stakes stakes;
    final Deck deck;
    final int dealer;

    /** These two are packed as in an {@link Ending}. */
    int bids = (1 << (Seats.COUNT * Ending.SEAT_WIDTH)) - 1;

    int blind;

    /** A bit for each seat whose nil still holds. */
    int nils;

    /** By team, the tricks still needed; negative once it has overtricks. */
    private int firstNeeds;

    private int secondNeeds;

    /** The rank of each seat's latest card in each suit, plus one, at four bits each. */
    private long latest;

    /** A bit for each seat that has yet to answer about blind nil. */
    private int faceDown;

    SpadesPosition(Stakes stakes, Deck deck, long[] hands, int dealer) {
        super(deck.all(), hands, SpadesRules.TRICKS, dealer);
        this.stakes = stakes;
        this.deck = deck;
        this.dealer = dealer;
        trumps = TRUMPS;
        for (int seat = 0; seat < Seats.COUNT; seat++) {
            int team = Seats.teamOf(seat);
            faceDown |= stakes.rules.offersBlindNil(
                            stakes.score(Seats.otherTeam(team)) - stakes.score(team))
                    ? 1 << seat
                    : 0;
        }
        askNext();
    }

    private SpadesPosition(SpadesPosition other) {
        super(other);
        stakes = other.stakes;
        deck = other.deck;
        dealer = other.dealer;
        bids = other.bids;
        blind = other.blind;
        nils = other.nils;
        firstNeeds = other.firstNeeds;
        secondNeeds = other.secondNeeds;
        latest = other.latest;
        faceDown = other.faceDown;
    }

    @Override
    public SpadesPosition copy() {
        return new SpadesPosition(this);
    }

    @Override
    public long numbers(Move move) {
        if (move instanceof BlindNil answer) {
            return Bits.of(answer.accept() ? BLIND_NIL : LOOK);
        }
        return Bits.of(move instanceof Bid bid ? bid.tricks() : deck.index(((Play) move).card()));
    }

    @Override
    public long legal() {
        if (bidding) {
            return faceDown != 0
                    ? Bits.of(BLIND_NIL) | Bits.of(LOOK)
                    : Bits.of(SpadesRules.TRICKS + 1) - Bits.of(lowestBid(turn));
        }
        return isLeading() ? within(hands[turn], isBroken() ? -1 : ~TRUMPS) : following();
    }

    /** Imagined players never bid blind, and consider only bids near a rough count. */
    @Override
    public long options() {
        if (!bidding) {
            return distinct(legal());
        }
        if (faceDown != 0) {
            return Bits.of(LOOK);
        }
        int count = roughCount();
        long near = Bits.of(count + 4) - Bits.of(Math.max(0, count - 2));
        long legal = legal();
        return (legal & (near | (count <= USUAL_BID + 1 ? 1 : 0)))
                | ((legal & near) == 0 ? Long.lowestOneBit(legal) : 0);
    }

    @Override
    public int boldness(int move) {
        return bidding && move != SpadesRules.NIL ? move - USUAL_BID : 0;
    }

    @Override
    public void play(int move) {
        if (bidding) {
            bid(move);
            return;
        }
        int suit = Bits.suitOf(move);
        if (suit == TRUMP_SUIT && isLeading() && !isBroken()) {
            for (int plain = 0; plain < TRUMP_SUIT; plain++) {
                showOut(turn, plain);
            }
        }
        int at = (turn * Bits.SUITS + suit) * 4;
        latest = (latest & ~(15L << at)) | ((long) Math.min(15, Bits.rankOf(move) + 1) << at);
        if (playCard(move) != 0) {
            nils &= ~(1 << winningSeat);
            addNeeds(winningSeat, tricksCount(winningSeat) ? -1 : 0);
        }
    }

    @Override
    public void describe(Features features) {
        if (bidding) {
            BidFeatures.describe(this, features);
        } else {
            CardFeatures.describe(this, features);
        }
    }

    @Override
    public void describe(int move, Features features) {
        if (bidding) {
            BidFeatures.describe(this, move, features);
        } else {
            CardFeatures.describe(this, move, features);
        }
    }

    @Override
    public double unit() {
        return bidding ? 8 : nils != 0 ? 4 : 2.5;
    }

    @Override
    public double value(int seat) {
        return stakes.value(Seats.teamOf(seat), ending(false));
    }

    Ending ending(boolean wonThisTrick) {
        int tricks = 0;
        for (int seat = 0; seat < Seats.COUNT; seat++) {
            tricks |= tricksWonBy(seat) << (seat * Ending.SEAT_WIDTH);
        }
        return new Ending(stakes.rules.failedNilHelps(), bids, blind, tricks, wonThisTrick);
    }

    /** {@link Ending#NO_BID} until the seat has bid. */
    int bidOf(int seat) {
        return Ending.of(bids, seat);
    }

    boolean holdsNil(int seat) {
        return (nils & (1 << seat)) != 0;
    }

    int needs(int team) {
        return team == 0 ? firstNeeds : secondNeeds;
    }

    boolean tricksCount(int seat) {
        return bidOf(seat) != SpadesRules.NIL || stakes.rules.failedNilHelps();
    }

    /** The card that a seat last played in a suit, or -1. */
    int latest(int seat, int suit) {
        int rank = (int) (latest >>> ((seat * Bits.SUITS + suit) * 4)) & 15;
        return rank == 0 ? -1 : suit * Bits.SUIT_WIDTH + rank - 1;
    }

    private boolean isBroken() {
        return (deck.all() & ~live & TRUMPS) != 0;
    }

    /** Aces, kings and long trumps. */
    int roughCount() {
        long honours = deck.all() & ~(deck.all() >>> 2 & deck.all() >>> 1);
        return Bits.count(hands[turn] & honours)
                + Math.max(0, Bits.count(hands[turn] & TRUMPS) - USUAL_BID);
    }

    private int lowestBid(int seat) {
        return Math.max(SpadesRules.NIL, stakes.rules.minimumBid() - bidOf(Seats.partnerOf(seat)));
    }

    private void bid(int move) {
        faceDown &= ~(1 << turn);
        if (move != LOOK) {
            int tricks = move == BLIND_NIL ? SpadesRules.NIL : move;
            bids -= (Ending.NO_BID - tricks) << (turn * Ending.SEAT_WIDTH);
            blind |= move == BLIND_NIL ? 1 << turn : 0;
            nils |= tricks == SpadesRules.NIL ? 1 << turn : 0;
            addNeeds(turn, tricks);
        }
        askNext();
    }

    private void addNeeds(int seat, int tricks) {
        if (Seats.teamOf(seat) == 0) {
            firstNeeds += tricks;
        } else {
            secondNeeds += tricks;
        }
    }

    private void askNext() {
        for (int place = 1; place <= Seats.COUNT && faceDown != 0; place++) {
            turn = (dealer + place) % Seats.COUNT;
            if ((faceDown & (1 << turn)) != 0 && lowestBid(turn) == SpadesRules.NIL) {
                return;
            }
        }
        faceDown = 0;
        for (int place = 1; place <= Seats.COUNT; place++) {
            turn = (dealer + place) % Seats.COUNT;
            if (bidOf(turn) == Ending.NO_BID) {
                return;
            }
        }
        bidding = false;
        turn = Seats.leftOf(dealer);
    }
}
