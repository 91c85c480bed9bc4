package parlor.games.meme.wire;

/**
 * Someone who has had a seat in the match.
 *
 * @param score from the rounds that have ended
 * @param chosen whether their caption for this round is in
 */
public record MemePlayer(int seat, int score, boolean chosen, MemePresence presence) {}
