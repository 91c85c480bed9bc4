package parlor.games.hearts.bots.expert;

import static java.util.Objects.requireNonNullElse;

import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.hearts.HeartsRules;
import parlor.games.hearts.wire.HeartsTable;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.policy.History;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Dealer;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Makes up hands that agree with all that a seat knows. It deals the hands as they were after the
 * pass, and works back from them only far enough to weigh the one pass that the seat has seen.
 */
final class Guesses implements Function<RandomGenerator, History<HeartsPosition>> {

    private final HeartsRules rules;
    private final long deck;
    private final Passing passing;
    private final int seat;
    private final int giver;
    private final long[] moves;
    private final Dealer dealer;

    /** By seat, the cards known to have been there at the first lead, or else at the deal. */
    private final long[] known;

    private final long received;
    private final long given;

    Guesses(Knowledge knowledge) {
        var table = (HeartsTable) knowledge.table();
        var you = (CardSeatView) knowledge.you();
        rules = HeartsRules.of(knowledge.options());
        deck = Bits.of(rules.deck());
        passing = table.passing();
        seat = knowledge.seat();
        int seats = rules.players();
        giver = passing.giver(seat, seats);
        received = Bits.of(requireNonNullElse(you.received(), List.of()));
        known = new long[seats];
        given = Bits.of(requireNonNullElse(you.passed(), List.of()));
        known[passing.receiver(seat, seats)] = given;
        known[seat] = Bits.of(you.hand());
        var made = new ArrayList<Long>(received == 0 ? List.of() : List.of(received));
        for (SeenMove seen : knowledge.seen()) {
            if (seen.move() instanceof Play play) {
                known[seen.seat()] |= Bits.of(Bits.index(play.card()));
                made.add(Bits.of(Bits.index(play.card())));
            }
        }
        moves = made.stream().mapToLong(Long::longValue).toArray();
        dealer = new Dealer(
                Arrays.stream(known).reduce(deck, (rest, cards) -> rest & ~cards),
                Arrays.stream(known)
                        .mapToInt(cards -> rules.cardsEach() - Bits.count(cards))
                        .toArray(),
                barred());
    }

    @Override
    public History<HeartsPosition> apply(RandomGenerator random) {
        long[] hands = dealer.deal(random);
        for (int each = 0; each < hands.length; each++) {
            hands[each] |= known[each];
        }
        var passed = new long[hands.length];
        if (received != 0) {
            // Only the giver's pass is replayed, so which cards the others were passed is no
            // matter.
            for (int each = 0; each < hands.length; each++) {
                int from = passing.giver(each, hands.length);
                if (each == seat || from == seat) {
                    passed[from] = each == seat ? received : given;
                } else {
                    passed[from] = each == giver
                            ? likelyPassed(hands[each], random)
                            : anyThree(hands[each]);
                }
                hands[each] &= ~passed[from];
            }
            hands[giver] |= received;
            passed[giver] = 0;
        }
        return new History<>(new HeartsPosition(rules, deck, passing, hands, passed, seat), moves);
    }

    private long[] barred() {
        var barred = new long[known.length];
        var position = new HeartsPosition(
                rules, deck, Passing.NONE, known.clone(), new long[known.length], seat);
        for (int i = received == 0 ? 0 : 1; i < moves.length; i++) {
            barred[position.turn()] |= position.ruledOutBy(Bits.lowest(moves[i]));
            position.play(Bits.lowest(moves[i]));
        }
        Arrays.setAll(barred, each -> barred[each] | position.shownOutOf(each));
        return barred;
    }

    /** Three cards, each the highest of three drawn at random, as people pass high ones. */
    private static long likelyPassed(long hand, RandomGenerator random) {
        long passed = 0;
        while (Bits.count(passed) < HeartsRules.CARDS_PASSED) {
            int best = anyOf(hand & ~passed, random);
            for (int draws = 1; draws < HeartsRules.CARDS_PASSED; draws++) {
                int card = anyOf(hand & ~passed, random);
                best = Bits.rankOf(card) > Bits.rankOf(best) ? card : best;
            }
            passed |= Bits.of(best);
        }
        return passed;
    }

    private static int anyOf(long cards, RandomGenerator random) {
        long rest = cards;
        for (int skipped = random.nextInt(Bits.count(cards)); skipped > 0; skipped--) {
            rest = Bits.withoutLowest(rest);
        }
        return Bits.lowest(rest);
    }

    private static long anyThree(long hand) {
        return hand & ~Bits.withoutLowest(Bits.withoutLowest(Bits.withoutLowest(hand)));
    }
}
