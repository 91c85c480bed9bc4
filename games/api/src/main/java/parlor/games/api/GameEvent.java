package parlor.games.api;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/**
 * Something that happened in a match. Events are stored as JSON under their {@code JsonTypeName},
 * and must stay readable for good: add kinds or nullable components, and never rename or reuse one.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public interface GameEvent {}
