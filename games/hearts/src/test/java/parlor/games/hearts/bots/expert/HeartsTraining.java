package parlor.games.hearts.bots.expert;

import parlor.games.hearts.HeartsRules;
import parlor.games.hearts.wire.Passing;
import parlor.games.tricks.Trainer;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Dealer;

import java.io.IOException;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Trains the expert's network, at tables of each size and under mixed house rules. */
final class HeartsTraining {

    private static final int[] PLAYERS = {3, 4, 4, 4, 4, 4, 5};

    private HeartsTraining() {}

    public static void main(String[] args) throws IOException {
        Trainer.run(args, HeartsExpert.ROWS, HeartsTraining::deal);
    }

    static HeartsPosition deal(RandomGenerator random) {
        int players = PLAYERS[random.nextInt(PLAYERS.length)];
        var rules = new HeartsRules(
                players,
                100,
                true,
                random.nextInt(7) == 0,
                random.nextInt(6) == 0,
                random.nextInt(10) == 0,
                false);
        long deck = Bits.of(rules.deck());
        var room = new int[players];
        Arrays.fill(room, rules.cardsEach());
        Passing passing = rules.passes().get(random.nextInt(rules.passes().size()));
        return new HeartsPosition(
                rules,
                deck,
                passing,
                new Dealer(deck, room, new long[players]).deal(random),
                new long[players],
                0);
    }
}
