package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * One person's line on the night's scoreboard.
 *
 * @param rank from 1, and shared by those with equal points
 * @param latest the points that the latest match gave them; absent if they had no part in it
 */
public record NightScore(
        User user,
        int rank,
        int points,
        int played,
        int wins,
        @Nullable Integer latest) {}
