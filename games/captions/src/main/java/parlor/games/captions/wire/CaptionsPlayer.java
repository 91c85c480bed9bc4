package parlor.games.captions.wire;

/**
 * Someone who has had a seat in the match.
 *
 * @param score from the rounds whose votes have been counted
 * @param done whether their caption is in, or while voting their vote
 * @param awaited whether the table is waiting for them
 */
public record CaptionsPlayer(int seat, int score, boolean done, boolean awaited, boolean left) {}
