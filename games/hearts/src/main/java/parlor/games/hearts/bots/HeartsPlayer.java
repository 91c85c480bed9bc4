package parlor.games.hearts.bots;

import parlor.games.hearts.HeartsRules;
import parlor.games.hearts.wire.HeartsSeat;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.bots.CardSense;
import parlor.games.tricks.bots.Shortlist;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Chooses a card: it ducks as high as it can, sheds danger when it is free to, draws out the queen,
 * and takes a trick to stop a moon.
 */
record HeartsPlayer(CardSense sense, HeartsRules rules, List<HeartsSeat> seats) {

    /** One seat with all the points so far, and this many, may be shooting the moon. */
    private static final int MOON_ALARM = 17;

    /** With so many hearts it is a threat even without the queen. */
    private static final int HEARTS_ALARM = 7;

    Card choose() {
        if (sense.isLeading()) {
            return lead();
        }
        return sense.canFollowSuit() ? follow() : discard();
    }

    private Card lead() {
        Shortlist cards = sense.among(sense.legal()).avoid(this::risksTheQueen);
        if (shooter().isPresent() && !sense.legal().where(this::isTopHeart).isEmpty()) {
            return cards.prefer(this::isTopHeart).highest();
        }
        if (queenIsOut() && sense.hand().where(this::risksTheQueen).isEmpty()) {
            cards = cards.prefer(card -> card.suit() == Suit.SPADES && sense.unseenAbove(card) > 0);
        }
        return cards.prefer(card -> isJack(card) && sense.isMaster(card))
                .avoid(card -> sense.unseenAbove(card) == 0)
                .avoid(card ->
                        card.suit() == Suit.SPADES && sense.hand().contains(HeartsRules.QUEEN))
                .avoid(this::isJack)
                .withLeast(this::riskOfLeading)
                .lowest();
    }

    /** A lead holds the trick more often the more cards lie under it and the fewer seats follow. */
    private double riskOfLeading(Card card) {
        long voids = sense.stillToPlay().stream()
                .filter(seat -> sense.isOutOf(seat, card.suit()))
                .count();
        double under =
                sense.unseenBelow(card) / (sense.unseenBelow(card) + sense.unseenAbove(card) + 0.1);
        return under * (1 + voids) + sense.holding(card).size() / 20.0;
    }

    private Card follow() {
        CardSet winners = sense.overtakers();
        CardSet losers = sense.legal().without(winners);
        CardSet safeWinners = winners.without(HeartsRules.QUEEN);
        boolean last = sense.stillToPlay().isEmpty();
        int points = rules.points(sense.trick());
        if (losers.contains(HeartsRules.QUEEN) && !feedsTheShooter()) {
            return HeartsRules.QUEEN;
        }
        boolean stopsMoon = feedsTheShooter() && (points > 0 || sense.suitLed() == Suit.HEARTS);
        boolean free = points <= 0 && (last || (isSafeRound() && sense.suitLed() != Suit.HEARTS));
        if (!safeWinners.isEmpty() && (stopsMoon || free)) {
            Shortlist cards = sense.among(safeWinners)
                    .prefer(card -> isJack(card) && (last || sense.isMaster(card)));
            if (last || !safeWinners.where(card -> !risksTheQueen(card)).isEmpty()) {
                return cards.avoid(card -> !last
                                && (risksTheQueen(card) || (isJack(card) && !sense.isMaster(card))))
                        .highest();
            }
        }
        if (!losers.isEmpty()) {
            return sense.among(losers).avoid(this::isJack).highest();
        }
        Shortlist cards = sense.among(safeWinners.orElse(winners));
        return last ? cards.highest() : cards.lowest();
    }

    private Card discard() {
        Shortlist cards = sense.among(sense.legal()).avoid(this::isJack);
        if (shooter().isPresent()) {
            // A high heart is kept to stop the moon with.
            cards = feedsTheShooter()
                    ? cards.avoid(HeartsRules.PENALTIES::contains)
                    : cards.prefer(HeartsRules.HEARTS::contains);
        }
        return cards.prefer(card -> card == HeartsRules.QUEEN)
                .prefer(this::risksTheQueen)
                .withMost(card ->
                        sense.unseenBelow(card) * (HeartsRules.HEARTS.contains(card) ? 1.5 : 1)
                                - 1.5 * guards(card))
                .highest();
    }

    private int guards(Card card) {
        return sense.holding(card)
                .where(other -> sense.ranking().beats(card, other)
                        && sense.unseenBelow(other) < seats.size())
                .size();
    }

    /** Whether everyone left should follow suit, or can do no harm if they do not. */
    private boolean isSafeRound() {
        Suit led = sense.suitLed();
        boolean firstTrick = seats.stream().allMatch(seat -> seat.tricks() == 0);
        int out = sense.ranking().inSuit(sense.unseen(), led).size();
        return (firstTrick && !rules.pointsOnFirstTrick())
                || (out >= 2 * seats.size() - 1
                        && sense.stillToPlay().stream()
                                .noneMatch(seat -> sense.isOutOf(seat, led)));
    }

    private Optional<Integer> shooter() {
        List<Integer> takers = IntStream.range(0, seats.size())
                .filter(seat -> !penalties(seat).isEmpty())
                .boxed()
                .toList();
        return takers.stream()
                .filter(seat -> takers.size() == 1 && seat != sense.seat())
                .filter(seat -> rules.points(penalties(seat)) >= MOON_ALARM
                        || penalties(seat).size() >= HEARTS_ALARM)
                .findFirst();
    }

    private boolean feedsTheShooter() {
        return shooter()
                .filter(seat -> sense.winning().seat() == seat || sense.playsAfterMe(seat))
                .isPresent();
    }

    private CardSet penalties(int seat) {
        return CardSet.of(seats.get(seat).taken()).within(HeartsRules.PENALTIES);
    }

    private boolean queenIsOut() {
        return sense.unseen().contains(HeartsRules.QUEEN);
    }

    private boolean risksTheQueen(Card card) {
        return card == HeartsRules.QUEEN
                || (queenIsOut() && sense.ranking().beats(card, HeartsRules.QUEEN));
    }

    private boolean isTopHeart(Card card) {
        return HeartsRules.HEARTS.contains(card) && sense.isMaster(card);
    }

    private boolean isJack(Card card) {
        return rules.jackOfDiamonds() && card == HeartsRules.JACK;
    }
}
