package parlor.server.games.guesswhat;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;
import parlor.protocol.guesswhat.Accept;
import parlor.protocol.guesswhat.Ask;
import parlor.protocol.guesswhat.Begin;
import parlor.protocol.guesswhat.Finish;
import parlor.protocol.guesswhat.Guess;
import parlor.protocol.guesswhat.GuessWhatGuess;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Refused;
import parlor.server.games.Input;
import parlor.server.games.guesswhat.GuessWhatEvent.GuessAccepted;
import parlor.server.games.guesswhat.GuessWhatEvent.GuessCameClose;
import parlor.server.games.guesswhat.GuessWhatEvent.GuessMissed;
import parlor.server.games.guesswhat.GuessWhatEvent.RiddleSet;
import parlor.server.games.guesswhat.GuessWhatEvent.RoundBegan;
import parlor.server.games.guesswhat.GuessWhatEvent.RoundWon;
import parlor.server.games.words.Mentions;
import parlor.server.games.words.Verdict;
import parlor.server.games.words.Words;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Which inputs stand in a match of Guess What. {@link Proceedings} works out what follows. */
final class GuessWhatRules {
    private static final int POINTS = 10;
    private static final int MAX_QUESTION_LENGTH = 300;
    private static final int MAX_ANSWER_LENGTH = 100;
    private static final int MAX_OTHER_ANSWERS = 10;

    /** Every version is stored, so this bounds what a script can make a room hold. */
    private static final int MAX_EDITS = 50;

    private static final Refused NO_MORE_ROUNDS = Refused.wrongMove("The last round is over.");

    private GuessWhatRules() {}

    static Decision decide(GuessWhatState state, Input input, IntPredicate connected) {
        if (state.phase() == Phase.OVER) {
            return input instanceof Input.Act ? Refused.GAME_OVER : Decision.accept();
        }
        var proceedings = new Proceedings(state, connected);
        if (input instanceof Input.Act act) {
            if (act.move() instanceof Guess guess) {
                return guess(state, act.seat(), guess.text(), proceedings);
            }
            return act.move() instanceof Accept accept
                    ? accept(state, act.seat(), accept, proceedings)
                    : lead(state, act.seat(), act.move(), proceedings);
        }
        if (input instanceof Input.Start start) {
            proceedings.start(start.seats());
        } else if (input instanceof Input.TimeUp) {
            proceedings.timeUp();
        } else if (input instanceof Input.Close) {
            proceedings.endGame();
        } else if (input instanceof Input.Attendance attendance) {
            switch (attendance.change()) {
                case JOINED, BACK -> proceedings.arrive(attendance.seat());
                case AWAY -> proceedings.depart(attendance.seat(), false);
                case LEFT -> proceedings.depart(attendance.seat(), true);
                case SKIPPED -> proceedings.skip(attendance.seat());
            }
        }
        return proceedings.decision();
    }

    /** Only the game master's chat is compared: a refusal would tell anyone else the answer. */
    static Optional<Refused> chatObjection(Turn turn, int seat, String text) {
        return seat == turn.master() && Mentions.anyAppearsIn(turn.answers(), text)
                ? Optional.of(new Refused(
                        "spoiler", "That would give the answer away, so it was not sent."))
                : Optional.empty();
    }

    /**
     * A secret answer stays with the one person who set it, and nobody sheds points or guesses by
     * changing seats.
     */
    static Optional<Refused> handOverObjection(
            GuessWhatState state, int seat, @Nullable Integer from) {
        Turn turn = state.turn();
        if (turn.isKnownTo(seat)) {
            return Optional.of(new Refused(
                    "bad_seat",
                    "That seat knows the answer. Hand it over once its turn to ask is over."));
        }
        if (from == null) {
            return Optional.empty();
        }
        if (state.lineup().at(from).score() > 0) {
            return Optional.of(new Refused("bad_user", "They have scored in a seat of their own."));
        }
        return turn.isKnownTo(from) || !turn.misses().by(from).isEmpty()
                ? Optional.of(new Refused(
                        "bad_user", "They have played in this round. Try again once it is over."))
                : Optional.empty();
    }

