package parlor.games.spades.bots.expert;

import parlor.games.tricks.wire.Play;
import parlor.protocol.Move;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A card to play. The {@link Policy} plays on from it, and the {@link Endgame} finishes the hand.
 */
final class CardChoices implements Choices {
    private static final int WORK = 24_000;
    private static final int EXACT_TRICKS = 2;

    private static final Comparator<Integer> CHEAPEST_FIRST =
            Comparator.comparing(Bits::isTrump).thenComparing(Bits::rankOf);

    private final InfoSet infoSet;
    private final List<Move> legal;
    private final Policy policy;
    private final Endgame endgame;

    /** By candidate. */
    private final int[] cards;

    CardChoices(InfoSet infoSet, List<Move> legal, Evaluator evaluator, Policy policy) {
        this.infoSet = infoSet;
        this.legal = legal;
        this.policy = policy;
        endgame = new Endgame(evaluator, infoSet.auction);
        // Where it makes no difference, a partner expects a low card, but a high one from a nil.
        boolean onNil = infoSet.auction.hasLiveNil(infoSet.seat, infoSet.position.tally());
        cards = legal.stream()
                .map(this::representative)
                .distinct()
                .sorted(onNil ? Comparator.comparing(this::prior).reversed() : CHEAPEST_FIRST)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    @Override
    public List<Candidate> candidates() {
        return Arrays.stream(cards)
                .mapToObj(card -> new Candidate(equalsOf(card), prior(card)))
                .toList();
    }

    @Override
    public Ending tryOut(int candidate, long[] hands) {
        Position position = infoSet.position.withHands(hands);
        int afterThisTrick = position.tricksLeft() - 1;
        position.play(cards[candidate]);
        policy.playUntil(afterThisTrick, position, infoSet.auction);
        boolean wonThisTrick = position.turn() == infoSet.seat;
        policy.playUntil(EXACT_TRICKS, position, infoSet.auction);
        int tally = endgame.solve(position);
        return new Ending(infoSet.auction, tally, endgame.value(tally), wonThisTrick);
    }

    @Override
    public int workAllowed() {
        return WORK;
    }

    private double prior(int card) {
        return policy.chanceOf(card, infoSet.position, infoSet.auction, 1);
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
        Position position = infoSet.position;
        boolean takesTheLead = position.isLeading()
                || (position.cardsInTrick() == 1
                        && Bits.contains(Bits.above(position.winningCard()), card));
        return takesTheLead && (position.unseen() & Bits.above(card)) == 0;
    }

    private int representative(Move move) {
        return infoSet.position.representative(cardOf(move));
    }

    private int cardOf(Move move) {
        return infoSet.pack.index(((Play) move).card());
    }
}
