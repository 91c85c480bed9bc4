package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Starts or stops the {@code tables} messages on this socket. */
@JsonTypeName("tables.watch")
public record TablesWatch(String id, boolean watch) implements ClientMessage {}
