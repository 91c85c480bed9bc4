package parlor.games.tricks.notation;

import static parlor.games.api.notation.NotationException.excerpt;

import com.fasterxml.jackson.databind.JsonNode;

import org.jspecify.annotations.Nullable;

import parlor.games.api.notation.NotationException;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Card;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the JSON of one hand, checking the shape of each field but none of a game's rules. */
final class HandParser {

    private static final int MAX_BAGS = 9;
    private static final int MAX_SCORE = 100_000;
    private static final List<String> FIELDS = List.of(
            "game", "options", "dealer", "passing", "hands", "upcard", "scores", "bags", "moves");

    private HandParser() {}

    static WrittenHand parse(JsonNode hand) throws NotationException {
        refuseMisspeltFields(hand);
        List<@Nullable List<Card>> hands = hands(required(hand, "hands"));
        return new WrittenHand(
                text(required(hand, "game"), "\"game\""),
                options(hand),
                hand.hasNonNull("dealer")
                        ? number(hand.get("dealer"), "\"dealer\"", 0, hands.size() - 1)
                        : null,
                hand.hasNonNull("passing")
                        ? CardNotation.plain(text(hand.get("passing"), "\"passing\""))
                        : null,
                hands,
                hand.hasNonNull("upcard") ? card(hand.get("upcard"), "The upcard") : null,
                bySide(hand, "scores", -MAX_SCORE, MAX_SCORE),
                bySide(hand, "bags", 0, MAX_BAGS),
                moves(required(hand, "moves")));
    }

    /**
     * Other fields are the writer's own, but ignoring "Bags" or "option" would change the score.
     */
    private static void refuseMisspeltFields(JsonNode hand) throws NotationException {
        for (var property : hand.properties()) {
            String name = property.getKey();
            String plain = CardNotation.plain(name);
            for (String field : FIELDS) {
                if (!name.equals(field)
                        && !hand.has(field)
                        && (field.equals(plain) || field.equals(plain + "s"))) {
                    throw new NotationException(
                            "The field \"%s\" must be spelt \"%s\".".formatted(name, field));
                }
            }
        }
    }

    private static Map<String, Object> options(JsonNode hand) throws NotationException {
        JsonNode given = hand.path("options");
        if (hand.hasNonNull("options") && !given.isObject()) {
            throw wrong(given, "\"options\"", "an object");
        }
        var options = new LinkedHashMap<String, Object>();
        for (var option : given.properties()) {
            JsonNode value = option.getValue();
            if (!value.isNull()) {
                options.put(option.getKey(), excerpt(spelling(value)));
            }
        }
        return options;
    }

    /** Some programs write every number with a point, as in 24.0. */
    private static String spelling(JsonNode value) {
        if (value.canConvertToExactIntegral() && value.canConvertToInt()) {
            return String.valueOf(value.intValue());
        }
        return value.isTextual() ? value.textValue() : value.toString();
    }

    private static List<@Nullable List<Card>> hands(JsonNode given) throws NotationException {
        if (!given.isArray() || given.size() < 2 || given.size() > Seats.MOST) {
            throw wrong(given, "\"hands\"", "a list of hands, one for each seat");
        }
        var hands = new ArrayList<@Nullable List<Card>>();
        for (int seat = 0; seat < given.size(); seat++) {
            if (given.get(seat).isNull()) {
                hands.add(null);
                continue;
            }
            if (!given.get(seat).isArray()) {
                throw wrong(given.get(seat), "Seat " + seat + "'s hand", "a list of cards");
            }
            var hand = new ArrayList<Card>();
            for (JsonNode card : given.get(seat)) {
                hand.add(card(card, "Card " + (hand.size() + 1) + " of seat " + seat + "'s hand"));
            }
            hands.add(hand);
        }
        return hands;
    }

    private static List<String> moves(JsonNode given) throws NotationException {
        if (!given.isArray()) {
            throw wrong(given, "\"moves\"", "a list");
        }
        var moves = new ArrayList<String>();
        for (JsonNode move : given) {
            moves.add(text(move, "Move " + (moves.size() + 1)));
        }
        return moves;
    }

    private static @Nullable List<Integer> bySide(JsonNode hand, String field, int min, int max)
            throws NotationException {
        if (!hand.hasNonNull(field)) {
            return null;
        }
        JsonNode given = hand.get(field);
        if (!given.isArray() || given.size() > Seats.MOST) {
            throw wrong(given, "\"" + field + "\"", "a list of numbers, one for each side");
        }
        var numbers = new ArrayList<Integer>();
        for (JsonNode each : given) {
            numbers.add(number(each, "Each of \"" + field + "\"", min, max));
        }
        return List.copyOf(numbers);
    }

    private static Card card(JsonNode given, String what) throws NotationException {
        return CardNotation.card(given.asText())
                .orElseThrow(() -> wrong(given, what, "a rank and a suit, such as TH or 10♥"));
    }

    private static int number(JsonNode given, String what, int min, int max)
            throws NotationException {
        double number =
                given.isBoolean() || given.isNull() ? Double.NaN : given.asDouble(Double.NaN);
        if (number != Math.rint(number) || number < min || number > max) {
            throw wrong(given, what, "a whole number from " + min + " to " + max);
        }
        return (int) number;
    }

    private static String text(JsonNode given, String what) throws NotationException {
        if (!given.isTextual()) {
            throw wrong(given, what, "a string");
        }
        return given.textValue();
    }

    private static JsonNode required(JsonNode hand, String field) throws NotationException {
        if (!hand.hasNonNull(field)) {
            throw new NotationException("The field \"" + field + "\" is missing.");
        }
        return hand.get(field);
    }

    private static NotationException wrong(JsonNode given, String what, String expected) {
        return new NotationException(
                "%s must be %s, not %s.".formatted(what, expected, excerpt(given)));
    }
}
