package parlor.games.euchre.bots;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.EuchreScoring;
import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreMove.FarmersHand;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.Seats;
import parlor.games.tricks.bots.BeginnerSense;
import parlor.games.tricks.bots.Shortlist;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.Rank;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.Move;

import java.util.random.RandomGenerator;

/**
 * Plays Euchre as someone who has just learned it. It makes trump only with three trumps and a
 * bower among them, or with four, and forgets who gets the upcard. It cashes its winners at once,
 * even into the maker's trumps, and never leads a small trump to draw the others.
 */
public final class GentleEuchreBot implements Bot {
    /** Each trump counts for two and each bower for one more, so this is three with a bower. */
    private static final int STRENGTH_TO_BID = 7;

    /** Four trumps with both bowers, or all five. */
    private static final int STRENGTH_TO_GO_ALONE = 10;

    @Override
    public Move choose(Knowledge knowledge, RandomGenerator random) {
        var table = (EuchreTable) knowledge.table();
        CardSet hand = CardSet.of(((CardSeatView) knowledge.you()).hand());
        return switch (table.phase()) {
            case ORDERING -> order(knowledge, table, hand);
            case CALLING -> call(knowledge, table, hand);
            case DISCARDING -> new Discard(discard(hand, table.upcard().suit()));
            case DEFENDING -> new Defend(false);
            case PLAYING, OVER -> new Play(card(knowledge, table));
        };
    }

    private static Move order(Knowledge knowledge, EuchreTable table, CardSet hand) {
        if (knowledge.legal().contains(new FarmersHand())) {
            return new FarmersHand();
        }
        Card upcard = table.upcard();
        int strength = strength(
                knowledge.seat() == table.dealer() ? hand.with(upcard) : hand, upcard.suit());
        var order = new Order(daresToGoAlone(knowledge, table, strength));
        return strength >= STRENGTH_TO_BID && knowledge.legal().contains(order)
                ? order
                : new Pass();
    }

    private static Move call(Knowledge knowledge, EuchreTable table, CardSet hand) {
        Suit best = knowledge.legal(Call.class).stream()
                .map(Call::suit)
                .max(comparingInt(suit -> strength(hand, suit)))
                .orElseThrow();
        int strength = strength(hand, best);
        return strength < STRENGTH_TO_BID && knowledge.legal().contains(new Pass())
                ? new Pass()
                : new Call(best, daresToGoAlone(knowledge, table, strength));
    }

    private static int strength(CardSet hand, Suit trump) {
        CardSet trumps = EuchreRules.ranking(trump).trumps(hand);
        return 2 * trumps.size()
                + trumps.where(card -> card.rank() == Rank.JACK).size();
    }

    /** Even a beginner keeps their partner when two points would win the game. */
    private static boolean daresToGoAlone(Knowledge knowledge, EuchreTable table, int strength) {
        int pointsToWin = EuchreRules.of(knowledge.options()).target()
                - table.scores().get(Seats.teamOf(knowledge.seat()));
        return strength >= STRENGTH_TO_GO_ALONE && pointsToWin > EuchreScoring.MARCH;
    }

    /** The lowest card, even where another would make a void. */
    private static Card discard(CardSet six, Suit trump) {
        return new Shortlist(six, EuchreRules.ranking(trump)).lowest();
    }

    private static Card card(Knowledge knowledge, EuchreTable table) {
        Ranking ranking = EuchreRules.ranking(requireNonNull(table.trump()));
        var sense = BeginnerSense.of(
                knowledge, ranking, EuchreRules.of(knowledge.options()).deck(), table.trick());
        if (sense.isLeading()) {
            return sense.among(sense.legal())
                    .prefer(sense::looksLikeAWinner)
                    .avoid(ranking::isTrump)
                    .highest();
        } else if (sense.isWinning(Seats.partnerOf(knowledge.seat()))) {
            return sense.throwAway();
        }
        long players = table.seats().stream().filter(seat -> !seat.sittingOut()).count();
        return sense.grab(table.trick().size() == players - 1);
    }
}
