package parlor.games.tricks.bots;

import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.Suit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What an attentive player has worked out when it is their turn to play a card: which cards are
 * still out, who has shown out of a suit, and how the trick stands.
 */
public final class CardSense {
    private final Ranking ranking;
    private final int seat;
    private final List<Integer> players;
    private final CardSet hand;
    private final CardSet legal;
    private final CardSet unseen;
    private final List<PlayedCard> trick;
    private final List<Set<Suit>> voids =
            Seats.each(Seats.MOST, each -> EnumSet.noneOf(Suit.class));

    /**
     * Reads the cards played so far.
     *
     * @param deck the cards in play, less any known to be buried
     * @param players the seats that are not sitting out
     */
    public CardSense(Knowledge knowledge, Ranking ranking, CardSet deck, List<Integer> players) {
        var you = (CardSeatView) knowledge.you();
        this.ranking = ranking;
        this.players = players;
        seat = knowledge.seat();
        hand = CardSet.of(you.hand());
        legal = CardSet.of(
                knowledge.legal().stream().map(move -> ((Play) move).card()).toList());

        var played = new ArrayList<PlayedCard>();
        for (SeenMove seen : knowledge.seen()) {
            if (seen.move() instanceof Play play) {
                played.add(new PlayedCard(seen.seat(), play.card()));
            }
        }
        for (int i = 0; i < played.size(); i++) {
            Suit led = ranking.suitOf(played.get(i - i % players.size()).card());
            if (ranking.suitOf(played.get(i).card()) != led) {
                voids.get(played.get(i).seat()).add(led);
            }
        }
        trick = played.subList(played.size() - played.size() % players.size(), played.size());
        unseen = deck.without(hand)
                .without(CardSet.of(played.stream().map(PlayedCard::card).toList()));
    }

    public Ranking ranking() {
        return ranking;
    }

    public int seat() {
        return seat;
    }

    public int partner() {
        return Seats.partnerOf(seat);
    }

    public CardSet hand() {
        return hand;
    }

    public CardSet legal() {
        return legal;
    }

    public CardSet legalTrumps() {
        return ranking.trumps(legal);
    }

    public CardSet legalPlainCards() {
        return legal.without(legalTrumps());
    }

    /** The cards that other players may still hold. */
    public CardSet unseen() {
        return unseen;
    }

    /** The cards of the unfinished trick. */
    public CardSet trick() {
        return CardSet.of(trick.stream().map(PlayedCard::card).toList());
    }

    /** The other seats that have yet to play to this trick. */
    public List<Integer> stillToPlay() {
        return players.stream().filter(this::playsAfterMe).toList();
    }

    public boolean isLeading() {
        return trick.isEmpty();
    }

    /** Not when leading. */
    public Suit suitLed() {
        return ranking.suitOf(trick.get(0).card());
    }

    /** Not when leading. */
    public boolean canFollowSuit() {
        return !ranking.inSuit(hand, suitLed()).isEmpty();
    }

    /** Not when leading. */
    public PlayedCard winning() {
        return ranking.winnerOf(trick);
    }

    /** The legal cards that would take over the trick; not when leading. */
    public CardSet overtakers() {
        Card best = winning().card();
        return legal.where(card -> ranking.beats(card, best));
    }

    /** Whether another seat has yet to play to this trick. */
    public boolean playsAfterMe(int other) {
        return other != seat
                && players.contains(other)
                && trick.stream().noneMatch(played -> played.seat() == other);
    }

    public List<Integer> opponentsToPlay() {
        return Seats.ofTeam(Seats.otherTeam(Seats.teamOf(seat))).stream()
                .filter(this::playsAfterMe)
                .toList();
    }

    /** The unseen cards, less the suits that this seat has shown out of. */
    public CardSet mayHold(int other) {
        CardSet cards = players.contains(other) ? unseen : CardSet.EMPTY;
        for (Suit suit : voids.get(other)) {
            cards = cards.without(ranking.inSuit(cards, suit));
        }
        return cards;
    }

