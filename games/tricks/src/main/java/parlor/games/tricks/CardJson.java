package parlor.games.tricks;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.PlayedCard;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Every view of a card table has some forty cards. There are few different ones, so each is encoded
 * only once.
 */
public final class CardJson extends JsonSerializer<Object> {
    private static final Map<Object, SerializableString> ENCODED = new ConcurrentHashMap<>();

    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
            throws IOException {
        out.writeRawValue(
                ENCODED.computeIfAbsent(value, card -> new SerializedString(encode(card))));
    }

    private static String encode(Object value) {
        return value instanceof PlayedCard played
                ? "{\"seat\":" + played.seat() + ",\"card\":" + encode(played.card()) + "}"
                : "\"" + ((Card) value).code() + "\"";
    }
}
