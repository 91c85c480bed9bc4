package parlor.games.hearts;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.api.notation.NotationException;
import parlor.games.hearts.HeartsEvent.HeartsDealt;
import parlor.games.hearts.wire.HeartsHand;
import parlor.games.hearts.wire.HeartsPhase;
import parlor.games.hearts.wire.HeartsTable;
import parlor.games.hearts.wire.Pass;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Match;
import parlor.games.tricks.notation.CardNotation;
import parlor.games.tricks.notation.GameNotation;
import parlor.games.tricks.notation.WrittenHand;
import parlor.games.tricks.wire.SeatMove;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** How Hearts is written down. The passes are in seat order, whoever was quickest. */
final class HeartsNotation extends GameNotation<HeartsDeal> {

    private static final String PASS = "pass";
    private static final String UNSEEN_PASS =
            PASS + (" " + CardNotation.UNSEEN).repeat(HeartsRules.CARDS_PASSED);

    private final Hearts game;

    HeartsNotation(Hearts game) {
        super(game);
        this.game = game;
    }

    @Override
    public Optional<Move> read(String text) {
        return CardNotation.cardsAfter(PASS, text).<Move>map(Pass::new).or(() -> super.read(text));
    }

    @Override
    public String write(Move move) {
        return move instanceof Pass pass
                ? PASS + " " + CardSet.of(pass.cards())
                : super.write(move);
    }

    @Override
    protected Map<String, Object> options(WrittenHand hand) {
        var options = new LinkedHashMap<String, Object>(
                Map.of(HeartsRules.PLAYERS.name(), hand.hands().size()));
        options.putAll(hand.options());
        return options;
    }

    /**
     * All pass at once, so a seat that asks what to pass need not write the passes before its own.
     */
    @Override
    protected WrittenHand completed(WrittenHand hand) {
        if (!hand.moves().isEmpty()
                || hand.passing() == null
                || hand.passing().equals(word(Passing.NONE))) {
            return hand;
        }
        long hidden = hand.hands().stream().takeWhile(Objects::isNull).count();
        return hand.with(hand.hands(), Collections.nCopies((int) hidden, UNSEEN_PASS));
    }

    @Override
    protected Match<HeartsDeal> before(WrittenHand hand, Options options) throws NotationException {
        return game.initial(options, hand.scoresOf(options.number(HeartsRules.PLAYERS)));
    }

    @Override
    protected Dealing dealing(WrittenHand hand, HeartsDeal undealt) throws NotationException {
        HeartsRules rules = undealt.rules();
        List<String> allowed = rules.passes().stream().map(HeartsNotation::word).toList();
        String passing =
                hand.passing() == null && !rules.passing() ? word(Passing.NONE) : hand.passing();
        if (passing == null) {
            throw new NotationException("The field \"passing\" is missing. It is "
                    + String.join(" or ", allowed) + ".");
        }
        if (!allowed.contains(passing)) {
            throw new NotationException("Under these options \"passing\" must be %s, not %s."
                    .formatted(String.join(" or ", allowed), NotationException.excerpt(passing)));
        }
        return new HeartsDealt(
                hand.handsFrom(rules.deck(), rules.players(), rules.cardsEach()),
                rules.passes().get(allowed.indexOf(passing)));
    }

    @Override
    protected WrittenHand written(
            Map<String, Object> options, Record log, @Nullable Record previous) {
        var hand = (HeartsHand) log;
        return new WrittenHand(
                game.spec().id(),
                options,
                null,
                word(hand.passing()),
                hand.hands(),
                null,
                previous instanceof HeartsHand before
                        ? before.scores()
                        : Collections.nCopies(hand.hands().size(), 0),
                null,
                writeAll(
                        hand.bidding().stream()
                                .sorted(Comparator.comparingInt(SeatMove::seat))
                                .toList(),
                        hand.tricks()));
    }

    @Override
    protected WrittenHand opening(Knowledge knowledge) {
        var table = (HeartsTable) knowledge.table();
        int seats = table.seats().size();
        int passed = table.phase() == HeartsPhase.PASSING ? knowledge.seat() : seats;
        var passes = new ArrayList<>(
                Collections.nCopies(table.passing() == Passing.NONE ? 0 : passed, UNSEEN_PASS));
        CardSet dealt = heldOrPlayed(knowledge);
        for (SeenMove seen : knowledge.seen()) {
            if (seen.move() instanceof Pass pass) {
                passes.set(seen.seat(), write(pass));
                CardSet cards = CardSet.of(pass.cards());
                dealt = seen.seat() == knowledge.seat() ? dealt.with(cards) : dealt.without(cards);
            }
        }
        return new WrittenHand(
                game.spec().id(),
                knowledge.options().values(),
                null,
                word(table.passing()),
                onlyOwn(knowledge, seats, dealt),
                null,
                table.scores(),
                null,
                passes);
    }

    private static String word(Passing passing) {
        return passing.name().toLowerCase(Locale.ROOT);
    }
}