    public boolean isOutOf(int other, Suit suit) {
        return ranking.inSuit(mayHold(other), suit).isEmpty();
    }

    private boolean mayHoldTrumps(int other) {
        return !ranking.trumps(mayHold(other)).isEmpty();
    }

    /** Whether a seat is known to be out of this plain suit, and may have a trump to put on it. */
    private boolean canRuff(int other, Suit suit) {
        return isOutOf(other, suit) && mayHoldTrumps(other);
    }

    public boolean opponentsCanRuff(Suit suit) {
        return opponentsToPlay().stream().anyMatch(opponent -> canRuff(opponent, suit));
    }

    public boolean opponentsMayHoldTrumps() {
        return opponentsToPlay().stream().anyMatch(this::mayHoldTrumps);
    }

    /** The cards of the same suit that I hold, this one included. */
    public CardSet holding(Card card) {
        return ranking.inSuit(hand, ranking.suitOf(card));
    }

    /** How many unseen cards of its suit are higher. */
    public int unseenAbove(Card card) {
        return unseenInSuitOf(card).where(other -> ranking.beats(other, card)).size();
    }

    /** How many unseen cards of its suit are lower. */
    public int unseenBelow(Card card) {
        return unseenInSuitOf(card).size() - unseenAbove(card);
    }

    /** Whether it is the best card left in its suit. */
    public boolean isMaster(Card card) {
        return unseenAbove(card) == 0;
    }

    /**
     * Whether a card that is leading the trick should hold it against the opponents still to play,
     * supposing that they can follow suit unless they are known not to.
     */
    public boolean shouldHold(Card card) {
        Suit led = isLeading() ? ranking.suitOf(card) : suitLed();
        return opponentsToPlay().stream().allMatch(opponent -> {
            CardSet possible = mayHold(opponent);
            CardSet playable = ranking.inSuit(possible, led).orElse(possible);
            return playable.where(other -> ranking.beats(other, card)).isEmpty();
        });
    }

    public boolean partnerIsWinning() {
        return !isLeading() && winning().seat() == partner();
    }

    public boolean partnerShouldWin() {
        return partnerIsWinning() && shouldHold(winning().card());
    }

    public boolean partnerCanRuff(Card lead) {
        return canRuff(partner(), ranking.suitOf(lead));
    }

    /** The plain cards of suits that no opponent is known to be ruffing. */
    public CardSet leadsSafeFromRuffs() {
        return legalPlainCards().where(card -> !opponentsCanRuff(ranking.suitOf(card)));
    }

    /** Whether my best card in this suit, like a king, has one card left above it. */
    public boolean isInSuitOfSecondBest(Card card) {
        return unseenAbove(among(holding(card)).highest()) == 1;
    }

    /** How long I must follow this card's suit; 0 if I have no trumps, so it does not matter. */
    public int roundsUntilIRuff(Card card) {
        return ranking.trumps(hand).isEmpty() ? 0 : holding(card).size();
    }

    /** Starts to choose one of some cards, of which there must be at least one. */
    public Shortlist among(CardSet cards) {
        return new Shortlist(cards, ranking);
    }

    /** The lowest of these cards that is as good as the highest, given what has been played. */
    public Card cheapestOfTheBest(CardSet cards) {
        return among(cards).withLeast(this::unseenAbove).lowest();
    }

    /** The winner to cash first: the more of its suit is still out, the likelier all can follow. */
    public Card leastLikelyRuffed(CardSet masters) {
        return among(masters).withMost(this::unseenBelow).highest();
    }

    /** The card least likely to take a trick later, from a short suit if that opens a ruff. */
    public Card throwAway() {
        if (canFollowSuit()) {
            return among(legal).lowest();
        }
        return among(legal)
                .avoid(ranking::isTrump)
                .avoid(this::isMaster)
                .avoid(card -> isInSuitOfSecondBest(card) && holding(card).size() <= 2)
                .withLeast(this::roundsUntilIRuff)
                .lowest();
    }

    private CardSet unseenInSuitOf(Card card) {
        return ranking.inSuit(unseen, ranking.suitOf(card));
    }
}
