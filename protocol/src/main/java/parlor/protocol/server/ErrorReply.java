package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

/**
 * The message with this id was refused, and nothing happened.
 *
 * @param id absent when the message had no readable id
 * @param code stable, for programs
 * @param message a sentence for people
 */
@JsonTypeName("error")
public record ErrorReply(@Nullable String id, String code, String message)
        implements ServerMessage {}
