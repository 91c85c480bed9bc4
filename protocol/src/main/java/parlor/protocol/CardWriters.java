package parlor.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;

import parlor.protocol.cards.Card;
import parlor.protocol.cards.PlayedCard;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Every move at a card table writes some forty cards. There are few different ones, so each is
 * turned into JSON once, in the ordinary way, and copied from then on.
 */
final class CardWriters {
    private CardWriters() {}

    static SimpleModule module() {
        return new SimpleModule()
                .addSerializer(Card.class, new Remembering<>())
                .addSerializer(PlayedCard.class, new Remembering<>());
    }

    private static final class Remembering<T> extends JsonSerializer<T> {
        private final ObjectMapper ordinary = new ObjectMapper();
        private final Map<T, SerializableString> written = new ConcurrentHashMap<>();

        @Override
        public void serialize(T value, JsonGenerator out, SerializerProvider provider)
                throws IOException {
            SerializableString json = written.get(value);
            if (json == null) {
                json = new SerializedString(ordinary.writeValueAsString(value));
                written.put(value, json);
            }
            out.writeRawValue(json);
        }
    }
}
