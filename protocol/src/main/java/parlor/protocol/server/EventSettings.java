package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import parlor.protocol.SparePlayers;

/**
 * How an event is played.
 *
 * @param rounds as the organiser chose; absent for as many as suit the head-count
 * @param hands in each round; absent where whole games are played
 * @param turnSeconds 0 for no clock but the game's own
 * @param paused whether the next round will wait for the organiser
 * @param fixedPairs whether everyone keeps one partner
 * @param lowestWins whether points are bad
 */
public record EventSettings(
        @Nullable Integer rounds,
        @Nullable Integer hands,
        SparePlayers spare,
        int turnSeconds,
        int pauseSeconds,
        boolean paused,
        boolean fixedPairs,
        boolean lowestWins) {}
