package parlor.server.games;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

import java.util.List;
import java.util.stream.Stream;

/**
 * Something that happened in a match. Events are stored as JSON under their {@code JsonTypeName}
 * and must stay readable for good: add kinds or nullable components, and never rename or reuse one.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public interface GameEvent {
    /** Every record declared within these interfaces, so that no kind of event can be forgotten. */
    static List<Class<? extends GameEvent>> kindsIn(Class<?>... families) {
        return Stream.of(families)
                .flatMap(family -> Stream.of(family.getDeclaredClasses()))
                .filter(kind -> kind.isRecord() && GameEvent.class.isAssignableFrom(kind))
                .<Class<? extends GameEvent>>map(kind -> kind.asSubclass(GameEvent.class))
                .toList();
    }
}
