package parlor.games.euchre.bots.expert;

import parlor.games.api.Options;
import parlor.games.euchre.Euchre;
import parlor.games.euchre.EuchreRules;
import parlor.games.tricks.Seats;
import parlor.games.tricks.Trainer;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Dealer;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Trains the expert's network, on hands at all sorts of scores and under mixed house rules. */
final class EuchreTraining {

    private static final EuchreRules USUAL = rules(24);
    private static final EuchreRules LONG_DECK = rules(32);

    private EuchreTraining() {}

    public static void main(String[] args) throws IOException {
        Trainer.run(args, EuchreExpert.ROWS, EuchreTraining::deal);
    }

    static EuchrePosition deal(RandomGenerator random) {
        var rules = new EuchreRules(
                (random.nextInt(7) == 0 ? LONG_DECK : USUAL).deck(),
                USUAL.target(),
                random.nextInt(5) > 0,
                random.nextInt(12) == 0,
                random.nextInt(4) == 0,
                random.nextInt(12) == 0,
                random.nextInt(8) == 0);
        long deck = Bits.of(rules.deck());
        int[] room = {5, 5, 5, 5, 1, Bits.count(deck) - 21};
        long[] places = new Dealer(deck, room, new long[room.length]).deal(random);
        var stakes = new Stakes(
                rules,
                random.nextInt(Seats.COUNT),
                Seats.eachTeam(team -> random.nextInt(rules.target())));
        return new EuchrePosition(
                stakes, deck, Arrays.copyOf(places, Seats.COUNT), places[Seats.COUNT]);
    }

    private static EuchreRules rules(int cards) {
        return EuchreRules.of(Options.of(new Euchre().spec(), Map.of("deck", cards)));
    }
}
