package parlor.protocol;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;

import java.io.IOException;

/** Reads every string without its direction marks, so that no game has to see to them. */
final class UnmarkedText extends StringDeserializer {
    static SimpleModule module() {
        return new SimpleModule().addDeserializer(String.class, new UnmarkedText());
    }

    @Override
    public String deserialize(JsonParser parser, DeserializationContext context)
            throws IOException {
        return TextRule.withoutDirectionMarks(super.deserialize(parser, context));
    }
}
