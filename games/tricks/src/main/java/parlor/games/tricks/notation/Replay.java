package parlor.games.tricks.notation;

import static parlor.games.api.notation.NotationException.excerpt;

import parlor.games.api.BadOptionException;
import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Decision.Accepted;
import parlor.games.api.Decision.Refused;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A written hand with nothing hidden, played on its game's engine as far as its moves go.
 *
 * @param <D> the game's state for one hand
 */
final class Replay<D extends Deal<D>> implements Notation.Position {

    private static final int MOST_LISTED = 20;

    private final GameNotation<D> notation;
    private final CardGame<D> game;
    private final Options options;
    private final List<Integer> scoresBefore;

    /** The match before each move that has been made. */
    private final List<Match<D>> earlier = new ArrayList<>();

    /** Chance only deals the hand after this one, which is never looked at. */
    private final Context context = new Context(0, new SplittableRandom(0));

    private Match<D> match;

    Replay(GameNotation<D> notation, WrittenHand hand) throws NotationException {
        this.notation = notation;
        game = notation.game();
        options = optionsOf(notation, hand);
        match = notation.before(hand, options);
        scoresBefore = match.deal().scores();
        apply(game.startWith(match, notation.dealing(hand, match.deal()), context.random()));
        for (String move : hand.moves()) {
            play(move);
        }
    }

    static Options optionsOf(GameNotation<?> notation, WrittenHand hand) throws NotationException {
        try {
            return Options.of(notation.game().spec(), notation.options(hand));
        } catch (BadOptionException bad) {
            throw new NotationException(bad.getMessage());
        }
    }

    Match<D> match() {
        return match;
    }

    private boolean isFinished() {
        return !match.finished().isEmpty();
    }

    @Override
    public Knowledge knowledge() throws NotationException {
        if (isFinished()) {
            throw new NotationException("The hand is over, so nobody is to move.");
        }
        return Knowledge.of(game, options, match, match.turn());
    }

    @Override
    public Verdict verdict() throws NotationException {
        if (!isFinished()) {
            throw new NotationException("The hand is unfinished: move %d is missing. %s"
                    .formatted(earlier.size() + 1, choices()));
        }
        D scored = match.finished().get(0);
        return new Verdict(
                earlier.stream().map(this::legalIn).toList(),
                Seats.each(scored.seats(), scored.play()::tricksWonBy),
                Seats.each(
                        scoresBefore.size(),
                        side -> scored.scores().get(side) - scoresBefore.get(side)));
    }

    private void play(String text) throws NotationException {
        if (!tryToPlay(text)) {
            throw refusal(text, true);
        }
    }

    /** Why a move is refused, and if wanted what its seat could do instead. */
    NotationException refusal(String text, boolean withChoices) throws NotationException {
        String reason = ((Refused<CardEvent>) decide(text)).message();
        return mistake(text, withChoices ? reason + " " + choices() : reason);
    }

    /** Makes a move, unless the rules refuse it. */
    boolean tryToPlay(String text) throws NotationException {
        if (!(decide(text) instanceof Accepted<CardEvent> accepted)) {
            return false;
        }
        earlier.add(match);
        apply(accepted);
        return true;
    }

    Move read(String text) throws NotationException {
        if (isFinished()) {
            throw mistake(text, "The hand is already over.");
        }
        return notation.read(text)
                .orElseThrow(() -> mistake(
                        text, "That is not a move in " + game.spec().name() + ". " + choices()));
    }

    /** The moves that the seat on turn may make, in string order. */
    List<String> legal() {
        return legalIn(match);
    }

    private Decision<CardEvent> decide(String text) throws NotationException {
        return game.decide(match, new Input.Act<>(match.turn(), read(text)), context);
    }

    private void apply(Accepted<CardEvent> accepted) {
        match = game.applyAll(match, accepted.events());
    }

    private List<String> legalIn(Match<D> then) {
        return game.legalMoves(then, then.turn()).stream()
                .map(notation::write)
                .sorted()
                .toList();
    }

    private String choices() {
        List<String> legal = legal();
        return legal.size() > MOST_LISTED
                ? "Seat %d has %d legal moves, such as %s."
                        .formatted(match.turn(), legal.size(), legal.get(0))
                : "Legal for seat " + match.turn() + ": " + String.join(", ", legal) + ".";
    }

    private NotationException mistake(String move, String reason) {
        return mistake(earlier.size(), move, reason);
    }

    static NotationException mistake(int index, String move, String reason) {
        return new NotationException(
                "At move %d (%s): %s".formatted(index + 1, excerpt(move), reason));
    }
}
