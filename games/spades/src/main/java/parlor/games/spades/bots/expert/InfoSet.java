package parlor.games.spades.bots.expert;

import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.spades.SpadesRules;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** One seat's information set: its {@link Knowledge}, in the terms of the search. */
final class InfoSet {
    final SpadesRules rules;
    final Deck pack;
    final int seat;
    final int dealer;
    final Auction auction;

    /** The bids made with the cards in view by the other seats. */
    final List<HeardBid> bids = new ArrayList<>();

    /** The cards played by the other seats. */
    final List<SeenCard> cards = new ArrayList<>();

    /** The play so far, in which only this seat holds any cards. */
    final Position position;

    private final SpadesTable table;

    /** By seat, the cards known to have been dealt to it. */
    private final long[] placed = new long[Seats.COUNT];

    /** A bid, and those that its maker had heard. */
    record HeardBid(int seat, int bid, Auction before) {}

    /** A card, and the play before it. */
    record SeenCard(int card, Position before) {}

    InfoSet(Knowledge knowledge) {
        var you = (CardSeatView) knowledge.you();
        table = (SpadesTable) knowledge.table();
        rules = SpadesRules.of(knowledge.options());
        pack = new Deck(rules);
        seat = knowledge.seat();
        dealer = table.dealer();
        placed[seat] = pack.bits(you.hand());
        position = new Position(pack.all(), placed, Seats.leftOf(dealer));

        var heard = new Auction(rules);
        for (SeenMove seen : knowledge.seen()) {
            if (seen.move() instanceof BlindNil answer && answer.accept()) {
                heard = heard.withBlindNil(seen.seat());
            } else if (seen.move() instanceof Bid bid) {
                if (seen.seat() != seat) {
                    bids.add(new HeardBid(seen.seat(), bid.tricks(), heard));
                }
                heard = heard.with(seen.seat(), bid.tricks());
            } else if (seen.move() instanceof Play play) {
                see(seen.seat(), pack.index(play.card()));
            }
        }
        auction = heard;
    }

    /** This seat's cards as dealt; none before it has looked. */
    long hand() {
        return placed[seat];
    }

    Evaluator evaluator() {
        return new Evaluator(rules, table.scores(), table.bags(), Seats.teamOf(seat));
    }

    /**
     * Makes up whole deals, as they were before the first lead, that agree with all that is known.
     */
    Supplier<long[]> deals(RandomGenerator random) {
        long unseen = pack.all() & ~Arrays.stream(placed).reduce(0, (all, some) -> all | some);
        var room = new int[Seats.COUNT];
        var barred = new long[Seats.COUNT];
        for (int other : List.of(Seats.leftOf(seat), Seats.partnerOf(seat), Seats.rightOf(seat))) {
            room[other] = table.seats().get(other).cards();
            for (int suit = 0; suit < Bits.SUITS; suit++) {
                barred[other] |= position.hasShownOut(other, suit) ? Bits.suit(suit) : 0;
            }
        }
        // The rest are this seat's own if it has yet to look, or else were never dealt.
        room[seat] = Bits.count(unseen) - Arrays.stream(room).sum();
        var shuffler = new Dealer(unseen, room, barred);
        return () -> {
            long[] hands = shuffler.deal(random);
            for (int each = 0; each < Seats.COUNT; each++) {
                hands[each] = each == seat && placed[seat] != 0
                        ? placed[seat]
                        : hands[each] | placed[each];
            }
            return hands;
        };
    }

    private void see(int player, int card) {
        if (player != seat) {
            cards.add(new SeenCard(card, position.copy()));
        }
        placed[player] |= Bits.of(card);
        position.play(card);
    }
}
