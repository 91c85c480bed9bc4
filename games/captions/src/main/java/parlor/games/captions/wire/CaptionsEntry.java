package parlor.games.captions.wire;

import java.util.List;

/**
 * A caption, once its votes have been counted.
 *
 * @param authors several seats, if they wrote the same
 * @param voters the seats that voted for it
 * @param favourite whether no other had more of the spectators' votes, and it had some
 * @param points what each author scored
 */
public record CaptionsEntry(
        String text,
        List<Integer> authors,
        List<Integer> voters,
        int spectatorVotes,
        boolean favourite,
        int points) {}
