package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Seats;

/**
 * Finishes an imagined hand from any point, with every seat going by {@link Instinct}. As nobody
 * sees another's cards, the results have none of the optimism of open-hand play.
 */
final class Playout {
    private final Setting setting;
    private final Instinct instinct;
    private long moves;

    Playout(Setting setting, Instinct instinct) {
        this.setting = setting;
        this.instinct = instinct;
    }

    /** How many bids and cards it has chosen in all. */
    long moves() {
        return moves;
    }

    Result afterBid(long[] dealt, int turn, Bid bid) {
        if (bid.isPass()) {
            return fromTurn(dealt, turn + 1);
        }
        var contract = new Contract(setting.seatAt(turn), bid);
        int dealer = setting.dealer();
        long discard = Setting.isFirstRound(turn)
                ? instinct.discard(dealt[dealer], !contract.isMakers(dealer))
                : Bits.NONE;
        return afterDiscard(setting.afterDiscard(dealt, discard), contract);
    }

    private Result fromTurn(long[] dealt, int turn) {
        if (turn == Setting.TURNS) {
            return Result.PASSED_OUT;
        }
        moves++;
        long hand = dealt[setting.seatAt(turn)];
        return setting.mayThrowIn(turn, hand)
                ? Result.DEALT_AGAIN
                : afterBid(dealt, turn, instinct.bid(turn, hand));
    }

    Result afterDiscard(long[] hands, Contract contract) {
        return contract.alone() && setting.rules().defendAlone()
                ? ask(hands, contract, Seats.leftOf(contract.maker()))
                : finish(new Position(setting, contract, hands));
    }

    Result afterDefence(long[] hands, Contract contract, int defender, boolean alone) {
        if (!alone && defender == Seats.leftOf(contract.maker())) {
            return ask(hands, contract, Seats.partnerOf(defender));
        }
        return finish(new Position(
                setting, alone ? contract.defendedAloneBy(defender) : contract, hands));
    }

    private Result ask(long[] hands, Contract contract, int defender) {
        boolean alone = instinct.defendsAlone(defender, hands[defender], contract.trump());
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
        position.play(instinct.card(position));
    }
}
