package parlor.games.tricks.policy;

import parlor.games.tricks.search.Bits;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The players that one seat imagines: itself at its best, and the others as they have played. */
final class Players {

    /** Older hands would add little, and cost time at every move. */
    static final int HANDS_REMEMBERED = 12;

    private final int self;
    private final Policy policy;
    private final Habits[] habits;
    private final Style[] bidStyles;
    private final Style[] cardStyles;

    Players(int self, Position<?> now, Policy policy, List<? extends History<?>> earlier) {
        this.self = self;
        this.policy = policy;
        habits = Stream.generate(() -> new Habits(now.hasRulesOfThumb()))
                .limit(now.seats())
                .toArray(Habits[]::new);
        earlier.forEach(this::learnFrom);
        bidStyles = Arrays.stream(habits).map(each -> each.style(true)).toArray(Style[]::new);
        cardStyles = Arrays.stream(habits).map(each -> each.style(false)).toArray(Style[]::new);
    }

    /** Makes a move, and gives the chance that its seat would have chosen it. */
    double play(long numbers, Position<?> position) {
        if (position.turn() == self) {
            History.play(numbers, position);
            return 1;
        }

        double chance = 1;
        for (long rest = numbers; rest != 0; ) {
            long options = position.options();
            long equals = position.isBidding() ? rest : position.equalsOf(Bits.lowest(rest));
            int move = next(rest, options, position);
            // A bid may be one that the policy would not even consider.
            if (Bits.count(options) > 1 || position.isBidding()) {
                chance *= style(position).chance(equals, options, position, policy);
            }
            chance *= habits[position.turn()].share(equals, rest, position.isLeading());
            position.play(move);
            rest &= ~Bits.of(move);
        }
        return chance;
    }

    void playOut(Position<?> position, int luck) {
        while (position.turn() != Position.OVER) {
            long options = position.options();
            int move = Bits.lowest(options);
            if (Bits.count(options) > 1) {
                move = policy.score(position, options);
                move = position.turn() == self
                        ? move
                        : style(position).draw(options, position, policy, luck);
            }
            position.play(move);
        }
    }

    Style style(int seat, boolean bidding) {
        return (bidding ? bidStyles : cardStyles)[seat];
    }

    private Style style(Position<?> position) {
        return style(position.turn(), position.isBidding());
    }

    private void learnFrom(History<?> hand) {
        Position<?> position = hand.position();
        for (long numbers : hand.moves()) {
            for (long rest = numbers; rest != 0; ) {
                int move = Bits.lowest(rest);
                if (position.turn() != self) {
                    move = next(rest, position.options(), position);
                    habits[position.turn()].observe(position, rest, policy);
                }
                position.play(move);
                rest &= ~Bits.of(move);
            }
        }
    }

    /** Scores the options. Of a move's several parts, the best is taken to have come first. */
    private int next(long parts, long options, Position<?> position) {
        if (Bits.count(options) > 1) {
            policy.score(position, options);
        }
        int best = Bits.lowest(parts);
        for (long rest = Bits.withoutLowest(parts); rest != 0; rest = Bits.withoutLowest(rest)) {
            best = policy.scoreOf(Bits.lowest(rest)) > policy.scoreOf(best)
                    ? Bits.lowest(rest)
                    : best;
        }
        return best;
    }
}
