package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Seats;

/**
 * Finishes an imagined hand from any point, with every seat following the {@link Policy}. As nobody
 * sees another's cards, the results have none of the optimism of open-hand play.
 */
final class Playout {
    private final HandSetup setup;
    private final Policy policy;
    private long moves;

    Playout(HandSetup setup, Policy policy) {
        this.setup = setup;
        this.policy = policy;
    }

    /** How many bids and cards it has chosen in all. */
    long moves() {
        return moves;
    }

    Result afterBid(long[] dealt, int turn, Bid bid) {
        if (bid.isPass()) {
            return fromTurn(dealt, turn + 1);
        }
        var contract = new Contract(setup.seatAt(turn), bid);
        int dealer = setup.dealer();
        long discard = HandSetup.isFirstRound(turn)
                ? policy.discard(dealt[dealer], !contract.isMakers(dealer))
                : Bits.NONE;
        return afterDiscard(setup.afterDiscard(dealt, discard), contract);
    }

    private Result fromTurn(long[] dealt, int turn) {
        if (turn == HandSetup.TURNS) {
            return Result.PASSED_OUT;
        }
        moves++;
        long hand = dealt[setup.seatAt(turn)];
        return setup.mayThrowIn(turn, hand)
                ? Result.DEALT_AGAIN
                : afterBid(dealt, turn, policy.bid(turn, hand));
    }

    Result afterDiscard(long[] hands, Contract contract) {
        return contract.alone() && setup.rules().defendAlone()
                ? ask(hands, contract, Seats.leftOf(contract.maker()))
                : finish(new Position(setup, contract, hands));
    }

    Result afterDefence(long[] hands, Contract contract, int defender, boolean alone) {
        if (!alone && defender == Seats.leftOf(contract.maker())) {
            return ask(hands, contract, Seats.partnerOf(defender));
        }
        return finish(
                new Position(setup, alone ? contract.defendedAloneBy(defender) : contract, hands));
    }

    private Result ask(long[] hands, Contract contract, int defender) {
        boolean alone = policy.defendsAlone(defender, hands[defender], contract.trump());
        return afterDefence(hands, contract, defender, alone);
    }

    void finishTrick(Position position) {
        while (!position.isLeading()) {
            playCard(position);
        }
    }

    Result finish(Position position) {
        while (!position.isOver()) {
            playCard(position);
        }
        return position.result();
    }

    private void playCard(Position position) {
        moves++;
        position.play(policy.card(position));
    }
}
