package parlor.games.guesswhat;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Lists;
import parlor.games.guesswhat.Contestant.Presence;
import parlor.games.guesswhat.GuessWhatEvent.ChoiceMade;
import parlor.games.guesswhat.GuessWhatEvent.ChoicesScored;
import parlor.games.guesswhat.GuessWhatEvent.GameEnded;
import parlor.games.guesswhat.GuessWhatEvent.GuessAccepted;
import parlor.games.guesswhat.GuessWhatEvent.GuessCameClose;
import parlor.games.guesswhat.GuessWhatEvent.GuessMissed;
import parlor.games.guesswhat.GuessWhatEvent.MasterChosen;
import parlor.games.guesswhat.GuessWhatEvent.PlayerJoined;
import parlor.games.guesswhat.GuessWhatEvent.PlayerReturned;
import parlor.games.guesswhat.GuessWhatEvent.PlayerWent;
import parlor.games.guesswhat.GuessWhatEvent.QuestionAsked;
import parlor.games.guesswhat.GuessWhatEvent.QuestionsDealt;
import parlor.games.guesswhat.GuessWhatEvent.RevealHeld;
import parlor.games.guesswhat.GuessWhatEvent.ReviewBegan;
import parlor.games.guesswhat.GuessWhatEvent.RiddleDrawn;
import parlor.games.guesswhat.GuessWhatEvent.RiddleSet;
import parlor.games.guesswhat.GuessWhatEvent.RoundBegan;
import parlor.games.guesswhat.GuessWhatEvent.RoundLost;
import parlor.games.guesswhat.GuessWhatEvent.RoundWon;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatOutcome;
import parlor.games.guesswhat.wire.GuessWhatRiddle;
import parlor.games.guesswhat.wire.GuessWhatRound;

import java.util.List;
import java.util.Objects;

/**
 * A match of Guess What, secrets included.
 *
 * @param deal null when players ask
 * @param finished oldest first
 * @param reviewable the last round's misses that came before any guess that has its points, until
 *     the next round begins
 * @param winners null while the match is being played
 */
