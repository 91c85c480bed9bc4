package parlor.server.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.module.jackson.JacksonModule;
import com.github.victools.jsonschema.module.jackson.JacksonOption;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.protocol.Move;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.server.ServerMessage;
import parlor.server.catalog.HostedGame;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the published JSON Schemas equal to what the records generate. */
class SchemaTest {
    @Test
    void theProtocolsSchemaIsCurrent() throws IOException {
        assertCurrent(
                "docs/protocol.schema.json",
                "A Parlor WebSocket message",
                List.of(ClientMessage.class, ServerMessage.class));
    }

    @ParameterizedTest
    @MethodSource("games")
    void eachGamesSchemaIsCurrent(String id) throws IOException {
        HostedGame game = TestServer.builtIn(id);
        var roots = new ArrayList<Class<?>>(game.spec().moveKinds());
        Stream.of(game.rules().getClass().getMethods())
                .filter(method -> method.getName().matches("table|seat")
                        && method.getReturnType().isRecord())
                .map(method -> method.getReturnType())
                .forEach(roots::add);
        new ClassFileImporter()
                .importPackages("parlor.games." + id + ".wire").stream()
                        .filter(type -> type.getSimpleName().matches(".*(Hand|Round)")
                                && type.isTopLevelClass())
                        .map(JavaClass::reflect)
                        .forEach(roots::add);
        roots.sort(Comparator.comparing(Class::getSimpleName));

        assertCurrent(
                "games/" + id + "/schema.json",
                "A move, view or round of " + game.spec().name(),
                roots);
    }

    static Stream<String> games() {
        return TestServer.BUILT_IN.stream().map(HostedGame::id);
    }

    private static void assertCurrent(String file, String title, List<Class<?>> roots)
            throws IOException {
        var config = new SchemaGeneratorConfigBuilder(
                        SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(new JacksonModule(
                        JacksonOption.FLATTENED_ENUMS_FROM_JSONVALUE,
                        JacksonOption.FLATTENED_ENUMS_FROM_JSONPROPERTY,
                        JacksonOption.INLINE_TRANSFORMED_SUBTYPES))
                .with(
                        Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES,
                        Option.DEFINITIONS_FOR_ALL_OBJECTS);
        config.forFields()
                .withRequiredCheck(field -> !field.getRawMember()
                        .getAnnotatedType()
                        .isAnnotationPresent(Nullable.class))
                // These are a game's own fields, which its own schema describes.
                .withIgnoreCheck(field ->
                        field.getAnnotationConsideringFieldAndGetter(JsonUnwrapped.class) != null);
        var builder = new SchemaGenerator(config.build()).buildMultipleSchemaDefinitions();

        var schema = new ObjectMapper()
                .createObjectNode()
                .put("$schema", SchemaVersion.DRAFT_2020_12.getIdentifier())
                .put("title", title);
        var anyOf = schema.putArray("anyOf");
        roots.forEach(root -> anyOf.add(builder.createSchemaReference(root)));
        ObjectNode definitions = builder.collectDefinitions("$defs");
        // The generator takes a move's type only from a list of subtypes, and there is none.
        for (Class<?> root : roots) {
            if (Move.class.isAssignableFrom(root)) {
                requireType(definitions, root)
                        .put("const", root.getAnnotation(JsonTypeName.class).value());
            }
        }
        // The generator does not see that these lists keep their nulls.
        for (String items : List.of(
                "/EventInfo/properties/schedule/items/items/items",
                "/EventStanding/properties/scores/items",
                "/PastEventDetail/properties/games/items")) {
            if (definitions.at(items) instanceof ObjectNode item) {
                String type = item.get("type").asText();
                item.putArray("type").add(type).add("null");
            }
        }
        if (definitions.has("Move")) {
            definitions.putObject("Move").put("type", "object");
            requireType(definitions, Move.class).put("type", "string");
        }
        schema.set("$defs", definitions);
        String generated = schema.toPrettyString() + "\n";

        Path published = Page.ROOT.resolve(file);
        if (Boolean.getBoolean("parlor.updateSchema")) {
            Files.writeString(published, generated);
        }
        assertThat(Files.readString(published))
                .as("run this test with -Dparlor.updateSchema=true")
                .isEqualToNormalizingNewlines(generated);
    }

    private static ObjectNode requireType(ObjectNode definitions, Class<?> move) {
        ObjectNode definition = definitions.withObjectProperty(move.getSimpleName());
        definition.withArrayProperty("required").add("type");
        return definition.withObjectProperty("properties").putObject("type");
    }
}