    private static Decision lead(
            GuessWhatState state, int seat, Move move, Proceedings proceedings) {
        if (!(move instanceof Ask || move instanceof Begin || move instanceof Finish)) {
            return Refused.wrongMove("That is not a move in Guess What.");
        }
        if (seat != state.turn().master()) {
            return new Refused("not_master", "Only the game master can do that.");
        }
        if (move instanceof Finish) {
            return finish(state, proceedings);
        }
        if (state.phase() == Phase.REVIEWING) {
            return NO_MORE_ROUNDS;
        }
        if (state.phase() == Phase.GUESSING) {
            return Refused.wrongMove("The round has already begun.");
        }
        return move instanceof Ask ask ? ask(state.turn(), ask) : begin(state);
    }

    private static Decision ask(Turn turn, Ask ask) {
        if (turn.edits() >= MAX_EDITS) {
            return new Refused(
                    "too_many_edits",
                    "A question can be changed at most " + MAX_EDITS + " times. Start the round.");
        }
        List<String> others = requireNonNullElse(ask.alsoAccepted(), List.<String>of()).stream()
                .filter(other -> !other.isBlank())
                .toList();
        if (others.size() > MAX_OTHER_ANSWERS) {
            return new Refused(
                    "too_many_answers",
                    "A question can have at most " + MAX_OTHER_ANSWERS
                            + " other accepted answers.");
        }
        Optional<Refused> fault = Refused.badText("A question", ask.question(), MAX_QUESTION_LENGTH)
                .or(() -> Refused.badText("An answer", ask.answer(), MAX_ANSWER_LENGTH))
                .or(() -> others.stream()
                        .flatMap(other ->
                                Refused.badText("Another accepted answer", other, MAX_ANSWER_LENGTH)
                                        .stream())
                        .findFirst());
        return fault.isPresent()
                ? fault.get()
                : Decision.accept(new RiddleSet(ask.question(), ask.answer(), others));
    }

    private static Decision begin(GuessWhatState state) {
        if (state.phase() == Phase.ASKING) {
            return Refused.wrongMove("Set a question and its answer first.");
        }
        if (state.lineup().all().stream()
                .noneMatch(player ->
                        player.isHere() && player.seat() != state.turn().master())) {
            return new Refused(
                    "nobody_to_guess",
                    "Nobody is here to guess. Wait for someone, or invite them.");
        }
        return Decision.accept(new RoundBegan());
    }

    private static Decision finish(GuessWhatState state, Proceedings proceedings) {
        if (state.phase() != Phase.REVIEWING) {
            return Refused.wrongMove("The last round has yet to end.");
        }
        proceedings.endGame();
        return proceedings.decision();
    }

    private static Decision accept(
            GuessWhatState state, int seat, Accept accept, Proceedings proceedings) {
        if (!state.judges(seat)) {
            return new Refused("not_master", "Only whoever asked the question can accept a guess.");
        }
        if (!state.acceptable()
                .guesses()
                .contains(new GuessWhatGuess(accept.seat(), accept.text()))) {
            return new Refused(
                    "bad_guess",
                    "That guess was not made in this round, or an earlier one has the points.");
        }
        proceedings.accept(new GuessAccepted(accept.seat(), accept.text(), POINTS));
        return proceedings.decision();
    }

    private static Decision guess(
            GuessWhatState state, int seat, String text, Proceedings proceedings) {
        Turn turn = state.turn();
        if (seat == turn.master()) {
            return new Refused("master_cannot_guess", "The game master cannot guess.");
        }
        if (state.phase() == Phase.REVIEWING) {
            return NO_MORE_ROUNDS;
        }
        if (state.phase() != Phase.GUESSING) {
            return Refused.wrongMove("The round has not begun.");
        }
        if (state.attemptsLeft(seat) == 0) {
            return new Refused("no_attempts", "You have no attempts left in this round.");
        }
        Optional<Refused> fault = Refused.badText("A guess", text, MAX_ANSWER_LENGTH);
        if (fault.isPresent()) {
            return fault.get();
        }
        Verdict verdict = Verdict.of(text, turn.answers());
        // A right guess can resemble a miss: "Müller" after "Muller", when the answer is "Mueller".
        if (verdict == Verdict.RIGHT) {
            proceedings.endRound(new RoundWon(seat, text, POINTS));
        } else if (turn.misses().by(seat).texts().stream()
                .anyMatch(miss -> Words.match(miss, text))) {
            return new Refused("already_guessed", "You already tried that, so it cost no attempt.");
        } else if (verdict == Verdict.CLOSE) {
            proceedings.miss(
                    new GuessCameClose(seat, text, turn.misses().freeCloseGuessesOf(seat) == 0));
        } else {
            proceedings.miss(new GuessMissed(seat, text));
        }
        return proceedings.decision();
    }
}
