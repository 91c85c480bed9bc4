package parlor.protocol.clubs;

import parlor.protocol.User;

/**
 * One person's line in a season.
 *
 * @param points 100 for first place in an event, 0 for last, and evenly between
 * @param wins the events that they won
 * @param member false for a visitor, or someone who has left
 */
public record SeasonStanding(
        User user, int rank, int points, int events, int wins, boolean member) {}
