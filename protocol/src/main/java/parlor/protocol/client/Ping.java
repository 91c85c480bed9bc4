package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Asks for an ack, to learn whether the connection still works. */
@JsonTypeName("ping")
public record Ping(String id) implements ClientMessage {}
