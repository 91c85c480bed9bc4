package parlor.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.module.jackson.JacksonModule;
import com.github.victools.jsonschema.module.jackson.JacksonOption;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.server.ServerMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the published JSON Schema equal to what the records generate. */
class SchemaTest {
    private static final Path PUBLISHED = Path.of("..", "docs", "protocol.schema.json");

    @Test
    void thePublishedSchemaIsCurrent() throws IOException {
        var config = new SchemaGeneratorConfigBuilder(
                        SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(new JacksonModule(
                        JacksonOption.FLATTENED_ENUMS_FROM_JSONVALUE,
                        JacksonOption.FLATTENED_ENUMS_FROM_JSONPROPERTY,
                        JacksonOption.INLINE_TRANSFORMED_SUBTYPES))
                .with(
                        Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES,
                        Option.DEFINITIONS_FOR_ALL_OBJECTS);
        config.forFields().withRequiredCheck(SchemaTest::isRequired);
        var builder = new SchemaGenerator(config.build()).buildMultipleSchemaDefinitions();
        var schema = new ObjectMapper()
                .createObjectNode()
                .put("$schema", SchemaVersion.DRAFT_2020_12.getIdentifier())
                .put("title", "A Parlor WebSocket message");
        schema.putArray("anyOf")
                .add(builder.createSchemaReference(ClientMessage.class))
                .add(builder.createSchemaReference(ServerMessage.class));
        schema.set("$defs", builder.collectDefinitions("$defs"));

        String generated = schema.toPrettyString() + "\n";
        if (Boolean.getBoolean("parlor.updateSchema")) {
            Files.writeString(PUBLISHED, generated);
        }
        assertThat(Files.readString(PUBLISHED))
                .as("run this test with -Dparlor.updateSchema=true")
                .isEqualToNormalizingNewlines(generated);
    }

    private static boolean isRequired(FieldScope field) {
        return !field.getRawMember().getAnnotatedType().isAnnotationPresent(Nullable.class);
    }
}
