package parlor.games.captions;

import parlor.games.api.Lists;
import parlor.games.captions.CaptionsEvent.CaptionWritten;
import parlor.games.captions.CaptionsEvent.LastCallBegan;
import parlor.games.captions.CaptionsEvent.RoundScored;
import parlor.games.captions.CaptionsEvent.Screened;
import parlor.games.captions.CaptionsEvent.SpectatorVoted;
import parlor.games.captions.CaptionsEvent.Voted;
import parlor.games.captions.CaptionsEvent.VotingBegan;
import parlor.games.captions.CaptionsEvent.WritingEnded;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The round in play, secrets included.
 *
 * @param number from 1
 * @param drafts every caption that each seat has sent, the latest last
 * @param votes by seat
 * @param spectatorVotes by the spectator's number
 */
record Round(
        int number,
        Stage stage,
        Map<Integer, List<String>> drafts,
        List<Entry> entries,
        Ballots ballots,
        Map<Integer, Integer> votes,
        Map<Integer, Integer> spectatorVotes) {
    /** The steps of a round, in order. */
    enum Stage {
        WRITING,
        SCREENING,
        VOTING,
        LAST_CALL,
        REVEALING
    }

    static Round numbered(int number) {
        return new Round(
                number,
                Stage.WRITING,
                Map.of(),
                List.of(),
                new Ballots(Map.of(), List.of()),
                Map.of(),
                Map.of());
    }

    boolean isVoting() {
        return stage == Stage.VOTING || stage == Stage.LAST_CALL;
    }

    List<String> draftsOf(int seat) {
        return drafts.getOrDefault(seat, List.of());
    }

    /** The latest of each seat that has written one. */
    Map<Integer, String> captions() {
        var latest = new TreeMap<Integer, String>();
        drafts.forEach((seat, sent) -> latest.put(seat, sent.get(sent.size() - 1)));
        return latest;
    }

    List<String> texts() {
        return entries.stream().map(Entry::text).toList();
    }

    Optional<Integer> positionOf(int author) {
        return IntStream.range(0, entries.size())
                .filter(at -> entries.get(at).authors().contains(author))
                .boxed()
                .findFirst();
    }

    List<Integer> votersFor(int caption) {
        return votes.entrySet().stream()
                .filter(vote -> vote.getValue() == caption)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    int spectatorVotesFor(int caption) {
        return Collections.frequency(spectatorVotes.values(), caption);
    }

    Round after(CaptionsEvent event) {
        if (event instanceof CaptionWritten written) {
            var now = with(
                    drafts, written.seat(), Lists.append(draftsOf(written.seat()), written.text()));
            return new Round(number, stage, now, entries, ballots, votes, spectatorVotes);
        }
        if (event instanceof WritingEnded ended) {
            return at(Stage.SCREENING, ended.entries(), ballots);
        }
        if (event instanceof Screened screened) {
            return at(
                    stage,
                    IntStream.range(0, entries.size())
                            .filter(at -> !screened.withheld().contains(at))
                            .mapToObj(entries::get)
                            .toList(),
                    ballots);
        }
        if (event instanceof VotingBegan began) {
            return at(Stage.VOTING, entries, began.ballots());
        }
        if (event instanceof Voted voted) {
            return new Round(
                    number,
                    stage,
                    drafts,
                    entries,
                    ballots,
                    with(votes, voted.seat(), voted.caption()),
                    spectatorVotes);
        }
        if (event instanceof SpectatorVoted voted) {
            return new Round(
                    number,
                    stage,
                    drafts,
                    entries,
                    ballots,
                    votes,
                    with(spectatorVotes, voted.spectator(), voted.caption()));
        }
        if (event instanceof RoundScored scored) {
            return at(Stage.REVEALING, scored.unscreened() ? List.of() : entries, ballots);
        }
        if (event instanceof LastCallBegan) {
            return at(Stage.LAST_CALL, entries, ballots);
        }
        throw new IllegalArgumentException("Not an event within a round: " + event);
    }

    private Round at(Stage next, List<Entry> shown, Ballots given) {
        return new Round(number, next, drafts, shown, given, votes, spectatorVotes);
    }

    static <T> Map<Integer, T> with(Map<Integer, T> map, int key, T value) {
        var more = new TreeMap<>(map);
        more.put(key, value);
        return Collections.unmodifiableMap(more);
    }
}
