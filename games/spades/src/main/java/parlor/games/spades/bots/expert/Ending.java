package parlor.games.spades.bots.expert;

/**
 * How one sampled deal came out after one move.
 *
 * @param value what the move is chosen by; see {@link Evaluator#value}
 * @param wonThisTrick whether the mover took the trick that the move was played to
 */
record Ending(Auction auction, int tally, double value, boolean wonThisTrick) {
    boolean nilHolds(int seat) {
        return auction.hasLiveNil(seat, tally);
    }

    boolean makesBid(int team) {
        return auction.shortfall(team, tally) <= 0;
    }
}
