package parlor.protocol.http;

/** One value of an option, and how to show it. */
public record OptionChoice(Object value, String label) {}
