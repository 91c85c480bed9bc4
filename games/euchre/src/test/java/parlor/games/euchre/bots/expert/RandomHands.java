package parlor.games.euchre.bots.expert;

import parlor.games.api.Context;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.euchre.Euchre;
import parlor.games.euchre.EuchreDeal;
import parlor.games.euchre.wire.EuchreMove.Pass;
import parlor.games.euchre.wire.EuchrePhase;
import parlor.games.testkit.Decisions;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** Hands of Euchre on the real engine, under house rules picked at random. */
final class RandomHands {
    static final Euchre GAME = new Euchre();

    /** A seat's turn, with the whole truth beside what the seat knows. */
    record Turn(Match<EuchreDeal> match, Knowledge knowledge, Move move, Match<EuchreDeal> next) {
        List<Move> legal() {
            return knowledge.legal();
        }

        boolean isBid() {
            EuchrePhase phase = match.deal().phase();
            return phase == EuchrePhase.ORDERING || phase == EuchrePhase.CALLING;
        }

        /** What each seat really holds. */
        long[] hands() {
            return Seats.ALL.stream()
                    .mapToLong(seat -> Bits.of(match.deal().play().hand(seat)))
                    .toArray();
        }
    }

    private RandomHands() {}

    /** Each rule is at its default two times in three. */
    static Options houseRules(RandomGenerator random) {
        BooleanSupplier unusual = () -> random.nextInt(3) == 0;
        return Options.of(
                GAME.spec(),
                Map.of(
                        "deck",
                        unusual.getAsBoolean() ? 32 : 24,
                        "stickTheDealer",
                        !unusual.getAsBoolean(),
                        "canadianLoner",
                        unusual.getAsBoolean(),
                        "farmersHand",
                        unusual.getAsBoolean(),
                        "defendAlone",
                        unusual.getAsBoolean(),
                        "lonerLead",
                        unusual.getAsBoolean() ? "lonersLeft" : "dealersLeft"));
    }

    /** A hand at any score, whose players move at random but pass enough to reach every turn. */
    static List<Turn> atRandom(long seed) {
        var random = new SplittableRandom(~seed);
        Bot careless = (knowledge, chance) -> {
            List<Move> legal = knowledge.legal();
            boolean passes = legal.contains(new Pass()) && chance.nextInt(3) > 0;
            return passes ? new Pass() : legal.get(chance.nextInt(legal.size()));
        };
        return play(seed, houseRules(random), Seats.eachTeam(team -> random.nextInt(10)), careless);
    }

    /** Every turn of one hand, which the seed deals. */
    static List<Turn> play(long seed, Options options, List<Integer> scores, Bot bot) {
        var random = new SplittableRandom(seed);
        var context = new Context(0, random.split());
        Match<EuchreDeal> match =
                after(GAME.initial(options, scores), new Input.Start<>(Seats.ALL), context);
        var turns = new ArrayList<Turn>();
        while (match.finished().isEmpty()) {
            var knowledge = Knowledge.of(GAME, options, match, match.turn());
            Move move = bot.choose(knowledge, random);
            Match<EuchreDeal> next = after(match, new Input.Act<>(match.turn(), move), context);
            turns.add(new Turn(match, knowledge, move, next));
            match = next;
        }
        return turns;
    }

    private static Match<EuchreDeal> after(
            Match<EuchreDeal> match, Input<Move> input, Context context) {
        Match<EuchreDeal> next = match;
        next = GAME.applyAll(next, Decisions.eventsOf(GAME.decide(match, input, context)));
        return next;
    }
}
