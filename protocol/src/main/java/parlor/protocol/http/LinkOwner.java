package parlor.protocol.http;

/** Whose password a link that is still good would set, or whose address it would confirm. */
public record LinkOwner(String username) {}
