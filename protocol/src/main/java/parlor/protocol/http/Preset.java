package parlor.protocol.http;

import java.util.Map;

/**
 * A named way to play.
 *
 * @param options those that differ from the defaults
 */
public record Preset(String name, String description, Map<String, Object> options) {}
