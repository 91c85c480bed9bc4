package parlor.games.euchre;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.notation.NotationException;
import parlor.games.euchre.EuchreEvent.EuchreDealt;
import parlor.games.euchre.wire.EuchreHand;
import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Discard;
import parlor.games.euchre.wire.EuchreMove.FarmersHand;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.euchre.wire.EuchreTable;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.games.tricks.Suits;
import parlor.games.tricks.notation.CardNotation;
import parlor.games.tricks.notation.GameNotation;
import parlor.games.tricks.notation.WrittenHand;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Map;

/** How Euchre is written down. */
final class EuchreNotation extends GameNotation<EuchreDeal> {
    private final Euchre game;

    EuchreNotation(Euchre game) {
        super(game);
        this.game = game;
        spell(new Pass(), "pass");
        spell(new Order(false), "order", "order up", "pick up");
        spell(new Order(true), "order alone", "order up alone", "pick up alone");
        for (Suit suit : Suits.ALL) {
            String call = "call " + CardNotation.letter(suit);
            String callByName = "call " + Suits.name(suit);
            spell(new Call(suit, false), call, callByName);
            spell(new Call(suit, true), call + " alone", callByName + " alone");
        }
        for (Card card : CardSet.ALL) {
            String discard = "discard " + card.code();
            spell(new Discard(card), discard, discard.replace("T", "10"));
        }
        spell(new FarmersHand(), "farmer");
        spell(new Defend(false), "defend");
        spell(new Defend(true), "defend alone");
    }

    @Override
    protected Match<EuchreDeal> before(WrittenHand hand, Options options) throws NotationException {
        return game.initial(options, hand.scoresOf(Seats.TEAMS.size()));
    }

    @Override
    protected Dealing dealing(WrittenHand hand, EuchreDeal undealt) throws NotationException {
        Card upcard = hand.upcard();
        if (upcard == null) {
            throw new NotationException("The field \"upcard\" is missing.");
        }
        return new EuchreDealt(
                hand.dealerAmong(Seats.COUNT),
                hand.handsFrom(undealt.deck(), Seats.COUNT, EuchreRules.TRICKS),
                upcard);
    }

    @Override
    protected WrittenHand written(
            Map<String, Object> options, Record log, @Nullable Record previous) {
        var hand = (EuchreHand) log;
        return new WrittenHand(
                game.spec().id(),
                options,
                hand.dealer(),
                null,
                hand.hands(),
                hand.upcard(),
                previous instanceof EuchreHand before ? before.scores() : WrittenHand.NONE_EACH,
                WrittenHand.NONE_EACH,
                writeAll(hand.bidding(), hand.tricks()));
    }

    @Override
    protected WrittenHand opening(Knowledge knowledge) {
        var table = (EuchreTable) knowledge.table();
        var bidding = new ArrayList<>(writeBidding(knowledge));
        CardSet dealt = heldOrPlayed(knowledge).without(table.upcard());
        for (int i = 0; i < knowledge.seen().size(); i++) {
            Move move = knowledge.seen().get(i).move();
            if (move instanceof Discard own && own.card() != table.upcard()) {
                dealt = dealt.with(own.card());
            } else if (move instanceof Order && knowledge.seat() != table.dealer()) {
                bidding.add(i + 1, "discard " + CardNotation.UNSEEN);
            }
        }
        return new WrittenHand(
                game.spec().id(),
                knowledge.options().values(),
                table.dealer(),
                null,
                onlyOwn(knowledge, Seats.COUNT, dealt),
                table.upcard(),
                table.scores(),
                null,
                bidding);
    }
}
