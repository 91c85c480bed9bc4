package parlor.games.spades.bots.expert;

import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A card to play. {@link Instinct} plays on from it, and the {@link Endgame} finishes the hand. */
final class CardChoices implements Choices {
    private static final int WORK = 24_000;
    private static final int EXACT_TRICKS = 2;

    private static final Comparator<Integer> CHEAPEST_FIRST =
            Comparator.comparing(Bits::isTrump).thenComparing(Bits::rankOf);

    private final Evidence evidence;
    private final List<Move> legal;
    private final Instinct instinct;
    private final Endgame endgame;

    /** By candidate. */
    private final int[] cards;

    CardChoices(Evidence evidence, List<Move> legal, Stakes stakes, Instinct instinct) {
        this.evidence = evidence;
        this.legal = legal;
        this.instinct = instinct;
        endgame = new Endgame(stakes, evidence.auction);
        // Where it makes no difference, a partner expects a low card, but a high one from a nil.
        boolean onNil = evidence.auction.hasLiveNil(evidence.seat, evidence.position.tally());
        cards = legal.stream()
                .map(this::representative)
                .distinct()
                .sorted(onNil ? Comparator.comparing(this::favour).reversed() : CHEAPEST_FIRST)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    @Override
    public List<Candidate> candidates() {
        return Arrays.stream(cards)
                .mapToObj(card -> new Candidate(equalsOf(card), favour(card)))
                .toList();
    }

    @Override
    public Ending tryOut(int candidate, long[] hands) {
        Position position = evidence.position.withHands(hands);
        int afterThisTrick = position.tricksLeft() - 1;
        position.play(cards[candidate]);
        instinct.playUntil(afterThisTrick, position, evidence.auction);
        boolean wonThisTrick = position.turn() == evidence.seat;
        instinct.playUntil(EXACT_TRICKS, position, evidence.auction);
        int tally = endgame.solve(position);
        return new Ending(evidence.auction, tally, endgame.value(tally), wonThisTrick);
    }

    @Override
    public int workAllowed() {
        return WORK;
    }

    private double favour(int card) {
        return instinct.chanceOf(card, evidence.position, evidence.auction, 1);
    }

    private List<Move> equalsOf(int card) {
        Comparator<Move> lowestFirst = Comparator.comparingInt(this::cardOf);
        return legal.stream()
                .filter(move -> representative(move) == card)
                .sorted(showsPartnerAWinner(card) ? lowestFirst.reversed() : lowestFirst)
                .toList();
    }

    /** From ace and king it is the ace that tells a partner still to play not to ruff. */
    private boolean showsPartnerAWinner(int card) {
        Position position = evidence.position;
        boolean takesTheLead = position.isLeading()
                || (position.cardsInTrick() == 1
                        && Bits.contains(Bits.above(position.winningCard()), card));
        return takesTheLead && (position.unseen() & Bits.above(card)) == 0;
    }

    private int representative(Move move) {
        return evidence.position.representative(cardOf(move));
    }

    private int cardOf(Move move) {
        return evidence.pack.index(((Play) move).card());
    }
}