record GuessWhatState(
        GuessWhatOptions options,
        @Nullable QuestionsDealt deal,
        Roster roster,
        Turn turn,
        List<GuessWhatRound> finished,
        Misses reviewable,
        @Nullable List<Integer> winners) {
    static GuessWhatState unstarted(GuessWhatOptions options) {
        return new GuessWhatState(
                options, null, new Roster(List.of()), Turn.NONE, List.of(), Misses.NONE, null);
    }

    Phase phase() {
        return turn.phase();
    }

    /** Null for no limit. A small pack makes a shorter game. */
    @Nullable
    Integer rounds() {
        return deal == null
                ? options.rounds()
                : Integer.valueOf(deal.questions().size());
    }

    int attempts() {
        return turn.choices() == null ? options.attempts() : 1;
    }

    int attemptsLeft(int seat) {
        return phase() == Phase.GUESSING
                        && seat != turn.master()
                        && turn.pickOf(seat).isEmpty()
                ? Math.max(0, attempts() - turn.misses().attemptsSpentBy(seat))
                : 0;
    }

    /** Whether a seat has a move to make. One that is only away keeps it for when it is back. */
    boolean isAsked(Contestant player) {
        return !player.hasLeft()
                && switch (phase()) {
                    case ASKING, READY -> player.seat() == turn.master();
                    case GUESSING -> attemptsLeft(player.seat()) > 0;
                    case REVIEWING, REVEALING, HELD, OVER -> false;
                };
    }

    QuestionsDealt.Dealt nextQuestion() {
        return requireNonNull(deal).questions().get(finished.size());
    }

    GuessWhatRound lastRound() {
        return finished.get(finished.size() - 1);
    }

    /** Whether this seat asked the question being guessed, or else the last one that was. */
    boolean judges(int seat) {
        return phase() == Phase.GUESSING
                ? seat == turn.master()
                : !finished.isEmpty() && Objects.equals(seat, lastRound().master());
    }

    /** The guesses that would have the points if the seat that {@link #judges} accepted them. */
    Misses acceptable() {
        return phase() == Phase.GUESSING ? turn.misses() : reviewable;
    }

    GuessWhatState after(GuessWhatEvent event) {
        if (event instanceof PlayerJoined joined) {
            return with(
                    roster.with(new Contestant(joined.seat(), joined.team(), 0, 0, Presence.HERE)));
        }
        if (event instanceof PlayerWent went) {
            return moving(went.seat(), went.left() ? Presence.LEFT : Presence.AWAY);
        }
        if (event instanceof PlayerReturned returned) {
            return moving(returned.seat(), Presence.HERE);
        }
        if (event instanceof MasterChosen chosen) {
            return passingTo(chosen.seat());
        }
        if (event instanceof RiddleSet set) {
            return with(turn.asking(
                    GuessWhatRiddle.typed(set.question(), set.answer(), set.alsoAccepted())));
        }
        if (event instanceof RiddleDrawn) {
            return this;
        }
        if (event instanceof QuestionsDealt dealt) {
            return new GuessWhatState(options, dealt, roster, turn, finished, reviewable, winners);
        }
        if (event instanceof QuestionAsked) {
            QuestionsDealt.Dealt next = nextQuestion();
            var riddle = new GuessWhatRiddle(
                    next.question(),
                    next.answer(),
                    next.alsoAccepted(),
                    next.category(),
                    next.choices());
            return with(turn.fromPack(riddle)).with(finished, Misses.NONE);
        }
        if (event instanceof ChoiceMade choice) {
            return with(turn.picked(new GuessWhatGuess(choice.seat(), choice.text())));
        }
        if (event instanceof ChoicesScored scored) {
            return scoring(scored);
        }
        if (event instanceof RevealHeld) {
            return with(turn.ended(Phase.HELD));
        }
        if (event instanceof RoundBegan) {
            return with(turn.begun()).with(finished, Misses.NONE);
        }
        if (event instanceof GuessMissed missed) {
            var guess = new GuessWhatGuess(missed.seat(), missed.text());
            return with(turn.missed(new Miss(guess, false, true)));
        }
        if (event instanceof GuessCameClose close) {
            var guess = new GuessWhatGuess(close.seat(), close.text());
            return with(turn.missed(new Miss(guess, true, close.costAttempt())));
        }
        if (event instanceof RoundWon won) {
            return finishing(GuessWhatOutcome.GUESSED)
                    .awarding(new GuessWhatGuess(won.seat(), won.text()), won.points(), false);
        }
        if (event instanceof GuessAccepted accepted) {
            var guess = new GuessWhatGuess(accepted.seat(), accepted.text());
            return (phase() == Phase.GUESSING ? finishing(GuessWhatOutcome.GUESSED) : this)
                    .awarding(guess, accepted.points(), true);
        }
        if (event instanceof RoundLost lost) {
            return finishing(lost.outcome());
        }
        if (event instanceof ReviewBegan) {
            return with(turn.ended(Phase.REVIEWING));
        }
        return new GuessWhatState(
                options,
                deal,
                roster,
                turn.ended(Phase.OVER),
                finished,
                Misses.NONE,
                ((GameEnded) event).winners());
    }

    /** A game master who was away before their round began keeps their place in the queue. */
    private GuessWhatState passingTo(int seat) {
        Turn next = turn.passedTo(seat);
        Roster queue = roster.changing(
                turn.master(),
                player -> turn.hasYetToBegin() && player.presence() == Presence.AWAY
                        ? player.takingTurn(0)
                        : player);
        return with(next).with(queue.changing(seat, player -> player.takingTurn(next.number())));
    }

    private GuessWhatState finishing(GuessWhatOutcome outcome) {
        return closing(FinishedRounds.unwon(finished.size() + 1, turn, outcome));
    }

    private GuessWhatState scoring(ChoicesScored scored) {
        Roster paid = roster;
        for (var won : scored.points().entrySet()) {
            paid = paid.changing(won.getKey(), player -> player.scoring(won.getValue()));
        }
        return with(paid)
                .closing(FinishedRounds.picked(
                        finished.size() + 1, turn, scored.outcome(), scored.points()));
    }

    private GuessWhatState closing(GuessWhatRound round) {
        return with(turn.ended(deal == null ? Phase.OVER : Phase.REVEALING))
                .with(Lists.append(finished, round), turn.misses());
    }

    /** Gives the last round's points to this guess, and takes them from any that had them. */
    private GuessWhatState awarding(GuessWhatGuess guess, int points, boolean allowed) {
        GuessWhatRound was = lastRound();
        GuessWhatGuess late = was.rightGuess();
        Roster repaid = late == null
                ? roster
                : roster.changing(late.seat(), player -> player.scoring(-was.points()));
        return with(repaid.changing(guess.seat(), player -> player.scoring(points)))
                .with(
                        Lists.append(
                                finished.subList(0, finished.size() - 1),
                                FinishedRounds.wonBy(was, guess, points, allowed)),
                        reviewable.before(guess));
    }

    private GuessWhatState moving(int seat, Presence presence) {
        return with(roster.changing(seat, player -> player.being(presence)));
    }

    private GuessWhatState with(Roster changed) {
        return new GuessWhatState(options, deal, changed, turn, finished, reviewable, winners);
    }

    private GuessWhatState with(Turn changed) {
        return new GuessWhatState(options, deal, roster, changed, finished, reviewable, winners);
    }

    private GuessWhatState with(List<GuessWhatRound> rounds, Misses stillReviewable) {
        return new GuessWhatState(options, deal, roster, turn, rounds, stillReviewable, winners);
    }
}
