package parlor.protocol.clubs;

import java.util.Map;

/** A club's house rules for one game. Options that are left out take their defaults. */
public record RulesForm(Map<String, Object> options) {}
