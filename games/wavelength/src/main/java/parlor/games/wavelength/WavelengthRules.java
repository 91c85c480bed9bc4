package parlor.games.wavelength;

import static parlor.games.wavelength.WavelengthState.partnerOf;

import parlor.games.api.Decision;
import parlor.games.api.Decision.Refused;
import parlor.games.api.Input;
import parlor.games.wavelength.WavelengthEvent.GameEnded;
import parlor.games.wavelength.WavelengthEvent.RoundBegan;
import parlor.games.wavelength.WavelengthEvent.RoundDecided;
import parlor.games.wavelength.WavelengthEvent.Voted;
import parlor.games.wavelength.WavelengthEvent.WordWritten;
import parlor.games.wavelength.WavelengthEvent.WordsRevealed;
import parlor.games.wavelength.wire.WavelengthEnding;
import parlor.games.wavelength.wire.WavelengthMove;
import parlor.games.wavelength.wire.WavelengthMove.CloseEnough;
import parlor.games.wavelength.wire.WavelengthMove.GiveUp;
import parlor.games.wavelength.wire.WavelengthMove.Word;
import parlor.games.wavelength.wire.WavelengthPhase;
import parlor.games.wavelength.wire.WavelengthVerdict;
import parlor.games.words.Words;

import java.util.List;
import java.util.Optional;

/** What each input leads to in a match of Wavelength. */
final class WavelengthRules {
    /** In code points. */
    static final int MAX_WORD_LENGTH = 40;

    private static final Decision<WavelengthEvent> NOTHING = Decision.accept();
    private static final Refused<WavelengthEvent> ALREADY_ANSWERED =
            Decision.refuse("already_answered", "Your answer is in, and cannot be changed.");

    private WavelengthRules() {}

    static Decision<WavelengthEvent> decide(WavelengthState state, Input<WavelengthMove> input) {
        if (input instanceof Input.Start) {
            return Decision.accept(new RoundBegan(1));
        }
        if (input instanceof Input.Act<WavelengthMove> act) {
            return act(state, act.seat(), act.move());
        }
        if (state.phase() == WavelengthPhase.OVER) {
            return NOTHING;
        }
        if (input instanceof Input.TimeUp) {
            return state.phase() == WavelengthPhase.VOTING
                    ? Decision.accept(new RoundDecided(WavelengthVerdict.LAPSED), nextRound(state))
                    : Decision.accept(new GameEnded(WavelengthEnding.TIME_UP, state.awaited()));
        }
        if (input instanceof Input.SeatChange<WavelengthMove> seatChange) {
            return switch (seatChange.change()) {
                case LEFT -> lose(WavelengthEnding.LEFT, seatChange.seat());
                case SKIPPED -> lose(WavelengthEnding.SKIPPED, seatChange.seat());
                // The clock, or in round 1 a nudge, already ends the wait for someone away.
                case JOINED, AWAY, BACK -> NOTHING;
            };
        }
        return NOTHING;
    }

    private static Decision<WavelengthEvent> act(
            WavelengthState state, int seat, WavelengthMove move) {
        WavelengthPhase phase = state.phase();
        if (phase == WavelengthPhase.OVER) {
            return Decision.gameOver();
        }
        if (move instanceof GiveUp) {
            return lose(WavelengthEnding.GAVE_UP, seat);
        }
        if (!state.awaited().contains(seat)) {
            return ALREADY_ANSWERED;
        }
        if (phase == WavelengthPhase.WRITING) {
            return move instanceof Word word
                    ? write(state, seat, word.word())
                    : Decision.wrongMove("It is time to write a word.");
        }
        return move instanceof CloseEnough vote
                ? vote(state, seat, vote.agree())
                : Decision.wrongMove("It is time to say whether the words are close enough.");
    }

    private static Decision<WavelengthEvent> write(WavelengthState state, int seat, String word) {
        Optional<Refused<WavelengthEvent>> fault =
                Decision.badText("A word", word, MAX_WORD_LENGTH);
        if (fault.isPresent()) {
            return fault.get();
        }
        var written = new WordWritten(seat, word);
        String partners = state.words().get(partnerOf(seat));
        if (partners == null) {
            return Decision.accept(written);
        }
        return Words.match(word, partners)
                ? Decision.accept(
                        written,
                        new WordsRevealed(),
                        new RoundDecided(WavelengthVerdict.SAME),
                        win())
                : Decision.accept(written, new WordsRevealed());
    }

    private static Decision<WavelengthEvent> vote(WavelengthState state, int seat, boolean agree) {
        var voted = new Voted(seat, agree);
        if (!agree) {
            return Decision.accept(
                    voted, new RoundDecided(WavelengthVerdict.NOT_CLOSE), nextRound(state));
        }
        return state.votes().getOrDefault(partnerOf(seat), false)
                ? Decision.accept(voted, new RoundDecided(WavelengthVerdict.CLOSE_ENOUGH), win())
                : Decision.accept(voted);
    }

    private static RoundBegan nextRound(WavelengthState state) {
        return new RoundBegan(state.roundNumber() + 1);
    }

    private static GameEnded win() {
        return new GameEnded(WavelengthEnding.WON, List.of());
    }

    private static Decision<WavelengthEvent> lose(WavelengthEnding ending, int seat) {
        return Decision.accept(new GameEnded(ending, List.of(seat)));
    }
}
