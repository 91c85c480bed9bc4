package parlor.games.wavelength;

import org.jspecify.annotations.Nullable;

import parlor.games.wavelength.WavelengthEvent.GameEnded;
import parlor.games.wavelength.WavelengthEvent.RoundBegan;
import parlor.games.wavelength.WavelengthEvent.RoundDecided;
import parlor.games.wavelength.WavelengthEvent.Voted;
import parlor.games.wavelength.WavelengthEvent.WordWritten;
import parlor.games.wavelength.WavelengthEvent.WordsRevealed;
import parlor.games.wavelength.wire.WavelengthPhase;
import parlor.games.wavelength.wire.WavelengthRound;
import parlor.games.wavelength.wire.WavelengthVerdict;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A match of Wavelength, secrets included.
 *
 * @param words this round's, by seat
 * @param votes this round's, by seat
 * @param revealed oldest first; this round is among them once both its words are in
 * @param end null while the match is being played
 */
public record WavelengthState(
        int roundNumber,
        Map<Integer, String> words,
        Map<Integer, Boolean> votes,
        List<WavelengthRound> revealed,
        @Nullable GameEnded end) {
    static final List<Integer> SEATS = List.of(0, 1);
    static final WavelengthState UNSTARTED =
            new WavelengthState(0, Map.of(), Map.of(), List.of(), null);

    static int partnerOf(int seat) {
        return 1 - seat;
    }

    WavelengthPhase phase() {
        if (end != null) {
            return WavelengthPhase.OVER;
        }
        return revealed.size() < roundNumber ? WavelengthPhase.WRITING : WavelengthPhase.VOTING;
    }

    /** The seats that have yet to write, or to vote. */
    List<Integer> awaited() {
        return SEATS.stream()
                .filter(seat -> switch (phase()) {
                    case WRITING -> !words.containsKey(seat);
                    case VOTING -> !votes.containsKey(seat);
                    case OVER -> false;
                })
                .toList();
    }

    @Nullable
    WavelengthRound lastRevealed() {
        return revealed.isEmpty() ? null : revealed.get(revealed.size() - 1);
    }

    WavelengthState after(WavelengthEvent event) {
        if (event instanceof RoundBegan began) {
            return new WavelengthState(began.number(), Map.of(), Map.of(), revealed, end);
        }
        if (event instanceof WordWritten written) {
            return new WavelengthState(
                    roundNumber, with(words, written.seat(), written.word()), votes, revealed, end);
        }
        if (event instanceof WordsRevealed) {
            return showingRound(null);
        }
        if (event instanceof Voted voted) {
            return new WavelengthState(
                    roundNumber, words, with(votes, voted.seat(), voted.agree()), revealed, end);
        }
        if (event instanceof RoundDecided decided) {
            return showingRound(decided.verdict());
        }
        return new WavelengthState(roundNumber, words, votes, revealed, (GameEnded) event);
    }

    private WavelengthState showingRound(@Nullable WavelengthVerdict verdict) {
        var rounds = new ArrayList<>(revealed.subList(0, roundNumber - 1));
        rounds.add(
                new WavelengthRound(roundNumber, SEATS.stream().map(words::get).toList(), verdict));
        return new WavelengthState(roundNumber, words, votes, List.copyOf(rounds), end);
    }

    private static <T> Map<Integer, T> with(Map<Integer, T> answers, int seat, T answer) {
        var more = new HashMap<>(answers);
        more.put(seat, answer);
        return Map.copyOf(more);
    }
}
