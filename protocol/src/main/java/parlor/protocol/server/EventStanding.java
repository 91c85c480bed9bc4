package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

import java.util.List;

/**
 * One person's line in an event. Fixed partners have the same figures.
 *
 * @param rank from 1; those who tie on points and wins share one
 * @param points with an average for each round sat out; in a knockout, the rounds got through
 * @param wins the rounds won
 * @param scores by round; null for one that they have not played
 * @param partner a user id, where partners are fixed
 * @param left true if they have withdrawn, and otherwise absent
 * @param out true if they have been knocked out, and otherwise absent
 * @param replaced those whose place and points they took over; absent if none
 */
public record EventStanding(
        User user,
        int rank,
        double points,
        int wins,
        List<@Nullable Integer> scores,
        @Nullable String partner,
        @Nullable Boolean left,
        @Nullable Boolean out,
        @Nullable List<User> replaced) {}
