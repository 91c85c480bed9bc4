package parlor.protocol;

/** A person, as others see them. */
public record User(String id, String name) {}
