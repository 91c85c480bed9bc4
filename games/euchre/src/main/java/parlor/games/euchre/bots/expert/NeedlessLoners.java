package parlor.games.euchre.bots.expert;

import static java.util.Objects.requireNonNull;

import parlor.games.api.bots.Advice;
import parlor.games.euchre.wire.EuchreMove.Call;
import parlor.games.euchre.wire.EuchreMove.Defend;
import parlor.games.euchre.wire.EuchreMove.Order;
import parlor.protocol.Move;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The ways of going alone that can gain nothing, since two points win the game and the same move is
 * legal with a partner. Samples may still favour one, as the imagined partner makes mistakes, so
 * the rule is applied here and not left to them.
 */
final class NeedlessLoners {
    /** Less than a trifle, so that one is flagged only where the samples show its risk. */
    private static final double LEAST_COST = 0.04;

    /** By needless loner, the same move with a partner. */
    private final Map<Move, Move> partnered = new HashMap<>();

    NeedlessLoners(Stakes stakes, int seat, List<Move> legal) {
        if (stakes.aloneCanGain(seat)) {
            return;
        }
        for (Move move : legal) {
            Move withPartner = withPartner(move);
            if (!withPartner.equals(move) && legal.contains(withPartner)) {
                partnered.put(move, withPartner);
            }
        }
    }

    /** Values each of them below the same move with a partner. */
    Advice demote(Advice advice) {
        var values = new HashMap<Move, Double>();
        advice.choices().forEach(choice -> values.put(choice.move(), choice.value()));
        partnered.forEach((alone, withPartner) -> values.merge(
                alone, requireNonNull(values.get(withPartner)) - LEAST_COST, Math::min));
        return new Advice(
                advice.choices().stream()
                        .map(choice -> new Advice.Choice(
                                choice.move(),
                                choice.points(),
                                requireNonNull(values.get(choice.move())),
                                choice.error(),
                                choice.chances()))
                        .sorted(Comparator.comparingDouble(choice -> -choice.value()))
                        .toList(),
                advice.samples());
    }

    private static Move withPartner(Move move) {
        if (move instanceof Order) {
            return new Order(false);
        }
        if (move instanceof Call call) {
            return new Call(call.suit(), false);
        }
        return move instanceof Defend ? new Defend(false) : move;
    }
}
